"""Section K as values: classifying cards and comparing combinations."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from attrs import field, frozen

from halfpint._core.cards import (
    WHOLE_DECK,
    Card,
    CardsLike,
    Mask,
    cards_in,
    cards_repr,
    in_index_order,
    mask_of,
)
from halfpint._core.checks import check_type
from halfpint._core.errors import NoCombinationError
from halfpint._core.ranking import KIND_STEP, MAX_COMBINATION, Kind, find_combinations
from halfpint._core.stickers import PRINTED, Placement, check_placements, faces_under, stickers_on
from halfpint._core.tuning import trusted

NO_STICKERS: tuple[Placement, ...] = ()
_KINDS = tuple(Kind)


@frozen(init=False, repr=False)
class Combination:
    """Cards that form one of the kinds of K1.

    ``<``, ``<=``, ``>`` and ``>=`` compare strengths, while ``==`` compares cards. The constructor
    is :func:`classify`, except that it raises :exc:`NoCombinationError` instead of giving ``None``.

    >>> sevens = hp.Combination("7R 7G")
    >>> sevens.kind, sevens.strength
    (Kind.PAIR, 806736)
    >>> sevens > hp.Combination("13K")
    True
    """

    #: The printed cards, in index order.
    cards: tuple[Card, ...]
    #: The rank as one number, the same in every language (K5).
    strength: int = field(eq=False)
    #: The stickers on these cards, oldest first.
    stickers: tuple[Placement, ...] = field(eq=False)
    #: Whether a sticker makes it beat equally strong combinations (H8).
    wins_ties: bool = field(eq=False)

    def __init__(self, cards: CardsLike, *, stickers: Iterable[Placement] = ()) -> None:
        named = in_index_order(cards)
        found = classify(named, stickers=stickers)
        if found is None:
            raise NoCombinationError("cards" if named else "empty", cards=named)
        self.__attrs_init__(found.cards, found.strength, found.stickers, found.wins_ties)

    @property
    def kind(self) -> Kind:
        """The kind that it counts as."""
        return _KINDS[self.strength // KIND_STEP]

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


_combination = trusted(Combination)


def combination_of(cards: Mask, strength: int, stickers: tuple[Placement, ...]) -> Combination:
    own = stickers_on(cards, stickers)
    wins_ties = bool(own and faces_under(own).tie_winners)
    return _combination(cards_in(cards), strength, own, wins_ties)


@cache
def _printed_strengths() -> dict[Mask, int]:
    """All 58,318, worked out on first use since that takes a moment."""
    return find_combinations(WHOLE_DECK, PRINTED)


def classify(cards: CardsLike, *, stickers: Iterable[Placement] = ()) -> Combination | None:
    """The combination that exactly these cards are, or ``None`` (K1, K2).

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
        strength = find_combinations(mask, faces_under(stickers)).get(mask)
    return None if strength is None else combination_of(mask, strength, stickers)


def all_combinations(kind: Kind | None = None) -> tuple[Combination, ...]:
    """Every combination of the printed cards, or those of one kind, by strength and then cards.

    >>> len(hp.all_combinations(hp.Kind.STRAIGHT_FLUSH))
    40
    """
    if kind is not None:
        check_type(kind, Kind, "kind")
    found = [
        combination_of(cards, strength, NO_STICKERS)
        for cards, strength in _printed_strengths().items()
        if kind is None or strength // KIND_STEP == kind
    ]
    found.sort(key=lambda each: (each.strength, [card.index for card in each.cards]))
    return tuple(found)
