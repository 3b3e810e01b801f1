"""Writing a file in a single step, so that it never holds half a record."""

from __future__ import annotations

import errno
import os
import re
import stat
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from pathlib import Path

from halfpint._files import check_path
from halfpint.records._errors import CannotReplaceError

_HAS_LOCKS = sys.platform not in ("win32", "emscripten", "wasi")
if _HAS_LOCKS:
    import fcntl

_PREFIX, _SUFFIX = ".halfpint-", ".tmp"
_DRAFT = re.compile(rf"{re.escape(_PREFIX)}\w{{8}}{re.escape(_SUFFIX)}")
#: So that filling a directory with saves does not take quadratic time.
_MAX_LISTED = 2_000
_SECONDS_UNTIL_STALE = 3_600


def write_file(path: str | os.PathLike[str], content: bytes, *, exclusive: bool) -> None:
    named = check_path(path)
    try:
        # `Path` drops the closing slash of a directory that may not exist yet.
        if not os.path.basename(path):
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        if exclusive:
            _create(named, content)
        else:
            # Through a link, it is the file that is replaced, not the link.
            _replace(Path(os.path.realpath(named)), content, os.fspath(path))
    except CannotReplaceError:
        raise
    except OSError as error:
        # The caller has never heard of the draft.
        raise OSError(error.errno, error.strerror or str(error), os.fspath(path)) from error


def _create(target: Path, content: bytes) -> None:
    with _draft_in(target.parent, content) as (draft, _):
        try:
            os.link(draft, target)
        except FileExistsError:
            raise
        except (OSError, AttributeError):
            # Pyodide and some file systems have no hard links. The file is empty for a moment.
            target.touch(0o600, exist_ok=False)
            os.replace(draft, target)


def _replace(target: Path, content: bytes, name: str) -> None:
    try:
        old = target.stat()
    except FileNotFoundError:
        old = None
    if old is not None:
        _check_writable(target, old)
    with _draft_in(target.parent, content) as (draft, handle):
        if old is not None:
            _copy_access(target, old, handle)
        try:
            os.replace(draft, target)
        except PermissionError as error:
            raise CannotReplaceError("denied", path=name) from error


def _check_writable(target: Path, old: os.stat_result) -> None:
    """Renaming asks only the directory, and so would replace what `open` refuses."""
    if not stat.S_ISREG(old.st_mode):
        raise OSError(errno.EISDIR if target.is_dir() else errno.EINVAL, "Not a regular file")
    os.close(os.open(target, os.O_WRONLY))


def _copy_access(target: Path, old: os.stat_result, draft: int | Path) -> None:
    """Keep the extended attributes, access lists among them, the owner, the group and the mode."""
    mode = stat.S_IMODE(old.st_mode)
    if hasattr(os, "listxattr"):
        with suppress(OSError):
            for name in os.listxattr(target):
                with suppress(OSError):
                    os.setxattr(draft, name, os.getxattr(target, name))
    if hasattr(os, "chown"):
        # Only root may give a file away, and others only to a group of their own.
        for owner, group in (-1, old.st_gid), (old.st_uid, -1):
            with suppress(OSError):
                os.chown(draft, owner, group)
        if os.stat(draft).st_gid != old.st_gid:
            # To the old file, the members of this group were others.
            mode = mode & ~stat.S_IRWXG | (mode & stat.S_IRWXO) << 3
    os.chmod(draft, mode)


@contextmanager
def _draft_in(directory: Path, content: bytes) -> Iterator[tuple[Path, int | Path]]:
    """A private file with this content on disk. It is removed unless the caller renames it.

    With it comes a handle for changing its owner and mode, since others may be able to put a link
    in place of the path.
    """
    _clear_abandoned(directory)
    handle, name = tempfile.mkstemp(_SUFFIX, _PREFIX, directory)
    draft = Path(name)
    with ExitStack() as finish:
        finish.callback(draft.unlink, missing_ok=True)
        with open(handle, "wb") as file:
            if _HAS_LOCKS:
                # The lock says that the writer lives, so it must outlast the closing of `file`.
                finish.callback(os.close, held := os.dup(handle))
                with suppress(OSError):
                    fcntl.flock(held, fcntl.LOCK_EX)
            file.write(content)
            file.flush()
            os.fsync(handle)
        yield draft, held if _HAS_LOCKS else draft


def _clear_abandoned(directory: Path) -> None:
    """Remove the drafts that killed programs left."""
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
