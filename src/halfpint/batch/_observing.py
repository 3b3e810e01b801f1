"""Section V: what the seat to act knows, as ``encoding.observation`` lays it out."""

from typing import Any

import numpy as np

from halfpint import DECK, MAX_PREDICTION, MAX_TRICKS, MAX_VALUE, VISIBLE_CARDS, Colour, Kind
from halfpint.batch._bits import first, size
from halfpint.batch._combinations import BASE, COLOURS, DIGITS, VALUES
from halfpint.batch._compiling import compiled
from halfpint.batch._dealing import left_of
from halfpint.batch._state import PLAYING, PREDICTING, Numbers, Setting, State

_CARDS, _COLOURS, _KINDS = len(DECK), len(Colour), len(Kind)
_MANY_POINTS = 200


@compiled
def observe(game: State, setting: Setting, at: Any, out: Numbers) -> None:
    """Fill in a row of zeros. ``at`` has each feature's start, and places count from the viewer."""
    players, viewer = setting.players, game.to_act
    out[at.phase + game.phase] = 1
    out[at.dealer + _place(game, setting, game.dealer)] = 1
    out[at.rounds_left] = 1 - game.round / setting.rounds
    _put_cards(game, at, out)
    for place in range(players):
        seat = left_of(viewer, place, players)
        _put_pad(game, setting, seat, place, at, out)
        out[at.hand_sizes + place] = size(game.held[seat]) / MAX_TRICKS
        out[at.tricks_won + place * (MAX_TRICKS + 1) + game.tricks_won[seat]] = 1
        out[at.to_act + place] = place == 0 or (game.phase != PLAYING and seat > viewer)
        if game.phase != PREDICTING:
            out[at.predictions + place * (MAX_PREDICTION + 1) + game.predictions[seat]] = 1
        if game.phase == PLAYING:
            out[at.bets + place * players + _place(game, setting, game.bets[seat])] = 1
            _put_plays(game, seat, place, at, out)
    if game.phase == PLAYING:
        _put_tricks(game, setting, at, out)


@compiled
def _place(game: State, setting: Setting, seat: int) -> int:
    return left_of(seat, setting.players - game.to_act, setting.players)


@compiled
def _put_cards(game: State, at: Any, out: Numbers) -> None:
    for slot in range(VISIBLE_CARDS):
        card, on_table = game.cards[game.to_act, slot], slot >= game.hand_size
        there = on_table | game.held[game.to_act] >> slot & 1
        out[at.slot_values + slot * MAX_VALUE + VALUES[card] - 1] = 1
        out[at.slot_colours + slot * _COLOURS + COLOURS[card]] = 1
        out[at.slot_places + slot * 2 + on_table] = there
        out[(at.table if on_table else at.hand) + card] = there


@compiled
def _put_pad(game: State, setting: Setting, seat: int, place: int, at: Any, out: Numbers) -> None:
    out[at.totals + place] = game.totals[seat] / (game.totals[seat] + _MANY_POINTS)
    start = at.runs + 4 * place
    out[start] = game.runs[seat] / setting.rounds
    out[start + 1] = game.longest_runs[seat] / setting.rounds
    out[start + 2] = game.gunfight_counts[seat] / setting.rounds
    out[start + 3] = game.brawls[seat] / setting.rounds


@compiled
def _put_plays(game: State, seat: int, place: int, at: Any, out: Numbers) -> None:
    played = first(game.hand_size) ^ game.held[seat]
    for slot in range(MAX_TRICKS):
        out[at.played + place * _CARDS + game.cards[seat, slot]] = played >> slot & 1
    digits = np.uint32(game.strengths[seat])
    for column in range(DIGITS - 1, -1, -1):
        out[at.trick_values + place * DIGITS + column] = digits % BASE / MAX_VALUE
        digits //= BASE
    out[at.trick_kinds + place * _KINDS + digits] = game.strengths[seat] > 0


@compiled
def _put_tricks(game: State, setting: Setting, at: Any, out: Numbers) -> None:
    for age in range(game.tricks):
        winner = game.trick_winners[game.tricks - 1 - age]
        out[at.trick_winners + age * setting.players + _place(game, setting, winner)] = 1
    begun = game.to_act != game.leader
    out[at.trick_leader + _place(game, setting, game.leader)] = begun
    out[at.trick_best + _place(game, setting, game.winning)] = begun
