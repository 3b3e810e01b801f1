"""Stickers, and the rules' options as ``Rules`` declares them."""

from __future__ import annotations

import re
from typing import Any, TypeAlias

from attrs import evolve

import halfpint as hp
from halfpint import _checks
from halfpint._codec.codecs import (
    FLAG,
    FORMAT,
    TEXT,
    Codec,
    choice,
    either,
    named,
    nullable,
    stating,
    too_old,
)
from halfpint._codec.objects import Key, Keys, define, tag_of, union_of
from halfpint._codec.plain import read_choice
from halfpint._codec.stored.basics import CARD, COLOUR, PREDICTION, by_seat, listed, whole

VALUE = whole(1, 13)
EFFECT_KEYS: dict[type, Keys] = {
    hp.ShiftValue: {"by": whole(-12, 12)},
    hp.SetValue: {"value": VALUE},
    hp.SetColour: {"colour": COLOUR},
    hp.AnyColour: {},
    hp.WinTies: {},
    hp.RaiseKind: {},
    hp.TrickPoints: {"points": whole(-1_000_000, 1_000_000)},
}
EFFECTS_BY_TAG = {tag_of(kind): kind for kind in EFFECT_KEYS}
EFFECT = named("effect", union_of(EFFECT_KEYS))


def _write_id(id: str, format: int = FORMAT) -> str:
    """Release 1.0 refuses an accent that is a character of its own."""
    if format < 2 and not re.fullmatch(r"[\w-]+", id):
        raise too_old(format, 2)
    return id


STICKER_ID = named("sticker_id", stating(TEXT, minLength=1))
STICKER = define(
    "sticker",
    hp.Sticker,
    id=evolve(STICKER_ID, write=_write_id),
    min_prediction=PREDICTION,
    effect=EFFECT,
)
PLACEMENT = define("placement", hp.Placement, card=CARD, sticker=STICKER)
PLACEMENT_BY_ID = define(
    "placement_by_id", card=CARD, sticker=Key(STICKER_ID, get=lambda placed: placed.sticker.id)
)
PLACEMENTS = by_seat(nullable(PLACEMENT_BY_ID))
SavedPlacement: TypeAlias = dict[str, Any]
_SHEET = listed(STICKER, 0, 50)


def sticker_of(id: str, rules: hp.Rules) -> hp.Sticker:
    return read_choice(id, {sticker.id: sticker for sticker in rules.stickers})


def placement_of(saved: SavedPlacement | None, rules: hp.Rules) -> hp.Placement | None:
    return hp.Placement(saved["card"], sticker_of(saved["sticker"], rules)) if saved else None


def _option_key(name: str, option: _checks.Option) -> Key:
    default = getattr(hp.DEFAULT_RULES, name)
    codec: Codec = whole(*option.limits) if option.limits else FLAG
    if name == "stickers":
        codec = _SHEET
    elif isinstance(default, tuple):
        codec = listed(codec, len(default), len(default))
    return Key(
        nullable(codec) if option.optional else codec,
        "By card index." if name == "table_sizes" else "",
        since=option.since,
        before=default,
    )


OPTION_KEYS = {name: _option_key(name, option) for name, option in _checks.OPTIONS.items()}
RULES = define("rules", hp.Rules, **OPTION_KEYS)

_ANY_SHEET = Key(either({list: _SHEET, str: choice({"house": hp.HOUSE_STICKERS})}))
OPTIONS = define(
    "options",
    hp.Rules,
    "The rules that differ from the default.",
    **{
        name: evolve(key, optional=True)
        for name, key in (OPTION_KEYS | {"stickers": _ANY_SHEET}).items()
    },
)
