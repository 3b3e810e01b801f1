"""A view without the past rounds and the rules: what a screen draws now.

It is written after every move, so it never goes through the game's history.
"""

from __future__ import annotations

from operator import attrgetter

from attrs import evolve

import halfpint as hp
from halfpint._codec.codecs import FLAG, TEXT, nullable
from halfpint._codec.objects import Key, With, define
from halfpint._codec.stored import views
from halfpint._codec.stored.basics import CARDS, KIND, PREDICTION, ROUND, SEAT, SEATS, listed
from halfpint._codec.stored.games import ACTION
from halfpint._codec.stored.pads import RESULT, STANDINGS
from halfpint._codec.stored.plays import PLAYED, WINNING, judged_plays
from halfpint._codec.stored.rules import STICKER_ID


def _choices(view: hp.View) -> dict[str, object]:
    """The legal actions, without what they have in common: a hand can have over 100 plays."""
    actions = view.legal_actions
    stickers = (action.sticker for action in actions if isinstance(action, hp.PlaceSticker))
    alike: dict[tuple[hp.Kind, bool], list[str]] = {}
    for play, winning in judged_plays(view):
        combination = play.combination
        group = alike.setdefault((combination.kind, winning), [])
        group.append(" ".join(CARDS.write(combination.cards)))
    return {
        "predictions": [action.tricks for action in actions if isinstance(action, hp.Predict)],
        "stickers": dict.fromkeys(stickers),
        "bets": [action.against for action in actions if isinstance(action, hp.Bet)],
        "plays": [
            {"kind": kind, "winning": winning, "combinations": combinations}
            for (kind, winning), combinations in alike.items()
        ],
        "declare_table_cards": view.rules.declare_table_cards,
    }


def _stickers_in_sight(view: hp.View) -> list[hp.Placement]:
    played = (card for play in view.plays for card in play.cards)
    in_sight = {card.index for card in (*view.table, *view.hand, *played)}
    return [placed for placed in view.stickers if placed.card.index in in_sight]


def _last_trick(view: hp.View) -> With | None:
    if view.tricks:
        return With(view.tricks[-1], round=view.round)
    if view.history and (past := view.history[-1]).round == len(view.pad.rounds):
        return With(past.tricks[-1], round=past.round)
    return None


_PLAY_GROUP = define(
    "play_group",
    kind=KIND,
    winning=WINNING,
    combinations=Key(
        listed(TEXT, 1),
        'One for each play, as in "7R 7G 7B". Its cards that are not in the hand are table cards.',
    ),
)
_CHOICES = define(
    "choices",
    dict,
    "The viewer's legal moves.",
    predictions=listed(PREDICTION),
    stickers=Key(listed(STICKER_ID), "Each may go on any hand card. One may always skip."),
    bets=SEATS,
    plays=listed(_PLAY_GROUP),
    declare_table_cards=Key(FLAG, "Whether a play's action names its table cards."),
)
_PLAY = define(
    "light_play", seat=SEAT, **PLAYED, kind=Key(KIND, get=attrgetter("combination.kind"))
)

LIGHT_VIEW = define(
    "light_view",
    dict,
    "A view without the past rounds and the rules.",
    **views.WHOSE,
    rounds=Key(ROUND, "The length of the game.", get=attrgetter("rules.rounds")),
    **views.TURN,
    **views.TABLE,
    sealed=Key(
        nullable(ACTION),
        "The viewer's own move, while it waits to be shown.",
        get=lambda view: None if view.seat is None else view.sealed[view.seat],
    ),
    choices=Key(_CHOICES, get=_choices),
    **views.tricks_so_far(_PLAY, define("light_trick", **views.trick_keys(_PLAY))),
    last_trick=Key(
        nullable(define("last_trick", round=ROUND, **views.trick_keys(_PLAY))),
        "The trick finished last: until this round has one, the last of the round before.",
        get=_last_trick,
        since=3,
    ),
    **views.SHEETS,
    faces=Key(views.FACES, "What the stickered cards in sight count as.", get=_stickers_in_sight),
    **{name: evolve(key, get=attrgetter(f"pad.{name}")) for name, key in STANDINGS.items()},
    result=nullable(RESULT),
)
