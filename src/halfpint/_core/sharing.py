"""Making immutable values cheaply, and sharing the common ones."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")

MEMO_LIMIT = 4096


class Memo(dict[K, V]):
    """A bounded cache of a pure function, read with ``memo[key]``.

    A hit is a plain dictionary look-up, about twice as fast as ``functools.lru_cache``. Threads
    need no lock: at worst two of them compute equal values.
    """

    def __init__(self, compute: Callable[[K], V]) -> None:
        self._compute = compute

    def __missing__(self, key: K) -> V:
        if len(self) >= MEMO_LIMIT:
            self.clear()
        value = self[key] = self._compute(key)
        return value


def trusted(kind: type[V], *fields: object) -> V:
    """Make a value from fields that the library itself worked out, without checking again."""
    value: Any = object.__new__(kind)
    value.__attrs_init__(*fields)
    return value  # type: ignore[no-any-return]
