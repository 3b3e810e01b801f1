"""Combinations as values: classifying cards, and comparing the results."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from attrs import field, frozen

from halfpint._core.basics.cards import (
    WHOLE_DECK,
    Card,
    CardsLike,
    Mask,
    cards_in,
    cards_repr,
    in_index_order,
    mask_of,
)
from halfpint._core.basics.stickers import Placement, WinTies, check_placements, stickers_on
from halfpint._core.checks import check_type
from halfpint._core.combinations.faces import AS_PRINTED, index_deck
from halfpint._core.combinations.ranking import (
    MAX_COMBINATION,
    Kind,
    combinations_among,
    kind_of,
    values_of,
)
from halfpint._core.errors import NoCombinationError
from halfpint._core.fields import set_field

NO_STICKERS: tuple[Placement, ...] = ()


@frozen(init=False, repr=False, match_args=False)
class Combination:
    """Cards that form one of the kinds of K1.

    ``<``, ``<=``, ``>`` and ``>=`` compare strengths, while ``==`` compares the cards and the
    stickers on them. The constructor is :func:`classify`, except that it never gives ``None``.

    :param cards: All of its cards, from the hand and the table.
    :param stickers: The placements in force, oldest first. It keeps those on its own cards.
    :raises NoCombinationError: The cards are no combination.
    :raises NotationError, InvalidCardError, DuplicateCardError: The cards cannot be read.
    :raises InvalidArgumentError: The stickers are not a list of placements.

    >>> sevens = hp.Combination("7R 7G")
    >>> sevens.kind, sevens.strength
    (Kind.PAIR, 806736)
    >>> sevens > hp.Combination("13K")
    True
    """

    #: The printed cards, in index order.
    cards: tuple[Card, ...]
    #: The rank as one number, the same in every language (K5).
    strength: int = field(init=False, eq=False)
    #: The stickers on these cards, oldest first.
    stickers: tuple[Placement, ...]
    #: Whether a sticker makes it beat equally strong combinations (H8).
    wins_ties: bool = field(init=False, eq=False)

    __match_args__ = ("cards", "strength", "stickers", "wins_ties")

    def __init__(self, cards: CardsLike, *, stickers: Iterable[Placement] = ()) -> None:
        named = in_index_order(cards)
        found = classify(named, stickers=stickers)
        if found is None:
            raise NoCombinationError("cards" if named else "empty", cards=named)
        for name in self.__match_args__:
            set_field(self, name, getattr(found, name))

    @property
    def kind(self) -> Kind:
        """The kind that it counts as."""
        return kind_of(self.strength)

    @property
    def values(self) -> tuple[int, ...]:
        """The values that rank it within its kind, in the order in which K3 compares them.

        >>> hp.Combination("4R 4G 4B 9Y 9K").values
        (4, 9)
        """
        return values_of(self.strength)

    def __lt__(self, other: Combination) -> bool:
        if not isinstance(other, Combination):
            return NotImplemented
        return self.strength < other.strength

    def __le__(self, other: Combination) -> bool:
        if not isinstance(other, Combination):
            return NotImplemented
        return self.strength <= other.strength

    def __repr__(self) -> str:
        stickers = f", stickers={self.stickers!r}" if self.stickers else ""
        return f"Combination({cards_repr(self.cards)}{stickers})"

    def _repr_svg_(self) -> str:
        from halfpint import svg

        return svg.combination(self)


def unchecked_combination(
    cards: Mask, strength: int, stickers: tuple[Placement, ...]
) -> Combination:
    own, wins_ties = stickers_on(cards, stickers) if stickers else (), False
    for placed in own:
        wins_ties |= isinstance(placed.sticker.effect, WinTies)  # H8
    combination = object.__new__(Combination)
    set_field(combination, "cards", cards_in(cards))
    set_field(combination, "stickers", own)
    set_field(combination, "strength", strength)
    set_field(combination, "wins_ties", wins_ties)
    return combination


@cache
def _printed_strengths() -> dict[Mask, int]:
    """All 58,318, worked out on first use since that takes a moment."""
    return combinations_among(WHOLE_DECK, AS_PRINTED)


def classify(cards: CardsLike, *, stickers: Iterable[Placement] = ()) -> Combination | None:
    """The combination that exactly these cards are, or ``None`` (K1, K2).

    :param cards: Cards or notation, in any order.
    :param stickers: The placements in force, oldest first.
    :returns: The strongest kind that they fit, or ``None`` if there is none or a card is spare.
    :raises NotationError, InvalidCardError, DuplicateCardError: The cards cannot be read.
    :raises InvalidArgumentError: The stickers are not a list of placements.

    >>> hp.classify("9R 10R 11R 12R 13R").kind
    Kind.ROYAL_FLUSH
    >>> hp.classify("7R 7G 2B") is None
    True
    """
    mask = mask_of(cards)
    if stickers is NO_STICKERS:
        strength = _printed_strengths().get(mask)
    else:
        stickers = check_placements(stickers)
        if mask.bit_count() > MAX_COMBINATION:
            return None
        strength = combinations_among(mask, index_deck(stickers)).get(mask)
    return None if strength is None else unchecked_combination(mask, strength, stickers)


def all_combinations(kind: Kind | None = None) -> tuple[Combination, ...]:
    """Every combination of the printed cards, or those of one kind, by strength and then cards.

    :param kind: The kind to list, or ``None`` for all 58,318.
    :returns: The combinations, weakest first.
    :raises InvalidArgumentError: It is no :class:`Kind`.

    >>> len(hp.all_combinations(hp.Kind.STRAIGHT_FLUSH))
    40
    """
    if kind is not None:
        check_type(kind, Kind, "kind")
    found = [
        unchecked_combination(cards, strength, NO_STICKERS)
        for cards, strength in _printed_strengths().items()
        if kind is None or kind_of(strength) is kind
    ]
    found.sort(key=lambda each: (each.strength, [card.index for card in each.cards]))
    return tuple(found)
