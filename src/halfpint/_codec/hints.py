"""The codec of a type annotation."""

from __future__ import annotations

import inspect
from collections.abc import Sequence
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import attrs

import halfpint as hp
from halfpint._codec import codecs, plain
from halfpint._codec.codecs import Codec
from halfpint._codec.objects import Key, object_of
from halfpint._codec.stored import basics, errors, events, games, pads, plays, round_states, rules
from halfpint._codec.stored.views import TRICK, VIEW


def _read_float(data: object) -> float:
    return data if isinstance(data, float) else plain.read_number(data)


_KNOWN: dict[object, Codec] = {
    bool: codecs.FLAG,
    str: codecs.TEXT,
    int: codecs.scalar({"type": "integer"}, plain.read_number),
    float: codecs.scalar({"type": "number"}, _read_float),
    NoneType: codecs.scalar({"type": "null"}, lambda data: plain.require_same(data, None)),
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
    """``Annotated[T, codec]`` has that codec. A TypedDict or attrs class is an object."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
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
    if not issubclass(kind, dict) and not attrs.has(kind):
        raise TypeError(f"no codec for {kind!r}")
    return _class_codec(kind)


def _class_codec(kind: Any) -> Codec:
    optional = getattr(kind, "__optional_keys__", ())
    keys = {
        name: Key(codec_of(hint), _remark(hint), optional=name in optional)
        for name, hint in get_type_hints(kind, include_extras=True).items()
    }
    summary = inspect.cleandoc(kind.__doc__ or "").split("\n\n")[0].replace("\n", " ")
    return codecs.named(kind.__name__, object_of(keys, kind if attrs.has(kind) else dict), summary)


def _remark(hint: object) -> str:
    """``Annotated[T, "text"]`` describes a key."""
    return next((each for each in getattr(hint, "__metadata__", ()) if isinstance(each, str)), "")
