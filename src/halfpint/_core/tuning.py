"""Making immutable values cheaply."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

from attrs import fields, make_class

V = TypeVar("V")
F = TypeVar("F", bound=Callable[..., Any])


def trusted(kind: type[V]) -> Callable[..., V]:
    """A quick constructor that checks nothing, for fields that the library itself worked out.

    Setting a frozen field is much slower than setting a plain slot. So this fills in a
    mutable twin of the same layout, and freezes it by changing its class.
    """

    def freeze(value: Any) -> None:
        value.__class__ = kind

    names = [each.name for each in fields(cast(Any, kind))]
    plain = make_class(kind.__name__, names, class_body={"__attrs_post_init__": freeze}, eq=False)

    class Twin(kind):  # type: ignore[valid-type, misc]
        __slots__ = ()
        __init__ = vars(plain)["__init__"]
        __setattr__ = object.__setattr__
        __delattr__ = object.__delattr__
        __attrs_post_init__ = freeze

    return cast(Callable[..., V], Twin)


def remembered(size: int) -> Callable[[F], F]:
    """Keep the latest ``size`` results of a pure function."""
    return cast(Callable[[F], F], lru_cache(size))
