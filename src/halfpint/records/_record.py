"""The envelope around every value: format, type, names and metadata."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib.resources import files
from types import UnionType
from typing import (
    TYPE_CHECKING,
    Any,
    Final,
    Generic,
    TypeAlias,
    TypeVar,
    Union,
    get_args,
    get_origin,
)

from attrs import field, frozen

from halfpint import (
    MAX_PLAYERS,
    Action,
    Combination,
    Deal,
    Event,
    Game,
    HalfPintError,
    InvalidArgumentError,
    Rules,
    Score,
    ScorePad,
    View,
)
from halfpint._checks import check_list, check_players, wrong_type
from halfpint.records._converter import CONVERTER, register, register_derived, unstructure
from halfpint.records._errors import ROOT, NewerFormatError, at, fault
from halfpint.records._events import read_event, read_events, rebuild_combination, write_combination
from halfpint.records._games import read_deal, read_game, write_deal, write_game
from halfpint.records._plain import (
    plain_copy,
    read_choice,
    read_keys,
    read_list,
    read_number,
    read_object,
    read_text,
    require_length,
)
from halfpint.records._refusals import read_error, write_error
from halfpint.records._scores import rebuild_pad, rebuild_score, write_pad, write_score
from halfpint.records._stand_in import rebuild_view
from halfpint.records._views import write_view

if TYPE_CHECKING:
    from typing_extensions import TypeForm

#: The format that this release writes. It reads this one and all before it.
FORMAT: Final = 1
MAX_NAME_LENGTH = 1_000
MAX_METADATA = 1_000_000

#: What a record can hold.
Recordable: TypeAlias = (
    Game | View | ScorePad | Rules | Deal | Action | Event | Sequence[Event] | HalfPintError
)

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

register(Deal, write_deal, read_deal)
register(Game, write_game, read_game)
register(HalfPintError, write_error, read_error)
register_derived(Combination, write_combination, rebuild_combination)
register_derived(Score, write_score, rebuild_score)
register_derived(ScorePad, write_pad, rebuild_pad)
register_derived(View, write_view, rebuild_view)

#: By the ``type`` of a record.
_CLASSES: dict[str, Any] = {
    "game": Game,
    "view": View,
    "pad": ScorePad,
    "rules": Rules,
    "deal": Deal,
    "action": Action,
    "event": Event,
    "events": tuple,
    "error": HalfPintError,
}
#: These types can be made with any contents, so they are checked on the way out too.
_CHECKING_READERS: dict[str, Callable[[object], object]] = {
    "event": read_event,
    "events": read_events,
    "error": read_error,
}


def _names(names: Iterable[str] | None) -> tuple[str, ...] | None:
    if names is None:
        return None
    with at("names"):
        given = check_list(names, "names", MAX_PLAYERS)
    for seat, name in enumerate(given):
        with at("names", seat):
            if len(read_text(name)) > MAX_NAME_LENGTH:
                raise fault("too_long", limit=MAX_NAME_LENGTH)
    return tuple(map(str.__str__, given))  # `str` would spell out an enum's member as `Class.NAME`.


def _metadata(metadata: Mapping[str, Any] | None) -> Mapping[str, Any] | None:
    if metadata is None:
        return None
    with at("metadata"):
        return read_object(plain_copy(metadata, MAX_METADATA, depth=1))


@frozen
class Record(Generic[T_co]):
    """A value with its players' names and the caller's metadata.

    Load a ``Record[Game]`` instead of a ``Game`` to get them back. Saving a record keeps them.

    >>> from halfpint import records
    >>> text = records.dumps(hp.ScorePad(2), names=["Ale", "Lager"], metadata={"table": 3})
    >>> record = records.loads(text, records.Record[hp.ScorePad])
    >>> record.names, record.metadata, record.value.totals
    (('Ale', 'Lager'), {'table': 3}, (0, 0))
    >>> records.dumps(record) == text
    True
    """

    #: The game, view or other value.
    value: T_co
    #: One name for each seat, or ``None``.
    names: tuple[str, ...] | None = field(default=None, kw_only=True, converter=_names)
    #: A copy of the caller's data, as JSON holds it, or ``None``.
    metadata: Mapping[str, Any] | None = field(
        default=None, kw_only=True, converter=_metadata, hash=False
    )

    def __attrs_post_init__(self) -> None:
        if isinstance(self.value, list):
            object.__setattr__(self, "value", tuple(self.value))
        _type_of(self.value)
        if self.names is not None:
            with at("names"):
                _check_count(self.names, self.value)


def _type_of(value: object) -> str:
    if isinstance(value, tuple):
        for position, event in enumerate(value):
            if not isinstance(event, Event):
                raise wrong_type(event, "Event", f"value[{position}]")
    for name, kind in _CLASSES.items():
        if isinstance(value, kind):
            return name
    raise wrong_type(value, "Recordable", "value")


def _check_count(names: tuple[str, ...], value: object) -> None:
    if isinstance(value, Game | View | ScorePad):
        require_length(names, value.players)
    elif isinstance(value, Deal):
        require_length(names, len(value.hands))
    check_players(len(names))


def to_dict(
    value: Recordable | Record[Recordable],
    *,
    names: Iterable[str] | None = None,
    metadata: Mapping[str, Any] | None = None,
) -> dict[str, Any]:
    """A record as plain data, for a framework that writes the JSON itself.

    ``names`` and ``metadata``, if given, replace those of a :class:`Record`.

    >>> from halfpint import records
    >>> records.to_dict(hp.Predict(0, 2))
    {'format': 1, 'type': 'action', 'data': {'type': 'predict', 'seat': 0, 'tricks': 2}}
    """
    if isinstance(value, Record):
        names = value.names if names is None else names
        metadata = value.metadata if metadata is None else metadata
        value = value.value
    record = Record(value, names=names, metadata=metadata)
    name = _type_of(record.value)
    envelope: dict[str, Any] = {"format": FORMAT, "type": name}
    if record.names is not None:
        envelope["names"] = list(record.names)
    if record.metadata is not None:
        envelope["metadata"] = record.metadata
    with at("data"):
        envelope["data"] = _write(record.value, name)
    return envelope


def _write(value: object, name: str) -> object:
    if name not in _CHECKING_READERS:
        return unstructure(value)
    try:
        data = unstructure(value)
    except (AttributeError, TypeError):
        raise fault("not_json", actual=type(value).__name__) from None
    _CHECKING_READERS[name](data)
    return data


def from_dict(data: object, kind: TypeForm[T]) -> T:
    """Read a record that is already parsed. ``kind`` is as for :func:`loads`.

    >>> from halfpint import records
    >>> move = {"type": "play", "seat": 1, "cards": ["7g", "7r"], "table_cards": []}
    >>> records.from_dict({"format": 1, "type": "action", "data": move}, hp.Action)
    Play(seat=1, cards='7R 7G')
    """
    wanted = _wanted(kind)
    envelope = _open(data)
    with at("type"):
        found = read_choice(envelope["type"], _CLASSES)
    name, allowed = envelope["type"], _types_for(wanted)
    if name not in allowed:
        raise fault("other_type", "type", actual=name, expected=allowed)
    with at("data"):
        if name in _CHECKING_READERS:
            value = _CHECKING_READERS[name](envelope["data"])
        else:
            value = CONVERTER.structure(envelope["data"], found)
    if not isinstance(value, wanted):
        expected = tuple(each.__name__ for each in wanted)
        raise fault("other_type", "data", actual=type(value).__name__, expected=expected)
    if (names := envelope.get("names")) is not None:
        with at("names"):
            read_list(names)
    record = Record(value, names=names, metadata=envelope.get("metadata"))
    result: Any = record if _is_record(kind) else value
    return result  # type: ignore[no-any-return]


def _open(data: object) -> Mapping[str, Any]:
    """The format comes first, since a newer one may have other keys."""
    if not isinstance(data, Mapping) or "format" not in data:
        raise fault("not_record")
    with at("format"):
        version = read_number(data["format"], low=1)
    if version > FORMAT:
        raise NewerFormatError("newer", place=f"{ROOT}.format", format=version, supported=FORMAT)
    return read_keys(data, ("format", "type", "data"), ("names", "metadata"))


def _is_record(kind: object) -> bool:
    return kind is Record or get_origin(kind) is Record


def _wanted(kind: Any) -> tuple[type, ...]:
    """The classes that the value may have."""
    if _is_record(kind):
        (kind,) = get_args(kind) or (Recordable,)
    members = get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)
    classes = []
    for member in members:
        if member in (tuple[Event, ...], Sequence[Event]):
            member = tuple
        if not isinstance(member, type) or not _types_for((member,)):
            name = getattr(member, "__name__", type(member).__name__)
            raise InvalidArgumentError("type", name="kind", expected="Recordable", actual=name)
        classes.append(member)
    return tuple(classes)


def _types_for(classes: tuple[type, ...]) -> tuple[str, ...]:
    return tuple(
        name for name, kind in _CLASSES.items() if any(issubclass(each, kind) for each in classes)
    )


def json_schema(kind: TypeForm[Recordable | Record[Recordable]] = Record) -> dict[str, Any]:
    """The JSON Schema of the records that hold a ``kind``, or by default of all records.

    >>> from halfpint import records
    >>> records.json_schema(hp.View)["properties"]["type"]
    {'enum': ['view']}
    """
    text = (files("halfpint.records") / "schemas" / f"record-{FORMAT}.json").read_text(
        encoding="utf-8"
    )
    schema: dict[str, Any] = json.loads(text)
    schema["properties"]["type"] = {"enum": list(_types_for(_wanted(kind)))}
    return schema
