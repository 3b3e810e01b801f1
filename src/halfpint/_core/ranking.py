"""Section K: which sets of cards are combinations, and how strong each is.

K1 is written once, here: classifying, listing plays and listing the whole deck all ask this module.
"""

from __future__ import annotations

from enum import IntEnum
from itertools import combinations, product

from halfpint._core.cards import MAX_VALUE, Mask, cards_in
from halfpint._core.faces import DeckIndex, Raisers
from halfpint._core.tuning import remembered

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


@remembered(512)
def _strength(*digits: int) -> int:
    """K5: the kind, then the values that K3 compares, then zeros, in base 14."""
    strength, place = 0, _KIND_STEP
    for digit in digits:
        strength += digit * place
        place //= _BASE
    return strength


def kind_of(strength: int) -> Kind:
    return _KINDS[strength // _KIND_STEP]


def values_of(strength: int) -> tuple[int, ...]:
    """K5 read backwards."""
    digits = [strength // _BASE**place % _BASE for place in reversed(range(MAX_COMBINATION))]
    return tuple(filter(None, digits))


_KINDS = tuple(Kind)
_ROYAL_FLUSH = _strength(Kind.ROYAL_FLUSH, MAX_VALUE)
_OF_ONE_VALUE = (
    Kind.SINGLE,
    Kind.PAIR,
    Kind.THREE_OF_A_KIND,
    Kind.FOUR_OF_A_KIND,
    Kind.FIVE_OF_A_KIND,
)


def _subsets(cards: Mask, size: int) -> list[Mask]:
    return list(map(sum, combinations([card._bit for card in cards_in(cards)], size)))


class Group:
    """Cards that show one value, and the combinations that they make by themselves."""

    __slots__ = ("pairs", "singles", "strengths", "threes", "value")

    def __init__(self, value: int, cards: Mask, raisers: Raisers) -> None:
        by_kind = {kind: _subsets(cards, size) for size, kind in enumerate(_OF_ONE_VALUE, 1)}
        self.value = value
        self.singles = by_kind[Kind.SINGLE]
        self.pairs = by_kind[Kind.PAIR]
        self.threes = by_kind[Kind.THREE_OF_A_KIND]
        self.strengths = {
            part: _strength(kind, value) for kind in by_kind for part in by_kind[kind]
        }
        _raise_kinds(self.strengths, raisers)


group_of = remembered(2048)(Group)


def _group_by_value(cards: Mask, deck: DeckIndex) -> list[Group]:
    """From the lowest value up."""
    return [
        group_of(value, found, deck.raisers)
        for value, showing in deck.by_value
        if (found := cards & showing)
    ]


def find_combinations(cards: Mask, deck: DeckIndex) -> dict[Mask, int]:
    """Every combination among ``cards``, with its strength.

    Cards that fit several kinds are the strongest, so stronger kinds are written over weaker ones.
    """
    groups = _group_by_value(cards, deck)
    found = find_across_values(cards, groups, deck)
    for group in groups:
        found |= group.strengths
    return found


def find_across_values(cards: Mask, groups: list[Group], deck: DeckIndex) -> dict[Mask, int]:
    """The two pairs, straights, full houses and flushes of all sorts."""
    found: dict[Mask, int] = {}
    for lower, higher in combinations([group for group in groups if group.pairs], 2):
        _add_two_values(found, higher, lower)
    for start in range(len(groups) - 4):
        if groups[start + 4].value == groups[start].value + 4:  # K4: no wrapping around.
            _add_straights(found, groups[start : start + 5])
    for showing in deck.by_colour:
        if (cards & showing).bit_count() >= MAX_COMBINATION:
            _add_flushes(found, _group_by_value(cards & showing, deck))
    _raise_kinds(found, deck.raisers)
    return found


def _add_two_values(found: dict[Mask, int], higher: Group, lower: Group) -> None:
    strength = _strength(Kind.TWO_PAIRS, higher.value, lower.value)
    for pair in higher.pairs:
        for other in lower.pairs:
            found[pair | other] = strength
    if higher.threes or lower.threes:
        for first, second in (higher, lower), (lower, higher):
            for three, pair in product(first.threes, second.pairs):
                found[three | pair] = _strength(Kind.FULL_HOUSE, first.value, second.value)


def _add_straights(found: dict[Mask, int], run: list[Group]) -> None:
    straights = map(sum, product(*[group.singles for group in run]))
    found |= dict.fromkeys(straights, _strength(Kind.STRAIGHT, run[-1].value))


def _add_flushes(found: dict[Mask, int], one_colour: list[Group]) -> None:
    from_the_top = [(group.value, bit) for group in reversed(one_colour) for bit in group.singles]
    for five in combinations(from_the_top, MAX_COMBINATION):
        values = [value for value, _ in five]
        cards = sum([bit for _, bit in five])
        if values != list(range(values[0], values[0] - MAX_COMBINATION, -1)):
            found[cards] = _strength(Kind.FLUSH, *values)
        elif values[0] == MAX_VALUE:
            found[cards] = _ROYAL_FLUSH
        else:
            found[cards] = _strength(Kind.STRAIGHT_FLUSH, values[0])


def _raise_kinds(found: dict[Mask, int], raisers: Raisers) -> None:
    """H9: the values stay as they are, except that all royal flushes are equal."""
    for raiser, kinds in raisers:
        for cards in found:
            if cards & raiser:
                raised = found[cards] + kinds * _KIND_STEP
                found[cards] = _ROYAL_FLUSH if raised // _KIND_STEP >= Kind.ROYAL_FLUSH else raised
