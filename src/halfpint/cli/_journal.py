"""The file beside a save that is being played: its lock, and the moves that the save lacks.

The save itself cannot carry the lock, since saving replaces it. The system lets go of a lock when
its process ends, so a journal that is left behind blocks nobody.
"""

from __future__ import annotations

import json
import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

import halfpint as hp
from halfpint import records
from halfpint.cli._shared import Refusal, Words, reading

_TITLE = b"halfpint play: the moves after "
_OPENING = os.O_RDWR | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_BINARY", 0)
# Windows keeps readers out of a locked range, so the range lies past any contents.
_LOCKED_BYTE = 2**30


class InUse(Refusal):
    """Another copy of the program is playing this save."""


class Journal:
    """Only one process at a time has a save's journal open."""

    def __init__(self, save: Path, say: Words) -> None:
        self._path = _beside(save)
        try:
            self._file = open(_claim(self._path), "r+b")  # noqa: SIM115
        except BlockingIOError:
            raise InUse(say("save_in_use", file=save)) from None
        except OSError as error:
            if not os.path.lexists(self._path):  # The trouble is with the save's folder.
                error.filename = os.fspath(save)
            raise
        if not _TITLE.startswith(self._file.read(len(_TITLE))):
            self._file.close()
            raise Refusal(say("not_a_save", file=self._path))
        self._share_with_owner_of(save)

    def _share_with_owner_of(self, save: Path) -> None:
        """Whoever may play the save must be able to take over a journal that is left behind."""
        if sys.platform != "win32":
            with suppress(OSError):
                saved, handle = save.stat(), self._file.fileno()
                os.fchown(handle, saved.st_uid if os.geteuid() == 0 else -1, saved.st_gid)
                os.fchmod(handle, stat.S_IMODE(saved.st_mode) | 0o600)

    @property
    def is_empty(self) -> bool:
        return self._file.seek(0, os.SEEK_END) == 0

    def add(self, action: hp.Action, before: hp.Game) -> None:
        heading = _heading(before) if self.is_empty else b""
        self._file.write(heading + json.dumps(records.to_dict(action)).encode() + b"\n")
        self._file.flush()
        os.fsync(self._file.fileno())

    def clear(self) -> None:
        self._file.truncate(0)

    def close(self) -> None:
        """Let go. Moves that never reached the save stay for the next start."""
        with self._file:
            if not self.is_empty:
                return
            if sys.platform == "win32":  # It removes no file that anyone has open.
                self._file.close()
            with suppress(OSError):
                self._path.unlink()


def caught_up(game: hp.Game, save: Path, say: Words) -> hp.Game:
    """The game of a save after the moves in its journal, if that goes on from just this game."""
    path, heading = _beside(save), _heading(game)
    if not os.path.isfile(path) or not os.path.getsize(path):
        return game
    with path.open("rb") as file, reading(path, say):
        if file.read(len(heading)) == heading:
            for line in file:
                if line.endswith(b"\n"):  # Else the crash came before the move was accepted.
                    game = hp.apply(game, records.loads(line, hp.Action))
    return game


def _beside(save: Path) -> Path:
    return Path(f"{os.path.realpath(save)}.moves")


def _heading(game: hp.Game) -> bytes:
    place = f"turn {game.turn} of seed {game.seed}, with {list(game.to_act)} to act\n"
    return _TITLE + place.encode()


def _claim(path: Path) -> int:
    """An open and locked file, or ``BlockingIOError``."""
    while True:
        handle = os.open(path, _OPENING, 0o600)
        if not _lock(handle):
            os.close(handle)
            raise BlockingIOError
        # Its last holder may have removed it between our opening and our locking.
        with suppress(FileNotFoundError):
            if os.path.samestat(os.fstat(handle), path.stat()):
                return handle
        os.close(handle)


def _lock(handle: int) -> bool:
    """Whether nobody else holds the lock. Some network drives have no locks, and so no holder."""
    try:
        if sys.platform == "win32":
            import msvcrt

            os.lseek(handle, _LOCKED_BYTE, os.SEEK_SET)
            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        if isinstance(error, BlockingIOError | PermissionError):
            return False
    os.lseek(handle, 0, os.SEEK_SET)
    return True
