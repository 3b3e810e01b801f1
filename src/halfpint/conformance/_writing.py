"""From this library's values to the kit's JSON.

The protocol fixes the keys, while values and records grow.
Only moves and effects are as in records.
"""

from __future__ import annotations

from enum import Enum
from operator import attrgetter
from typing import Any

import halfpint as hp
from halfpint._codec.objects import tag_of
from halfpint._codec.stored.games import ACTION
from halfpint._codec.stored.plays import move_of
from halfpint._codec.stored.rules import EFFECT
from halfpint.conformance._kit import Json

_PLAY = "cards table_cards combination.strength"
#: By class: the attributes that are written, as for `attributes`.
_KEYS: dict[type, str] = {
    hp.Deal: "turned_up table hands",
    hp.Placement: "card sticker.effect",
    hp.LegalPlay: _PLAY,
    hp.TrickPlay: f"seat {_PLAY}",
    hp.Preview: "table_cards combination.strength winning",
    hp.Score: "tricks prediction bet brawl stickers hit mark",
    hp.Result: "winners totals reason",
    hp.PendingRound: "predictions bets",
    hp.View: (
        "phase round turn dealer turned_up table hand hand_sizes to_act predictions bets trick "
        "tricks_won stickers"
    ),
    hp.RoundDealt: "round dealer turned_up table hand_size hand",
    hp.PredictionsShown: "predictions",
    hp.BetsShown: "bets",
    hp.StickerRevealed: "seat placement.sticker placement.card",
    hp.CardsPlayed: f"seat {_PLAY}",
    hp.TrickWon: "seat combination.cards combination.strength sticker_points",
    hp.BrawlWon: "seat",
    hp.RoundScored: "round scores totals",
    hp.GameEnded: "result",
}


def write(value: Any) -> Any:
    kind: type = type(value)
    if kind in _KEYS:
        tag = {"type": tag_of(kind)} if isinstance(value, hp.Event) else {}
        return tag | attributes(value, _KEYS[kind])
    match value:
        case tuple() | list():
            return [write(each) for each in value]
        case dict():
            return {key: write(each) for key, each in value.items()}
        case hp.Card():
            return str(value)
        case hp.Sticker():
            return value.id
        case Enum():
            return value.name.lower()
        case hp.StickersShown(stickers, own):
            return write({"type": "stickers_shown", "stickers": stickers, "own": own and own.card})
    if isinstance(value, hp.Action):
        return ACTION.write(value)
    return EFFECT.write(value) if isinstance(value, hp.Effect) else value


def attributes(value: object, names: str) -> Json:
    """``combination.strength`` is written under the key ``strength``."""
    return {name.split(".")[-1]: write(attrgetter(name)(value)) for name in names.split()}


def write_pad(pad: hp.ScorePad) -> Json:
    return {"totals": [list(line.totals) for line in pad.rounds], "result": write(pad.result)}


def write_pad_in_progress(pad: hp.ScorePad) -> Json:
    rounds = {"rounds": len(pad.rounds), "counted": sum(line.counted for line in pad.rounds)}
    return attributes(pad, "pending") | rounds | attributes(pad, "totals result dealer")


def write_state(state: hp.RoundState) -> Json:
    trick = [move_of(play, state.rules) for play in state.trick]
    keys = "table hands leader trick tricks_won streak sticker_points predictions bets"
    return attributes(state, keys) | {"trick": write(trick)}


def write_state_in_play(state: hp.RoundState) -> Json:
    return {
        "state": write_state(state),
        "to_play": state.to_play,
        "legal_actions": len(state.legal_actions),
    } | attributes(state, "winning_seat brawler scores")
