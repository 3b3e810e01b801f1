"""Records as plain data, text and files: the format, type, names and metadata around ``data``."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from copy import deepcopy
from os import PathLike
from typing import Any, TypeVar, cast

from halfpint import View
from halfpint._checks import check_number, check_type
from halfpint._codec.codecs import FORMAT, Codec, too_old
from halfpint._codec.plain import MAX_BYTES, at, read_choice, read_keys, read_list, read_number
from halfpint._files import DataError, decode, parse_json, read_text
from halfpint.records._errors import NewerFormatError, refusing
from halfpint.records._json import render
from halfpint.records._kinds import TypeForm, classes_of, is_record
from halfpint.records._record import Record
from halfpint.records._saving import write_file
from halfpint.records._types import TYPES, Recordable, type_of, types_holding

T = TypeVar("T")


def dumps(
    value: Recordable | Record[Recordable],
    *,
    names: Iterable[str] | None = None,
    metadata: Mapping[str, Any] | None = None,
    format: int = FORMAT,
    light: bool = False,
) -> str:
    """Write a value as JSON. Equal values give equal text.

    The text of a :class:`~halfpint.Game` has all its secrets: send players their views.

    :param value: What to write.
    :param names: One name for each seat. They replace those of a :class:`Record`.
    :param metadata: Any data that JSON can hold. It replaces that of a :class:`Record`.
    :param format: An older format, for a reader that knows no later one.
    :param light: Whether to write a view in its :ref:`light form <light-views>`, on one line.
    :returns: The text, which ends in a newline.
    :raises InvalidArgumentError: No record holds such a value, there is no such format, or
        ``light`` is given without a view.
    :raises InvalidRecordError: Loading would refuse the result, or the format cannot hold it.

    >>> from halfpint import records
    >>> print(records.dumps(hp.Bet(0, 2)))
    {
      "format": 3,
      "type": "action",
      "data": {
        "type": "bet",
        "seat": 0,
        "against": 2
      }
    }
    """
    data = to_dict(value, names=names, metadata=metadata, format=format, light=light)
    with refusing():
        return render(data, compact=light)


def loads(text: str | bytes, kind: TypeForm[T]) -> T:
    """Read and check a record of any format up to :data:`FORMAT`.

    :param text: The JSON.
    :param kind: What it must hold: a member of :data:`Recordable`, with ``tuple[Event, ...]`` for
        a list of events; one class of action, event or error; or a union of these.
        ``Record[kind]`` gives the names and metadata too, and plain ``Record`` takes any type.
    :returns: A value of that kind.
    :raises InvalidArgumentError: ``text`` is not text or bytes, or no record holds such a kind.
    :raises InvalidRecordError: The record is malformed, impossible, or of another kind.
    :raises NewerFormatError: A later release wrote it.

    >>> from halfpint import records
    >>> game = hp.apply(hp.new_game(4, seed=7), hp.Predict(2, 1))
    >>> records.loads(records.dumps(game), hp.Game) == game
    True
    """
    with refusing():
        # NaN is refused later, with its place.
        return from_dict(parse_json(decode(text, MAX_BYTES), allow_nan=True), kind)


def save(
    value: Recordable | Record[Recordable],
    path: str | PathLike[str],
    *,
    names: Iterable[str] | None = None,
    metadata: Mapping[str, Any] | None = None,
    format: int = FORMAT,
    exclusive: bool = False,
) -> None:
    """Save a record atomically: the file holds the old record or the new one, never a part.

    See :ref:`record-files` for its permissions.

    :param value: What to write.
    :param path: The file, in a directory that exists.
    :param names: One name for each seat. They replace those of a :class:`Record`.
    :param metadata: Any data that JSON can hold. It replaces that of a :class:`Record`.
    :param format: An older format, for a reader that knows no later one.
    :param exclusive: Whether to refuse a path that exists. Of several programs that try at once,
        exactly one succeeds.
    :raises InvalidArgumentError: No record holds such a value, there is no such format, or
        ``path`` cannot name a file.
    :raises InvalidRecordError: Loading would refuse the result, or the format cannot hold it.
    :raises CannotReplaceError: On Windows, another program has the file open.
    :raises OSError: The file cannot be written, is read-only, or exists despite ``exclusive``.

    >>> from halfpint import records
    >>> records.save(hp.new_game(2, seed=7), "game.json", names=["Ale", "Lager"])
    """
    text = dumps(value, names=names, metadata=metadata, format=format)
    write_file(path, text.encode(), exclusive=check_type(exclusive, bool, "exclusive"))


def load(path: str | PathLike[str], kind: TypeForm[T]) -> T:
    """Read a file as :func:`loads` reads text.

    :param path: The file.
    :param kind: What it must hold, as for :func:`loads`.
    :returns: A value of that kind.
    :raises InvalidArgumentError: ``path`` cannot name a file, or no record holds such a kind.
    :raises InvalidRecordError: The record is malformed, impossible, or of another kind.
    :raises NewerFormatError: A later release wrote it.
    :raises OSError: The file cannot be read.

    >>> from halfpint import records
    >>> records.save(hp.Rules(rounds=5), "rules.json")
    >>> records.load("rules.json", hp.Rules)
    Rules(rounds=5)
    """
    with refusing():
        return loads(read_text(path, MAX_BYTES), kind)


def to_dict(
    value: Recordable | Record[Recordable],
    *,
    names: Iterable[str] | None = None,
    metadata: Mapping[str, Any] | None = None,
    format: int = FORMAT,
    light: bool = False,
) -> dict[str, Any]:
    """A record as plain data, for a framework that writes the JSON itself.

    :param value: What to write.
    :param names: One name for each seat. They replace those of a :class:`Record`.
    :param metadata: Any data that JSON can hold. It replaces that of a :class:`Record`.
    :param format: An older format, for a reader that knows no later one.
    :param light: Whether to write a view in its :ref:`light form <light-views>`.
    :returns: Dicts, lists and scalars that the caller may change.
    :raises InvalidArgumentError: No record holds such a value, there is no such format, or
        ``light`` is given without a view.
    :raises InvalidRecordError: Loading would refuse the result, or the format cannot hold it.

    >>> from halfpint import records
    >>> records.to_dict(hp.Predict(0, 2))
    {'format': 3, 'type': 'action', 'data': {'type': 'predict', 'seat': 0, 'tricks': 2}}
    """
    format = check_number(format, "format", 1, FORMAT)
    if isinstance(value, Record):
        names = value.names if names is None else names
        metadata = value.metadata if metadata is None else metadata
        value = value.value
    record = Record(value, names=names, metadata=metadata)
    if check_type(light, bool, "light"):
        check_type(value, View, "value")
    type = "light_view" if light else type_of(record.value)
    envelope: dict[str, Any] = {"format": format, "type": type}
    if record.names is not None:
        envelope["names"] = list(record.names)
    if record.metadata is not None:
        envelope["metadata"] = deepcopy(record.metadata)
    with refusing():
        codec = _codec_of(type, format)
        with at("data"):
            envelope["data"] = codec.write(record.value, format)
            if type in ("event", "events", "error"):
                codec.read(envelope["data"], format)  # These can be made with impossible contents.
    return envelope


def from_dict(data: object, kind: TypeForm[T]) -> T:
    """Read and check a record that is already parsed.

    :param data: The record, as :func:`to_dict` or ``json.loads`` gives it. It is not changed.
    :param kind: What it must hold, as for :func:`loads`.
    :returns: A value of that kind.
    :raises InvalidArgumentError: No record holds such a kind.
    :raises InvalidRecordError: The record is malformed, impossible, or of another kind.
    :raises NewerFormatError: A later release wrote it.

    >>> from halfpint import records
    >>> move = {"type": "play", "seat": 1, "cards": ["7g", "7r"], "table_cards": []}
    >>> records.from_dict({"format": 3, "type": "action", "data": move}, hp.Action)
    Play(seat=1, cards='7R 7G')
    """
    wanted = classes_of(kind)
    with refusing():
        format, envelope = _open(data)
        codec = _codec_of(_read_type(envelope["type"], types_holding(wanted)), format)
        with at("data"):
            value = codec.read(envelope["data"], format)
        if not isinstance(value, wanted):
            expected = tuple(each.__name__ for each in wanted)
            raise DataError("other_type", "data", actual=type(value).__name__, expected=expected)
        if (names := envelope.get("names")) is not None:
            with at("names"):
                read_list(names)
    record = Record(value, names=names, metadata=envelope.get("metadata"))
    return cast(T, record if is_record(kind) else value)


def _open(data: object) -> tuple[int, Mapping[str, Any]]:
    """The format comes first, since a newer one may have other keys."""
    if not isinstance(data, Mapping) or "format" not in data:
        raise DataError("not_record")
    with at("format"):
        format = read_number(data["format"], low=1)
    if format > FORMAT:
        raise NewerFormatError("newer", place="$.format", format=format, supported=FORMAT)
    return format, read_keys(data, ("format", "type", "data"), ("names", "metadata"))


def _read_type(type: Any, allowed: tuple[str, ...]) -> str:
    with at("type"):
        if isinstance(type, str) and type == "light_view":
            raise DataError("light_view")
        read_choice(type, {name: each for name, each in TYPES.items() if each.kind})
        if type not in allowed:
            raise DataError("other_type", actual=type, expected=allowed)
    return str(type)


def _codec_of(type: str, format: int) -> Codec:
    if format < TYPES[type].since:
        raise too_old(format, TYPES[type].since, "type")
    return TYPES[type].codec
