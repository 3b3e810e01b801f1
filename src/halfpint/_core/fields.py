"""attrs fields that check what they are given, and name themselves in the error."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from attrs import NOTHING, Converter, field

from halfpint._core.checks import MAX_COUNT, as_int, check_list, check_number, check_type
from halfpint._core.seats import MAX_PLAYERS

T = TypeVar("T")


def checked(check: Callable[..., object], *arguments: object, default: object = NOTHING) -> Any:
    """A field that holds ``check(value, name, *arguments)``, where ``name`` is the field's."""

    def convert(value: object, attribute: Any) -> object:
        return check(value, attribute.name, *arguments)

    return field(default=default, converter=Converter(convert, takes_field=True))


def check_whole(value: object, name: str) -> int:
    return check_number(value, name, -MAX_COUNT, MAX_COUNT)


def check_count(value: object, name: str) -> int:
    return check_number(value, name, 0, MAX_COUNT)


def check_flag(value: object, name: str) -> bool:
    return check_type(value, bool, name)


def or_none(check: Callable[[object, str], T]) -> Callable[[object, str], T | None]:
    return lambda value, name: None if value is None else check(value, name)


def instance_of(kind: type[T]) -> Callable[[object, str], T]:
    return lambda value, name: check_type(value, kind, name)


def one(check: Callable[[object, str], object]) -> Callable[[object, Any, Any], None]:
    """A validator that keeps what ``check`` gives. mypy takes :func:`checked` for a default."""

    def validate(owner: object, attribute: Any, value: object) -> None:
        object.__setattr__(owner, attribute.name, check(value, attribute.name))

    return validate


def each(check: Callable[[object, str], object]) -> Callable[[object, Any, Any], None]:
    """The same for a list by seat."""
    return one(lambda values, name: by_seat(values, name, check))


def by_seat(values: Any, name: str, check: Callable[[object, str], T]) -> tuple[T, ...]:
    return tuple(check(value, name) for value in check_list(values, name, MAX_PLAYERS))


def to_int(value: int) -> int:
    """Make NumPy's integers plain ones. Anything else is left for the validator to refuse."""
    number = as_int(value)
    return value if number is None else number


def to_optional_int(value: int | None) -> int | None:
    return None if value is None else to_int(value)
