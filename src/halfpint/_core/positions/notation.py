"""A round on one line: ``table 2R 9G / hands 4B | 12K 13K / leader 0 / trick 9R``."""

import re
from collections.abc import Iterable
from typing import Any

from halfpint._core.basics.actions import Play
from halfpint._core.basics.cards import (
    Card,
    check_notation_length,
    format_cards,
    read_card,
    words_in,
)
from halfpint._core.checks import quoted
from halfpint._core.errors import NotationError
from halfpint._core.seats import check_players, check_seat

_REQUIRED = ("table", "hands", "leader")
#: The constructor's argument for each part that is a list of numbers.
_NUMBERS = {
    "leader": "leader",
    "won": "tricks_won",
    "streak": "streak",
    "points": "sticker_points",
    "predictions": "predictions",
    "bets": "bets",
}
_LENGTHS = {"leader": 1, "streak": 2}
_PARTS = tuple(dict.fromkeys((*_REQUIRED, "trick", *_NUMBERS)))
_PART = re.compile(r"([A-Za-z]+)(?![A-Za-z]) ?[:=]?(.*)")
_NUMBER = re.compile(r"-?[0-9]{1,16}")
_NOTHING = "-"


def write_round(
    table: tuple[Card, ...],
    hands: tuple[tuple[Card, ...], ...],
    leader: int | None,
    trick: list[Play],
    **numbers: Iterable[int | None],
) -> str:
    """``numbers`` has the other parts, by name and in order. Empty ones are left out."""
    parts = {
        "table": _write_cards(table),
        "hands": " | ".join(map(_write_cards, hands)),
        "leader": _write_numbers([leader]),
        "trick": _write_trick(trick, len(hands)),
    } | {name: _write_numbers(values) for name, values in numbers.items()}
    return " / ".join(f"{name} {text}" for name, text in parts.items() if text)


def _write_cards(cards: tuple[Card, ...]) -> str:
    return format_cards(cards) or _NOTHING


def _write_numbers(numbers: Iterable[int | None]) -> str:
    return " ".join(_NOTHING if number is None else str(number) for number in numbers)


def _write_trick(trick: list[Play], players: int) -> str:
    entries: list[str] = []
    for move in trick:
        entries += [_NOTHING] * ((move.seat - trick[0].seat) % players - len(entries))
        entries.append(" + ".join(map(format_cards, filter(None, (move.cards, move.table_cards)))))
    return " | ".join(entries)


def read_round(text: str) -> dict[str, Any]:
    """The arguments of the state that the text describes."""
    parts = _split_parts(_on_one_line(text))
    table, hands = _read_cards(parts["table"]), list(map(_read_cards, parts["hands"].split("|")))
    numbers = {name: _read_numbers(parts[name], name) for name in parts if name in _NUMBERS}
    plays = _read_trick(parts.get("trick", ""))
    (leader,) = numbers.pop("leader")
    players = check_players(len(hands))
    first = 0 if leader is None else check_seat(leader, players, "leader")
    trick = [Play((first + after) % players, *play) for after, play in enumerate(plays)]
    arguments = {_NUMBERS[name]: values for name, values in numbers.items()}
    return {"table": table, "hands": hands, "leader": leader, "trick": trick, **arguments}


def _on_one_line(text: str) -> str:
    """A line that begins with a part's name begins that part. Any other goes on with the last."""
    check_notation_length(text)
    lines = []
    for line in re.split("[\r\n]", text):
        words = " ".join(words_in(line))
        found = _PART.match(words)
        lines.append(f"/ {words}" if found and found[1].lower() in _PARTS else words)
    return " ".join(filter(None, lines))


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


def _read_cards(text: str) -> list[Card]:
    return [] if text.strip() == _NOTHING else list(map(read_card, text.split()))


def _read_numbers(text: str, name: str) -> list[int | None]:
    words = text.replace("|", " ").split()
    for word in words:
        if word != _NOTHING and not _NUMBER.fullmatch(word):
            raise NotationError("numbers", name=name, text=quoted(word))
    if len(words) != _LENGTHS.get(name, len(words)):
        raise NotationError("count", name=name, count=_LENGTHS[name])
    return [None if word == _NOTHING else int(word) for word in words]


def _read_trick(text: str) -> list[tuple[list[Card], list[Card]]]:
    return [] if text.strip() in ("", _NOTHING) else list(map(_read_play, text.split("|")))


def _read_play(text: str) -> tuple[list[Card], list[Card]]:
    """The hand cards and the table cards."""
    own, plus, declared = text.partition("+")
    if not plus:
        return _read_cards(own), []
    return list(map(read_card, own.split())), list(map(read_card, declared.split()))
