"""Checks on the types and ranges of arguments. They hold no rule of the game."""

import operator
from collections.abc import Iterable, Mapping, Set
from itertools import islice
from typing import Any, TypeVar

from halfpint._core.errors import HalfPintError, InvalidArgumentError

MAX_POINTS = 1_000_000
MAX_COUNT = 2**53 - 1
_QUOTED_LENGTH = 40

T = TypeVar("T")


def quoted(value: object) -> str:
    """Show a caller's value briefly, with control characters escaped.

    Other objects appear by their type alone, since they might hold a hand or a seed.
    """
    if isinstance(value, str):
        return repr(value[:_QUOTED_LENGTH]) + "..." * (len(value) > _QUOTED_LENGTH)
    if isinstance(value, int) and abs(value) > MAX_COUNT:
        return "<huge int>"
    if value is None or isinstance(value, int | float):
        return str(value)
    kind = type(value)
    # NumPy calls its own truth value ``bool``, which alone would be a puzzling complaint.
    return f"<{'numpy.' * (kind.__module__ == 'numpy')}{kind.__name__}>"


def as_int(value: Any) -> int | None:
    """NumPy's integers count; ``True`` and ``1.0`` do not."""
    if type(value) is int:
        return value
    if isinstance(value, bool):
        return None
    try:
        return int(operator.index(value))
    except TypeError:
        return None


def check_number(
    value: object, name: str, low: int, high: int, error: type[HalfPintError] = InvalidArgumentError
) -> int:
    number = as_int(value)
    if number is None or not low <= number <= high:
        shown = quoted(value if number is None else number)
        raise error("number", name=name, low=low, high=high, value=shown)
    return number


def check_type(
    value: object, kind: type[T], name: str, error: type[HalfPintError] = InvalidArgumentError
) -> T:
    if not isinstance(value, kind):
        raise wrong_type(value, kind.__name__, name, error)
    return value


def wrong_type(
    value: object, expected: str, name: str, error: type[HalfPintError] = InvalidArgumentError
) -> HalfPintError:
    return error("type", name=name, expected=expected, actual=type(value).__name__)


def take(values: Any, limit: int) -> tuple[Any, ...] | None:
    """Read a list, one entry past ``limit`` at most, so that an endless one does no harm.

    Text, sets and mappings give ``None``: their entries are not the ones the caller meant, or
    come in no dependable order.
    """
    if isinstance(values, str | bytes | Set | Mapping):
        return None
    try:
        return tuple(islice(values, limit + 1))
    except TypeError:
        return None


def check_length(
    values: Iterable[T], name: str, count: int, error: type[HalfPintError] = InvalidArgumentError
) -> tuple[T, ...]:
    entries = take(values, count)
    if entries is None or len(entries) != count:
        raise error("length", name=name, count=count)
    return entries


def check_list(
    values: Iterable[T], name: str, limit: int, error: type[HalfPintError] = InvalidArgumentError
) -> tuple[T, ...]:
    entries = take(values, limit)
    if entries is None:
        raise wrong_type(values, "list", name, error)
    if len(entries) > limit:
        raise error("too_many", name=name, limit=limit)
    return entries
