"""Section V: what the seat to act knows, as ``encoding.observation`` lays it out.

``seen`` is a record of zeros with a field for each feature. Places count left from the viewer.
"""

from typing import Any

import numpy as np

from halfpint import MAX_TRICKS, MAX_VALUE, VISIBLE_CARDS
from halfpint.batch._bits import first, size
from halfpint.batch._combinations import BASE, COLOURS, DIGITS, VALUES
from halfpint.batch._compiling import compiled
from halfpint.batch._dealing import left_of
from halfpint.batch._state import PLAYING, PREDICTING, Setting, State

_MANY_POINTS = 200
# Looking up is quicker than dividing.
_OF_MAX_TRICKS = (np.arange(MAX_TRICKS + 1) / MAX_TRICKS).astype(np.float32)
_OF_MAX_VALUE = (np.arange(MAX_VALUE + 1) / MAX_VALUE).astype(np.float32)


@compiled
def observe(game: State, setting: Setting, seen: Any) -> None:
    players, viewer, phase = len(seen.to_act), game.to_act, game.phase
    seen.phase[phase] = 1
    seen.dealer[_place(game.dealer, viewer, players)] = 1
    seen.rounds_left[0] = 1 - game.round / setting.rounds
    _put_cards(game, seen)
    for place in range(players):
        seat = np.uint8(left_of(viewer, place, players))
        _put_pad(game, setting, seat, place, seen)
        seen.to_act[place] = (place == 0) | (phase != PLAYING) & (seat > viewer)
        seen.hand_sizes[place] = _OF_MAX_TRICKS[size(game.held[seat])]
        seen.tricks_won[place, game.tricks_won[seat]] = 1
        seen.predictions[place, game.predictions[seat]] = phase != PREDICTING
    if phase == PLAYING:
        for place in range(players):
            seat = np.uint8(left_of(viewer, place, players))
            seen.bets[place, _place(game.bets[seat], viewer, players)] = 1
            _put_plays(game, seat, place, seen)
        _put_tricks(game, viewer, players, seen)


@compiled
def _place(seat: int, viewer: int, players: int) -> np.uint8:
    return np.uint8(left_of(seat, players - viewer, players))


@compiled
def _put_cards(game: State, seen: Any) -> None:
    cards, held, hand_size = game.cards[game.to_act], game.held[game.to_act], game.hand_size
    for slot in range(VISIBLE_CARDS):
        card = cards[slot]
        seen.slot_values[slot, np.uint8(VALUES[card] - 1)] = 1
        seen.slot_colours[slot, COLOURS[card]] = 1
        seen.hand[card] = seen.slot_places[slot, 0] = held >> slot & 1 == 1
        seen.table[card] = seen.slot_places[slot, 1] = slot >= hand_size


@compiled
def _put_pad(game: State, setting: Setting, seat: int, place: int, seen: Any) -> None:
    seen.totals[place] = game.totals[seat] / (game.totals[seat] + _MANY_POINTS)
    counts = game.runs[seat], game.longest_runs[seat], game.gunfight_counts[seat], game.brawls[seat]
    rounds = np.float32(setting.rounds)
    for column in range(len(counts)):
        seen.runs[place, column] = np.float32(counts[column]) / rounds


@compiled
def _put_plays(game: State, seat: int, place: int, seen: Any) -> None:
    played, strength = first(game.hand_size) ^ game.held[seat], game.strengths[seat]
    for slot in range(MAX_TRICKS):
        seen.played[place, game.cards[seat, slot]] = played >> slot & 1 == 1
    digits = np.uint32(strength)
    for column in range(DIGITS):
        seen.trick_values[place, DIGITS - 1 - column] = _OF_MAX_VALUE[digits % np.uint32(BASE)]
        digits = np.uint32(digits // np.uint32(BASE))
    seen.trick_kinds[place, digits] = strength > 0


@compiled
def _put_tricks(game: State, viewer: int, players: int, seen: Any) -> None:
    for age in range(game.tricks):
        winner = game.trick_winners[game.tricks - 1 - age]
        seen.trick_winners[age, _place(winner, viewer, players)] = 1
    seen.trick_leader[_place(game.leader, viewer, players)] = viewer != game.leader
    seen.trick_best[_place(game.winning, viewer, players)] = viewer != game.leader
