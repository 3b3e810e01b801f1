"""Sets of seats, slots, values, cards and action ids, as the bits of integers."""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numba import types
from numba.extending import intrinsic

from halfpint.batch._compiling import compiled

#: The bits in a word.
WORD = 64
_EACH_BYTE = 0x0101010101010101
#: By byte and n: the place of the byte's nth bit.
_NTH_IN_BYTE = np.array(
    [sorted(range(8), key=lambda bit: not byte >> bit & 1) for byte in range(256)], np.uint8
)


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    """One of LLVM's instructions on a word, for which Numba has no function."""

    def typed(context: Any, bits: Any) -> Any:
        return types.int64(types.int64), lambda _, builder, __, given: emit(builder, given[0])

    return cast(Callable[[int], int], intrinsic(typed))


#: How many bits are set.
size = _instruction(lambda builder, bits: builder.ctpop(bits))
#: The place of the lowest bit that is set, or 64.
lowest = _instruction(lambda builder, bits: builder.cttz(bits, _false(builder)))
_zeros_above = _instruction(lambda builder, bits: builder.ctlz(bits, _false(builder)))


def _false(builder: Any) -> Any:
    from llvmlite import ir

    return ir.IntType(1)(0)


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
    return skipped + _NTH_IN_BYTE[bits >> skipped & 0xFF, n & 7]
