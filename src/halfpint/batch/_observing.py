"""Section V: what the seat to act knows, as ``encoding.observation`` lays it out.

``seen`` is a record of zeros with a field for each feature. Places count left from the viewer.
"""

from itertools import product
from typing import Any

import numpy as np

from halfpint import MAX_TRICKS, MAX_VALUE, VISIBLE_CARDS
from halfpint.batch._bits import BITS_OF_BYTES, first, size, unsigned
from halfpint.batch._combinations import BASE, COLOURS, VALUES
from halfpint.batch._compiling import compiled
from halfpint.batch._dealing import left_of
from halfpint.batch._plays import table_slots
from halfpint.batch._state import PLAYING, PREDICTING, Config, State

_MANY_POINTS = 200
# Looking numbers up is quicker than dividing, and than turning truth values into floats.
_OF_MAX_TRICKS = (np.arange(MAX_TRICKS + 1) / MAX_TRICKS).astype(np.float32)
#: By a set of slots, and slot.
_IS_IN = BITS_OF_BYTES.astype(np.float32)
_HALF = BASE**3
#: K5: by half of a strength, its three digits as shares of the highest value.
_SHARES = (np.array(list(product(range(BASE), repeat=3))) / MAX_VALUE).astype(np.float32)


@compiled
def observe(game: State, config: Config, seen: Any) -> None:
    players, viewer, phase = len(seen.to_act), game.to_act, game.phase
    seen.phase[phase] = 1
    seen.dealer[_place(game.dealer, viewer, players)] = 1
    seen.rounds_left[0] = 1 - game.round / config.rounds
    _put_cards(game, seen)
    shown = np.float32(phase != PREDICTING)
    to_act = unsigned(1 << viewer if phase == PLAYING else game.waiting)
    for place in range(players):
        seat = unsigned(left_of(viewer, place, players))
        _put_pad(game, config, seat, place, seen)
        seen.to_act[place] = _IS_IN[to_act, seat]
        seen.hand_sizes[place] = _OF_MAX_TRICKS[size(game.held[seat])]
        seen.tricks_won[place, game.tricks_won[seat]] = 1
        seen.predictions[place, game.predictions[seat]] = shown
    if phase == PLAYING:
        for place in range(players):
            seat = unsigned(left_of(viewer, place, players))
            seen.bets[place, _place(game.bets[seat], viewer, players)] = 1
            _put_plays(game, seat, place, seen)
        _put_tricks(game, viewer, players, seen)


@compiled
def _place(seat: int, viewer: int, players: int) -> int:
    return unsigned(left_of(seat, players - viewer, players))


@compiled
def _put_cards(game: State, seen: Any) -> None:
    cards, held = game.cards[game.to_act], game.held[game.to_act]
    table = unsigned(table_slots(game))
    for slot in range(VISIBLE_CARDS):
        card = cards[slot]
        seen.slot_values[slot, unsigned(VALUES[card] - 1)] = 1
        seen.slot_colours[slot, COLOURS[card]] = 1
        seen.hand[card] = seen.slot_places[slot, 0] = _IS_IN[held, slot]
        seen.table[card] = seen.slot_places[slot, 1] = _IS_IN[table, slot]


@compiled
def _put_pad(game: State, config: Config, seat: int, place: int, seen: Any) -> None:
    seen.totals[place] = game.totals[seat] / (game.totals[seat] + _MANY_POINTS)
    counts = game.runs[seat], game.longest_runs[seat], game.gunfight_counts[seat], game.brawls[seat]
    rounds = np.float32(config.rounds)
    for column in range(len(counts)):
        seen.runs[place, column] = np.float32(counts[column]) / rounds


@compiled
def _put_plays(game: State, seat: int, place: int, seen: Any) -> None:
    played = unsigned(first(game.hand_size) ^ game.held[seat])
    for slot in range(MAX_TRICKS):
        seen.played[place, game.cards[seat, slot]] = _IS_IN[played, slot]
    strength = game.strengths[seat]
    high, low = divmod(unsigned(strength), unsigned(_HALF))
    seen.trick_kinds[place, high // unsigned(BASE**2)] = min(strength, 1)
    for column in range(2):
        seen.trick_values[place, column] = _SHARES[high, 1 + column]
    for column in range(3):
        seen.trick_values[place, 2 + column] = _SHARES[low, column]


@compiled
def _put_tricks(game: State, viewer: int, players: int, seen: Any) -> None:
    for age in range(game.tricks):
        winner = game.trick_winners[game.tricks - 1 - age]
        seen.trick_winners[age, _place(winner, viewer, players)] = 1
    seen.trick_leader[_place(game.leader, viewer, players)] = viewer != game.leader
    seen.trick_best[_place(game.winning, viewer, players)] = viewer != game.leader
