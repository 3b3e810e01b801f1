"""A view as a vector of numbers from -1 to 1."""

from __future__ import annotations

from functools import cache
from math import prod

from attrs import frozen

from halfpint import (
    DECK,
    DEFAULT_RULES,
    MAX_PREDICTION,
    MAX_TRICKS,
    MAX_VALUE,
    VISIBLE_CARDS,
    Colour,
    Face,
    Kind,
    Phase,
    Rules,
    View,
    card_face,
    sticker_points,
    trick_winner,
)
from halfpint._checks import check_players, check_type
from halfpint._kernel import plays_in
from halfpint.encoding._actions import EncodingError, visible_cards

_PHASES = tuple(Phase)
_PRINTED = tuple(map(card_face, DECK))
# K5: the digits of a strength after the kind.
_COMPARED_VALUES = 5
_EFFECTS = 3
# The amounts that `_squashed` makes a half.
_MANY_POINTS, _MANY_STICKER_POINTS, _MANY_RAISES = 200, 20, 1


@frozen
class Feature:
    """One named part of an observation. The constructor is not API."""

    #: What it holds.
    name: str
    #: Its first position in the vector.
    start: int
    #: One past its last position.
    stop: int
    #: Its dimensions, of which the last varies fastest.
    shape: tuple[int, ...]


@cache  # There are only so many numbers of players and sizes of sheet.
def _layout(players: int, sheet: int) -> dict[str, Feature]:
    cards, colours = len(DECK), len(Colour)
    shapes: dict[str, tuple[int, ...]] = {
        "phase": (len(_PHASES),),
        "to_act": (players,),
        "dealer": (players,),
        "rounds_left": (1,),
        "slot_values": (VISIBLE_CARDS, MAX_VALUE),
        "slot_colours": (VISIBLE_CARDS, colours),
        "slot_places": (VISIBLE_CARDS, 2),
        "hand": (cards,),
        "table": (cards,),
        "played": (players, cards),
        "hand_sizes": (players,),
        "predictions": (players, MAX_PREDICTION + 1),
        "bets": (players, players),
        "tricks_won": (players, MAX_TRICKS + 1),
        "trick_winners": (MAX_TRICKS, players),
        "trick_leader": (players,),
        "trick_best": (players,),
        "trick_kinds": (players, len(Kind)),
        "trick_values": (players, _COMPARED_VALUES),
        "totals": (players,),
        "runs": (players, 4),
    }
    if sheet:
        shapes |= {
            "unused_stickers": (players, sheet),
            "chosen_stickers": (players, sheet),
            "slot_effects": (VISIBLE_CARDS, _EFFECTS),
            "deck_values": (cards,),
            "deck_colours": (cards, colours),
            "deck_effects": (cards, _EFFECTS),
            "trick_wins_ties": (players,),
            "trick_points": (1,),
            "sticker_points": (players,),
        }
    layout, start = {}, 0
    for name, shape in shapes.items():
        layout[name] = Feature(name, start, start + prod(shape), shape)
        start = layout[name].stop
    return layout


def observation_layout(players: int, *, rules: Rules = DEFAULT_RULES) -> tuple[Feature, ...]:
    """The parts of an observation, in order. The last one's ``stop`` is the vector's length.

    >>> from halfpint import encoding
    >>> layout = encoding.observation_layout(4)
    >>> layout[0], layout[-1].stop
    (Feature(name='phase', start=0, stop=6, shape=(6,)), 765)
    """
    sheet = check_type(rules, Rules, "rules").stickers
    return tuple(_layout(check_players(players), len(sheet)).values())


class _Vector:
    """An observation being filled in."""

    def __init__(self, view: View, viewer: int) -> None:
        self._layout = _layout(view.players, len(view.rules.stickers))
        self.numbers = [0.0] * next(reversed(self._layout.values())).stop
        #: By seat: how many places it is to the left of the viewer.
        self.place = [(seat - viewer) % view.players for seat in range(view.players)]

    def put(self, name: str, row: int, column: int = 0, *, value: float = 1) -> None:
        feature = self._layout[name]
        width = (feature.stop - feature.start) // feature.shape[0]
        self.numbers[feature.start + row * width + column] = float(value)


def observation(view: View) -> tuple[float, ...]:
    """A seat's view as numbers from -1 to 1, laid out as :func:`observation_layout` says.

    >>> from halfpint import encoding
    >>> encoding.observation(hp.view_for(hp.new_game(4, seed=7), 0))[:6]
    (0.0, 1.0, 0.0, 0.0, 0.0, 0.0)
    """
    viewer = check_type(view, View, "view").seat
    if viewer is None:
        raise EncodingError("spectator")
    faces, stickers = list(_PRINTED), view.stickers
    for card in {placed.card for placed in stickers}:
        own = [placed for placed in stickers if placed.card == card]
        faces[card.index] = card_face(card, stickers=own)
    vector = _Vector(view, viewer)
    _put_cards(vector, view, faces)
    _put_round(vector, view)
    _put_trick(vector, view)
    _put_pad(vector, view)
    if view.rules.stickers:
        _put_faces(vector, view, faces)
        _put_stickers(vector, view)
    return tuple(vector.numbers)


def _squashed(amount: int, half: int) -> float:
    """Any amount as a number between -1 and 1."""
    return amount / (abs(amount) + half)


def _colours(face: Face) -> tuple[Colour, ...]:
    return tuple(Colour) if face.colour is None else (face.colour,)


def _put_cards(vector: _Vector, view: View, faces: list[Face]) -> None:
    for slot, card in enumerate(visible_cards(view)):
        vector.put("slot_values", slot, faces[card.index].value - 1)
        for colour in _colours(faces[card.index]):
            vector.put("slot_colours", slot, colour)
        for column, (name, cards) in enumerate((("hand", view.hand), ("table", view.table))):
            if card in cards:
                vector.put("slot_places", slot, column)
                vector.put(name, card.index)
    for play in plays_in(view.tricks, view.trick):
        for card in play.cards:
            vector.put("played", vector.place[play.seat], card.index)


def _put_round(vector: _Vector, view: View) -> None:
    place = vector.place
    vector.put("phase", _PHASES.index(view.phase))
    vector.put("dealer", place[view.dealer])
    vector.put("rounds_left", 0, value=1 - view.round / view.rules.rounds)
    for seat in view.to_act:
        vector.put("to_act", place[seat])
    for seat, (size, won) in enumerate(zip(view.hand_sizes, view.tricks_won, strict=True)):
        vector.put("hand_sizes", place[seat], value=size / MAX_TRICKS)
        vector.put("tricks_won", place[seat], won)
    # Until a phase is over, the view holds the viewer's own sealed move.
    for seat, tricks in enumerate(view.predictions):
        if tricks is not None and view.phase is not Phase.PREDICTING:
            vector.put("predictions", place[seat], tricks)
    for seat, against in enumerate(view.bets):
        if against is not None and view.phase is not Phase.BETTING:
            vector.put("bets", place[seat], place[against])
    for age, trick in enumerate(reversed(view.tricks)):
        vector.put("trick_winners", age, place[trick.winner])


def _put_trick(vector: _Vector, view: View) -> None:
    if not view.trick:
        return
    best = trick_winner([play.combination for play in view.trick], rules=view.rules)
    vector.put("trick_leader", vector.place[view.trick[0].seat])
    vector.put("trick_best", vector.place[view.trick[best].seat])
    for play in view.trick:
        place, digits = vector.place[play.seat], play.combination.strength
        vector.put("trick_kinds", place, play.combination.kind)
        for column in reversed(range(_COMPARED_VALUES)):
            digits, value = divmod(digits, MAX_VALUE + 1)
            vector.put("trick_values", place, column, value=value / MAX_VALUE)


def _put_pad(vector: _Vector, view: View) -> None:
    for standing in view.pad.standings:
        place = vector.place[standing.seat]
        vector.put("totals", place, value=_squashed(standing.total, _MANY_POINTS))
        counts = standing.run, standing.longest_run, standing.gunfight_count, standing.brawls
        for column, count in enumerate(counts):
            vector.put("runs", place, column, value=count / view.rules.rounds)


def _put_effects(vector: _Vector, name: str, row: int, face: Face) -> None:
    vector.put(name, row, 0, value=face.wins_ties)
    vector.put(name, row, 1, value=_squashed(face.raises, _MANY_RAISES))
    vector.put(name, row, 2, value=_squashed(face.points, _MANY_STICKER_POINTS))


def _put_faces(vector: _Vector, view: View, faces: list[Face]) -> None:
    for slot, card in enumerate(visible_cards(view)):
        _put_effects(vector, "slot_effects", slot, faces[card.index])
    for index, face in enumerate(faces):
        vector.put("deck_values", index, value=face.value / MAX_VALUE)
        for colour in _colours(face):
            vector.put("deck_colours", index, colour)
        _put_effects(vector, "deck_effects", index, face)


def _put_stickers(vector: _Vector, view: View) -> None:
    positions = {sticker.id: position for position, sticker in enumerate(view.rules.stickers)}
    for seat, unused in enumerate(view.unused_stickers):
        place = vector.place[seat]
        for sticker in unused:
            vector.put("unused_stickers", place, positions[sticker.id])
        if chosen := view.chosen_stickers[seat]:
            vector.put("chosen_stickers", place, positions[chosen.id])
        taken = sum(trick.sticker_points for trick in view.tricks if trick.winner == seat)
        vector.put("sticker_points", place, value=_squashed(taken, _MANY_STICKER_POINTS))
    for play in view.trick:
        vector.put("trick_wins_ties", vector.place[play.seat], value=play.combination.wins_ties)
    if view.trick:
        at_stake = sticker_points(play.combination for play in view.trick)
        vector.put("trick_points", 0, value=_squashed(at_stake, _MANY_STICKER_POINTS))
