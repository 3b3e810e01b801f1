"""Making immutable values cheaply, and sharing the common ones."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar, cast

from attrs import fields, make_class

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """A bounded cache of a pure function, read with ``memo[key]``.

    A hit is a plain dictionary look-up, about twice as fast as ``functools.lru_cache``. Threads
    need no lock: at worst two of them compute equal values.
    """

    def __init__(self, compute: Callable[[K], V], limit: int = 4096) -> None:
        self._compute = compute
        self._limit = limit

    def __missing__(self, key: K) -> V:
        if len(self) >= self._limit:
            self.clear()
        value = self[key] = self._compute(key)
        return value


def trusted(kind: type[V]) -> Callable[..., V]:
    """A quick constructor that checks nothing, for fields that the library itself worked out.

    Setting a frozen field costs ten times as much as setting a plain slot. So this fills in a
    mutable twin of the same layout, and freezes it by changing its class.
    """

    def freeze(value: Any) -> None:
        value.__class__ = kind

    names = [each.name for each in fields(cast("Any", kind))]
    hook = {"__attrs_post_init__": freeze}
    plain = make_class("Plain", names, class_body=hook, eq=False, repr=False)
    twin = {
        "__slots__": (),
        "__init__": vars(plain)["__init__"],
        "__setattr__": object.__setattr__,
        "__delattr__": object.__delattr__,
    }
    return type(f"Mutable{kind.__name__}", (kind,), twin | hook)
