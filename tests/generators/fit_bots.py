"""Fit ``src/halfpint/bots/fitted.json`` from nothing, by rounds of play and regression.

    python -m tests.generators.fit_bots

The first generation plays at random; each later one plays by the tables of the one before, with
some random moves and some random opponents. Its seeds are below 10**9. It needs NumPy.
"""

import json
from collections import defaultdict
from pathlib import Path
from random import Random

import numpy as np

import halfpint as hp
from halfpint._kernel import before_play, mask_of
from halfpint.bots import _fitted
from halfpint.bots._hands import Hand, Table
from halfpint.bots._outlook import MOST_NEEDED, SURPLUSES, appetite, model_keys
from halfpint.bots._policy import Turn, best_of, likely_bet, rate_predictions, tricks_to_brawl
from halfpint.bots._stakes import prospects_on

TARGET = Path(__file__).parents[2] / "src/halfpint/bots/fitted.json"
ROUNDS_BY_GENERATION = (3_000, 6_000, 8_000, 12_000, 40_000)
PLAYERS = (2, 3, 3, 4, 4, 4, 4, 4, 5, 5, 6, 7)
RANDOM_SEATS = 0.12
RANDOM_PLAYS = 0.06
SHIFTED_PREDICTIONS = 0.2
RIDGE = 0.5
FEATURES = 14
RULES = hp.Rules()


class Observations:
    def __init__(self):
        self.kinds = np.full((10, len(hp.Kind)), 0.1)
        self.contests = defaultdict(list)
        self.rival_hits = defaultdict(list)
        self.rows = defaultdict(list)


def play_round(seed, rng, seen, at_random):
    players = rng.choice(PLAYERS)
    seats, deal = range(players), hp.deal_round(players, seed=seed)
    table = Table(mask_of(deal.table), players, RULES, ())
    held = [mask_of(cards) for cards in deal.hands]
    hands = [Hand(seat, held[seat], table, ()) for seat in seats]
    erratic = [at_random or rng.random() < RANDOM_SEATS for _ in seats]
    prospects, unknown = prospects_on(hp.ScorePad(players)), [None] * players
    predictions = []
    for seat in seats:
        stakes = prospects.stakes(seat, unknown, unknown)
        tricks = best_of(rate_predictions(hands[seat], table, seat, stakes))
        if rng.random() < SHIFTED_PREDICTIONS:
            tricks = min(abs(tricks + rng.choice((-1, 1))), 6)
        predictions.append(rng.randrange(4 if at_random else 7) if erratic[seat] else tricks)
    bets = [likely_bet(predictions, seat, held[seat].bit_count(), RULES) for seat in seats]
    stakes = [prospects.stakes(seat, predictions, bets) for seat in seats]

    round = before_play(players, len(deal.hands[0])).led_by(1)
    between_tricks = []
    while (seat := round.to_play) is not None:
        if not round.trick:
            between_tricks.append((round, held[:]))
        candidates = hands[seat].playable(held[seat])
        if erratic[seat] or len(candidates) == 1 or rng.random() < RANDOM_PLAYS:
            chosen = rng.choice(candidates)
        else:
            turn = Turn(round, table, stakes[seat], predictions)
            ratings, _ = turn.rate(candidates, hands[seat], held[seat], round)
            chosen = candidates[best_of(ratings)]
        combination = chosen.play.combination
        seen.kinds[table.type, combination.kind] += 1
        if round.best:
            cards = round.hand_sizes[seat]
            key = appetite(predictions[seat] - round.tricks_won[seat], cards), cards
            to_beat = table.power(round.best.combination)
            seen.contests[key].append((to_beat, round.would_win(combination, RULES)))
        held[seat] ^= chosen.own
        round = round.after(chosen.play, RULES)

    for before, cards_held in between_tricks:
        for seat in seats:
            cards, need = before.hand_sizes[seat], predictions[seat] - before.tricks_won[seat]
            hit = round.brawler is None and round.tricks_won[seat] == predictions[seat]
            if round.brawler is None:
                seen.rival_hits[need, cards].append(hit)
            others = before.hand_sizes[:seat] + before.hand_sizes[seat + 1 :]
            if not cards or not any(others) or (erratic[seat] and not at_random):
                continue
            to_brawl = tricks_to_brawl(before, seat, RULES)
            crowd = np.count_nonzero(others) / len(others)
            features = (*hands[seat].profile(cards_held[seat]), crowd, 1)
            surplus, distance, needed = model_keys(cards, max(others), need, to_brawl)
            seen.rows["tricks", surplus].append(
                (*features, round.tricks_won[seat] - before.tricks_won[seat])
            )
            if to_brawl <= cards:
                seen.rows["brawls", surplus, distance].append((*features, round.brawler == seat))
            if 0 <= need <= min(cards, MOST_NEEDED):
                seen.rows["hits", surplus, distance, needed].append((*features, hit))


def regression(rows, prior):
    """Least squares, drawn toward ``prior`` where there are few rows."""
    data = np.array(rows, dtype=float).reshape(-1, FEATURES + 1)
    x, y = data[:, :-1], data[:, -1]
    return prior + np.linalg.solve(x.T @ x + RIDGE * np.eye(FEATURES), x.T @ (y - x @ prior))


def models(seen, name, *key):
    """One model for each surplus, with the model of them all as its prior."""
    groups = [seen.rows[name, surplus, *key] for surplus in range(len(SURPLUSES))]
    pooled = regression([row for rows in groups for row in rows], np.zeros(FEATURES))
    return [regression(rows, pooled) for rows in groups]


def keenness(contests):
    """The factor on the odds at which as many plays are beaten as were seen to be."""
    power, beaten = np.array([*contests, (0.5, 0), (0.5, 1)], dtype=float).T
    factors = np.geomspace(0.02, 20, 140)
    misses = [abs(np.sum(1 - power / (power + (1 - power) * each) - beaten)) for each in factors]
    return factors[np.argmin(misses)]


def fit(seen):
    shares = np.cumsum(seen.kinds, axis=1) / seen.kinds.sum(axis=1, keepdims=True)
    distances, needs, sizes = range(MOST_NEEDED), range(MOST_NEEDED + 1), range(8)
    hit_rates = np.zeros((7, 8))
    hit_rates[0, 0] = 1
    for (need, cards), hits in seen.rival_hits.items():
        if 0 <= need <= cards and cards:
            hit_rates[need, cards] = sum(hits) / (len(hits) + 1)
    hits = [[models(seen, "hits", distance, need) for need in needs] for distance in distances]
    return {
        "weaker": np.pad(shares, ((0, 0), (1, 0))),
        "keenness": [[keenness(seen.contests[each, n]) for n in sizes] for each in range(4)],
        "rival_hits": hit_rates,
        "tricks": models(seen, "tricks"),
        "brawls": np.moveaxis([models(seen, "brawls", distance) for distance in distances], 1, 0),
        "hits": np.moveaxis(hits, 2, 0),
    }


def install(tables):
    tables = {name: np.round(table, 3).tolist() for name, table in tables.items()}
    for name, table in tables.items():
        getattr(_fitted, name.upper())[:] = table
    return tables


def main():
    rng, seed = Random(0), 0
    tables = install(fit(Observations()))
    for generation, rounds in enumerate(ROUNDS_BY_GENERATION):
        seen = Observations()
        for _ in range(rounds):
            seed += 1
            play_round(seed, rng, seen, at_random=generation == 0)
        tables = install(fit(seen))
        print(f"generation {generation}: {rounds} rounds", flush=True)
    # One model or row to a line.
    TARGET.write_text(json.dumps(tables).replace("], ", "],\n") + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
