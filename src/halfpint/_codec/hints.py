"""The codec of a type annotation."""

from __future__ import annotations

import inspect
from collections.abc import Sequence
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Required,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import attrs

import halfpint as hp
from halfpint._codec import codecs, plain
from halfpint._codec.codecs import Codec
from halfpint._codec.objects import Key, object_of
from halfpint._codec.stored import basics, errors, events, games, pads, plays, round_states, rules
from halfpint._codec.stored.views import TRICK, VIEW
from halfpint._files import DataError


def _read_as(kind: Any, reason: str) -> Any:
    def read(data: object) -> object:
        if not isinstance(data, kind) or isinstance(data, bool):
            raise DataError(reason)
        return data

    return read


_KNOWN: dict[object, Codec] = {
    bool: codecs.FLAG,
    str: codecs.TEXT,
    int: codecs.scalar({"type": "integer"}, plain.read_number),
    float: codecs.scalar({"type": "number"}, _read_as(int | float, "not_number")),
    NoneType: codecs.scalar({"type": "null"}, _read_as(NoneType, "inconsistent")),
    hp.Card: basics.CARD,
    tuple[hp.Card, ...]: basics.CARDS,
    hp.Kind: basics.KIND,
    hp.Phase: basics.PHASE,
    hp.Rules: rules.RULES,
    hp.Placement: rules.PLACEMENT,
    hp.Combination: plays.COMBINATION,
    hp.Preview: plays.PREVIEW,
    hp.Action: games.ACTION,
    hp.Deal: games.DEAL,
    hp.Game: games.GAME,
    hp.ScorePad: pads.PAD,
    hp.Result: pads.RESULT,
    hp.RoundState: round_states.ROUND_STATE,
    hp.Trick: TRICK,
    hp.View: VIEW,
    hp.Event: events.EVENT,
    tuple[hp.Event, ...]: events.EVENTS,
    hp.HalfPintError: errors.ERROR,
}


def codec_of(kind: Any) -> Codec:
    """``Annotated[T, codec]`` has that codec. A class of the caller's gets a key for each field."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Annotated, Required, NotRequired):
        given = [each for each in arguments[1:] if isinstance(each, Codec)]
        return given[-1] if given else codec_of(arguments[0])
    if known := _KNOWN.get(NoneType if kind is None else kind):
        return known
    if origin is Literal:
        return codecs.choice(arguments)
    if origin is dict:
        return codecs.OBJECT
    if origin in (list, tuple, Sequence):
        return codecs.list_of(codec_of(arguments[0]))
    if origin in (Union, UnionType) and NoneType in arguments:
        others = tuple(each for each in arguments if each is not NoneType)
        return codecs.nullable(codec_of(Union[others]))  # noqa: UP007
    if is_typeddict(kind) or attrs.has(kind):
        return _class_codec(kind)
    raise TypeError(f"no codec for {kind!r}")


def _class_codec(kind: Any) -> Codec:
    optional = getattr(kind, "__optional_keys__", ())
    keys = {
        name: Key(
            codec_of(hint),
            _remark(hint),
            optional=name in optional or get_origin(hint) is NotRequired,
        )
        for name, hint in get_type_hints(kind, include_extras=True).items()
    }
    summary = inspect.cleandoc(kind.__doc__ or "").split("\n\n")[0].replace("\n", " ")
    return codecs.named(kind.__name__, object_of(keys, kind if attrs.has(kind) else dict), summary)


def _remark(hint: object) -> str:
    """``Annotated[T, "text"]`` describes a key."""
    return next((each for each in getattr(hint, "__metadata__", ()) if isinstance(each, str)), "")
