"""Between what is held and the text of its record."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypedDict

from halfpint import records
from halfpint._checks import MAX_COUNT, check_number
from halfpint.engine._methods import Call
from halfpint.engine._results import MetadataData, NamesData
from halfpint.engine._store import Held, T

#: The key of a record's metadata under which an epoch other than 0 outlasts a restart.
_EPOCH = "halfpint.epoch"


class Extras(TypedDict):
    """What a record holds besides its value."""

    names: NamesData | None
    metadata: MetadataData | None


def held_from(call: Call, record: records.Record[T]) -> Held[T]:
    """The names of the call, which must fit the seats, replace those of the record."""
    names = records.Record(record.value, names=call.names or record.names).names
    if record.metadata is None or _EPOCH not in record.metadata:
        return Held(record.value, names, record.metadata)
    metadata = dict(record.metadata)
    epoch = check_number(metadata.pop(_EPOCH), _EPOCH, 0, MAX_COUNT)
    return Held(record.value, names, metadata or None, epoch)


def extras_of(held: Held[T]) -> Extras:
    envelope = records.to_dict(held.value.rules, names=held.names, metadata=held.metadata)
    return {"names": envelope.get("names"), "metadata": envelope.get("metadata")}


def saved(call: Call, held: Held[T], metadata: Mapping[str, Any] | None, format: int) -> str:
    metadata = held.metadata if metadata is None else metadata
    if held.epoch:
        metadata = {**(metadata or {}), _EPOCH: held.epoch}
    return records.dumps(held.value, names=call.names, metadata=metadata, format=format)
