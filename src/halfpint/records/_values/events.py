"""Events. Their constructors check only types, so what is impossible is refused here."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from halfpint import (
    MAX_PLAYERS,
    MAX_ROUNDS,
    MAX_TABLE,
    BetsShown,
    CardsPlayed,
    Event,
    GameEnded,
    PredictionsShown,
    RoundDealt,
    RoundScored,
    StickersShown,
    hand_size,
)
from halfpint._checks import check_number, check_play, check_players, check_prediction, check_seat
from halfpint.records._converter import CONVERTER
from halfpint.records._places import at, fault
from halfpint.records._plain import read_list, require_length


def read_event(data: object) -> Event:
    read: Callable[[object, Any], Event] = CONVERTER.get_structure_hook(Event)
    event = read(data, Event)
    check_seat(getattr(event, "seat", 0))
    check_number(getattr(event, "round", 1), "round", 1, MAX_ROUNDS)
    match event:
        case RoundDealt():
            _check_dealt(event)
        case PredictionsShown(predictions):
            check_players(len(predictions))
            for tricks in predictions:
                check_prediction(tricks)
        case StickersShown(stickers, own):
            check_players(len(stickers))
            if own and own.sticker not in stickers:
                raise fault("inconsistent", "own")
        case BetsShown(bets):
            _check_seats(bets, len(bets), "bets")
        case CardsPlayed(_, cards, table_cards, combination):
            check_play(cards, table_cards, combination)
        case RoundScored(_, scores, totals):
            require_length(totals, check_players(len(scores)), "totals")
        case GameEnded(result):
            check_number(len(result.winners), "len(winners)", 1, len(result.totals) or 1)
            _check_seats(result.winners, len(result.totals), "winners")
    return event


def read_events(data: object) -> tuple[Event, ...]:
    events = []
    for position, entry in enumerate(read_list(data)):
        with at(position):
            events.append(read_event(entry))
    return tuple(events)


def _check_seats(seats: tuple[int, ...], players: int, name: str) -> None:
    check_players(players)
    for seat in seats:
        check_seat(seat, players, name)


def _check_dealt(event: RoundDealt) -> None:
    check_seat(event.dealer, MAX_PLAYERS, "dealer")
    if event.turned_up not in event.table or len(event.table) > MAX_TABLE:
        raise fault("inconsistent", "table")
    if event.hand_size != hand_size(len(event.table)):
        raise fault("inconsistent", "hand_size")
    if len(event.hand) not in (0, event.hand_size) or set(event.hand) & set(event.table):
        raise fault("inconsistent", "hand")
