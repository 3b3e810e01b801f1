"""Fit ``src/halfpint/bots/corrections.json``, by trying every move and regression.

    python -m tests.generators.fit_corrections

Learners, who go by the plain ratings, sit among players of other styles. At each of a learner's
choices, each move is played out on the true deal, and the networks learn by how much the plain
ratings missed the differences between them. Its seeds are below 10**9. It needs Numba.
"""

import json
from array import array
from pathlib import Path
from random import Random

import numba
import numpy as np

import halfpint as hp
from halfpint._kernel import before_play, mask_of
from halfpint.bots._features import of_cards, shape_of
from halfpint.bots._hands import Hand, Table
from halfpint.bots._judge import Forecaster, Judge
from halfpint.bots._network import RESOLUTION, UNITS
from halfpint.bots._playout import Player, next_play, play_out
from halfpint.bots._policy import likely_bet
from halfpint.bots._stakes import prospects_on
from halfpint.bots._styles import EAGER, ERRATIC, LOOSE, PLAIN

TARGET = Path(__file__).parents[2] / "src/halfpint/bots/corrections.json"
ROUNDS = 30_000
PLAYERS = (2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 5, 6, 7)
RULES = [hp.Rules()] * 16 + [
    hp.Rules(last_wins_ties=True),
    hp.Rules(brawl_tricks=2),
    hp.Rules(brawl_tricks=4, gunfight_run=None),
    hp.Rules(prediction_points=[20] * 7, brawls_count_for_gunfight=True),
]
#: ``None`` stands for another learner.
OPPONENTS = [None] * 4 + [PLAIN] * 12 + [LOOSE] * 2 + [EAGER, ERRATIC]
OUTPUTS = 7
#: Features that were seen less often than this are left out.
RARE = 150
PASSES, RATE, DECAY = 8, 0.015, 0.0007


class Lessons:
    """Choices, each with its moves: their features, their shares of the stakes, and the miss."""

    def __init__(self):
        self.numbers = {}
        self.features, self.shares, self.misses = array("i"), array("f"), array("f")
        self.moves, self.choices = array("i", [0]), array("i", [0])

    def add(self, moves):
        for features, shares, miss in moves:
            numbers = self.numbers
            self.features.extend([numbers.setdefault(each, len(numbers)) for each in features])
            self.moves.append(len(self.features))
            self.shares.extend(shares)
            self.misses.append(miss)
        self.choices.append(len(self.misses))


def worth(end, seat, predictions, judge):
    """What a finished round is worth to a seat, in the points of the plain ratings."""
    rivalry, hits, brawls = judge.stakes
    total = 0.0
    for other, won in enumerate(end.tricks_won):
        sign, weight = (1, 1) if other == seat else (-1, rivalry[other])
        for_tricks = weight * won * judge.table.rules.trick_points
        if end.brawler is None:
            total += sign * (for_tricks + hits[other] * (won == predictions[other]))
        elif end.brawler == other:
            total += sign * (for_tricks + brawls[other])
    return total


class Round:
    def __init__(self, pad, styles, seed, rng):
        players, rules = pad.players, pad.rules
        deal = hp.deal_round(players, seed=seed)
        self.table, self.prospects = (
            Table(mask_of(deal.table), players, rules, ()),
            prospects_on(pad),
        )
        self.held = [mask_of(cards) for cards in deal.hands]
        self.start = before_play(players, len(deal.hands[0])).led_by(0)
        self.forecasters = [
            Forecaster(self.table, self.prospects, seat, seat) for seat in range(players)
        ]
        self.players = []
        for seat, held in enumerate(self.held):
            hand, style = Hand(seat, held, self.table, ()), styles[seat]
            ratings = style.rate_predictions(self.forecasters[seat], hand)
            tricks = style.predicting.pick(ratings, rules.trick_points, rng.random())
            self.players.append(Player(hand, held, tricks, style, [rng.random() for _ in range(8)]))
        self.predictions = tuple(player.prediction for player in self.players)

    def seated(self, predictions):
        seats, cards = range(len(predictions)), self.start.hand_sizes[0]
        bets = tuple(likely_bet(predictions, seat, cards, self.table.rules) for seat in seats)
        return bets, [Judge(self.table, self.prospects, seat, predictions, bets) for seat in seats]

    def try_predictions(self, seat):
        forecaster, hand = self.forecasters[seat], self.players[seat].hand
        ratings, unit = forecaster.plain(hand), forecaster.at_stake[1][0]
        for tricks, features in enumerate(forecaster.features(hand, ratings)):
            predictions = (*self.predictions[:seat], tricks, *self.predictions[seat + 1 :])
            _, judges = self.seated(predictions)
            end = play_out(self.start, self.players, self.held[:], judges)
            miss = worth(end, seat, predictions, judges[seat]) - ratings[tricks]
            whole, shares = forecaster.at_stake[tricks]
            yield features, [share * whole / unit for share in shares], miss / unit

    def try_plays(self, progress, held, judges):
        seat = progress.to_play
        hand, judge = self.players[seat].hand, judges[seat]
        candidates, (whole, shares) = hand.playable(held[seat]), judge.at_stake
        scene, tried = judge.scene(judge.turn(progress))[0], set()
        looks = judge.looks(candidates, hand, held[seat], progress)
        for candidate, (rating, features) in zip(candidates, looks, strict=True):
            if (candidate.play.combination.strength, candidate.size, rating) in tried:
                continue
            tried.add((candidate.play.combination.strength, candidate.size, rating))
            left = held[:]
            left[seat] ^= candidate.own
            features += scene.features + of_cards(shape_of(hand, left[seat]), scene.need)
            end = play_out(
                progress.after(candidate.play, self.table.rules), self.players, left, judges
            )
            yield features, shares, (worth(end, seat, self.predictions, judge) - rating) / whole

    def play(self, lessons, learners):
        """Learn from the learners' choices, and give the round's line on the pad."""
        rules, progress, held = self.table.rules, self.start, self.held[:]
        for seat in learners:
            lessons["predictions"].add(self.try_predictions(seat))
        bets, judges = self.seated(self.predictions)
        while (seat := progress.to_play) is not None:
            player = self.players[seat]
            if seat in learners and len(player.hand.playable(held[seat])) > 1:
                lessons["plays"].add(self.try_plays(progress, held, judges))
            candidate = next_play(player, held[seat], progress, judges[seat])
            held[seat] ^= candidate.own
            progress = progress.after(candidate.play, rules)
        return bets, progress


def gather(lessons, rounds, rng):
    while rounds > 0:
        pad = hp.ScorePad(rng.choice(PLAYERS), rules=rng.choice(RULES))
        while pad.result is None:
            styles = [None, *rng.choices(OPPONENTS, k=pad.players - 1)]
            rng.shuffle(styles)
            round = Round(pad, [style or PLAIN for style in styles], rng.randrange(10**9), rng)
            bets, end = round.play(lessons, [s for s, style in enumerate(styles) if not style])
            pad = pad.with_round(round.predictions, bets, end.tricks_won, brawler=end.brawler)
            rounds -= 1


@numba.njit(fastmath=True)
def descend(inputs, outputs, order, choices, moves, features, shares, misses, rate):
    """One pass of gradient descent. Only differences within a choice count. Gives the error."""
    hidden, blends = np.zeros((256, UNITS), np.float32), np.zeros((256, UNITS), np.float32)
    errors, step, total = np.zeros(256, np.float32), np.zeros(UNITS, np.float32), 0.0
    for choice in order:
        first, count = choices[choice], choices[choice + 1] - choices[choice]
        for move in range(count):
            hidden[move], blends[move] = 0, 0
            for feature in features[moves[first + move] : moves[first + move + 1]]:
                for unit in range(UNITS):
                    hidden[move, unit] += inputs[feature, unit]
            for head in range(OUTPUTS):
                for unit in range(UNITS):
                    blends[move, unit] += shares[first + move, head] * outputs[head, unit]
            errors[move] = -misses[first + move]
            for unit in range(UNITS):
                hidden[move, unit] = max(hidden[move, unit], 0)
                errors[move] += hidden[move, unit] * blends[move, unit]
        mean = errors[:count].mean()
        for move in range(count):
            total += (errors[move] - mean) ** 2
            error = np.float32(rate * (errors[move] - mean))
            for unit in range(UNITS):
                step[unit] = error * blends[move, unit] * (hidden[move, unit] > 0)
            for feature in features[moves[first + move] : moves[first + move + 1]]:
                for unit in range(UNITS):
                    inputs[feature, unit] -= step[unit]
            for head in range(OUTPUTS):
                for unit in range(UNITS):
                    outputs[head, unit] -= (
                        0.1 * error * shares[first + move, head] * hidden[move, unit]
                    )
        if choice % 256 == 0:
            inputs *= np.float32(1 - rate * DECAY * 256)
    return total / len(order)


def fit(lessons):
    """The rows of a network, as ``network_from`` reads them."""
    generator = np.random.default_rng(0)
    inputs = generator.normal(0, 0.03, (len(lessons.numbers), UNITS)).astype(np.float32)
    outputs = generator.normal(0, 0.3, (OUTPUTS, UNITS)).astype(np.float32)
    outputs += generator.choice([-0.3, 0.3], UNITS).astype(np.float32)
    data = [np.asarray(each) for each in (lessons.choices, lessons.moves, lessons.features)]
    data += [np.asarray(lessons.shares).reshape(-1, OUTPUTS), np.asarray(lessons.misses)]
    for done in range(PASSES):
        order = generator.permutation(len(lessons.choices) - 1)
        error = descend(inputs, outputs, order, *data, RATE * (1 - done / PASSES) ** 2)
        print(f"pass {done}: error {error:.4f}", flush=True)
    whole = [np.rint(RESOLUTION * each).astype(int).tolist() for each in (outputs, inputs)]
    common = np.bincount(data[2]) >= RARE
    rows = [[list(each), whole[1][n]] for each, n in lessons.numbers.items() if common[n]]
    return [[[], weights] for weights in whole[0]] + sorted(rows)


def write(networks):
    """One feature to a line."""
    text = json.dumps(networks, separators=(",", ":")).replace("]],[[", "]],\n[[")
    TARGET.write_text(text + "\n", encoding="utf-8")


def main():
    lessons = {"predictions": Lessons(), "plays": Lessons()}
    gather(lessons, ROUNDS, Random(0))
    write({name: fit(each) for name, each in lessons.items()})


if __name__ == "__main__":
    main()
