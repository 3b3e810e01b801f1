"""A view as a vector of numbers from -1 to 1.

Each ``_put`` function writes some features into ``out``. There ``at[name][row]`` is the position at
which a feature's row starts. In the vector, seats are counted clockwise from the viewer.
"""

from __future__ import annotations

from array import array
from collections.abc import MutableSequence, Sequence
from functools import cache
from typing import TypeAlias

from halfpint import (
    DECK,
    MAX_TRICKS,
    MAX_VALUE,
    Colour,
    Face,
    Phase,
    ScorePad,
    View,
    card_face,
    sticker_points,
)
from halfpint._checks import check_type
from halfpint.encoding._actions import visible_cards
from halfpint.encoding._errors import EncodingError
from halfpint.encoding._layout import features, is_by_seat

_Rows: TypeAlias = dict[str, list[int]]
_Vector: TypeAlias = MutableSequence[float]

_PHASES = tuple(Phase)
_PRINTED = tuple(map(card_face, DECK))
# The amounts that are scaled to 0.5.
_MANY_POINTS, _MANY_STICKER_POINTS, _MANY_RAISES = 200, 20, 1


def observation(view: View) -> tuple[float, ...]:
    """A seat's view as numbers from -1 to 1.

    :param view: A seat's view, in any phase and also out of turn.
    :returns: The numbers, laid out as :func:`observation_layout` says.
    :raises EncodingError: It is a spectator's view.
    :raises InvalidArgumentError: ``view`` is no ``View``.

    >>> from halfpint import encoding
    >>> encoding.observation(hp.view_for(hp.new_game(4, seed=7), 0))[:6]
    (0.0, 1.0, 0.0, 0.0, 0.0, 0.0)
    """
    size, at, place = _positions_for(view)
    out = [0.0] * size
    _put_fixed(out, at, view)
    _put_changing(out, at, view, place)
    return tuple(out)


class Observer:
    """Gives each :func:`observation` as 32-bit floats, which NumPy and PyTorch take without a copy.

    On successive views of one game it is also faster, since it caches what is fixed for a round.

    >>> from halfpint import encoding
    >>> encoding.Observer().observe(hp.view_for(hp.new_game(4, seed=7), 0))[:3]
    array('f', [0.0, 1.0, 0.0])
    """

    def __init__(self) -> None:
        #: By seat: all that the round's fixed features depend on, and a vector of those alone.
        self._cache: dict[int | None, tuple[ScorePad, object, array[float]]] = {}

    def observe(self, view: View) -> Sequence[float]:
        """A seat's view as numbers from -1 to 1.

        :param view: A seat's view, of any game.
        :returns: A new ``array.array("f")``, for ``numpy.asarray`` or ``torch.frombuffer``.
        :raises EncodingError: It is a spectator's view.
        :raises InvalidArgumentError: ``view`` is no ``View``.
        """
        size, at, place = _positions_for(view)
        stickers = view.stickers if view.rules.stickers else ()
        deal = view.dealer, view.dealt_hand, view.table, stickers
        known = self._cache.get(view.seat)
        # Comparing pads would take as long as the game has gone on.
        if known is None or known[0] is not view.pad or known[1] != deal:
            known = view.pad, deal, array("f", [0.0]) * size
            _put_fixed(known[2], at, view)
            self._cache[view.seat] = known
        out = known[2][:]
        _put_changing(out, at, view, place)
        return out


def _positions_for(view: View) -> tuple[int, _Rows, list[int]]:
    viewer = check_type(view, View, "view").seat
    if viewer is None:
        raise EncodingError("spectator")
    return _positions(view.players, len(view.rules.stickers), viewer)


@cache  # There are only so many numbers of players, sizes of sheet and seats.
def _positions(players: int, sheet: int, viewer: int) -> tuple[int, _Rows, list[int]]:
    """The vector's length, the starts of its rows, and each seat's place left of the viewer."""
    place = [(seat - viewer) % players for seat in range(players)]
    at = {}
    for name, part in features(players, sheet).items():
        starts = range(part.start, part.stop, (part.stop - part.start) // part.shape[0])
        at[name] = [starts[each] for each in place] if is_by_seat(name) else list(starts)
    return part.stop, at, place


def _put_fixed(out: _Vector, at: _Rows, view: View) -> None:
    """What follows from the pad, the dealer, the visible cards and the stickers in force."""
    faces, stickers = list(_PRINTED), view.stickers
    for card in {placed.card for placed in stickers}:
        own = [placed for placed in stickers if placed.card == card]
        faces[card.index] = card_face(card, stickers=own)
    _put_slots(out, at, view, faces)
    _put_pad(out, at, view)
    if view.rules.stickers:
        _put_faces(out, at, view, faces)


def _put_changing(out: _Vector, at: _Rows, view: View, place: list[int]) -> None:
    _put_cards(out, at, view)
    _put_round(out, at, view, place)
    _put_trick(out, at, view)
    if view.rules.stickers:
        _put_stickers(out, at, view)


def _softsign(amount: int, half: int) -> float:
    """Any amount as a number between -1 and 1."""
    return amount / (abs(amount) + half)


def _put_colour(out: _Vector, start: int, face: Face) -> None:
    for colour in Colour if face.colour is None else (face.colour,):
        out[start + colour] = 1.0


def _put_slots(out: _Vector, at: _Rows, view: View, faces: Sequence[Face]) -> None:
    for slot, card in enumerate(visible_cards(view)):
        out[at["slot_values"][slot] + faces[card.index].value - 1] = 1.0
        _put_colour(out, at["slot_colours"][slot], faces[card.index])
    for slot, card in enumerate(view.table, len(view.dealt_hand)):
        out[at["table"][card.index]] = out[at["slot_places"][slot] + 1] = 1.0


def _put_cards(out: _Vector, at: _Rows, view: View) -> None:
    hand, places, played = at["hand"], at["slot_places"], at["played"]
    for card in view.hand:
        out[hand[card.index]] = 1.0
    for slot, card in enumerate(view.dealt_hand):
        out[places[slot]] = out[hand[card.index]]
    for play in view.plays:
        for card in play.cards:
            out[played[play.seat] + card.index] = 1.0


def _put_round(out: _Vector, at: _Rows, view: View, place: list[int]) -> None:
    phase = view.phase
    out[at["phase"][_PHASES.index(phase)]] = 1.0
    for seat in view.to_act:
        out[at["to_act"][seat]] = 1.0
    sizes, tricks_won = view.hand_sizes, view.tricks_won
    # Until a phase is over, the view holds the viewer's own sealed move.
    predictions = None if phase is Phase.PREDICTING else view.predictions
    bets = None if phase is Phase.BETTING else view.bets
    for seat in range(len(place)):
        out[at["hand_sizes"][seat]] = sizes[seat] / MAX_TRICKS
        out[at["tricks_won"][seat] + tricks_won[seat]] = 1.0
        if predictions and (tricks := predictions[seat]) is not None:
            out[at["predictions"][seat] + tricks] = 1.0
        if bets and (against := bets[seat]) is not None:
            out[at["bets"][seat] + place[against]] = 1.0
    for age, trick in enumerate(reversed(view.tricks)):
        out[at["trick_winners"][age] + place[trick.winner]] = 1.0


def _put_trick(out: _Vector, at: _Rows, view: View) -> None:
    trick, winning = view.trick, view.winning_seat
    if winning is None:
        return
    out[at["trick_leader"][trick[0].seat]] = out[at["trick_best"][winning]] = 1.0
    for play in trick:
        out[at["trick_kinds"][play.seat] + play.combination.kind] = 1.0
        for position, value in enumerate(play.combination.values, at["trick_values"][play.seat]):
            out[position] = value / MAX_VALUE


def _put_pad(out: _Vector, at: _Rows, view: View) -> None:
    rounds = view.rules.rounds
    out[at["dealer"][view.dealer]] = 1.0
    out[at["rounds_left"][0]] = 1 - view.round / rounds
    for standing in view.pad.standings:
        out[at["totals"][standing.seat]] = _softsign(standing.total, _MANY_POINTS)
        counts = standing.run, standing.longest_run, standing.gunfight_count, standing.brawls
        for position, count in enumerate(counts, at["runs"][standing.seat]):
            out[position] = count / rounds


def _put_effects(out: _Vector, start: int, face: Face) -> None:
    out[start] = float(face.wins_ties)
    out[start + 1] = _softsign(face.raises, _MANY_RAISES)
    out[start + 2] = _softsign(face.points, _MANY_STICKER_POINTS)


def _put_faces(out: _Vector, at: _Rows, view: View, faces: Sequence[Face]) -> None:
    for slot, card in enumerate(visible_cards(view)):
        _put_effects(out, at["slot_effects"][slot], faces[card.index])
    for index, face in enumerate(faces):
        out[at["deck_values"][index]] = face.value / MAX_VALUE
        _put_colour(out, at["deck_colours"][index], face)
        _put_effects(out, at["deck_effects"][index], face)


def _put_stickers(out: _Vector, at: _Rows, view: View) -> None:
    positions = {sticker.id: position for position, sticker in enumerate(view.rules.stickers)}
    for seat, unused in enumerate(view.unused_stickers):
        for sticker in unused:
            out[at["unused_stickers"][seat] + positions[sticker.id]] = 1.0
        if chosen := view.chosen_stickers[seat]:
            out[at["chosen_stickers"][seat] + positions[chosen.id]] = 1.0
        taken = sum(trick.sticker_points for trick in view.tricks if trick.winner == seat)
        out[at["sticker_points"][seat]] = _softsign(taken, _MANY_STICKER_POINTS)
    for play in view.trick:
        out[at["trick_wins_ties"][play.seat]] = float(play.combination.wins_ties)
    if view.trick:
        at_stake = sticker_points(play.combination for play in view.trick)
        out[at["trick_points"][0]] = _softsign(at_stake, _MANY_STICKER_POINTS)
