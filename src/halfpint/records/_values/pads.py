"""Scores and score pads. They are written out in full, and worked out again on loading."""

from __future__ import annotations

from typing import Any

from attrs import asdict, evolve, frozen

from halfpint import MAX_ROUNDS, PendingRound, Rules, Score, ScorePad
from halfpint._checks import check_players
from halfpint.records._converter import Excerpt, attributes, class_reader, structure
from halfpint.records._fields import FIELDS
from halfpint.records._places import at
from halfpint.records._plain import read_keys

_ITEMS = FIELDS[Score]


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
    first_dealer: int | None
    rounds: tuple[_Line, ...]
    pending: PendingRound | None


def write_pad(pad: ScorePad) -> dict[str, Any]:
    return {
        **attributes(pad, "players", "rules", "first_dealer", "dealer"),
        **write_scoring(pad),
        **attributes(pad, "pending", "result"),
    }


def write_scoring(pad: ScorePad) -> dict[str, Any]:
    return attributes(pad, "rounds", "totals", "standings", "near_gunfight")


def rebuild_pad(data: object) -> ScorePad:
    saved = structure(data, _Pad)
    # Under these rules no round comes after the end, so uncounted ones can be entered too.
    endless = evolve(saved.rules, rounds=MAX_ROUNDS, gunfight_run=None)
    with at("players"):
        check_players(saved.players)
    with at("first_dealer"):
        pad = ScorePad(saved.players, rules=endless, first_dealer=saved.first_dealer)
    for position, line in enumerate(saved.rounds):
        with at("rounds", position):
            pad = pad.with_round(**asdict(line))
    with at("pending"):
        return evolve(pad, rules=saved.rules, pending=saved.pending)
