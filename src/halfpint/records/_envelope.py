"""Records as plain data: the format, type, names and metadata around a value's ``data``."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar, cast

from halfpint import View
from halfpint._checks import check_number, check_type
from halfpint._codec.codecs import FORMAT, Codec, too_old
from halfpint._codec.plain import at, read_choice, read_keys, read_list, read_number
from halfpint._files import DataError
from halfpint.records._errors import NewerFormatError, refusing
from halfpint.records._kinds import TypeForm, classes_of, is_record
from halfpint.records._metadata import write_metadata
from halfpint.records._record import Record
from halfpint.records._types import TYPES, Recordable, type_of, types_holding

T = TypeVar("T")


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
        envelope["metadata"] = write_metadata(record.metadata)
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
