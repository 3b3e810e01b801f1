"""The types of record: which class each one holds, and how its data is written and read."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

from halfpint import (
    Action,
    Combination,
    Deal,
    Event,
    Game,
    HalfPintError,
    Preview,
    RoundState,
    Rules,
    Score,
    ScorePad,
    View,
)
from halfpint._checks import wrong_type
from halfpint.records._converter import CONVERTER, register, register_derived, unstructure
from halfpint.records._values import (
    errors,
    events,
    games,
    pads,
    plays,
    round_states,
    view_loading,
    views,
)

#: What a record can hold.
Recordable: TypeAlias = (
    Game
    | View
    | RoundState
    | Preview
    | ScorePad
    | Rules
    | Deal
    | Action
    | Event
    | Sequence[Event]
    | HalfPintError
)

#: By the ``type`` of a record.
CLASSES: dict[str, Any] = {
    "game": Game,
    "view": View,
    "pad": ScorePad,
    "rules": Rules,
    "deal": Deal,
    "action": Action,
    "event": Event,
    "events": tuple,
    "error": HalfPintError,
    "round_state": RoundState,
    "preview": Preview,
}
#: The one type that is written but not read.
LIGHT_VIEW = "light_view"

#: These can be made with impossible contents, so they are checked on the way out too.
_CHECKING_READERS: dict[str, Callable[[object], object]] = {
    "event": events.read_event,
    "events": events.read_events,
    "error": errors.read_error,
}

register(Deal, games.write_deal, games.read_deal)
register(Game, games.write_game, games.read_game)
register(HalfPintError, errors.write_error, errors.read_error)
register_derived(Combination, plays.write_combination, plays.rebuild_combination)
register_derived(RoundState, round_states.write_round_state, round_states.rebuild_round_state)
register_derived(Score, pads.write_score, pads.rebuild_score)
register_derived(ScorePad, pads.write_pad, pads.rebuild_pad)
register_derived(View, views.write_view, view_loading.rebuild_view)


def type_of(value: object) -> str:
    if isinstance(value, tuple):
        for position, event in enumerate(value):
            if not isinstance(event, Event):
                raise wrong_type(event, "Event", f"value[{position}]")
    for type, kind in CLASSES.items():
        if isinstance(value, kind):
            return type
    raise wrong_type(value, "Recordable", "value")


@lru_cache(maxsize=64)
def types_holding(classes: tuple[type, ...]) -> tuple[str, ...]:
    return tuple(
        type for type, kind in CLASSES.items() if any(issubclass(each, kind) for each in classes)
    )


def write_data(type: str, value: object) -> object:
    data = unstructure(value)
    if type in _CHECKING_READERS:
        _CHECKING_READERS[type](data)
    return data


def read_data(type: str, data: object) -> object:
    if type in _CHECKING_READERS:
        return _CHECKING_READERS[type](data)
    return CONVERTER.structure(data, CLASSES[type])
