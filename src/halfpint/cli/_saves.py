"""The file in which ``halfpint play`` keeps a game: one whole record."""

from __future__ import annotations

import errno
import os
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import NamedTuple

import attrs

import halfpint as hp
from halfpint import records
from halfpint.cli._journal import journal_of, with_journal
from halfpint.cli._options import BOT_NAME
from halfpint.cli._wording import CommandError, Words, reading

#: This key in a record's metadata marks a file that ``halfpint play`` may write to.
METADATA_KEY = "halfpint play"


class Players(NamedTuple):
    #: People take the first seats.
    humans: int
    bot: str


def players_of(record: records.Record[hp.Game]) -> Players | None:
    """Who plays a game that ``halfpint play`` saved; ``None`` for any other record."""
    game = record.value
    match (record.metadata or {}).get(METADATA_KEY):
        case {"humans": int(humans), "bot": str(bot)} if (
            1 <= humans <= game.players and BOT_NAME.fullmatch(bot) and game.seed is not None
        ):
            return Players(humans, bot)
    return None


def load(path: Path, say: Words) -> tuple[records.Record[hp.Game], Players]:
    if not path.is_file():
        raise CommandError(say("not_a_save", file=path))
    try:
        with reading(path, say):
            record = records.load(path, records.Record[hp.Game])
    except CommandError as error:
        raise CommandError(say("cannot_resume", problem=error)) from error
    if (players := players_of(record)) is None:
        raise CommandError(say("not_a_save", file=path))
    return record, players


def create_numbered(record: records.Record[hp.Game], like: Path, number: int) -> Path:
    """Save under the first free name from that number on: ``like-1.json``, ``like-2.json``."""
    while True:
        path = like.with_stem(f"{like.stem}-{number}")
        with suppress(FileExistsError):
            records.save(record, path, exclusive=True)
            return path
        number += 1


def locked(path: Path, say: Words) -> AbstractContextManager[object]:
    """Keep other copies of the program from playing this save. Needs filelock.

    The lock's file stays: if it were removed, two programs could each lock a file of that name.
    """
    from filelock import FileLock, Timeout

    try:
        return FileLock(f"{os.path.realpath(path)}.lock", blocking=False).acquire()
    except Timeout:
        raise CommandError(say("save_in_use", file=path)) from None


class Save:
    """A game in play, and its locked file. The record's names and metadata stay as they are."""

    def __init__(self, path: Path, say: Words, warn: Callable[[str], None]) -> None:
        if not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), os.fspath(path))
        self.path, self._say, self._warn = path, say, warn
        self._record, self.players = load(path, say)
        self.names = say.about(self._record.value.players, self._record.names).names
        self._content = path.read_bytes()
        recovered = with_journal(self._record.value, path, say, warn)
        #: The game now. :meth:`write` puts it in the file.
        self.game = recovered or self._record.value
        if recovered and self.write():
            journal_of(path).unlink(missing_ok=True)

    def write(self) -> bool:
        """Whether the file now holds the game. Windows replaces no file that a reader has open."""
        if self.game is self._record.value:
            return True
        record = attrs.evolve(self._record, value=self.game)
        try:
            found = self.path.read_bytes() if self.path.exists() else self._content
            # Ctrl-C may have come just after this very record was written.
            if found != self._content and found != records.dumps(record).encode():
                raise CommandError(self._say("save_changed", file=self.path))
            records.save(record, self.path)
            self._record, self._content = record, self.path.read_bytes()
        except OSError as error:
            cause = f"{self.path}: {error.strerror}"
            if isinstance(error, hp.HalfPintError):
                cause = self._say.describe(error)
            self._warn(self._say("not_saved", cause=cause))
        return self._record is record

    def close(self) -> None:
        """If the file cannot be written even now, keep the game in a new one beside it."""
        if not self.write():
            record = attrs.evolve(self._record, value=self.game)
            self.path, self._record = create_numbered(record, self.path, 2), record
            self._warn(self._say("saved_elsewhere", file=self.path))
