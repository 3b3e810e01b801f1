"""From a game to the inputs of the network's features, as ``_search.network`` does for a view."""

from inspect import getmembers, isfunction

import numpy as np

from halfpint import MAX_VALUE, VISIBLE_CARDS, Colour
from halfpint._search.features import cards, moves, seats, standings
from halfpint._search.features.inputs import UNKNOWN, Position, Standings, Table
from halfpint.batch._bits import BITS_OF_BYTES, first, signed, size
from halfpint.batch._combinations import COLOURS, VALUES
from halfpint.batch._compiling import compiled, compiled_apart
from halfpint.batch._plays import strength_of, usable_slots
from halfpint.batch._state import BETTING, PLAYING, PREDICTING, Config, Numbers, State
from halfpint.batch._tricks import first_leader

for _module in (cards, moves, seats, standings):
    for _, _function in getmembers(_module, isfunction):
        if _function.__module__ == _module.__name__:
            compiled_apart(_function)

_COLOURS = len(Colour)
_SETS = len(BITS_OF_BYTES)
#: By a set of slots: its place when sets are compared as lists, as the library orders equal plays.
_PLACES = np.argsort(sorted(range(_SETS), key=lambda s: BITS_OF_BYTES[s].nonzero()[0].tolist()))


@compiled
def put_standings(game: State, config: Config, out: Standings) -> None:
    out.rules = config  # type: ignore[assignment]  # It has the same fields.
    out.players, out.gunfight_run = config.players, config.gunfight_run
    out.rounds_left = config.rounds - game.round + 1
    for seat in range(config.players):
        out.totals[seat], out.gunfight_counts[seat] = game.totals[seat], game.gunfight_counts[seat]
        out.runs[seat], out.longest_runs[seat] = game.runs[seat], game.longest_runs[seat]
        out.hits[seat], out.errors[seat] = game.hits[seat], game.errors[seat]
    standings.set_unit(out)


@compiled
def put_table(game: State, out: Table) -> None:
    table, out.most_of_a_colour = game.cards[0][game.hand_size :], 0
    for value in range(MAX_VALUE + 1):
        out.counts[value] = 0
    for card in table:
        out.counts[VALUES[card]] += 1
        alike = 0
        for other in table:
            alike += COLOURS[other] == COLOURS[card]
        out.most_of_a_colour = max(out.most_of_a_colour, alike)
    cards.read_table(out)


@compiled_apart
def put_position(
    game: State, config: Config, viewer: int, spectator: bool, out: Position, ids: Numbers
) -> None:
    """Fill in all but the standings and the table. ``ids`` gets the action id of each play."""
    out.viewer, out.spectator, out.predicting = viewer, spectator, game.phase == PREDICTING
    out.hand = 0 if spectator else signed(game.held[viewer])
    _put_trick(game, config, out)
    for seat in range(config.players):
        waiting = (game.waiting >> seat & 1) == 1
        own_sealed = seat == viewer and not waiting and not spectator
        shown = game.phase != PREDICTING or own_sealed
        out.predictions[seat] = signed(game.predictions[seat]) if shown else UNKNOWN
        shown = game.phase == PLAYING or (game.phase == BETTING and own_sealed)
        out.bets[seat] = signed(game.bets[seat]) if shown else UNKNOWN
        out.hand_sizes[seat], out.tricks_won[seat] = size(game.held[seat]), game.tricks_won[seat]
        out.waiting[seat] = game.phase == PLAYING and waiting
    _put_unseen(game, config, out)
    _put_plays(game, config, out, ids)
    cards.rate_plays(out)
    seats.read_turns(out)


@compiled
def _put_trick(game: State, config: Config, out: Position) -> None:
    out.to_play, out.leader, out.best = UNKNOWN, first_leader(game, config), 0
    if game.phase == PLAYING:
        out.to_play, out.leader, out.best = game.to_act, game.leader, game.strengths[game.winning]
    out.winning = signed(game.winning) if out.best else UNKNOWN
    out.streak_seat = signed(game.trick_winners[game.tricks - 1]) if game.tricks else UNKNOWN
    out.streak, out.turns = game.streak, game.turns
    for turn in range(game.turns):
        out.turn_strengths[turn], out.turn_seats[turn] = divmod(game.turn_plays[turn], 8)


@compiled
def _put_unseen(game: State, config: Config, out: Position) -> None:
    for value in range(1, MAX_VALUE + 1):
        out.unseen[value] = _COLOURS - out.table.counts[value]
    for seat in range(config.players):
        hidden = game.held[seat] * (seat != out.viewer or out.spectator)
        for slot in range(game.hand_size):
            out.unseen[VALUES[game.cards[seat, slot]]] -= 1 - (hidden >> slot & 1)


@compiled
def _put_plays(game: State, config: Config, out: Position, ids: Numbers) -> None:
    """List the plays by insertion. Until the end, ``ids`` holds the keys that they sort by."""
    play = usable = usable_slots(game, config, out.viewer) * (out.hand != 0)
    count = 0
    while play:
        strength = strength_of(game, config, out.viewer, play) * (play & out.hand != 0)
        if strength:
            key = (strength * _SETS + _PLACES[play & out.hand]) * _SETS + _PLACES[play & ~out.hand]
            place = count
            while place and ids[place - 1] > key * _SETS:
                ids[place] = ids[place - 1]
                place -= 1
            ids[place] = key * _SETS + play
            count += 1
        play = (play - 1) & usable  # The next subset.
    out.plays = count
    for index in range(count):
        out.play_strengths[index] = ids[index] >> 3 * VISIBLE_CARDS
        ids[index] &= first(VISIBLE_CARDS)
        out.play_cards[index] = ids[index] & out.hand
        out.play_sizes[index] = size(out.play_cards[index])
        out.play_takes[index] = out.play_strengths[index] + config.last_wins_ties > out.best
