"""The params that several methods take: each a type, perhaps a codec, and what it means."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, TypeAlias, TypedDict, get_type_hints

from attrs import evolve

import halfpint as hp
from halfpint import records, text
from halfpint._checks import check_players, check_prediction, check_seat, read_card, read_cards
from halfpint._codec.codecs import TEXT, Codec, converted, either, list_of, nullable, number
from halfpint._codec.hints import codec_of
from halfpint._codec.leniency import lenient
from halfpint._codec.objects import Key
from halfpint._codec.stored import basics
from halfpint._codec.stored.rules import OPTION_KEYS, OPTIONS
from halfpint._files import DataError


def without_unset(data: Any, keys: Mapping[str, Key]) -> Any:
    """Generated clients write null for what is not set. It stays only where it means something."""

    def is_unset(name: str) -> bool:
        key = keys.get(name)
        return key is not None and key.optional and key.codec.empty is not None

    if not isinstance(data, dict):
        return data
    return {name: part for name, part in data.items() if part is not None or not is_unset(name)}


def stored(kind: Any) -> Codec:
    """The ``data`` of a record."""
    return lenient(codec_of(kind))


def _refused_by(check: Callable[[Any], object], codec: Codec) -> Codec:
    """The library has a code of its own, such as ``invalid_seat``, for what this cannot read."""

    def read(data: object, format: int = records.FORMAT) -> Any:
        try:
            return codec.read(data)
        except DataError:
            check(data)
            raise

    return evolve(codec, read=read)


def by_seat(codec: Codec) -> Codec:
    return list_of(codec, high=hp.MAX_PLAYERS)


def _read_options(data: object, format: int = records.FORMAT) -> Any:
    keys = {name: evolve(key, optional=True) for name, key in OPTION_KEYS.items()}
    return lenient(OPTIONS).read(without_unset(data, keys))


SEAT = _refused_by(check_seat, basics.SEAT)
CARD = _refused_by(read_card, basics.CARD)
CARDS = either({list: _refused_by(read_cards, basics.CARDS), str: TEXT})
RULES = evolve(OPTIONS, read=_read_options)
LANGUAGE = converted(TEXT, read=text.catalogue)
PREDICTIONS = by_seat(nullable(_refused_by(check_prediction, basics.PREDICTION)))
BETS = by_seat(nullable(SEAT))
NUMBERS = by_seat(codec_of(int))

GameId: TypeAlias = Annotated[str, "The id of an open game."]
PadId: TypeAlias = Annotated[str, "The id of an open pad."]
AnyGame: TypeAlias = Annotated[str | None, "The id of an open game."]
AnyPad: TypeAlias = Annotated[str | None, "In place of a game, the id of an open pad."]
NewId: TypeAlias = Annotated[
    str | None, "The id to open it under, refused if in use. If absent, a random one."
]
# A host relays a spectator's request with null, and the library then says why it refuses.
Seat: TypeAlias = Annotated[int, evolve(SEAT, read=nullable(SEAT).read), "The seat, from 0."]
Viewer: TypeAlias = Annotated[int | None, SEAT, "The seat that looks; null for a spectator."]
Players: TypeAlias = Annotated[int, _refused_by(check_players, basics.PLAYERS), "How many play."]
Options: TypeAlias = Annotated[hp.Rules, RULES, "The rules that differ from the default."]
Since: TypeAlias = Annotated[int, number(0), "How many events to skip."]
Columns: TypeAlias = Annotated[int, number(20, 10_000), "The most columns in a line."]
Saved: TypeAlias = Annotated[str, "The text of a record."]
Metadata: TypeAlias = Annotated[
    dict[str, Any] | None, "The caller's own data. If absent, what was loaded."
]
Format: TypeAlias = Annotated[int, number(1, records.FORMAT), "The format to write."]
Turn: TypeAlias = Annotated[int | None, number(0), "Refuse unless this is the turn."]
Epoch: TypeAlias = Annotated[int | None, number(0), "Refuse unless this is the epoch."]

Predictions: TypeAlias = Annotated[
    Sequence[int | None] | None, PREDICTIONS, "By seat, the tricks predicted; null where missing."
]
Bets: TypeAlias = Annotated[
    Sequence[int | None] | None, BETS, "By seat, whom it bet against; null for no bet."
]
TricksWon: TypeAlias = Annotated[Sequence[int], NUMBERS, "By seat, the tricks won."]
Brawler: TypeAlias = Annotated[int | None, SEAT, "The seat that won a brawl."]
StickerPoints: TypeAlias = Annotated[
    Sequence[int] | None, NUMBERS, "By seat, the points from stickers in Happy Hour."
]


class Wording(TypedDict):
    """What every method takes."""

    lang: Annotated[
        text.Language, LANGUAGE, 'The language of words and refusals: "en", the default, or "de".'
    ]
    names: Annotated[
        tuple[str, ...] | None,
        basics.NAMES,
        "A name for each seat, blank for a default one. If absent, those of the game or pad.",
    ]


#: The params that go to the ``Call``, and not to the method's function.
CALL_PARAMS = {"turn": Turn, "epoch": Epoch, **get_type_hints(Wording, include_extras=True)}
#: What every change takes, so that a request that is repeated or late can be refused.
GUARDS = "turn", "epoch"
