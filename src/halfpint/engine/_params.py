"""The params that several methods take, each with its shape and its meaning."""

from __future__ import annotations

import re
from typing import Annotated, Any, TypeAlias, TypedDict

from attrs import frozen

import halfpint as hp
from halfpint import records, text
from halfpint._checks import check_players, check_seat, check_seed, read_card, read_cards
from halfpint.engine._shapes import (
    OBJECT,
    TEXT,
    Shape,
    left_to_library,
    number,
    or_null,
    record,
    ref,
    whole,
)

_DECIMAL = "^[0-9]{1,78}$"


@frozen
class Param:
    """Marks an annotation as a param. If the annotation allows ``None``, the param takes null."""

    shape: Shape
    meaning: str


def _read_seed(data: object, _: str) -> int:
    is_decimal = isinstance(data, str) and re.fullmatch(_DECIMAL, data)
    return check_seed(int(str(data)) if is_decimal else whole(data))


def _read_rules(data: object, name: str) -> Any:
    options = OBJECT.read(data, name)
    house = options.get("stickers") == "house"
    base = records.to_dict(hp.Rules(stickers=hp.HOUSE_STICKERS if house else ()))["data"]
    given = {key: value for key, value in options.items() if not (house and key == "stickers")}
    return record("rules", hp.Rules).read(base | given, name)


def _read_names(data: Any, name: str) -> tuple[str, ...] | None:
    return records.Record(hp.DEFAULT_RULES, names=data).names


SEAT = left_to_library(ref("seat"), lambda data, name: check_seat(data, name=name))
CARD = Shape(ref("card"), lambda data, _: read_card(data))
CARDS = Shape(
    {"anyOf": [ref("cards"), {"type": "string"}]},
    lambda data, name: read_cards(data) if isinstance(data, list) else TEXT.read(data, name),
)
SEED = Shape(
    {"anyOf": [{"type": "string", "pattern": _DECIMAL}, {"type": "integer", "minimum": 0}]},
    _read_seed,
)
_PLAYERS = Shape(
    number(hp.MIN_PLAYERS, hp.MAX_PLAYERS).schema, lambda data, _: check_players(whole(data))
)
RULES = Shape(ref("options"), _read_rules)

#: Every method takes these.
WORDING = {
    "lang": Param(
        Shape(TEXT.schema, lambda data, name: text.catalogue(TEXT.read(data, name))),
        'The language of words and of a refusal\'s message: "en", the default, or "de".',
    ),
    "names": Param(
        or_null(Shape(ref("names"), _read_names)),
        "A name for each seat, blank for a default one. If absent, those of the game or pad.",
    ),
}

GameId: TypeAlias = Annotated[str, Param(TEXT, "The id of an open game.")]
PadId: TypeAlias = Annotated[str, Param(TEXT, "The id of an open pad.")]
Seat: TypeAlias = Annotated[int, Param(SEAT, "The seat, from 0.")]
Viewer: TypeAlias = Annotated[int | None, Param(SEAT, "The seat that looks; null for a spectator.")]
Players: TypeAlias = Annotated[int, Param(_PLAYERS, "How many play.")]
Options: TypeAlias = Annotated[
    hp.Rules, Param(RULES, 'The rules that differ from the default; stickers may be "house".')
]
Since: TypeAlias = Annotated[int, Param(number(0), "How many events to skip.")]
Saved: TypeAlias = Annotated[str, Param(TEXT, "The text of a record.")]
Metadata: TypeAlias = Annotated[
    dict[str, Any] | None, Param(OBJECT, "The caller's own data. If absent, what was loaded.")
]
Format: TypeAlias = Annotated[int, Param(number(1, records.FORMAT), "The format to write.")]
NewId: TypeAlias = Annotated[
    str | None, Param(TEXT, "The id to open it under, refused if in use. If absent, a random one.")
]
Turn: TypeAlias = Annotated[int | None, Param(number(0), "Refuse unless this is the turn.")]
Epoch: TypeAlias = Annotated[int | None, Param(number(0), "Refuse unless this is the epoch.")]


class Guards(TypedDict, total=False):
    """What every change takes, so that a request that is repeated or late can be refused."""

    turn: Turn
    epoch: Epoch
