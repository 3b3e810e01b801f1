"""K1 to K5: the kinds of combination, their strengths, and finding them among cards."""

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import combinations, product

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


def _rank(values: tuple[int, ...], one_colour: bool) -> tuple[Kind, list[int]]:
    """K1: a combination counts as the strongest kind that it fits. The values must fit one."""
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
    return next((kind, compared) for kind, fits, compared in kinds if fits)


@lru_cache(4096)
def strength_of(values: tuple[int, ...], one_colour: bool) -> int:
    return strength_from(*_rank(values, one_colour))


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


_ROYAL_FLUSH = strength_from(Kind.ROYAL_FLUSH, [MAX_VALUE])


class Group:
    """The cards at hand that show one value."""

    __slots__ = ("cards", "pairs", "singles", "threes", "value")

    def __init__(self, value: int, cards: Mask) -> None:
        self.value, self.cards = value, cards
        self.singles, self.pairs, self.threes = (_subsets(cards, size) for size in (1, 2, 3))


def _subsets(cards: Mask, size: int) -> list[Mask]:
    return list(map(sum, combinations([card._bit for card in cards_in(cards)], size)))


def combinations_among(cards: Mask, deck: DeckIndex) -> dict[Mask, int]:
    """Every combination among the cards, with its strength."""
    groups = [Group(value, cards & showing) for value, showing in deck.by_value if cards & showing]
    found = combinations_of_several_values(cards, groups, deck)
    for group in groups:
        found |= combinations_of_one_value(group, deck)
    return found


def combinations_of_one_value(group: Group, deck: DeckIndex) -> dict[Mask, int]:
    """Singles, and two to five of a kind."""
    found = {
        cards: strength_of((group.value,) * size, False)
        for size in range(1, min(len(group.singles), MAX_COMBINATION) + 1)
        for cards in _subsets(group.cards, size)
    }
    return _raised(found, deck)


def combinations_of_several_values(
    cards: Mask, groups: list[Group], deck: DeckIndex
) -> dict[Mask, int]:
    """All the other kinds. ``groups`` are the same cards by value, from the lowest up."""
    found: dict[Mask, int] = {}
    if cards.bit_count() >= len(groups) + 2:  # With fewer cards there are no two pairs.
        for low, high in combinations([group for group in groups if group.pairs], 2):
            _add_two_values(found, low, high)
    for start in range(len(groups) - 4):
        if groups[start + 4].value == groups[start].value + 4:
            _add_straights(found, groups[start : start + 5])
    # Any five of one colour are a combination. If they were found above, they are now rated anew.
    for colour in deck.by_colour:
        if (cards & colour).bit_count() >= MAX_COMBINATION:
            _add_flushes(found, groups, colour)
    return _raised(found, deck)


def _add_two_values(found: dict[Mask, int], low: Group, high: Group) -> None:
    """Two pairs, and full houses either way round."""
    values = low.value, low.value, high.value, high.value
    for pair in low.pairs:
        for other in high.pairs:
            found[pair | other] = strength_of(values, False)
        for three in high.threes:
            found[pair | three] = strength_of((*values, high.value), False)
    for three in low.threes:
        for pair in high.pairs:
            found[pair | three] = strength_of((low.value, *values), False)


def _add_straights(found: dict[Mask, int], in_a_row: list[Group]) -> None:
    strength = strength_of(tuple([group.value for group in in_a_row]), False)
    for five in product(*[group.singles for group in in_a_row]):
        found[sum(five)] = strength


def _add_flushes(found: dict[Mask, int], groups: list[Group], colour: Mask) -> None:
    faces = [(card, group.value) for group in groups for card in group.singles if card & colour]
    for five in combinations(faces, MAX_COMBINATION):
        cards, values = zip(*five, strict=True)
        if values[0] != values[-1]:  # With stickers, five of one value can have one colour.
            found[sum(cards)] = strength_of(values, True)


def _raised(found: dict[Mask, int], deck: DeckIndex) -> dict[Mask, int]:
    """H9: a higher kind with the same values, except that all royal flushes are equal."""
    for raiser, steps in deck.raisers:
        for cards in found:
            if cards & raiser:
                raised = found[cards] + steps * _KIND_STEP
                found[cards] = _ROYAL_FLUSH if raised // _KIND_STEP >= Kind.ROYAL_FLUSH else raised
    return found
