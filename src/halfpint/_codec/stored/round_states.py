"""A round state is written with what follows from it, as a view is."""

from __future__ import annotations

from operator import itemgetter
from typing import Any

import halfpint as hp
from halfpint._codec.codecs import TEXT, nullable, verified
from halfpint._codec.objects import Key, define, derived
from halfpint._codec.stored.basics import (
    BETS,
    CARDS,
    PREDICTION,
    SEAT,
    TOTALS,
    TRICKS,
    by_seat,
    listed,
)
from halfpint._codec.stored.pads import SCORE
from halfpint._codec.stored.plays import LEGAL_ACTIONS, TRICK_PLAY, WINNING_SEAT, move_of
from halfpint._codec.stored.rules import PLACEMENT, RULES


def _rebuild(trick: Any, rules: hp.Rules, **others: Any) -> hp.RoundState:
    return hp.RoundState(**others, trick=[move_of(play, rules) for play in trick], rules=rules)


_STREAK = define(
    "streak",
    lambda seat, tricks: (seat, tricks),
    "Who has won how many tricks in a row.",
    seat=Key(SEAT, get=itemgetter(0)),
    tricks=Key(TRICKS, get=itemgetter(1)),
)
_ROUND_STATE = define(
    "round_state",
    _rebuild,
    "The play of one round, with open hands and no past.",
    notation=derived(TEXT, "The state on one line, without its stickers and rules.", get=str),
    table=CARDS,
    hands=by_seat(CARDS),
    leader=Key(nullable(SEAT), "null once the round is over, as is to_play."),
    to_play=derived(nullable(SEAT)),
    legal_actions=LEGAL_ACTIONS,
    trick=listed(TRICK_PLAY),
    winning_seat=WINNING_SEAT,
    tricks_won=by_seat(TRICKS),
    streak=nullable(_STREAK),
    brawler=derived(nullable(SEAT)),
    sticker_points=TOTALS,
    predictions=nullable(by_seat(PREDICTION)),
    bets=BETS,
    scores=derived(nullable(by_seat(SCORE))),
    stickers=listed(PLACEMENT),
    rules=RULES,
)
ROUND_STATE = verified(_ROUND_STATE)
