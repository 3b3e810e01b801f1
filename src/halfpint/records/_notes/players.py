"""The players' names, and how a line names a seat."""

from __future__ import annotations

import json
import re
import unicodedata
from contextlib import suppress

from halfpint._checks import check_players, quoted
from halfpint._codec.stored.basics import MAX_NAME_LENGTH
from halfpint.records._notes.lines import NOTHING, QUOTES, Line

_PLAIN_NAME = re.compile(r"[^\W\d]\w*(?:[ '-]\w+)*")
#: A longer name would swell every line of bets.
_MAX_LABEL = 40


class Players:
    """Without names, the seats' numbers serve as names."""

    def __init__(self, count: int, names: tuple[str, ...] | None) -> None:
        self.count, self.names = count, names
        numbers = tuple(map(str, range(count)))
        self._folded = [_folded(name) for name in names or numbers]
        #: By seat: what the notes call it.
        self.labels = numbers if names is None else tuple(map(self._label, range(count), names))

    def _label(self, seat: int, name: str) -> str:
        written = _write_name(name)
        is_clear = self._folded.count(self._folded[seat]) == 1 and len(written) <= _MAX_LABEL
        return written if is_clear else f"@{seat}"

    def read_seat(self, line: Line, typed: str) -> int:
        seats = range(self.count)
        name = _folded(_read_name(line, typed))
        found = (
            [seat for seat in seats if typed == f"@{seat}"]
            or [seat for seat in seats if self._folded[seat] == name]
            or [seat for seat in seats if self._folded[seat].startswith(name)]
        )
        if len(found) != 1:
            known = self.labels if line.word == "dealer" else (*self.labels, NOTHING)
            raise line.error("player", text=quoted(typed), known=" | ".join(known))
        return found[0]

    def __str__(self) -> str:
        return str(self.count) if self.names is None else " | ".join(map(_write_name, self.names))


def read_players(line: Line) -> Players:
    entries = line.entries()
    with line.blamed():
        if len(entries) == 1 and entries[0].isdigit():
            return Players(check_players(line.read_number(entries[0])), None)
        count = check_players(len(entries))
        return Players(count, tuple(_read_name(line, entry) for entry in entries))


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _read_name(line: Line, typed: str) -> str:
    name = typed if typed and typed[0] not in QUOTES else None
    if name is None and len(typed) > 1 and typed[-1] in QUOTES:
        with suppress(ValueError):
            name = str(json.loads(f'"{typed[1:-1]}"', strict=False))
    if name is None or len(name) > MAX_NAME_LENGTH:
        raise line.misfit(typed)
    return name


def _write_name(name: str) -> str:
    if _PLAIN_NAME.fullmatch(name):
        return name
    return '"' + "".join(map(_escaped, name)) + '"'


def _escaped(character: str) -> str:
    is_plain = character.isprintable() and character not in QUOTES + "\\"
    return character if is_plain else json.dumps(character)[1:-1]
