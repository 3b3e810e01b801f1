"""H5 to H10: what a card counts as once its stickers have acted."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from attrs import converters, field, frozen, validators

from halfpint._core.basics.cards import (
    DECK,
    MAX_VALUE,
    VALUES,
    Card,
    Colour,
    Mask,
    mask_of,
    read_card,
    to_colour,
)
from halfpint._core.basics.stickers import (
    AnyColour,
    Effect,
    Placement,
    RaiseKind,
    SetColour,
    SetValue,
    ShiftValue,
    WinTies,
    check_placements,
    stickers_on,
)
from halfpint._core.fields import FLAG, WHOLE_NUMBER, between, to_int


@frozen
class Face:
    """What a card counts as, once its stickers have acted. :func:`card_face` gives it.

    :raises InvalidArgumentError: A field is of the wrong type.
    """

    #: 1 to 13.
    value: int = field(converter=to_int, validator=WHOLE_NUMBER)
    #: ``None`` if it counts as any colour.
    colour: Colour | None = field(
        converter=converters.optional(to_colour),
        validator=validators.optional(between(0, len(Colour) - 1)),
    )
    #: Whether a combination with it wins ties.
    wins_ties: bool = field(validator=FLAG, default=False)
    #: How many kinds higher a combination with it counts.
    raises: int = field(converter=to_int, validator=WHOLE_NUMBER, default=0)
    #: The points for taking a trick with it.
    points: int = field(converter=to_int, validator=WHOLE_NUMBER, default=0)


def card_face(card: Card | str, *, stickers: Iterable[Placement] = ()) -> Face:
    """What a card counts as under the stickers in force (H5 to H10).

    :param card: The printed card.
    :param stickers: The placements in force, oldest first, on this card or others.
    :returns: Its face, which is the printed one if it carries no sticker.
    :raises NotationError, InvalidCardError: The card cannot be read.
    :raises InvalidArgumentError: The stickers are not a list of placements.

    >>> more = hp.Sticker("more", 0, hp.ShiftValue(3))
    >>> hp.card_face("12R", stickers=[hp.Placement("12R", more)]).value
    13
    """
    printed = read_card(card)
    own = stickers_on(printed._bit, check_placements(stickers))
    return _face(printed, [placed.sticker.effect for placed in own])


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
    effects: dict[int, list[Effect]] = {}
    for placed in stickers:
        effects.setdefault(placed.card.index, []).append(placed.sticker.effect)
    return {DECK[index]._bit: _face(DECK[index], own) for index, own in effects.items()}


class DeckIndex(NamedTuple):
    """The deck's cards, looked up by what their faces show."""

    #: Each value, from 1 up, with the cards that show it.
    by_value: tuple[tuple[int, Mask], ...]
    by_colour: tuple[Mask, ...]
    #: Each card that raises a combination's kind, and by how much.
    raisers: tuple[tuple[Mask, int], ...] = ()


AS_PRINTED = DeckIndex(
    tuple((value, mask_of(card for card in DECK if card.value == value)) for value in VALUES),
    tuple(mask_of(card for card in DECK if card.colour == colour) for colour in Colour),
)


def index_deck(stickers: tuple[Placement, ...]) -> DeckIndex:
    if not stickers:
        return AS_PRINTED
    changed = stickered_faces(stickers)
    unchanged = ~sum(changed)
    by_value = {value: cards & unchanged for value, cards in AS_PRINTED.by_value}
    by_colour = [cards & unchanged for cards in AS_PRINTED.by_colour]
    for bit, face in changed.items():
        by_value[face.value] |= bit
        for colour in Colour if face.colour is None else (face.colour,):
            by_colour[colour] |= bit
    return DeckIndex(
        tuple(by_value.items()),
        tuple(by_colour),
        tuple((bit, face.raises) for bit, face in changed.items() if face.raises),
    )
