"""Converters and validators for the fields of values.

A converter says what type an argument may have, and makes it plain. It passes on what it cannot
convert, so that the validator refuses that under the field's name.
"""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias, TypeVar, cast

from attrs import Attribute

from halfpint._core.checks import MAX_COUNT, as_int, check_list, check_number, check_type, take
from halfpint._core.errors import HalfPintError, InvalidArgumentError
from halfpint._core.seats import MAX_PLAYERS

T = TypeVar("T")
Validator: TypeAlias = "Callable[[object, Attribute[Any], Any], None]"

#: How a frozen value gets a field that its constructor does not take, or need not check.
set_field = object.__setattr__


def to_int(value: int) -> int:
    """NumPy's integers and members of an ``IntEnum`` become plain ones."""
    number = as_int(value)
    return value if number is None else number


def to_tuple(values: Iterable[T]) -> tuple[T, ...]:
    """For a list by seat."""
    entries = take(values, MAX_PLAYERS)
    return cast(tuple[T, ...], values) if entries is None else entries


def to_ints(values: Iterable[int]) -> tuple[int, ...]:
    entries = to_tuple(values)
    return tuple(map(to_int, entries)) if isinstance(entries, tuple) else entries


def between(low: int, high: int, error: type[HalfPintError] = InvalidArgumentError) -> Validator:
    def validate(_: object, attribute: "Attribute[Any]", value: object) -> None:
        check_number(value, attribute.name, low, high, error)

    return validate


def of_type(kind: type) -> Validator:
    def validate(_: object, attribute: "Attribute[Any]", value: object) -> None:
        check_type(value, kind, attribute.name)

    return validate


def each(validator: Validator) -> Validator:
    """For a list by seat."""

    def validate(owner: object, attribute: "Attribute[Any]", values: Iterable[object]) -> None:
        for value in check_list(values, attribute.name, MAX_PLAYERS):
            validator(owner, attribute, value)

    return validate


WHOLE_NUMBER = between(-MAX_COUNT, MAX_COUNT)
COUNT = between(0, MAX_COUNT)
FLAG = of_type(bool)
