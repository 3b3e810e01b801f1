"""D1: the players and their seats."""

from collections.abc import Iterable

from halfpint._core.checks import MAX_COUNT, check_list, check_number, quoted
from halfpint._core.errors import InvalidPlayersError, InvalidSeatError

MIN_PLAYERS = 2
MAX_PLAYERS = 7


def check_players(players: object) -> int:
    return check_number(players, "players", MIN_PLAYERS, MAX_PLAYERS, InvalidPlayersError)


def no_such_seat(seat: int, players: int) -> InvalidSeatError:
    return InvalidSeatError("number", name="seat", low=0, high=players - 1, value=quoted(seat))


def check_seat(seat: object, players: int = MAX_PLAYERS, name: str = "seat") -> int:
    return check_number(seat, name, 0, players - 1, InvalidSeatError)


def check_by_seat(values: Iterable[int], name: str, low: int) -> tuple[int, ...]:
    """Whole numbers from ``low`` up, for a table of any size."""
    entries = check_list(values, name, MAX_PLAYERS)
    return tuple(check_number(value, name, low, MAX_COUNT) for value in entries)
