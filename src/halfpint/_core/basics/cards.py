"""Section C: the cards, their notation, and sets of cards as bit masks."""

from __future__ import annotations

from collections.abc import Iterable, Set
from enum import IntEnum
from itertools import islice
from typing import Any, TypeAlias

from attrs import field, frozen

from halfpint._core.checks import as_int, check_number, check_type, quoted
from halfpint._core.errors import DuplicateCardError, InvalidCardError, NotationError
from halfpint._core.fields import set_field

MAX_VALUE = 13
VALUES = range(1, MAX_VALUE + 1)
MAX_NOTATION_LENGTH = 10_000

#: A set of cards: bit ``i`` stands for the card with index ``i``.
Mask: TypeAlias = int


class Colour(IntEnum):
    """The five colours, with their numbers (C2). None outranks another."""

    RED = 0
    YELLOW = 1
    GREEN = 2
    BLUE = 3
    BLACK = 4

    @property
    def letter(self) -> str:
        """The colour in notation: R, Y, G, B or K."""
        return "RYGBK"[self]

    def __repr__(self) -> str:
        return f"Colour.{self.name}"


def to_colour(colour: Colour) -> Colour:
    """A field's converter: a colour's number becomes the colour."""
    number = as_int(colour)
    return Colour(number) if number is not None and 0 <= number < len(Colour) else colour


@frozen(init=False, repr=False)
class Card:
    """One of the 65 cards, as printed. Cards sort in index order.

    :raises InvalidCardError: There is no such value or colour.

    >>> card = hp.Card(7, hp.Colour.RED)
    >>> str(card), card.index
    ('7R', 30)
    """

    #: 1 to 13.
    value: int = field(eq=False)
    #: The printed colour.
    colour: Colour = field(eq=False)
    #: The position in :data:`DECK` (C3).
    index: int = field(init=False)
    _bit: Mask = field(init=False, eq=False)

    def __init__(self, value: int, colour: Colour) -> None:
        self.__attrs_init__(
            check_number(value, "value", 1, MAX_VALUE, InvalidCardError),
            Colour(check_number(colour, "colour", 0, len(Colour) - 1, InvalidCardError)),
        )
        set_field(self, "index", len(Colour) * (self.value - 1) + self.colour)
        set_field(self, "_bit", 1 << self.index)

    def __lt__(self, other: Card) -> bool:
        return self.index < other.index if isinstance(other, Card) else NotImplemented

    def __le__(self, other: Card) -> bool:
        return self.index <= other.index if isinstance(other, Card) else NotImplemented

    def __str__(self) -> str:
        return f"{self.value}{self.colour.letter}"

    def __repr__(self) -> str:
        return f"Card({self.value}, {self.colour!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Card, (self.value, int(self.colour))

    def _repr_svg_(self) -> str:
        from halfpint import svg

        return svg.card(self)


#: What any argument that takes cards accepts.
CardsLike: TypeAlias = str | Card | Iterable[Card | str]

DECK: tuple[Card, ...] = tuple(Card(value, colour) for value in VALUES for colour in Colour)
WHOLE_DECK: Mask = (1 << len(DECK)) - 1

_SPELLINGS = {
    spelling: card
    for card in DECK
    for letter in (card.colour.letter, card.colour.letter.lower())
    for spelling in (f"{card.value}{letter}", f"{letter}{card.value}")
}
_SEPARATORS = str.maketrans(",;\ufeff", "   ")


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards in the order written.

    The colour's letter may be in either case, and before or after the value. White space, commas
    and semicolons separate cards.

    :param text: Up to 10,000 characters of notation.
    :returns: The cards; none for blank text.
    :raises NotationError: A word is no card, or the text is too long.
    :raises DuplicateCardError: A card is named twice.
    :raises InvalidArgumentError: It is not text.

    >>> [str(card) for card in hp.parse_cards("13k, R7; 1G")]
    ['13K', '7R', '1G']
    """
    return read_cards(check_type(text, str, "text"))


def format_cards(cards: CardsLike) -> str:
    """Write cards in notation, in the order given.

    :param cards: Cards or notation. A set is written in index order.
    :returns: Each card's value and capital letter, with one space between cards.
    :raises NotationError, InvalidCardError, DuplicateCardError: The cards cannot be read.

    >>> hp.format_cards(hp.DECK[:3])
    '1R 1Y 1G'
    """
    return " ".join(map(str, read_cards(cards)))


def read_cards(cards: CardsLike) -> tuple[Card, ...]:
    """Check a caller's cards, keeping their order."""
    if isinstance(cards, Card):
        return (cards,)
    try:
        entries = iter(words_in(cards) if isinstance(cards, str) else cards)
    except TypeError:
        raise InvalidCardError("type", actual=type(cards).__name__) from None
    # One more than the deck is sure to repeat a card, so an endless iterator ends here.
    found = tuple(map(read_card, islice(entries, len(DECK) + 1)))
    check_disjoint(card._bit for card in found)
    # A set's own order changes from one run to the next.
    return tuple(sorted(found)) if isinstance(cards, Set) else found


def read_card(card: Card | str) -> Card:
    if isinstance(card, Card):
        return card
    if not isinstance(card, str):
        raise InvalidCardError("type", actual=type(card).__name__)
    words = words_in(card)
    if len(words) != 1:
        raise NotationError("one_card", text=quoted(card))
    if words[0] not in _SPELLINGS:
        raise NotationError("card", text=quoted(words[0]))
    return _SPELLINGS[words[0]]


def words_in(text: str) -> list[str]:
    check_notation_length(text)
    return text.translate(_SEPARATORS).split()


def check_notation_length(text: str) -> None:
    if len(text) > MAX_NOTATION_LENGTH:
        raise NotationError("too_long", limit=MAX_NOTATION_LENGTH)


def mask_of(cards: CardsLike) -> Mask:
    """Check a caller's cards and give them as a set."""
    if type(cards) is list or type(cards) is tuple:
        # The common case, a list of distinct cards. A sum with a repeat has too few bits, and
        # goes on to the full check below, as does anything that is no Card.
        mask = 0
        try:
            for card in cards:
                mask += card._bit
        except (AttributeError, TypeError):
            pass
        if mask.bit_count() == len(cards):
            return mask
    return sum(card._bit for card in read_cards(cards))


def check_disjoint(masks: Iterable[Mask]) -> Mask:
    """Refuse a card that is in two of the sets; give their union."""
    seen = 0
    for mask in masks:
        if seen & mask:
            raise DuplicateCardError("twice", card=cards_in(seen & mask)[0])
        seen |= mask
    return seen


def cards_in(mask: Mask) -> tuple[Card, ...]:
    """The cards of a mask, in index order."""
    cards: tuple[Card, ...] = ()
    while mask:
        highest = DECK[mask.bit_length() - 1]
        cards, mask = (highest,) + cards, mask - highest._bit  # noqa: RUF005
    return cards


def bits_in(mask: Mask) -> list[Mask]:
    """The cards of a mask in index order, each as a mask of its own."""
    return [card._bit for card in DECK if card._bit & mask]


def in_index_order(cards: CardsLike) -> tuple[Card, ...]:
    return cards_in(mask_of(cards))


def cards_repr(cards: CardsLike) -> str:
    """Cards as they appear in a ``repr``: notation, which every constructor accepts."""
    return repr(format_cards(cards))
