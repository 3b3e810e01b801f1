"""A view: all that a client draws, spelt out so that it needs no game logic.

Only the view is read, so nothing secret can get in. Stickers appear by id, since the sheet is
among the rules.
"""

from __future__ import annotations

from collections.abc import Iterable

import halfpint as hp
from halfpint._codec.codecs import FLAG, Codec, converted, nullable, verified
from halfpint._codec.objects import Key, Keys, With, define, derived
from halfpint._codec.stored.basics import (
    BETS,
    CARD,
    CARDS,
    COLOUR,
    COUNT,
    PHASE,
    PLAYERS,
    POINTS,
    PREDICTION,
    PREDICTIONS,
    ROUND,
    SEAT,
    SEATS,
    TRICKS,
    by_seat,
    listed,
)
from halfpint._codec.stored.games import ACTION
from halfpint._codec.stored.pads import RESULT, SCORING
from halfpint._codec.stored.plays import LEGAL_ACTIONS, TRICK_PLAY, WINNING_SEAT
from halfpint._codec.stored.rules import PLACEMENT_BY_ID, PLACEMENTS, RULES, STICKER_ID, VALUE
from halfpint._codec.stored.view_loading import SavedRound, SavedTrick, SavedView, rebuild_view
from halfpint._codec.stored.without_cards import ROUNDS_WITHOUT_CARDS


def _faces(stickers: Iterable[hp.Placement]) -> list[With]:
    by_card: dict[hp.Card, list[hp.Placement]] = {}
    for placed in stickers:
        by_card.setdefault(placed.card, []).append(placed)
    return [With(hp.card_face(card, stickers=by_card[card]), card=card) for card in sorted(by_card)]


def _history(view: hp.View) -> list[With]:
    rounds = zip(view.history, view.dealt_hands, strict=True)
    return [With(past, dealt_hand=hand) for past, hand in rounds]


def trick_keys(play: Codec) -> Keys:
    plays = listed(play, 1, hp.MAX_PLAYERS)
    return {"plays": plays, "winner": derived(SEAT), "sticker_points": derived(POINTS)}


def tricks_so_far(play: Codec, trick: Codec) -> Keys:
    return {
        "trick": Key(listed(play), "The current trick so far."),
        "winning_seat": WINNING_SEAT,
        "tricks": Key(listed(trick), "The round's finished tricks."),
        "tricks_won": derived(by_seat(TRICKS)),
    }


_BY_ID = converted(STICKER_ID, write=lambda sticker: sticker.id)
TRICK = define("trick", SavedTrick, **trick_keys(TRICK_PLAY))
_FACE = define(
    "face",
    card=CARD,
    value=VALUE,
    colour=Key(nullable(COLOUR), "null for any colour."),
    wins_ties=FLAG,
    raises=COUNT,
    points=POINTS,
)
_FINISHED_ROUND = define(
    "finished_round",
    SavedRound,
    round=derived(ROUND),
    dealer=derived(SEAT),
    turned_up=CARD,
    table=CARDS,
    dealt_hand=Key(CARDS, "The viewer's own."),
    predictions=by_seat(PREDICTION),
    bets=by_seat(SEAT),
    placements=PLACEMENTS,
    tricks=listed(TRICK, 1, hp.MAX_TRICKS),
    brawler=derived(nullable(SEAT)),
)

# The light view has these too.
FACES = converted(listed(_FACE), write=_faces)
WHOSE: Keys = {
    "seat": Key(nullable(SEAT), "null for a spectator."),
    "players": PLAYERS,
    "phase": PHASE,
    "round": derived(ROUND),
}
TURN: Keys = {"turn": derived(COUNT, "Send this back with a move."), "to_act": SEATS}
TABLE: Keys = {
    "dealer": derived(SEAT),
    "turned_up": nullable(CARD),
    "table": CARDS,
    "hand": CARDS,
    "hand_sizes": derived(by_seat(TRICKS)),
    "predictions": PREDICTIONS,
    "bets": BETS,
}
SHEETS: Keys = {
    "chosen_stickers": Key(
        by_seat(nullable(_BY_ID)), "The sticker that each seat was shown to use in this round."
    ),
    "placements": Key(PLACEMENTS, "Where those went, as far as the viewer knows."),
    "unused_stickers": derived(by_seat(listed(_BY_ID))),
}

_VIEW = define(
    "view",
    SavedView,
    "What one seat, or a spectator, knows.",
    **WHOSE,
    **TURN,
    first_dealer=SEAT,
    **TABLE,
    sealed=Key(by_seat(nullable(ACTION)), "Only ever the viewer's own move."),
    legal_actions=LEGAL_ACTIONS,
    **tricks_so_far(TRICK_PLAY, TRICK),
    **SHEETS,
    stickers=derived(listed(PLACEMENT_BY_ID), "All known to be in force, oldest first."),
    faces=derived(FACES, "What each stickered card counts as.", get=lambda view: view.stickers),
    history=Key(listed(_FINISHED_ROUND, 0, hp.MAX_ROUNDS), get=_history),
    rounds_without_cards=ROUNDS_WITHOUT_CARDS,
    pad=derived(define("scoring", **SCORING)),
    result=derived(nullable(RESULT)),
    rules=RULES,
)
VIEW = verified(converted(_VIEW, read=rebuild_view))
