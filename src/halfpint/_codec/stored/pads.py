"""Scores and score pads. They are written out in full, and worked out again on loading."""

from __future__ import annotations

from typing import Any

from attrs import evolve

import halfpint as hp
from halfpint._checks import check_players
from halfpint._codec.codecs import FLAG, FORMAT, named, nullable, too_old, verified
from halfpint._codec.objects import Key, define, derived, object_of
from halfpint._codec.plain import at
from halfpint._codec.stored.basics import (
    BETS,
    COUNT,
    ENDING,
    PLAYERS,
    POINTS,
    PREDICTIONS,
    SEAT,
    SEATS,
    TOTALS,
    TRICKS,
    by_seat,
    listed,
    whole,
)
from halfpint._codec.stored.rules import RULES

_ITEMS = dict.fromkeys(["tricks", "prediction", "bet", "brawl", "stickers"], POINTS)
SCORE = verified(define("score", hp.Score, **_ITEMS, hit=FLAG, mark=FLAG, total=derived(POINTS)))
RESULT = define(
    "result", hp.Result, winners=listed(SEAT, 1, hp.MAX_PLAYERS), totals=TOTALS, reason=ENDING
)
_STANDING = define(
    "standing",
    seat=SEAT,
    place=whole(1, hp.MAX_PLAYERS),
    total=POINTS,
    **dict.fromkeys(["run_points", "run", "longest_run", "gunfight_count", "brawls"], COUNT),
)
#: What a pad's line is worked out from.
ENTRY_KEYS = {
    "predictions": PREDICTIONS,
    "bets": BETS,
    "tricks_won": by_seat(TRICKS),
    "brawler": nullable(SEAT),
    "sticker_points": TOTALS,
}
_LINE = define(
    "pad_round",
    **ENTRY_KEYS,
    scores=derived(by_seat(SCORE)),
    totals=derived(TOTALS),
    counted=derived(FLAG, "false if a correction has ended the game earlier."),
)
_PENDING = define(
    "pending_round",
    hp.PendingRound,
    "What has been entered of the next round.",
    predictions=PREDICTIONS,
    bets=nullable(BETS),
)
STANDINGS = {
    "totals": derived(TOTALS),
    "standings": derived(by_seat(_STANDING), "Best first."),
    "near_gunfight": derived(SEATS, "The seats one hit from a gunfight."),
}
SCORING = {"rounds": Key(listed(_LINE, 0, hp.MAX_ROUNDS))} | STANDINGS


def _rebuild(
    players: int,
    rules: hp.Rules,
    first_dealer: int | None,
    rounds: tuple[dict[str, Any], ...],
    pending: hp.PendingRound | None,
) -> hp.ScorePad:
    # Under these rules no round comes after the end, so uncounted ones can be entered too.
    endless = evolve(rules, rounds=hp.MAX_ROUNDS, gunfight_run=None)
    with at("players"):
        check_players(players)
    with at("first_dealer"):
        pad = hp.ScorePad(players, rules=endless, first_dealer=first_dealer)
    for position, line in enumerate(rounds):
        with at("rounds", position):
            pad = pad.with_round(**line)
    with at("pending"):
        return evolve(pad, rules=rules, pending=pending)


_PAD = object_of(
    {
        "players": PLAYERS,
        "rules": RULES,
        "first_dealer": Key(nullable(SEAT), since=2, before=None),
        "dealer": derived(nullable(SEAT), "Of the round to be scored next.", since=2),
        **SCORING,
        "pending": Key(nullable(_PENDING), since=2, before=None),
        "result": derived(nullable(RESULT)),
    },
    _rebuild,
)


def _write(pad: hp.ScorePad, format: int = FORMAT) -> Any:
    data = _PAD.write(pad, format)
    if format < 2 and len(pad.rounds) > pad.rules.rounds:
        raise too_old(format, 2, "rounds", pad.rules.rounds)
    return data


PAD = named("pad", evolve(verified(_PAD), write=_write), title="ScorePad")
