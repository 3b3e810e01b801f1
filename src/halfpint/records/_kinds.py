"""The argument ``kind``: what the caller wants a record to hold."""

from __future__ import annotations

from collections.abc import Sequence
from types import UnionType
from typing import TYPE_CHECKING, Any, Union, get_args, get_origin

from halfpint import Event, InvalidArgumentError
from halfpint.records._record import Record
from halfpint.records._types import Recordable, types_holding

if TYPE_CHECKING:
    from typing_extensions import TypeForm as TypeForm
else:
    # Not every Python has it, and `typing.get_type_hints` needs something under this name.
    TypeForm = type

_LISTS_OF_EVENTS = tuple[Event, ...], Sequence[Event]


def is_record(kind: object) -> bool:
    return kind is Record or get_origin(kind) is Record


def classes_of(kind: Any) -> tuple[type, ...]:
    """The classes that the value may have."""
    if is_record(kind):
        (kind,) = get_args(kind) or (Recordable,)
    members = get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)
    classes = []
    for member in members:
        if member in _LISTS_OF_EVENTS:
            member = tuple
        if not isinstance(member, type) or not types_holding((member,)):
            name = getattr(member, "__name__", type(member).__name__)
            raise InvalidArgumentError("type", name="kind", expected="Recordable", actual=name)
        classes.append(member)
    return tuple(classes)
