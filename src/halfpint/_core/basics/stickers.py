"""H1 and H4: stickers, their effects, and sheets of them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import partial
from typing import TypeAlias, get_args

from attrs import Attribute, field, frozen

from halfpint._core.basics.cards import (
    MAX_NOTATION_LENGTH,
    MAX_VALUE,
    Card,
    Colour,
    Mask,
    cards_repr,
    read_card,
    to_colour,
)
from halfpint._core.basics.predicting import MAX_PREDICTION
from halfpint._core.checks import MAX_POINTS, check_list, check_type, quoted, wrong_type
from halfpint._core.errors import InvalidSheetError
from halfpint._core.fields import between, of_type, to_int
from halfpint._core.seats import MAX_PLAYERS

MAX_SHEET = 50
MAX_ID_LENGTH = 32
MAX_PLACEMENTS = MAX_SHEET * MAX_PLAYERS
_ID = re.compile(r"[\w-]+")
_between = partial(between, error=InvalidSheetError)


@frozen
class ShiftValue:
    """Raises or lowers the card's value, stopping at 1 and 13 (H6).

    :raises InvalidSheetError: The number is out of range.
    """

    #: -12 to 12.
    by: int = field(converter=to_int, validator=_between(1 - MAX_VALUE, MAX_VALUE - 1))


@frozen
class SetValue:
    """Gives the card this value (H6).

    :raises InvalidSheetError: The value is out of range.
    """

    #: 1 to 13.
    value: int = field(converter=to_int, validator=_between(1, MAX_VALUE))


@frozen
class SetColour:
    """Gives the card this colour (H7).

    :raises InvalidSheetError: There is no such colour.
    """

    #: The new colour.
    colour: Colour = field(converter=to_colour, validator=_between(0, len(Colour) - 1))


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
    """Gives points to whoever takes a trick with the card in it (H10).

    :raises InvalidSheetError: The points are beyond a million either way.
    """

    #: Negative for a penalty.
    points: int = field(converter=to_int, validator=_between(-MAX_POINTS, MAX_POINTS))


Effect: TypeAlias = (
    ShiftValue | SetValue | SetColour | AnyColour | WinTies | RaiseKind | TrickPoints
)


def sticker_id_as_stored(text: str) -> str:
    """A letter and its accent are joined, so that an id is the same from any keyboard."""
    text = str.__str__(text)  # Plain text, also for a member of an enum.
    # An id that is valid as it is stays so, since saved games may tell two of those apart.
    if len(text) > MAX_NOTATION_LENGTH or _ID.fullmatch(text):
        return text
    return unicodedata.normalize("NFC", text)


def check_sticker_id(text: str) -> str:
    stored = sticker_id_as_stored(text) if isinstance(text, str) else ""
    # Some scripts have accents that join no letter.
    letters = (each for each in stored if not unicodedata.category(each).startswith("M"))
    if len(stored) > MAX_ID_LENGTH or not _ID.fullmatch("".join(letters)):
        raise InvalidSheetError("id", limit=MAX_ID_LENGTH, value=quoted(text))
    return stored


def _effect(_: object, attribute: Attribute[Effect], effect: Effect) -> None:
    # A subclass could neither act differently nor be saved.
    if type(effect) not in get_args(Effect):
        raise wrong_type(effect, "Effect", attribute.name, InvalidSheetError)


@frozen
class Sticker:
    """One sticker of a sheet (H4).

    :raises InvalidSheetError: The id, the prediction or the effect is impossible.

    >>> sheet = [hp.Sticker("lucky-seven", 1, hp.SetValue(7))]
    >>> hp.Rules(stickers=sheet).stickers[0].effect
    SetValue(value=7)
    """

    #: Its name in moves and records: up to 32 letters, digits, hyphens and underscores.
    id: str = field(converter=check_sticker_id)
    #: The least prediction that unlocks it (H2).
    min_prediction: int = field(converter=to_int, validator=_between(0, MAX_PREDICTION))
    #: What it does.
    effect: Effect = field(validator=_effect)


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


@frozen
class Placement:
    """A sticker on a card. The stickers in force are a sequence of these, oldest first.

    That sequence is what the keyword ``stickers`` takes, whereas :attr:`Rules.stickers` is the
    sheet that each player starts with.

    :raises NotationError, InvalidCardError: The card cannot be read.
    :raises InvalidArgumentError: The sticker is no :class:`Sticker`.

    >>> seven = hp.Placement("2G", hp.Sticker("seven", 0, hp.SetValue(7)))
    >>> hp.classify("2G 7R", stickers=[seven]).kind
    Kind.PAIR
    """

    #: The printed card.
    card: Card = field(converter=read_card, repr=cards_repr)
    #: The sticker on it.
    sticker: Sticker = field(validator=of_type(Sticker))


def check_placements(stickers: Iterable[Placement]) -> tuple[Placement, ...]:
    placements = check_list(stickers, "stickers", MAX_PLACEMENTS)
    return tuple(check_type(placement, Placement, "stickers") for placement in placements)


def stickers_on(cards: Mask, stickers: tuple[Placement, ...]) -> tuple[Placement, ...]:
    return tuple([placed for placed in stickers if placed.card._bit & cards])
