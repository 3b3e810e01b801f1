"""Events. Their constructors check only types, so what is impossible is refused here."""

from __future__ import annotations

import halfpint as hp
from halfpint._checks import check_number, check_play, check_players, check_prediction, check_seat
from halfpint._codec.codecs import converted, named, nullable
from halfpint._codec.objects import Keys, union_of
from halfpint._codec.plain import MAX_ENTRIES, require_length
from halfpint._codec.stored.basics import (
    CARD,
    CARDS,
    POINTS,
    PREDICTION,
    ROUND,
    SEAT,
    TOTALS,
    by_seat,
    listed,
    whole,
)
from halfpint._codec.stored.pads import RESULT, SCORE
from halfpint._codec.stored.plays import COMBINATION, PLAYED
from halfpint._codec.stored.rules import PLACEMENT, STICKER
from halfpint._files import DataError

EVENT_KEYS: dict[type, Keys] = {
    hp.RoundDealt: {
        "round": ROUND,
        "dealer": SEAT,
        "turned_up": CARD,
        "table": CARDS,
        "hand_size": whole(hp.hand_size(hp.MAX_TABLE), hp.MAX_TRICKS),
        "hand": CARDS,
    },
    hp.PredictionsShown: {"predictions": by_seat(PREDICTION)},
    hp.StickersShown: {"stickers": by_seat(nullable(STICKER)), "own": nullable(PLACEMENT)},
    hp.BetsShown: {"bets": by_seat(SEAT)},
    hp.StickerRevealed: {"seat": SEAT, "placement": PLACEMENT},
    hp.CardsPlayed: {"seat": SEAT, **PLAYED, "combination": COMBINATION},
    hp.TrickWon: {"seat": SEAT, "combination": COMBINATION, "sticker_points": POINTS},
    hp.BrawlWon: {"seat": SEAT},
    hp.RoundScored: {"round": ROUND, "scores": by_seat(SCORE), "totals": TOTALS},
    hp.GameEnded: {"result": RESULT},
}


def _possible(event: hp.Event) -> hp.Event:
    check_seat(getattr(event, "seat", 0))
    check_number(getattr(event, "round", 1), "round", 1, hp.MAX_ROUNDS)
    match event:
        case hp.RoundDealt():
            _check_dealt(event)
        case hp.PredictionsShown(predictions):
            check_players(len(predictions))
            for tricks in predictions:
                check_prediction(tricks)
        case hp.StickersShown(stickers, own):
            check_players(len(stickers))
            if own and own.sticker not in stickers:
                raise DataError("inconsistent", "own")
        case hp.BetsShown(bets):
            _check_seats(bets, len(bets), "bets")
        case hp.CardsPlayed(_, cards, table_cards, combination):
            check_play(cards, table_cards, combination)
        case hp.RoundScored(_, scores, totals):
            require_length(totals, check_players(len(scores)), "totals")
        case hp.GameEnded(result):
            check_number(len(result.winners), "len(winners)", 1, len(result.totals) or 1)
            _check_seats(result.winners, len(result.totals), "winners")
    return event


def _check_seats(seats: tuple[int, ...], players: int, name: str) -> None:
    check_players(players)
    for seat in seats:
        check_seat(seat, players, name)


def _check_dealt(event: hp.RoundDealt) -> None:
    check_seat(event.dealer, hp.MAX_PLAYERS, "dealer")
    if event.turned_up not in event.table or len(event.table) > hp.MAX_TABLE:
        raise DataError("inconsistent", "table")
    if event.hand_size != hp.hand_size(len(event.table)):
        raise DataError("inconsistent", "hand_size")
    if len(event.hand) not in (0, event.hand_size) or set(event.hand) & set(event.table):
        raise DataError("inconsistent", "hand")


# The plain titles would hide a type of JavaScript.
EVENT = named("event", converted(union_of(EVENT_KEYS), read=_possible), title="GameEvent")
EVENTS = named("events", listed(EVENT, 0, MAX_ENTRIES), title="GameEvents")
