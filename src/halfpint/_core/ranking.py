"""Section K: which sets of cards are combinations, and how strong each is.

K1 is written once, in :func:`find_combinations`. Classifying, listing plays and listing the whole
deck all ask it.
"""

from __future__ import annotations

from enum import IntEnum
from itertools import combinations, product
from typing import NamedTuple

from halfpint._core.cards import CARDS_IN, MAX_VALUE, Mask
from halfpint._core.sharing import Memo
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


def _strength(digits: tuple[int, ...]) -> int:
    """K5: the kind, then the values that K3 compares, then zeros, in base 14."""
    strength, place = 0, KIND_STEP
    for digit in digits:
        strength += digit * place
        place //= _BASE
    return strength


_STRENGTH = Memo(_strength)
_ROYAL_FLUSH = _strength((Kind.ROYAL_FLUSH, MAX_VALUE))
_OF_ONE_VALUE = (
    Kind.SINGLE,
    Kind.PAIR,
    Kind.THREE_OF_A_KIND,
    Kind.FOUR_OF_A_KIND,
    Kind.FIVE_OF_A_KIND,
)


def _subsets(cards: Mask, size: int) -> list[Mask]:
    return list(map(sum, combinations([card._bit for card in CARDS_IN[cards]], size)))


class _Group(NamedTuple):
    """Cards that show one value, and the combinations that they make by themselves."""

    value: int
    singles: list[Mask]
    pairs: list[Mask]
    threes: list[Mask]
    strengths: dict[Mask, int]


def _group(key: tuple[int, Mask]) -> _Group:
    value, cards = key
    by_kind = {kind: _subsets(cards, size) for size, kind in enumerate(_OF_ONE_VALUE, 1)}
    strengths = {part: _strength((kind, value)) for kind in by_kind for part in by_kind[kind]}
    return _Group(
        value, by_kind[Kind.SINGLE], by_kind[Kind.PAIR], by_kind[Kind.THREE_OF_A_KIND], strengths
    )


_GROUP = Memo(_group)


def find_combinations(cards: Mask, faces: Faces) -> dict[Mask, int]:
    """Every combination among ``cards``, with its strength."""
    found: dict[Mask, int] = {}
    paired: list[_Group] = []
    run: list[list[Mask]] = []
    for value, showing in faces.by_value:
        if not cards & showing:
            run = []
            continue
        group = _GROUP[value, cards & showing]
        found |= group.strengths
        if group.pairs:
            for lower in paired:
                _add_two_values(found, group, lower)
            paired.append(group)
        run.append(group.singles)
        if len(run) >= MAX_COMBINATION:
            straights = map(sum, product(*run[-MAX_COMBINATION:]))
            found |= dict.fromkeys(straights, _STRENGTH[Kind.STRAIGHT, value])
    for showing in faces.by_colour:
        if (cards & showing).bit_count() >= MAX_COMBINATION:
            _add_flushes(found, cards & showing, faces)
    for raiser, kinds in faces.raisers:
        _raise_kinds(found, raiser, kinds)
    return found


def _add_two_values(found: dict[Mask, int], higher: _Group, lower: _Group) -> None:
    for pair in higher.pairs:
        for other in lower.pairs:
            found[pair | other] = _STRENGTH[Kind.TWO_PAIRS, higher.value, lower.value]
    for first, second in (higher, lower), (lower, higher):
        for three in first.threes:
            for pair in second.pairs:
                found[three | pair] = _STRENGTH[Kind.FULL_HOUSE, first.value, second.value]


def _add_flushes(found: dict[Mask, int], one_colour: Mask, faces: Faces) -> None:
    from_the_top = [
        (value, bit)
        for value, showing in reversed(faces.by_value)
        if one_colour & showing
        for bit in _GROUP[value, one_colour & showing].singles
    ]
    for five in combinations(from_the_top, MAX_COMBINATION):
        values, bits = zip(*five)  # noqa: B905
        cards = sum(bits)
        otherwise = found.get(cards, 0)
        if otherwise // KIND_STEP != Kind.STRAIGHT:
            # With stickers, five of a kind can be of one colour: the stronger kind counts (K1).
            found[cards] = max(otherwise, _strength((Kind.FLUSH, *values)))
        elif values[0] == MAX_VALUE:
            found[cards] = _ROYAL_FLUSH
        else:
            found[cards] = _STRENGTH[Kind.STRAIGHT_FLUSH, values[0]]


def _raise_kinds(found: dict[Mask, int], raiser: Mask, kinds: int) -> None:
    """H9: the values stay as they are, except that all royal flushes are equal."""
    for cards in found:
        if cards & raiser:
            raised = found[cards] + kinds * KIND_STEP
            found[cards] = _ROYAL_FLUSH if raised // KIND_STEP >= Kind.ROYAL_FLUSH else raised
