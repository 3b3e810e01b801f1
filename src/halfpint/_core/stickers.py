"""Section H: stickers, and the faces that they give to cards."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TypeAlias

from attrs import field, frozen

from halfpint._core.cards import DECK, MAX_VALUE, VALUES, Card, Colour, Mask, cards_repr, read_card
from halfpint._core.checks import (
    MAX_POINTS,
    check_list,
    check_number,
    check_type,
    quoted,
    wrong_type,
)
from halfpint._core.errors import InvalidSheetError
from halfpint._core.predicting import MAX_PREDICTION
from halfpint._core.seats import MAX_PLAYERS

MAX_SHEET = 50
MAX_ID_LENGTH = 32
MAX_PLACEMENTS = MAX_SHEET * MAX_PLAYERS


def _shift(by: int) -> int:
    return check_number(by, "by", 1 - MAX_VALUE, MAX_VALUE - 1, InvalidSheetError)


def _value(value: int) -> int:
    return check_number(value, "value", 1, MAX_VALUE, InvalidSheetError)


def _colour(colour: Colour) -> Colour:
    return Colour(check_number(colour, "colour", 0, len(Colour) - 1, InvalidSheetError))


def _points(points: int) -> int:
    return check_number(points, "points", -MAX_POINTS, MAX_POINTS, InvalidSheetError)


@frozen
class ShiftValue:
    """Raises or lowers the card's value, stopping at 1 and 13 (H6)."""

    #: -12 to 12.
    by: int = field(converter=_shift)


@frozen
class SetValue:
    """Gives the card this value (H6)."""

    #: 1 to 13.
    value: int = field(converter=_value)


@frozen
class SetColour:
    """Gives the card this colour (H7)."""

    #: The new colour.
    colour: Colour = field(converter=_colour)


@frozen
class AnyColour:
    """Lets the card count as whichever colour is best (H7)."""


@frozen
class WinTies:
    """Makes a combination with the card beat equally strong ones (H8)."""


@frozen
class RaiseKind:
    """Makes a combination with the card count one kind higher (H9)."""


@frozen
class TrickPoints:
    """Gives points to whoever takes a trick with the card in it (H10)."""

    #: Negative for a penalty.
    points: int = field(converter=_points)


Effect: TypeAlias = (
    ShiftValue | SetValue | SetColour | AnyColour | WinTies | RaiseKind | TrickPoints
)


def check_sticker_id(text: str) -> str:
    if not isinstance(text, str) or len(text) > MAX_ID_LENGTH or not re.fullmatch(r"[\w-]+", text):
        raise InvalidSheetError("id", limit=MAX_ID_LENGTH, value=quoted(text))
    return str.__str__(text)  # Plain text, also for a member of an enum.


def _min_prediction(tricks: int) -> int:
    return check_number(tricks, "min_prediction", 0, MAX_PREDICTION, InvalidSheetError)


def _effect(effect: Effect) -> Effect:
    if not isinstance(effect, Effect):
        raise wrong_type(effect, "Effect", "effect", InvalidSheetError)
    return effect


@frozen
class Sticker:
    """One sticker of a sheet (H4).

    >>> sheet = [hp.Sticker("lucky-seven", 1, hp.SetValue(7))]
    >>> hp.Rules(stickers=sheet).stickers[0].effect
    SetValue(value=7)
    """

    #: Its name in moves and records: up to 32 letters, digits, hyphens and underscores.
    id: str = field(converter=check_sticker_id)
    #: The least prediction that unlocks it (H2).
    min_prediction: int = field(converter=_min_prediction)
    #: What it does.
    effect: Effect = field(converter=_effect)


HOUSE_STICKERS: tuple[Sticker, ...] = (
    Sticker("watered-down", 0, ShiftValue(-2)),
    Sticker("blackout", 0, SetColour(Colour.BLACK)),
    Sticker("bar-tab", 0, TrickPoints(-10)),
    Sticker("top-up", 1, ShiftValue(1)),
    Sticker("lucky-seven", 1, SetValue(7)),
    Sticker("cocktail", 1, AnyColour()),
    Sticker("last-word", 2, WinTies()),
    Sticker("tip-jar", 2, TrickPoints(20)),
    Sticker("top-shelf", 3, SetValue(13)),
    Sticker("double-shot", 3, RaiseKind()),
)


def check_sheet(stickers: Iterable[Sticker] | None) -> tuple[Sticker, ...]:
    if stickers is None:
        return ()
    sheet = check_list(stickers, "stickers", MAX_SHEET, InvalidSheetError)
    ids = [check_type(sticker, Sticker, "stickers", InvalidSheetError).id for sticker in sheet]
    for sticker_id in ids:
        if ids.count(sticker_id) > 1:
            raise InvalidSheetError("repeated_id", sticker=sticker_id)
    return sheet


def _sticker(sticker: Sticker) -> Sticker:
    return check_type(sticker, Sticker, "sticker")


@frozen
class Placement:
    """A sticker on a card. The stickers in force are a sequence of these, oldest first.

    >>> seven = hp.Placement("2G", hp.Sticker("seven", 0, hp.SetValue(7)))
    >>> hp.classify("2G 7R", stickers=[seven]).kind
    Kind.PAIR
    """

    #: The printed card.
    card: Card = field(converter=read_card, repr=cards_repr)
    #: The sticker on it.
    sticker: Sticker = field(converter=_sticker)


def check_placements(stickers: Iterable[Placement]) -> tuple[Placement, ...]:
    placements = check_list(stickers, "stickers", MAX_PLACEMENTS)
    return tuple(check_type(placement, Placement, "stickers") for placement in placements)


@frozen
class Face:
    """What a card counts as, once its stickers have acted."""

    #: 1 to 13.
    value: int
    #: ``None`` if it counts as any colour.
    colour: Colour | None
    #: Whether a combination with it wins ties.
    wins_ties: bool = False
    #: How many kinds higher a combination with it counts.
    raises: int = 0
    #: The points for taking a trick with it.
    points: int = 0


def card_face(card: Card | str, *, stickers: Iterable[Placement] = ()) -> Face:
    """What a card counts as under the stickers in force (H5 to H10).

    >>> more = hp.Sticker("more", 0, hp.ShiftValue(3))
    >>> hp.card_face("12R", stickers=[hp.Placement("12R", more)]).value
    13
    """
    printed = read_card(card)
    return _face(printed, effects_by_card(check_placements(stickers)).get(printed._bit, []))


def stickers_on(cards: Mask, stickers: tuple[Placement, ...]) -> tuple[Placement, ...]:
    return stickers and tuple([placed for placed in stickers if placed.card._bit & cards])


def effects_by_card(stickers: Iterable[Placement]) -> dict[Mask, list[Effect]]:
    effects: dict[Mask, list[Effect]] = {}
    for placement in stickers:
        effects.setdefault(placement.card._bit, []).append(placement.sticker.effect)
    return effects


def _face(card: Card, effects: list[Effect]) -> Face:
    value = card.value
    colour: Colour | None = card.colour
    wins_ties, raises, points = False, 0, 0
    for effect in effects:
        if isinstance(effect, ShiftValue):
            value = min(max(value + effect.by, 1), MAX_VALUE)
        elif isinstance(effect, SetValue):
            value = effect.value
        elif isinstance(effect, SetColour):
            colour = effect.colour
        elif isinstance(effect, AnyColour):
            colour = None
        elif isinstance(effect, WinTies):
            wins_ties = True
        elif isinstance(effect, RaiseKind):
            raises += 1
        else:
            points += effect.points
    return Face(value, colour, wins_ties, raises, points)


def stickered_faces(stickers: Iterable[Placement]) -> dict[Mask, Face]:
    """The face of each card that carries a sticker."""
    return {
        bit: _face(DECK[bit.bit_length() - 1], effects)
        for bit, effects in effects_by_card(stickers).items()
    }


@frozen
class Faces:
    """The faces of the whole deck, arranged for finding combinations."""

    #: Each value, from 1 up, with the cards that show it.
    by_value: tuple[tuple[int, Mask], ...]
    by_colour: tuple[Mask, ...]
    tie_winners: Mask
    raisers: tuple[tuple[Mask, int], ...]


PRINTED = Faces(
    tuple((value, sum(card._bit for card in DECK if card.value == value)) for value in VALUES),
    tuple(sum(card._bit for card in DECK if card.colour == colour) for colour in Colour),
    0,
    (),
)


def faces_under(stickers: tuple[Placement, ...]) -> Faces:
    if not stickers:
        return PRINTED
    changed = stickered_faces(stickers)
    unchanged = ~sum(changed)
    by_value = {value: cards & unchanged for value, cards in PRINTED.by_value}
    by_colour = [cards & unchanged for cards in PRINTED.by_colour]
    for bit, face in changed.items():
        by_value[face.value] |= bit
        for colour in Colour if face.colour is None else (face.colour,):
            by_colour[colour] |= bit
    return Faces(
        tuple(by_value.items()),
        tuple(by_colour),
        sum(bit for bit, face in changed.items() if face.wins_ties),
        tuple((bit, face.raises) for bit, face in changed.items() if face.raises),
    )
