"""SHA-512 (FIPS 180-4) of a text that fits one block, since compiled code cannot call hashlib."""

import numpy as np

from halfpint.batch._compiling import compiled
from halfpint.batch._state import Numbers

#: The words of working space that a digest needs.
SPACE = 80
_BLOCK_WORDS = 16
_PRIMES = [n for n in range(2, 410) if all(n % factor for factor in range(2, n))]


def _root_fraction(number: int, degree: int) -> int:
    """The first 64 bits after the point of a root."""
    root = 0
    for bit in reversed(range(68)):
        if (root | 1 << bit) ** degree <= number << 64 * degree:
            root |= 1 << bit
    return root % 2**64


def _words(degree: int, count: int) -> Numbers:
    fractions = [_root_fraction(prime, degree) for prime in _PRIMES[:count]]
    return np.array(fractions, np.uint64).view(np.int64)


_START, _ADDED = _words(2, 8), _words(3, SPACE)


@compiled
def _shifted(word: int, places: int) -> int:
    return np.int64(np.uint64(word) >> np.uint64(places))


@compiled
def _rotated(word: int, places: int) -> int:
    return _shifted(word, places) | word << 64 - places


@compiled
def begin(words: Numbers, text: Numbers) -> None:
    """Start the text with these words."""
    for index in range(_BLOCK_WORDS):
        words[index] = text[index] if index < len(text) else 0


@compiled
def append(words: Numbers, length: int, byte: int) -> int:
    """Add a byte to the text, and give its new length."""
    words[length >> 3] |= np.int64(byte) << 56 - 8 * (length & 7)
    return length + 1


@compiled
def digest(words: Numbers, length: int) -> None:
    """Replace the text in ``words`` by its digest: eight words, the highest first."""
    append(words, length, 0x80)
    words[_BLOCK_WORDS - 1] = 8 * length
    a, b, c, d = _START[0], _START[1], _START[2], _START[3]
    e, f, g, h = _START[4], _START[5], _START[6], _START[7]
    for step in range(_BLOCK_WORDS, SPACE):
        early, late = words[step - 15], words[step - 2]
        early = _rotated(early, 1) ^ _rotated(early, 8) ^ _shifted(early, 7)
        late = _rotated(late, 19) ^ _rotated(late, 61) ^ _shifted(late, 6)
        words[step] = words[step - 16] + early + words[step - 7] + late
    for step in range(SPACE):
        one = h + _ADDED[step] + words[step] + (e & f ^ ~e & g)
        one += _rotated(e, 14) ^ _rotated(e, 18) ^ _rotated(e, 41)
        two = (_rotated(a, 28) ^ _rotated(a, 34) ^ _rotated(a, 39)) + (a & b ^ a & c ^ b & c)
        a, b, c, d, e, f, g, h = one + two, a, b, c, d + one, e, f, g
    for index, word in enumerate((a, b, c, d, e, f, g, h)):
        words[index] = _START[index] + word
