"""Every device for speed that the rules and the match use.

Each does what its plain counterpart does, only faster, so a reader of the rules can pass over
them. ``python -m tests.benchmarks.tuning`` measures what each one buys.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast
from weakref import finalize

V = TypeVar("V")
F = TypeVar("F", bound=Callable[..., Any])

_KEEP = object()


def remembered(size: int) -> Callable[[F], F]:
    """Keep the latest ``size`` results of a pure function."""
    return cast(Callable[[F], F], lru_cache(size))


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


def trusted(kind: type[V]) -> Callable[..., V]:
    """A constructor that takes every field and checks none, for what the library worked out."""
    names = _field_names(kind)
    return _maker(kind, ", ".join(names), {name: name for name in names})


def replacer(kind: type[V]) -> Callable[..., V]:
    """Like ``attrs.evolve`` for one class, and like :func:`trusted` it checks nothing."""
    names = _field_names(kind)
    parameters = ", ".join(["old", *(f"{name}=KEEP" for name in names)])
    values = {name: f"old.{names[name]} if {name} is KEEP else {name}" for name in names}
    return _maker(kind, parameters, values)


def quick_replace(kind: type[V]) -> type[V]:
    """Give a named tuple a ``_replace`` that is several times as fast as its own."""
    cast(Any, kind)._replace = replacer(kind)
    return kind


def _field_names(kind: Any) -> dict[str, str]:
    """The attribute behind each parameter."""
    slots = [name for base in reversed(kind.__mro__) for name in vars(base).get("__slots__", ())]
    names = kind._fields if issubclass(kind, tuple) else slots
    return {name.lstrip("_"): name for name in names if name != "__weakref__"}


def _maker(kind: type[V], parameters: str, values: dict[str, str]) -> Callable[..., V]:
    """Write out a function for one class, as attrs and ``namedtuple`` do for theirs."""
    scope: dict[str, Any] = {"KEEP": _KEEP, "KIND": kind}
    if issubclass(kind, tuple):
        scope["NEW"] = tuple.__new__
        lines = [f"return NEW(KIND, ({', '.join(values.values())},))"]
    else:
        # Setting a frozen field is slow, so fill in a mutable twin and then change its class.
        unfrozen = {"__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
        scope["TWIN"] = type(kind.__name__, (kind,), {"__slots__": (), **unfrozen})
        scope["NEW"] = object.__new__
        filling = [f"made.{slot} = {values[name]}" for name, slot in _field_names(kind).items()]
        lines = ["made = NEW(TWIN)", *filling, "made.__class__ = KIND", "return made"]
    exec(f"def make({parameters}): {'; '.join(lines)}", scope)
    return cast(Callable[..., V], scope["make"])
