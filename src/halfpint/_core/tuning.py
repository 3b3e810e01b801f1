"""Every device for speed that the rules and the match use.

Each does what its plain counterpart does, only faster. A reader of the rules need only know that a
``part`` is changed through a copy. ``python -m tests.benchmarks.tuning`` measures each device.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Self, TypeVar, cast, dataclass_transform
from weakref import finalize

from attrs import define, field, setters

from halfpint._core.seats import MAX_PLAYERS

V = TypeVar("V")
F = TypeVar("F", bound=Callable[..., Any])


def remembered(size: int) -> Callable[[F], F]:
    """Keep the latest ``size`` results of a pure function."""
    return cast(Callable[[F], F], lru_cache(size))


#: An empty memo, for ``memo[seat] or remember(memo, seat, ...)``.
memo_by_seat: Callable[[], list[Any]] = ([None] * MAX_PLAYERS).copy


def remember(memo: list[Any], seat: int, value: V) -> V:
    memo[seat] = value
    return value


def remembered_by_identity(function: F) -> F:
    """Keep a pure function's results while their first argument lives, without hashing it."""
    results: dict[tuple[object, ...], object] = {}

    @wraps(function)
    def look_up(value: object, *others: object) -> object:
        key = id(value), *others
        if key not in results:
            results[key] = function(value, *others)
            finalize(value, results.pop, key, None)
        return results[key]

    return cast(F, look_up)


@dataclass_transform(field_specifiers=(field,))
def part(kind: type[V]) -> type[V]:
    """A private part of a round or a game. Frozen fields are slow to set, so these are not frozen.

    A move takes a ``copy()`` and changes that, and never changes a part that is in use.
    """
    return define(kind, unsafe_hash=True, on_setattr=setters.NO_OP, weakref_slot=False)


class Part:
    __slots__ = ()

    def copy(self) -> Self:
        """Like ``copy.copy``. Each class gets a method of its own on first use."""
        kind: Any = type(self)
        kind.copy = replacer(kind)
        return self.copy()


def trusted(kind: type[V]) -> Callable[..., V]:
    """A constructor that takes every field and checks none, for what the library worked out."""
    return _maker(kind, tuple(_slots(kind)))


def replacer(kind: type[V], *names: str) -> Callable[..., V]:
    """Like ``attrs.evolve`` for these fields of one class. It checks nothing."""
    return _maker(kind, ("old", *names))


def _slots(kind: type) -> dict[str, str]:
    """The slot behind each field's name."""
    slots = [slot for base in reversed(kind.__mro__) for slot in vars(base).get("__slots__", ())]
    return {slot.lstrip("_"): slot for slot in slots if slot != "__weakref__"}


def _maker(kind: type[V], parameters: tuple[str, ...]) -> Callable[..., V]:
    """Write out a function that fills in a new instance, as attrs does for ``__init__``."""
    lines = [
        f"made.{slot} = {name if name in parameters else f'old.{slot}'}"
        for name, slot in _slots(kind).items()
    ]
    scope: dict[str, Any] = {"KIND": kind, "NEW": object.__new__}
    if issubclass(kind, Part):
        lines = ["made = NEW(KIND)", *lines]
    else:
        # Setting a frozen field is slow, so fill in a mutable twin and then change its class.
        plain = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
        scope["TWIN"] = type(kind.__name__, (kind,), {"__slots__": (), **plain})
        lines = ["made = TWIN()", *lines, "made.__class__ = KIND"]
    body = "; ".join([*lines, "return made"])
    exec(f"def make({', '.join(parameters)}): {body}", scope)
    return cast(Callable[..., V], scope["make"])
