"""A round on one line: ``table 2R 9G / hands 4B | 12K 13K / leader 0 / trick 9R``."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from halfpint._core.actions import Play
from halfpint._core.cards import Card, format_cards, words_in
from halfpint._core.checks import check_list, quoted
from halfpint._core.errors import NotationError
from halfpint._core.seats import MAX_PLAYERS, check_players, check_seat
from halfpint._core.tricks import move_behind

if TYPE_CHECKING:
    from halfpint._core.round_state import RoundState

_REQUIRED = ("table", "hands", "leader")
#: The constructor's argument for each part that is a list of numbers.
_NUMBERS = {
    "won": "tricks_won",
    "streak": "streak",
    "points": "sticker_points",
    "predictions": "predictions",
    "bets": "bets",
}
_PARTS = (*_REQUIRED, "trick", *_NUMBERS)
_PART = re.compile(r"([A-Za-z]+)(?![A-Za-z]) ?[:=]?(.*)")
_NUMBER = re.compile(r"-?[0-9]{1,16}")
_NOTHING = "-"


def write_round(state: RoundState) -> str:
    """Parts that hold their default are left out."""
    parts = {
        "table": _write_cards(state.table),
        "hands": " | ".join(map(_write_cards, state.hands)),
        "leader": _write_numbers([state.leader]),
        "trick": _write_trick(state),
        "won": any(state.tricks_won) and _write_numbers(state.tricks_won),
        "streak": _write_numbers(state.streak or ()),
        "points": any(state.sticker_points) and _write_numbers(state.sticker_points),
        "predictions": _write_numbers(state.predictions or ()),
        "bets": set(state.bets) != {None} and _write_numbers(state.bets),
    }
    return " / ".join(f"{name} {text}" for name, text in parts.items() if text)


def _write_cards(cards: tuple[Card, ...]) -> str:
    return format_cards(cards) or _NOTHING


def _write_numbers(numbers: Iterable[int | None]) -> str:
    return " ".join(_NOTHING if number is None else str(number) for number in numbers)


def _write_trick(state: RoundState) -> str:
    entries: list[str] = []
    for play in state.trick:
        entries += [_NOTHING] * ((play.seat - state.trick[0].seat) % state.players - len(entries))
        move = move_behind(play, state.rules)
        entries.append(" + ".join(map(format_cards, filter(None, (move.cards, move.table_cards)))))
    return " | ".join(entries)


def read_round(text: str) -> dict[str, Any]:
    """The arguments of the state that the text describes."""
    parts = _split_parts(" ".join(words_in(text)))
    hands = [_cards(hand) for hand in parts["hands"].split("|")]
    players = check_players(len(hands))
    numbers = _read_numbers(parts["leader"], "leader")
    if len(numbers) != 1:
        raise NotationError("numbers", name="leader", text=quoted(parts["leader"].strip()))
    leader = None if numbers[0] is None else check_seat(numbers[0], players, "leader")
    return {
        "table": _cards(parts["table"]),
        "hands": hands,
        "leader": leader,
        "trick": _read_trick(parts.get("trick", ""), leader or 0, players),
        **{_NUMBERS[name]: _read_numbers(parts[name], name) for name in _NUMBERS if name in parts},
    }


def _split_parts(text: str) -> dict[str, str]:
    parts = {}
    for part in filter(None, map(str.strip, text.split("/"))):
        found = _PART.fullmatch(part)
        if not found or (name := found[1].lower()) not in _PARTS:
            raise NotationError("part", text=quoted(part), known=_PARTS)
        if name in parts:
            raise NotationError("repeated_part", name=name)
        parts[name] = found[2]
    for name in _REQUIRED:
        if name not in parts:
            raise NotationError("missing_part", name=name)
    return parts


def _cards(text: str) -> str:
    return "" if text.strip() == _NOTHING else text


def _read_numbers(text: str, name: str) -> list[int | None]:
    words = text.replace("|", " ").split()
    for word in words:
        if word != _NOTHING and not _NUMBER.fullmatch(word):
            raise NotationError("numbers", name=name, text=quoted(word))
    return [None if word == _NOTHING else int(word) for word in words]


def _read_trick(text: str, leader: int, players: int) -> list[Play]:
    entries = check_list(text.split("|") if _cards(text) else [], "trick", MAX_PLAYERS)
    moves = []
    for position, entry in enumerate(entries):
        cards, _, table_cards = _cards(entry).partition("+")
        moves.append(Play((leader + position) % players, cards, table_cards))
    return moves
