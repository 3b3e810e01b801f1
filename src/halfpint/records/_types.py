"""The types of record, and what each one holds."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias, get_origin

import halfpint as hp
from halfpint._checks import wrong_type
from halfpint._codec.codecs import Codec
from halfpint._codec.hints import codec_of
from halfpint._codec.stored.light_views import LIGHT_VIEW

#: What a record can hold.
Recordable: TypeAlias = (
    hp.Game
    | hp.View
    | hp.RoundState
    | hp.Preview
    | hp.ScorePad
    | hp.Rules
    | hp.Deal
    | hp.Action
    | hp.Event
    | Sequence[hp.Event]
    | hp.HalfPintError
)


class RecordType(NamedTuple):
    #: What loading gives; nothing, if it cannot be loaded.
    kind: Any
    codec: Codec
    #: The first format that has it.
    since: int = 1


def _holding(kind: Any, since: int = 1) -> RecordType:
    return RecordType(tuple if get_origin(kind) is tuple else kind, codec_of(kind), since)


TYPES = {
    "game": _holding(hp.Game),
    "view": _holding(hp.View),
    "pad": _holding(hp.ScorePad),
    "rules": _holding(hp.Rules),
    "deal": _holding(hp.Deal),
    "action": _holding(hp.Action),
    "event": _holding(hp.Event),
    "events": _holding(tuple[hp.Event, ...]),
    "error": _holding(hp.HalfPintError),
    "round_state": _holding(hp.RoundState, since=2),
    "preview": _holding(hp.Preview, since=2),
    "light_view": RecordType((), LIGHT_VIEW, since=2),
}


def type_of(value: object) -> str:
    if isinstance(value, tuple):
        for position, event in enumerate(value):
            if not isinstance(event, hp.Event):
                raise wrong_type(event, "Event", f"value[{position}]")
    for name, type in TYPES.items():
        if isinstance(value, type.kind):
            return name
    raise wrong_type(value, "Recordable", "value")


@lru_cache(maxsize=64)
def types_holding(classes: tuple[type, ...]) -> tuple[str, ...]:
    return tuple(
        name for name, type in TYPES.items() if any(issubclass(each, type.kind) for each in classes)
    )
