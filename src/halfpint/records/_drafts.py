"""The temporary file that a save is written to, and clearing those that killed programs left."""

from __future__ import annotations

import os
import re
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

_HAS_LOCKS = sys.platform not in ("win32", "emscripten", "wasi")
if _HAS_LOCKS:
    import fcntl

_PREFIX, _SUFFIX = ".halfpint-", ".tmp"
_DRAFT = re.compile(rf"{re.escape(_PREFIX)}\w{{8}}{re.escape(_SUFFIX)}")
#: So that filling a directory with saves does not take quadratic time.
_MAX_LISTED = 2_000
_SECONDS_UNTIL_STALE = 3_600


class Draft(NamedTuple):
    path: Path
    #: For changing its owner and mode: others may be able to put a link in place of the path.
    handle: int | Path


@contextmanager
def draft_in(directory: Path, content: bytes) -> Iterator[Draft]:
    """A private file with this content on disk. It is removed unless the caller renames it."""
    _clear_abandoned(directory)
    handle, name = tempfile.mkstemp(_SUFFIX, _PREFIX, directory)
    draft = Draft(Path(name), Path(name))
    with ExitStack() as finish:
        finish.callback(draft.path.unlink, missing_ok=True)
        with open(handle, "wb") as file:
            if _HAS_LOCKS:
                # The lock says that the writer lives, so it must outlast the closing of `file`.
                finish.callback(os.close, held := os.dup(handle))
                draft = Draft(draft.path, held)
                with suppress(OSError):
                    fcntl.flock(held, fcntl.LOCK_EX)
            file.write(content)
            file.flush()
            os.fsync(handle)
        yield draft


def _clear_abandoned(directory: Path) -> None:
    with suppress(OSError), os.scandir(directory) as entries:
        for entry in islice(entries, _MAX_LISTED):
            if _DRAFT.fullmatch(entry.name):
                with suppress(OSError):
                    if entry.is_file(follow_symlinks=False) and _is_abandoned(entry):
                        os.unlink(entry)


def _is_abandoned(draft: os.DirEntry[str]) -> bool:
    status = draft.stat()
    # A writer locks its draft before the first byte, so an empty one may not be locked yet.
    if not _HAS_LOCKS or not status.st_size:
        return time.time() - status.st_mtime > _SECONDS_UNTIL_STALE
    with open(draft, "rb") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
    return True
