"""SHA-512 (FIPS 180-4) of texts that fit one block, since compiled code cannot call hashlib.

It hashes several texts side by side, in *lanes*, so that the processor's vector units do the work.
"""

from typing import Annotated

import numpy as np

from halfpint.batch._compiling import compiled
from halfpint.batch._state import Numbers

LANES = 64
#: The words in a digest.
WORDS = 8
_BLOCK_WORDS, _STEPS = 16, 80
_PRIMES = [n for n in range(2, 410) if all(n % factor for factor in range(2, n))]


class Hashing:
    """Working space, by lane last."""

    #: The text, and the words that follow from it.
    text: Annotated[Numbers, "i8", _STEPS, LANES]
    #: The standard's a and e after each step. Its other variables are their earlier values.
    a: Annotated[Numbers, "i8", 4 + _STEPS, LANES]
    e: Annotated[Numbers, "i8", 4 + _STEPS, LANES]
    #: The highest word first.
    digest: Annotated[Numbers, "i8", WORDS, LANES]


def _root_fraction(number: int, degree: int) -> int:
    """The first 64 bits after the point of a root."""
    root = 0
    for bit in reversed(range(68)):
        if (root | 1 << bit) ** degree <= number << 64 * degree:
            root |= 1 << bit
    return root % 2**64


def _constants(degree: int, count: int) -> Numbers:
    fractions = [_root_fraction(prime, degree) for prime in _PRIMES[:count]]
    return np.array(fractions, np.uint64).view(np.int64)


_START, _ADDED = _constants(2, WORDS), _constants(3, _STEPS)


@compiled
def _shifted(word: int, places: int) -> int:
    return word >> places & (1 << 64 - places) - 1


@compiled
def _rotated(word: int, places: int) -> int:
    return _shifted(word, places) | word << 64 - places


@compiled
def begin(work: Hashing, lane: int, words: Numbers) -> None:
    """Start a lane's text with these words."""
    for index in range(_BLOCK_WORDS):
        work.text[index, lane] = words[index] if index < len(words) else 0


@compiled
def append(work: Hashing, lane: int, length: int, byte: int) -> int:
    """Add a byte to a lane's text, and give its new length."""
    work.text[length >> 3, lane] |= byte << 56 - 8 * (length & 7)
    return length + 1


@compiled
def end(work: Hashing, lane: int, length: int) -> None:
    append(work, lane, length, 0x80)
    work.text[_BLOCK_WORDS - 1, lane] = 8 * length


@compiled
def digest(work: Hashing, lanes: int) -> None:
    """Hash the texts of the first lanes."""
    text, a, e = work.text, work.a, work.e
    for step in range(_BLOCK_WORDS, _STEPS):
        for lane in range(lanes):
            early, late = text[step - 15, lane], text[step - 2, lane]
            early = _rotated(early, 1) ^ _rotated(early, 8) ^ _shifted(early, 7)
            late = _rotated(late, 19) ^ _rotated(late, 61) ^ _shifted(late, 6)
            text[step, lane] = text[step - 16, lane] + early + text[step - 7, lane] + late
    for age in range(4):
        for lane in range(lanes):
            a[3 - age, lane], e[3 - age, lane] = _START[age], _START[4 + age]
    for step in range(_STEPS):
        for lane in range(lanes):
            x, y, z = e[step + 3, lane], e[step + 2, lane], e[step + 1, lane]
            one = (_rotated(x, 14) ^ _rotated(x, 18) ^ _rotated(x, 41)) + (x & y ^ ~x & z)
            one += e[step, lane] + _ADDED[step] + text[step, lane]
            x, y, z = a[step + 3, lane], a[step + 2, lane], a[step + 1, lane]
            two = (_rotated(x, 28) ^ _rotated(x, 34) ^ _rotated(x, 39)) + (x & y ^ x & z ^ y & z)
            a[step + 4, lane], e[step + 4, lane] = one + two, one + a[step, lane]
    for age in range(4):
        for lane in range(lanes):
            work.digest[age, lane] = _START[age] + a[_STEPS + 3 - age, lane]
            work.digest[4 + age, lane] = _START[4 + age] + e[_STEPS + 3 - age, lane]
