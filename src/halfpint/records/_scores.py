"""Scores and score pads. They are written out in full, and worked out again on loading."""

from __future__ import annotations

from typing import Any

from attrs import frozen

from halfpint import Rules, Score, ScorePad
from halfpint._kernel import add_round, check_outcome
from halfpint.records._converter import Excerpt, attributes, class_reader, structure
from halfpint.records._errors import at, fault
from halfpint.records._plain import read_keys

_ITEMS = ("tricks", "prediction", "bet", "brawl", "stickers", "hit", "mark")


def write_score(score: Score) -> dict[str, Any]:
    return {name: getattr(score, name) for name in (*_ITEMS, "total")}


def rebuild_score(data: object) -> Score:
    found = read_keys(data, _ITEMS, ["total"])
    score: Score = _read_items({name: found[name] for name in _ITEMS}, Score)
    return score


_read_items = class_reader(Score)


@frozen
class _Line(Excerpt):
    predictions: tuple[int | None, ...]
    bets: tuple[int | None, ...]
    tricks_won: tuple[int, ...]
    brawler: int | None
    sticker_points: tuple[int, ...]


@frozen
class _Pad(Excerpt):
    players: int
    rules: Rules
    rounds: tuple[_Line, ...]


def write_pad(pad: ScorePad) -> dict[str, Any]:
    return attributes(pad, "players", "rules") | write_scoring(pad) | attributes(pad, "result")


def write_scoring(pad: ScorePad) -> dict[str, Any]:
    return attributes(pad, "rounds", "totals", "standings", "near_gunfight")


def rebuild_pad(data: object) -> ScorePad:
    saved = structure(data, _Pad)
    with at("players"):
        pad = ScorePad(saved.players, rules=saved.rules)
    if len(saved.rounds) > pad.rules.rounds:
        raise fault("too_many", "rounds", limit=pad.rules.rounds)
    for position, line in enumerate(saved.rounds):
        entries = line.predictions, line.bets, line.tricks_won, line.brawler, line.sticker_points
        with at("rounds", position):
            # Unlike ScorePad.with_round, this keeps the rounds after the end of the game.
            pad = add_round(pad, check_outcome(pad.players, pad.rules, *entries))
    return pad
