"""Compiled self-play on the batch's rules and features. An episode is one round.

The reward is the change in a seat's chance of winning, divided by what the round had at stake. It
is split into outcomes (each seat's hit, brawl and points, times their stakes) and a remainder. The
critic predicts each part, which it learns much sooner than their sum.
"""

from typing import NamedTuple

import numba
import numpy as np

from halfpint import MAX_PLAYERS, MAX_TRICKS, MAX_VALUE
from halfpint._search.features import cards, moves, seats, standings
from halfpint._search.features.inputs import MOST_PLAYS, NOW
from halfpint.batch import _ids, _network
from halfpint.batch._combinations import VALUES
from halfpint.batch._compiling import compiled
from halfpint.batch._dealing import Shuffling, keep_seed, seed_texts
from halfpint.batch._kernels import deal_to
from halfpint.batch._match import move, open_game
from halfpint.batch._network import Round, Workspace, put
from halfpint.batch._state import BETTING, DEALING, OVER, PLAYING, PREDICTING, State, record_type
from tests.training.tables import GREEDY, GUESSING, HIGH_CARD, RANDOM, draw_tables

#: In some rounds careful seats slip now and then, so that the values of bad moves are learned too.
SLIPPING_ROUNDS, SLIPS = 0.35, 0.12
#: In the other rounds, this share of the positions teaches the values of the seats. More do if all
#: seats are careless, since advice must expect such tables as much as careful ones.
WATCHED, WATCHED_IF_CARELESS = 0.2, 0.6
#: A round with more at stake than this is dealt again and again, in proportion to its stakes.
USUAL_STAKES = 0.35
HAND_FEATURES = 27
#: What only the critic sees of a seat.
SECRETS = HAND_FEATURES + 18
HIT, BRAWL, POINTS, REMAINDER = range(4)
#: A move is ruled out when its logit is this much below the best.
_RULED_OUT = 8
_MOST_STEPS = MAX_PLAYERS * (2 + MAX_TRICKS)
# A seat or a move names the row of its position as its `owner`. Decisions teach the policy and the
# critic, watched positions the values of the seats, and rounds the chances of winning.
_POSITION = [("features", "f4", seats.POSITION_FEATURES), ("first_seat", "i8"), ("players", "i8")]
_SEAT = [("features", "f4", seats.SEAT_FEATURES), ("owner", "i8")]
_LAYOUTS = {
    "decisions": [
        *_POSITION,
        *[(name, "i8") for name in ("round", "actor", "chosen")],
        ("slipped", "?"),
    ],
    "decision_seats": [
        *_SEAT,
        ("secrets", "f4", SECRETS),
        ("bet_against", "i8"),
        ("bet_points", "f4"),
    ],
    "moves": [("features", "f4", moves.MOVE_FEATURES), ("owner", "i8")],
    "watched": _POSITION,
    "watched_seats": [
        *_SEAT,
        ("outcome", "f4", 3),
        ("further_tricks", "i8"),
        *[(name, "f4", MAX_VALUE) for name in ("unseen", "held")],
    ],
    "rounds": [
        ("outcomes", "f4", (MAX_PLAYERS, 4)),
        ("stakes", "f4", (MAX_PLAYERS, MAX_PLAYERS, 4)),
        ("standings", "f4", (MAX_PLAYERS, standings.STANDING_FEATURES)),
        *[(name, "f4", MAX_PLAYERS) for name in ("leads", "chances_after")],
        *[(name, "u1", MAX_PLAYERS) for name in ("seated", "may_complete_gunfight")],
    ],
}


class Experience(NamedTuple):
    """Rows of records, laid out as above."""

    decisions: np.ndarray
    decision_seats: np.ndarray
    moves: np.ndarray
    watched: np.ndarray
    watched_seats: np.ndarray
    rounds: np.ndarray


_DECISIONS, _DECISION_SEATS, _MOVES, _WATCHED, _WATCHED_SEATS = range(5)


class SelfPlay:
    """Games that go on from call to call. One that ends starts again at another table."""

    def __init__(self, rng, games, rounds_at_once):
        self._rng, self._rounds = rng, rounds_at_once
        self._configs, self._habits = draw_tables(rng, 4 * games)
        self._games = np.zeros(games, record_type(State))
        self._games["phase"] = OVER
        self._tables = np.zeros(games, np.int64)
        self._work = (
            np.zeros(1, record_type(State)),
            np.zeros(1, record_type(Shuffling)),
            np.zeros(2, record_type(Round)),
            np.zeros(1 + MAX_PLAYERS, record_type(Workspace)),
        )
        steps = rounds_at_once * _MOST_STEPS
        rows = {"moves": steps * MOST_PLAYS, "rounds": rounds_at_once}
        self._rows = Experience(*[
            np.zeros(rows.get(name, steps * MAX_PLAYERS), np.dtype(layout, align=True))
            for name, layout in _LAYOUTS.items()
        ])  # fmt: skip

    def play(self, weights):
        """Play one more round of some games. The rows are overwritten by the next call."""
        chosen = self._rng.choice(len(self._games), self._rounds, replace=False)
        seeds = seed_texts(self._rng.integers(2**62, size=self._rounds).tolist())
        games = self._games, self._tables, self._configs, self._habits
        counts = _play(*games, chosen, seeds, weights, self._work, self._rng, self._rows)
        return Experience(*[rows[:n] for rows, n in zip(self._rows, counts, strict=True)])


@numba.njit(error_model="numpy")
def _play(games, tables, configs, habits, chosen, seeds, weights, arrays, rng, rows):
    saved, shuffling, rounds, work = arrays
    counts = np.zeros(len(rows), np.int64)
    counts[-1] = len(chosen)
    now, after = rounds[0], rounds[1]
    for number, index in enumerate(chosen):
        game = games[index]
        if game.phase == OVER:
            tables[index] = rng.integers(0, len(configs))
            open_game(game, rng.integers(0, configs[tables[index]].players))
        config, saved[0] = configs[tables[index]], game
        keep_seed(game, seeds[number])
        deal_to(games, config, shuffling[0], chosen[number : number + 1])
        _network.read_round(game, config, weights[0], work[0], now)
        first_watched, brawls = counts[_WATCHED], game.brawls.copy()
        _play_round(
            game, config, habits[tables[index]], now, weights[0], work, rng, rows, counts, number
        )
        _network.read_round(game, config, weights[0], work[0], after)
        record = rows.rounds[number]
        _record_outcome(game, brawls, now.standings, after.standings, record)
        _record_standings(now.standings, record)
        for watched in rows.watched[first_watched : counts[_WATCHED]]:
            for seat in range(config.players):
                row = rows.watched_seats[watched.first_seat + seat]
                _copy(record.outcomes[seat], row.outcome)
                row.further_tricks += game.tricks_won[seat]
        stakes = now.standings.scales[: config.players].sum() / np.sqrt(config.players)
        if rng.random() * stakes > USUAL_STAKES:
            games[index] = saved[0]
    return counts


@compiled
def _copy(source, out):
    for index in range(len(out)):
        out[index] = source[index]


@compiled
def _play_round(game, config, habits, round, weights, work, rng, rows, counts, number):
    workspace, hands = work[0], work[1:]
    for seat in range(config.players):  # The critic sees every hand.
        _network.put_position_rows(game, config, round, seat, False, hands[seat])
    anyone_careful = False
    for seat in range(config.players):
        anyone_careful |= _is_careful(habits[seat])
    slips = SLIPS * (anyone_careful and rng.random() < SLIPPING_ROUNDS)
    while game.phase != DEALING and game.phase != OVER:
        seat = np.int64(game.to_act)
        if not slips and rng.random() < (WATCHED if anyone_careful else WATCHED_IF_CARELESS):
            viewer = seat if rng.random() < 0.4 else rng.integers(0, config.players)
            spectator = rng.random() < 0.1
            viewer = 0 if spectator else viewer
            _network.put_position_rows(game, config, round, viewer, spectator, workspace)
            _record_watched(game, workspace, rows, counts)
        if _ids.count(game.legal[seat]) == 1:
            move(game, config, _ids.pick(game.legal[seat], 0.0))
            continue
        _network.put_position_rows(game, config, round, seat, False, workspace)
        _network.put_move_rows(game, config, workspace)
        choice = _by_habit(game, habits[seat], workspace.moves, rng)
        if choice < 0:
            _network.put_logits(weights, config.players, workspace)
            choice = _sample(workspace, rng.random())
        if _is_careful(habits[seat]):
            slipped = rng.random() < slips
            choice = int(rng.random() * workspace.moves) if slipped else choice
            decision = _record_decision(game, habits, workspace, hands, rows, counts)
            decision.round, decision.actor, decision.slipped = number, seat, slipped
            _record_moves(workspace, choice, decision, rows, counts)
        move(game, config, workspace.ids[choice])


@compiled
def _is_careful(habit):
    return habit[RANDOM] + habit[GUESSING] + habit[GREEDY] == 0


@compiled
def _by_habit(game, habit, count, rng):
    """Which of ``count`` moves the seat to act makes by habit, or -1 if it asks the network."""
    seat, guesses = game.to_act, rng.random() < habit[GUESSING]
    if rng.random() < habit[RANDOM] or (guesses and game.phase == BETTING):
        return int(rng.random() * count)
    if guesses and game.phase == PREDICTING:
        high_cards = 0
        for slot in range(game.hand_size):
            high_cards += VALUES[game.cards[seat, slot]] >= habit[HIGH_CARD]
        return min(high_cards, 2) if habit[HIGH_CARD] else int(rng.random() * 3)
    if game.phase == PLAYING and rng.random() < habit[GREEDY]:
        return (count - 1) * (game.predictions[seat] > game.tricks_won[seat])
    return -1


@compiled
def _sample(workspace, fraction):
    """Draw a move from the softmax of the logits."""
    logits = workspace.logits[: workspace.moves]
    top, total = logits.max(), 0.0
    for logit in logits:
        total += np.exp(logit - top)
    left = fraction * total
    for index in range(len(logits) - 1):
        left -= np.exp(logits[index] - top)
        if left < 0:
            return index
    return len(logits) - 1


@compiled
def _record_moves(workspace, choice, decision, rows, counts):
    """Moves that the policy has ruled out get no gradient, so they are left out unless made."""
    least = workspace.logits[: workspace.moves].max() - _RULED_OUT
    for index in range(workspace.moves):
        if index == choice:
            decision.chosen = counts[_MOVES]
        elif workspace.logits[index] < least:
            continue
        rows.moves[counts[_MOVES]].owner = counts[_DECISIONS] - 1
        _copy(workspace.move_rows[index], rows.moves[counts[_MOVES]].features)
        counts[_MOVES] += 1


@compiled
def _record_position(workspace, positions, seat_rows, number, first_seat):
    row = positions[number]
    row.first_seat, row.players = first_seat, workspace.position.standings.players
    _copy(workspace.position_row, row.features)
    for seat in range(row.players):
        seat_rows[first_seat + seat].owner = number
        _copy(workspace.seat_rows[seat], seat_rows[first_seat + seat].features)
    return row


@compiled
def _record_watched(game, workspace, rows, counts):
    position, first_seat = workspace.position, counts[_WATCHED_SEATS]
    _record_position(workspace, rows.watched, rows.watched_seats, counts[_WATCHED], first_seat)
    for seat in range(position.standings.players):
        row = rows.watched_seats[first_seat + seat]
        row.further_tricks = -position.tricks_won[seat]
        for value in range(MAX_VALUE):
            row.unseen[value], row.held[value] = position.unseen[1 + value], 0
        if seat != position.viewer or position.spectator:
            for slot in range(game.hand_size):
                row.held[VALUES[game.cards[seat, slot]] - 1] += game.held[seat] >> slot & 1
    counts[_WATCHED] += 1
    counts[_WATCHED_SEATS] += position.standings.players


@compiled
def _record_decision(game, habits, workspace, hands, rows, counts):
    number, first_seat, pad = (
        counts[_DECISIONS],
        counts[_DECISION_SEATS],
        workspace.position.standings,
    )
    decision = _record_position(workspace, rows.decisions, rows.decision_seats, number, first_seat)
    for seat in range(pad.players):
        _put_range(hands[seat], game.held[seat])
    for seat in range(pad.players):
        row = rows.decision_seats[first_seat + seat]
        put(row.secrets, 0, _secrets(game, workspace.position, hands, habits[seat], seat))
        has_bet = game.phase == PLAYING or (game.phase == BETTING and seat < game.to_act)
        row.bet_against = first_seat + has_bet * np.int64(game.bets[seat])
        row.bet_points = has_bet * pad.rules.bet_points / pad.unit
    counts[_DECISIONS] += 1
    counts[_DECISION_SEATS] += pad.players
    return decision


@compiled
def _put_range(hand, held):
    """Keep a hand's weakest and strongest strength in its first two ids, or 0 if it is empty."""
    hand.ids[0] = hand.ids[1] = 0
    for play in range(hand.position.plays):
        if not hand.position.play_cards[play] & ~np.int64(held):
            hand.ids[1] = hand.position.play_strengths[play]
            hand.ids[0] = hand.ids[0] or hand.ids[1]


@compiled
def _secrets(game, position, hands, habits, seat):
    """A seat's hand, how it compares with the others, its sealed prediction and its habits."""
    low, high, waits = hands[seat].ids[0], hands[seat].ids[1], position.waiting[seat]
    actor_low, actor_high = hands[position.viewer].ids[0], hands[position.viewer].ids[1]
    stronger = lower = other_low = other_high = 0
    for other in range(position.standings.players):
        if other != seat and game.held[other]:
            stronger += hands[other].ids[1] > high
            lower += hands[other].ids[0] < low
            other_low = max(other_low, hands[other].ids[0])
            other_high = max(other_high, hands[other].ids[1])
    tie = position.standings.rules.last_wins_ties
    sealed = np.int64(game.predictions[seat]) if position.predicting and seat < game.to_act else -1
    return (
        *cards.hand_features(hands[seat].position, np.int64(game.held[seat])),
        *(waits * (high + tie > position.best), waits * (low + tie > position.best)),
        *(high > actor_high, low > actor_low, low > actor_high, high > actor_low),
        *(stronger / 2, lower / 2, high > other_high, low > other_low, high > other_low),
        *(sealed == 0, sealed == 1, sealed == 2, sealed > 2),
        *(habits[RANDOM], habits[GUESSING], habits[GREEDY]),
    )


@compiled
def _record_outcome(game, brawls, before, after, record):
    players, outcomes = before.players, record.outcomes
    record.chances_after[:] = outcomes[:] = record.stakes[:] = 0
    for seat in range(players):
        for_run = (after.longest_runs[seat] - before.longest_runs[seat]) * before.rules.run_points
        outcomes[seat, HIT] = after.hits[seat] - before.hits[seat]
        outcomes[seat, BRAWL] = game.brawls[seat] - brawls[seat]
        outcomes[seat, POINTS] = (after.totals[seat] - before.totals[seat] - for_run) / before.unit
        over = game.phase == OVER
        share = game.winners[seat] / game.winners.sum() if over else after.chances[seat]
        record.chances_after[seat] = share
    for viewer in range(players):
        reward = record.chances_after[viewer] - before.chances_if_all_miss[viewer]
        explained, stakes = 0.0, record.stakes[viewer]
        for seat in range(players):
            gained = (after.totals[seat] - before.totals[seat]) / before.unit
            reward += (
                standings.POINTS_WEIGHT * gained * (1 if seat == viewer else -1 / (players - 1))
            )
            stakes[seat, HIT] = before.hit_stakes[seat][viewer]
            stakes[seat, BRAWL] = before.brawl_stakes[seat][viewer]
            stakes[seat, POINTS] = before.point_stakes[seat][viewer]
            for part in range(REMAINDER):
                explained += stakes[seat, part] * outcomes[seat, part]
        stakes[viewer, REMAINDER] = 1
        outcomes[viewer, REMAINDER] = standings.clip(
            reward / before.scales[viewer] - explained, 4.0
        )


@compiled
def _record_standings(before, record):
    record.seated[:] = record.may_complete_gunfight[:] = False
    for seat in range(before.players):
        put(record.standings[seat], 0, standings.standing_features(before, seat, NOW))
        lead = (before.totals[seat] - before.totals[0]) / before.unit
        record.leads[seat], record.seated[seat] = lead / np.sqrt(before.rounds_left), True
        record.may_complete_gunfight[seat] = standings.may_complete_gunfight(before, seat, NOW)


@numba.njit
def lambda_returns(decisions, rounds, values, decay):
    """TD(lambda) for each seat's outcomes after each decision, and the actor's advantage.

    A slip says nothing about the decisions before it, so for those the critic's value stands in.
    """
    returns, advantages = np.empty_like(values), np.zeros(len(decisions), np.float32)
    later, number = np.empty((MAX_PLAYERS, 4), np.float32), -1
    for index in range(len(decisions) - 1, -1, -1):
        decision = decisions[index]
        if decision.round != number:
            number = decision.round
            later[:] = rounds[number].outcomes
        stakes = rounds[number].stakes[decision.actor]
        for seat in range(decision.players):
            for part in range(4):
                value = values[decision.first_seat + seat, part]
                returns[decision.first_seat + seat, part] = later[seat, part]
                advantages[index] += stakes[seat, part] * (later[seat, part] - value)
                later[seat, part] = value + decay * (not decision.slipped) * (
                    later[seat, part] - value
                )
    return returns, advantages
