"""K1 to K5: the kinds of combination, their strengths, and finding them among cards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import combinations, product
from typing import TypeAlias

from halfpint._core.basics.cards import MAX_VALUE, Mask, cards_in
from halfpint._core.combinations.faces import DeckIndex

MAX_COMBINATION = 5
_BASE = MAX_VALUE + 1
_KIND_STEP: int = _BASE**MAX_COMBINATION


class Kind(IntEnum):
    """The kinds of combination, from weakest to strongest (K1).

    >>> hp.Kind.FLUSH > hp.Kind.FULL_HOUSE
    True
    """

    SINGLE = 0
    PAIR = 1
    TWO_PAIRS = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FULL_HOUSE = 5
    FLUSH = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    FIVE_OF_A_KIND = 9
    ROYAL_FLUSH = 10

    def __repr__(self) -> str:
        return f"Kind.{self.name}"


_KINDS = tuple(Kind)


@lru_cache(4096)
def strength_of(values: tuple[int, ...], one_colour: bool) -> int:
    """K1: what a combination with these values counts as. The strongest kind that fits wins."""
    by_count = sorted(set(values), key=lambda value: (values.count(value), value), reverse=True)
    counts = [values.count(value) for value in by_count]
    from_the_top = sorted(values, reverse=True)
    top = from_the_top[0]
    straight = from_the_top == list(range(top, top - MAX_COMBINATION, -1))  # K4: no wrapping.
    flush = one_colour and len(values) == MAX_COMBINATION
    kinds = (
        # The kind, whether the cards fit it, and the values that K3 compares.
        (Kind.ROYAL_FLUSH, straight and flush and top == MAX_VALUE, [top]),
        (Kind.FIVE_OF_A_KIND, counts == [5], by_count),
        (Kind.STRAIGHT_FLUSH, straight and flush, [top]),
        (Kind.FOUR_OF_A_KIND, counts == [4], by_count),
        (Kind.FLUSH, flush, from_the_top),
        (Kind.FULL_HOUSE, counts == [3, 2], by_count),
        (Kind.STRAIGHT, straight, [top]),
        (Kind.THREE_OF_A_KIND, counts == [3], by_count),
        (Kind.TWO_PAIRS, counts == [2, 2], by_count),
        (Kind.PAIR, counts == [2], by_count),
        (Kind.SINGLE, counts == [1], by_count),
    )
    return next(strength_from(kind, compared) for kind, fits, compared in kinds if fits)


def strength_from(kind: int, values: Sequence[int]) -> int:
    """K5: the kind, then the values that K3 compares, then zeros, in base 14."""
    strength, place = kind * _KIND_STEP, _KIND_STEP
    for value in values:
        place //= _BASE
        strength += value * place
    return strength


def kind_of(strength: int) -> Kind:
    return _KINDS[strength // _KIND_STEP]


def values_of(strength: int) -> tuple[int, ...]:
    """K5 read backwards."""
    digits = [strength // _BASE**place % _BASE for place in reversed(range(MAX_COMBINATION))]
    return tuple(filter(None, digits))


def _raised(strength: int, cards: Mask, deck: DeckIndex) -> int:
    """H9: a higher kind with the same values, except that all royal flushes are equal."""
    for raiser, kinds in deck.raisers:
        if cards & raiser:
            strength += kinds * _KIND_STEP
            if strength // _KIND_STEP >= Kind.ROYAL_FLUSH:
                return strength_from(Kind.ROYAL_FLUSH, [MAX_VALUE])
    return strength


#: Cards by the value that they show, from the lowest value up.
ByValue: TypeAlias = dict[int, Mask]
#: Some cards that form a combination, and their values.
_Found: TypeAlias = tuple[Mask, tuple[int, ...]]


def group_by_value(cards: Mask, deck: DeckIndex) -> ByValue:
    return {value: group for value, showing in deck.by_value if (group := cards & showing)}


def combinations_among(cards: Mask, deck: DeckIndex) -> dict[Mask, int]:
    """Every combination among the cards, with its strength."""
    by_value = group_by_value(cards, deck)
    found = combinations_of_several_values(by_value, deck)
    for value, group in by_value.items():
        for size in range(1, MAX_COMBINATION + 1):
            for subset in _subsets(group, size):
                found[subset] = _raised(strength_of((value,) * size, False), subset, deck)
    return found


def combinations_of_several_values(by_value: ByValue, deck: DeckIndex) -> dict[Mask, int]:
    """All but singles and two to five of a kind."""
    flushes = _flushes(sum(by_value.values()), deck)
    return {
        cards: _raised(strength_of(values, cards in flushes), cards, deck)
        for cards, values in (*_two_values(by_value), *_straights(by_value), *flushes.items())
    }


def _two_values(by_value: ByValue) -> Iterator[_Found]:
    """Two pairs and full houses."""
    repeated = [value for value, group in by_value.items() if group.bit_count() > 1]
    for low, high in combinations(repeated, 2):
        for lows, highs in (2, 2), (2, 3), (3, 2):
            for lower in _subsets(by_value[low], lows):
                for higher in _subsets(by_value[high], highs):
                    yield lower | higher, (low,) * lows + (high,) * highs


def _straights(by_value: ByValue) -> Iterator[_Found]:
    values = tuple(by_value)
    for start in range(len(values) - 4):
        if values[start + 4] == values[start] + 4:
            run = values[start : start + 5]
            for cards in product(*[_subsets(by_value[value], 1) for value in run]):
                yield sum(cards), run


def _flushes(cards: Mask, deck: DeckIndex) -> dict[Mask, tuple[int, ...]]:
    found = {}
    for colour in deck.by_colour:
        if (cards & colour).bit_count() >= MAX_COMBINATION:
            by_value = group_by_value(cards & colour, deck).items()
            faces = [(card, value) for value, group in by_value for card in _subsets(group, 1)]
            for five in combinations(faces, MAX_COMBINATION):
                masks, values = zip(*five, strict=True)
                if len(set(values)) > 1:  # H11: five of a kind in one colour stays that.
                    found[sum(masks)] = values
    return found


@lru_cache(4096)
def _subsets(cards: Mask, size: int) -> tuple[Mask, ...]:
    return tuple(map(sum, combinations([card._bit for card in cards_in(cards)], size)))
