"""Section K: which sets of cards are combinations, and how strong each is.

K1 is written once, here: classifying, listing plays and listing the whole deck all ask this module.
"""

from __future__ import annotations

from enum import IntEnum
from functools import lru_cache
from itertools import combinations, product

from halfpint._core.cards import MAX_VALUE, Mask, cards_in
from halfpint._core.stickers import Faces

MAX_COMBINATION = 5
_BASE = MAX_VALUE + 1
KIND_STEP: int = _BASE**MAX_COMBINATION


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


def _strength(*digits: int) -> int:
    """K5: the kind, then the values that K3 compares, then zeros, in base 14."""
    strength, place = 0, KIND_STEP
    for digit in digits:
        strength += digit * place
        place //= _BASE
    return strength


_cached_strength = lru_cache(512)(_strength)
_ROYAL_FLUSH = _strength(Kind.ROYAL_FLUSH, MAX_VALUE)
_TWO_PAIRS = int(Kind.TWO_PAIRS)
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

    __slots__ = ("cards", "pairs", "singles", "strengths", "threes", "value")

    def __init__(self, value: int, cards: Mask) -> None:
        by_kind = {kind: _subsets(cards, size) for size, kind in enumerate(_OF_ONE_VALUE, 1)}
        self.value = value
        self.cards = cards
        self.singles = by_kind[Kind.SINGLE]
        self.pairs = by_kind[Kind.PAIR]
        self.threes = by_kind[Kind.THREE_OF_A_KIND]
        self.strengths = {
            part: _strength(kind, value) for kind in by_kind for part in by_kind[kind]
        }


_group = lru_cache(2048)(Group)


def group_by_value(cards: Mask, faces: Faces) -> list[Group]:
    """From the lowest value up."""
    return [_group(value, cards & showing) for value, showing in faces.by_value if cards & showing]


def find_combinations(cards: Mask, faces: Faces) -> dict[Mask, int]:
    """Every combination among ``cards``, with its strength.

    Cards that fit several kinds are the strongest, so stronger kinds are written over weaker ones.
    """
    groups = group_by_value(cards, faces)
    found = find_across_values(cards, groups, faces)
    for group in groups:
        found |= group.strengths
    for raiser, kinds in faces.raisers:
        _raise_kinds(found, raiser, kinds)
    return found


def find_across_values(cards: Mask, groups: list[Group], faces: Faces) -> dict[Mask, int]:
    """The two pairs, straights, full houses and flushes of all sorts."""
    found: dict[Mask, int] = {}
    paired: list[Group] = []
    run = previous = 0
    for group in groups:
        if group.pairs:
            for lower in paired:
                _add_two_values(found, group, lower)
            paired.append(group)
        run = run + 1 if group.value == previous + 1 else 1
        previous = group.value
        if run >= MAX_COMBINATION:
            _add_straights(found, groups[: groups.index(group) + 1][-MAX_COMBINATION:])
    for showing in faces.by_colour:
        if (cards & showing).bit_count() >= MAX_COMBINATION:
            _add_flushes(found, group_by_value(cards & showing, faces))
    return found


def _add_two_values(found: dict[Mask, int], higher: Group, lower: Group) -> None:
    strength = _cached_strength(_TWO_PAIRS, higher.value, lower.value)
    for pair in higher.pairs:
        for other in lower.pairs:
            found[pair | other] = strength
    if higher.threes or lower.threes:
        for first, second in (higher, lower), (lower, higher):
            for three, pair in product(first.threes, second.pairs):
                found[three | pair] = _cached_strength(Kind.FULL_HOUSE, first.value, second.value)


def _add_straights(found: dict[Mask, int], run: list[Group]) -> None:
    straights = map(sum, product(*[group.singles for group in run]))
    found |= dict.fromkeys(straights, _cached_strength(Kind.STRAIGHT, run[-1].value))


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
            found[cards] = _cached_strength(Kind.STRAIGHT_FLUSH, values[0])


def _raise_kinds(found: dict[Mask, int], raiser: Mask, kinds: int) -> None:
    """H9: the values stay as they are, except that all royal flushes are equal."""
    for cards in found:
        if cards & raiser:
            raised = found[cards] + kinds * KIND_STEP
            found[cards] = _ROYAL_FLUSH if raised // KIND_STEP >= Kind.ROYAL_FLUSH else raised
