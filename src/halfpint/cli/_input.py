"""Reading the file that a command names: notes or a record, or ``-`` for standard input."""

from __future__ import annotations

import re
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any, NamedTuple

import halfpint as hp
from halfpint import records
from halfpint.cli._journal import with_journal
from halfpint.cli._saves import players_of
from halfpint.cli._wording import CommandError, Words, complain, reading

# More than a record or notes may have, so the library refuses whatever is cut off here.
_MOST_BYTES = 2**26
# A brace, after any byte order mark and white space. Notes never begin with one.
_OPENS_A_RECORD = re.compile(rb"[\0\s\xef\xbb\xbf\xfe\xff]*\{")


class File:
    """It is read once, since standard input cannot be read again."""

    def __init__(self, path: str, say: Words) -> None:
        self.name = say("standard_input") if path == "-" else path
        self._path, self._say = path, say
        if path == "-":
            self._content = sys.stdin.buffer.read(_MOST_BYTES)
        else:
            with open(path, "rb") as file:
                self._content = file.read(_MOST_BYTES)

    def load(
        self, kind: Any, *, or_record: Any = None, seat: int | None = None
    ) -> records.Record[Any]:
        """Notes or a record of that kind, or a record of the kind ``or_record``."""
        record_of: Any = records.Record
        record: records.Record[Any]
        with reading(self.name, self._say):
            if is_record := _OPENS_A_RECORD.match(self._content):
                record = records.loads(self._content, record_of[kind | (or_record or kind)])
            else:
                record = records.loads_notes(self._content, record_of[kind], seat=seat)
        if is_record and isinstance(game := record.value, hp.Game) and self._path != "-":
            game = with_journal(game, Path(self._path), self._say, complain) or game
            record = records.Record(game, names=record.names, metadata=record.metadata)
        return record


class Opened(NamedTuple):
    value: hp.Game | hp.View | hp.ScorePad
    #: The names in the file, if it has any.
    names: tuple[str, ...] | None
    #: The seat of ``--seat``, or else that of a view.
    seat: int | None
    #: The seats that are not known to be bots.
    people: range
    say: Words


def open_game(options: Namespace, say: Words, *, needs_cards: bool) -> Opened:
    """The most that the file tells."""
    file = File(options.file, say)
    record = file.load(hp.Game | hp.View | hp.ScorePad)
    value = record.value
    say = say.about(value.players, record.names)
    seat = None if options.seat is None else say.read_seat(options.seat)
    players = players_of(record) if isinstance(value, hp.Game) else None
    people = range(players.humans if players else value.players)
    other_seat = isinstance(value, hp.View) and seat not in (None, value.seat)
    if other_seat or (isinstance(value, hp.ScorePad) and (needs_cards or seat is not None)):
        value = file.load(hp.Game | hp.View, seat=seat).value  # Or an error says what is missing.
    if isinstance(value, hp.View):
        if seat is not None and seat != value.seat:
            raise CommandError(say("other_view", file=file.name, name=say.names[seat]))
        seat = value.seat
    return Opened(value, record.names, seat, people, say)
