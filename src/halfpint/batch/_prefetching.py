"""Thousands of games outgrow a processor's caches, so loops ask for their memory ahead of time."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from halfpint.batch._compiling import compiled
from halfpint.batch._state import Numbers, State

_LINE = 64
#: The start of a game's record, which is all that most moves touch.
_BUSY_BYTES = 6 * _LINE
_FOR_WRITING_DATA = (1, 3, 1)


def _typed_prefetch(typing: Any, array: Any, offset: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> None:
        data = context.make_array(array)(context, builder, given[0]).data
        address = builder.gep(builder.bitcast(data, cgutils.voidptr_t), [given[1]])
        kind = ir.FunctionType(ir.VoidType(), [address.type, *[cgutils.int32_t] * 3])
        function = builder.module.declare_intrinsic("llvm.prefetch", [address.type], kind)
        builder.call(function, [address, *map(cgutils.int32_t, _FOR_WRITING_DATA)])

    return types.void(array, types.int64), emit


#: A hint that neither reads nor writes, so an offset past the end does no harm.
_prefetch = cast(Callable[[Numbers, int], None], intrinsic(_typed_prefetch))


@compiled
def prefetch(array: Numbers, index: int, size: int) -> None:
    """Ask for the first bytes of an entry."""
    for offset in range(0, size, _LINE):
        _prefetch(array, index * array.strides[0] + offset)


@compiled
def game_at(games: Numbers, index: int) -> State:
    """One game, in a loop that is going to need the next ones."""
    prefetch(games, index + 8, _BUSY_BYTES)
    game: State = games[index]
    return game
