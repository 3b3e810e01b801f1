"""Sets of seats, slots, values, cards and action ids, as the bits of integers."""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from halfpint.batch._compiling import compiled

#: The bits in a word.
WORD = 64
#: By byte and place.
BITS_OF_BYTES = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], 1, bitorder="little")
_EACH_BYTE = 0x0101010101010101
#: By byte and n: the place of the byte's nth bit.
_NTH_IN_BYTE = np.argsort(1 - BITS_OF_BYTES, kind="stable").astype(np.uint8)


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    """One of LLVM's instructions on a word, for which Numba has no function."""

    def typed(context: Any, bits: Any) -> Any:
        return types.int64(types.int64), lambda _, builder, __, given: emit(builder, given[0])

    return cast(Callable[[int], int], intrinsic(typed))


#: How many bits are set.
size = _instruction(lambda builder, bits: builder.ctpop(bits))
#: The place of the lowest bit that is set, or 64. LLVM's flag asks for that answer to 0.
lowest = _instruction(lambda builder, bits: builder.cttz(bits, cgutils.false_bit))
_zeros_above = _instruction(lambda builder, bits: builder.ctlz(bits, cgutils.false_bit))
#: An index that cannot be negative, which spares Numba the test for counting from the end.
unsigned = cast(Callable[[int], int], np.uint32)
#: A byte that is to share a variable with negative numbers.
signed = cast(Callable[[int], int], np.int64)


@compiled
def highest(bits: int) -> int:
    return WORD - 1 - _zeros_above(bits)


@compiled
def first(count: int) -> int:
    """The set of 0 to ``count - 1``."""
    return (1 << count) - 1


@compiled
def nth(bits: int, n: int) -> int:
    """The place of the set bit that has ``n`` others below it. A loop would be mispredicted."""
    twos = bits - (bits >> 1 & 0x55 * _EACH_BYTE)
    fours = (twos & 0x33 * _EACH_BYTE) + (twos >> 2 & 0x33 * _EACH_BYTE)
    # Each byte counts the bits in itself and in the bytes below it.
    so_far = (fours + (fours >> 4) & 0x0F * _EACH_BYTE) * _EACH_BYTE
    skipped = 8 * size((n + 0x80) * _EACH_BYTE - so_far >> 7 & _EACH_BYTE)
    n -= so_far << 8 >> skipped & 0xFF
    return skipped + int(_NTH_IN_BYTE[bits >> skipped & 0xFF, n & 7])
