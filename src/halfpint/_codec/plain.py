"""Checks on plain data, as JSON and TOML parsers give it. Messages never show a value."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any, TypeVar

from halfpint import HalfPintError
from halfpint._checks import MAX_COUNT, as_int, quoted
from halfpint._files import MAX_DEPTH, MAX_DIGITS, DataError

MAX_BYTES = 50_000_000
MAX_ENTRIES = 100_000
_TOO_MANY_DIGITS = 10**MAX_DIGITS

_SIMPLE, _CONTAINERS = (int, str), (list, tuple, Mapping)

T = TypeVar("T")


def below(error: DataError | HalfPintError, *steps: object) -> DataError:
    """The same fault, as seen from ``steps`` further up."""
    if isinstance(error, HalfPintError):
        return DataError("refused", *steps, cause=error)
    error.steps = steps + error.steps
    return error


@contextmanager
def at(*steps: object) -> Iterator[None]:
    """Place whatever goes wrong inside at these keys and positions."""
    try:
        yield
    except (DataError, HalfPintError) as error:
        raise below(error, *steps) from None


def unknown_key(key: object, known: Collection[str]) -> DataError:
    name = key if isinstance(key, str) else quoted(key)
    if close := get_close_matches(name[:100].lower(), known, 1, 0.7):
        return DataError("misspelt_key", name, suggestion=close[0])
    return DataError("unknown_key", name, known=tuple(known))


def read_object(data: object) -> Mapping[str, Any]:
    if not isinstance(data, Mapping):
        raise DataError("not_object")
    return data


def read_keys(
    data: object, required: Collection[str], optional: Collection[str] = ()
) -> Mapping[str, Any]:
    found = read_object(data)
    for key in found:
        if key not in required and key not in optional:
            raise unknown_key(key, dict.fromkeys((*required, *optional)))
    for key in required:
        if key not in found:
            raise DataError("missing_key", key)
    return found


def read_list(data: object, limit: int = MAX_ENTRIES) -> list[Any] | tuple[Any, ...]:
    if not isinstance(data, list | tuple):
        raise DataError("not_list")
    if len(data) > limit:
        raise DataError("too_many", limit=limit)
    return data


def require_length(entries: Collection[object], count: int, *steps: object) -> None:
    if len(entries) != count:
        raise DataError("length", *steps, count=count, actual=len(entries))


def read_text(data: object) -> str:
    if not isinstance(data, str):
        raise DataError("not_text")
    return data


def read_flag(data: object) -> bool:
    if not isinstance(data, bool):
        raise DataError("not_flag")
    return data


def read_number(data: object, low: int = -MAX_COUNT, high: int = MAX_COUNT) -> int:
    if isinstance(data, float) and data.is_integer():
        data = int(data)  # JSON and its schemas do not tell 2.0 from 2.
    number = data if type(data) is int else as_int(data)
    if number is None:
        raise DataError("not_number")
    if not low <= number <= high:
        raise DataError("range", low=low, high=high)
    return number


def read_choice(data: object, choices: Mapping[str, T]) -> T:
    if not isinstance(data, str) or data not in choices:
        raise DataError("choice", known=tuple(choices))
    return choices[data]


_SCALARS: dict[type, Callable[[object], object]] = {
    bool: read_flag,
    int: read_number,
    str: read_text,
}


def require_same(data: object, expected: object) -> None:
    """Refuse the first difference. Unlike ``==``, this tells 1 from true."""
    if data is expected:
        return
    if data is None or expected is None:
        raise DataError("inconsistent")
    if isinstance(expected, dict):
        found: Any = read_keys(data, expected)
        parts: Any = expected.items()
    elif isinstance(expected, list):
        found, parts = read_list(data), enumerate(expected)
        require_length(found, len(expected))
    elif _SCALARS[type(expected)](data) == expected:
        return
    else:
        raise DataError("inconsistent")
    for step, part in parts:
        try:
            require_same(found[step], part)
        except DataError as error:
            raise below(error, step) from None


def plain_copy(
    data: object, limit: int, make_dict: type[Any] = dict, make_list: type[Any] = list
) -> Any:
    """Copy data of any shape, with sorted keys, if JSON can hold it inside an envelope.

    Each value counts toward ``limit`` as one byte, plus its length if it is text.
    """
    size = 0

    def copy(value: object, depth: int) -> Any:
        nonlocal size
        size += 1 + (len(value) if isinstance(value, str) else 0)
        if size > limit:
            raise OverflowError
        if isinstance(value, _SIMPLE) or not isinstance(value, _CONTAINERS):
            return _plain_scalar(value)
        if depth >= MAX_DEPTH:
            raise DataError("too_deep", limit=MAX_DEPTH)
        if isinstance(value, (list, tuple)):
            return make_list([child(step, entry, depth) for step, entry in enumerate(value)])
        if not all(isinstance(key, str) for key in value):
            raise DataError("not_json", actual=type(value).__name__)
        return make_dict({copy(key, depth): child(key, value[key], depth) for key in sorted(value)})

    def child(step: object, value: object, depth: int) -> Any:
        try:
            return copy(value, depth + 1)
        except DataError as error:
            raise below(error, step) from None

    try:
        return copy(data, 1)
    except OverflowError:
        raise DataError("too_large", limit=limit) from None


def _plain_scalar(value: object) -> object:
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, float) and math.isfinite(value):
        return float(value)
    number = value if type(value) is int else as_int(value)
    if number is None or abs(number) >= _TOO_MANY_DIGITS:
        raise DataError("not_json", actual=type(value).__name__)
    return number
