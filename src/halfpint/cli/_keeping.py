"""Keeping a game on disk move by move, at a cost that does not grow with the game."""

from __future__ import annotations

import errno
import os
from pathlib import Path

import attrs

import halfpint as hp
from halfpint import records
from halfpint.cli._journal import Journal, caught_up
from halfpint.cli._shared import Refusal, Words

# Writing the record costs the whole game. So it is written after every move for this many rounds,
# and for each time as many it may lag one round behind the journal.
_USUAL_ROUNDS = hp.DEFAULT_RULES.rounds


class Keeper:
    """Only the game in the record ever changes: its names and metadata stay as they are."""

    def __init__(
        self, path: Path, record: records.Record[hp.Game], journal: Journal, say: Words
    ) -> None:
        """The record must have been read or written while the journal was open."""
        if not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), os.fspath(path))
        self.path, self.game = path, caught_up(record.value, path, say)
        self._record, self._journal, self._say = record, journal, say
        self._content = path.read_bytes()
        self._next_writing = self.game.round

    def play(self, action: hp.Action) -> None:
        game = hp.apply(self.game, action)
        if game.round >= self._next_writing or game.result is not None:
            self.keep(game)
        else:
            self._journal.add(action, self.game)
            self.game = game

    def keep(self, game: hp.Game) -> None:
        """Go on from any game, and write its record."""
        if self.path.exists() and self.path.read_bytes() != self._content:
            raise Refusal(self._say("save_changed", file=self.path))
        records.save(attrs.evolve(self._record, value=game), self.path)
        self.game, self._content = game, self.path.read_bytes()
        self._journal.clear()
        self._next_writing = game.round + (game.round - 1) // _USUAL_ROUNDS

    def close(self) -> None:
        """Bring the record up to date."""
        if not self._journal.is_empty:
            self.keep(self.game)
