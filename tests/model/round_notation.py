"""A position as text."""

import re

from tests.model import cards
from tests.model.refusing import require
from tests.model.round import Position

NAMES = "table", "hands", "leader", "trick", "won", "streak", "points", "predictions", "bets"


def write(position):
    players, entries = len(position.hands), []
    for _, seat, own, used in position.trick:
        entries += ["-"] * ((seat - position.leader) % players - len(entries))
        entries.append(" + ".join(cards.name(group) for group in (own, used) if group))
    values = [
        cards.name(position.table),
        " | ".join(cards.name(hand) or "-" for hand in position.hands),
        write_numbers([position.leader]),
        " | ".join(entries),
        write_numbers(position.tricks_won, unless_all=0),
        write_numbers(position.streak or []),
        write_numbers(position.sticker_points, unless_all=0),
        write_numbers(position.predictions or []),
        write_numbers(position.bets, unless_all=None),
    ]
    parts = zip(NAMES, values, strict=True)
    return " / ".join(f"{name} {value}" for name, value in parts if value)


def write_numbers(numbers, unless_all=...):
    if set(numbers) == {unless_all}:
        return ""
    return " ".join("-" if number is None else str(number) for number in numbers)


def read(text):
    """Only the grammar is checked here."""
    require(len(text) <= 10_000, "bad_notation")
    parts = {}
    text = re.sub(f"[\r\n]{cards.SEPARATOR}*([A-Za-z]+)", end_of_line, text)
    for part in re.sub(cards.SEPARATOR, " ", text).split("/"):
        if part.strip():
            name, value = re.fullmatch(" *([A-Za-z]*) *[:=]?(.*)", part).groups()
            require(name.lower() in NAMES and name.lower() not in parts, "bad_notation")
            parts[name.lower()] = value
    require(parts.keys() >= {"table", "hands", "leader"}, "bad_notation")
    hands = [read_entry(entry) for entry in parts["hands"].split("|")]
    leaders = read_numbers(parts["leader"])
    require(len(leaders) == 1, "bad_notation")
    require("streak" not in parts or len(read_numbers(parts["streak"])) == 2, "bad_notation")
    trick = []
    for place, entry in enumerate(parts.get("trick", "").split("|")):
        own, plus, used = entry.partition("+")
        own, used = (cards.parse(own), cards.parse(used)) if plus else (read_entry(own), ())
        if own or used:
            seat = ((leaders[0] or 0) + place) % len(hands)
            trick.append(("play", seat, tuple(sorted(own)), tuple(sorted(used))))
    lists = [read_numbers(parts[name]) if name in parts else None for name in NAMES[4:]]
    return Position(read_entry(parts["table"]), hands, leaders[0], trick, *lists)


def end_of_line(found):
    """Before the name of a part it stands for a slash."""
    return "/" + found[1] if found[1].lower() in NAMES else found[0]


def read_entry(text):
    return () if text.strip() == "-" else cards.parse(text)


def read_numbers(text):
    words = text.replace("|", " ").split()
    require(all(re.fullmatch("-|-?[0-9]{1,16}", word) for word in words), "bad_notation")
    return [None if word == "-" else int(word) for word in words]
