"""What each format adds to the one before, and the steps between them on plain data.

The rest of the package knows only the newest format. An older record is upgraded before it is
read, and downgraded after it is written.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Final, NamedTuple

from halfpint import HalfPintError
from halfpint.records._errors import InvalidRecordError
from halfpint.records._places import below, fault
from halfpint.records._plain import UNSTATED

#: The format that this release writes. It reads this one and all before it.
FORMAT: Final = 2

#: In a path: every entry of a list.
_EACH = "*"

_Steps = tuple[object, ...]


class _Key(NamedTuple):
    """A key that a format adds."""

    #: The way from a record's ``data`` to the objects that have it.
    path: tuple[str, ...]
    name: str
    #: What its absence meant, or ``UNSTATED`` if it follows from the rest of the record.
    before: object


class _Additions(NamedTuple):
    types: tuple[str, ...]
    #: By the type of record.
    keys: dict[str, tuple[_Key, ...]]
    #: Finds values in older keys that the format before would not have loaded.
    values: Callable[[str, Any], Iterator[_Steps]]


def _values_of_format_2(type: str, data: Any) -> Iterator[_Steps]:
    """Lines past a pad's last round, and ids with an accent that is a character of its own."""
    if type == "pad" and len(data["rounds"]) > data["rules"]["rounds"]:
        yield "rounds", data["rules"]["rounds"]
    if type != "error":
        yield from _ids_with_marks(data)


def _ids_with_marks(data: object) -> Iterator[_Steps]:
    if isinstance(data, dict) and "id" in data and not re.fullmatch(r"[\w-]+", data["id"]):
        yield ("id",)
    elif isinstance(data, dict | list):
        for step, part in data.items() if isinstance(data, dict) else enumerate(data):
            yield from ((step, *steps) for steps in _ids_with_marks(part))


_BRAWL_ENDS_RUNS = _Key(("rules",), "brawl_ends_runs", True)

_ADDED_BY = {
    2: _Additions(
        types=("light_view", "round_state", "preview"),
        keys={
            "rules": (_BRAWL_ENDS_RUNS._replace(path=()),),
            "game": (_BRAWL_ENDS_RUNS,),
            "pad": (
                _BRAWL_ENDS_RUNS,
                _Key((), "first_dealer", None),
                _Key((), "dealer", UNSTATED),
                _Key((), "pending", None),
            ),
            "view": (
                _BRAWL_ENDS_RUNS,
                _Key((), "winning_seat", UNSTATED),
                _Key(("legal_actions", _EACH, "play"), "winning", UNSTATED),
            ),
        },
        values=_values_of_format_2,
    ),
}


def first_format(type: str) -> int:
    return next((format for format, added in _ADDED_BY.items() if type in added.types), 1)


def check_type_exists(type: str, format: int) -> None:
    if format < first_format(type):
        raise _too_old(format, first_format(type), "type")


def upgrade(type: str, data: object, format: int) -> object:
    """The ``data`` of a record in ``format`` as the newest has it. The original is not changed."""
    for later in _after(format):
        for key in _ADDED_BY[later].keys.get(type, ()):
            data = _edit(data, key.path, _adding(key, format, later))
    return data


def downgrade(type: str, data: object, format: int) -> object:
    """The newest ``data`` as ``format`` has it, provided that nothing is lost."""
    for later in reversed(_after(format)):
        for key in _ADDED_BY[later].keys.get(type, ()):
            data = _edit(data, key.path, _removing(key, format, later))
        for steps in _ADDED_BY[later].values(type, data):
            raise _too_old(format, later, *steps)
    return data


def _after(format: int) -> range:
    return range(format + 1, FORMAT + 1)


def _too_old(format: int, needed: int, *steps: object) -> InvalidRecordError:
    return fault("older_format", *steps, format=format, needed=needed)


_Change = Callable[[Mapping[str, Any]], dict[str, Any]]


def _adding(key: _Key, format: int, later: int) -> _Change:
    def add(part: Mapping[str, Any]) -> dict[str, Any]:
        if key.name in part:
            raise _too_old(format, later, key.name)
        return {**part, key.name: key.before}

    return add


def _removing(key: _Key, format: int, later: int) -> _Change:
    def remove(part: Mapping[str, Any]) -> dict[str, Any]:
        if key.before is not UNSTATED and part[key.name] != key.before:
            raise _too_old(format, later, key.name)
        return {name: value for name, value in part.items() if name != key.name}

    return remove


def _edit(data: Any, path: tuple[str, ...], change: _Change) -> Any:
    """A copy with the objects at ``path`` changed. What is malformed is left for the reader."""

    def edited(step: str | int) -> Any:
        try:
            return _edit(data[step], path[1:], change)
        except HalfPintError as error:
            raise below(error, step) from None

    if path[:1] == (_EACH,):
        return list(map(edited, range(len(data)))) if isinstance(data, list | tuple) else data
    if not isinstance(data, Mapping):
        return data
    if not path:
        return change(data)
    return {**data, path[0]: edited(path[0])} if path[0] in data else data
