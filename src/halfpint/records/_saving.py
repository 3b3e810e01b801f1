"""Writing a file in a single step, so that it never holds half a record."""

from __future__ import annotations

import errno
import os
import stat
from contextlib import suppress
from pathlib import Path

from halfpint._files import check_path
from halfpint.records._drafts import draft_in
from halfpint.records._errors import CannotReplaceError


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
    with draft_in(target.parent, content) as draft:
        try:
            os.link(draft.path, target)
        except FileExistsError:
            raise
        except (OSError, AttributeError):
            # Pyodide and some file systems have no hard links. The file is empty for a moment.
            target.touch(0o600, exist_ok=False)
            os.replace(draft.path, target)


def _replace(target: Path, content: bytes, name: str) -> None:
    try:
        old = target.stat()
    except FileNotFoundError:
        old = None
    if old is not None:
        _check_writable(target, old)
    with draft_in(target.parent, content) as draft:
        if old is not None:
            _copy_access(target, old, draft.handle)
        try:
            os.replace(draft.path, target)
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
        _copy_attributes(target, draft)
    if hasattr(os, "chown"):
        # Only root may give a file away, and others only to a group of their own.
        for owner, group in (-1, old.st_gid), (old.st_uid, -1):
            with suppress(OSError):
                os.chown(draft, owner, group)
        if os.stat(draft).st_gid != old.st_gid:
            # To the old file, the members of this group were others.
            mode = mode & ~stat.S_IRWXG | (mode & stat.S_IRWXO) << 3
    os.chmod(draft, mode)


def _copy_attributes(source: Path, target: int | Path) -> None:
    with suppress(OSError):
        for name in os.listxattr(source):
            with suppress(OSError):
                os.setxattr(target, name, os.getxattr(source, name))
