"""D1: the players and their seats."""

from __future__ import annotations

from halfpint._core.checks import check_number, quoted
from halfpint._core.errors import InvalidPlayersError, InvalidSeatError

MIN_PLAYERS = 2
MAX_PLAYERS = 7


def check_players(players: object) -> int:
    return check_number(players, "players", MIN_PLAYERS, MAX_PLAYERS, InvalidPlayersError)


def no_such_seat(seat: int, players: int) -> InvalidSeatError:
    return InvalidSeatError("number", name="seat", low=0, high=players - 1, value=quoted(seat))


def check_seat(seat: object, players: int = MAX_PLAYERS, name: str = "seat") -> int:
    if type(seat) is int and 0 <= seat < players:
        return seat
    return check_number(seat, name, 0, players - 1, InvalidSeatError)
