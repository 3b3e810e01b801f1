"""Reading a file of bounded size, and replacing one in a single step."""

from __future__ import annotations

import errno
import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from halfpint import InvalidArgumentError
from halfpint._checks import wrong_type


def _path(path: str | os.PathLike[str]) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise wrong_type(path, "str | PathLike", "path")
    if isinstance(path, str) and path.lstrip("\ufeff \r\n").startswith("{") and '"' in path:
        # A slip for ``loads``. The OSError would quote the record, seed and all.
        raise InvalidArgumentError("type", name="path", expected="PathLike", actual="JSON")
    return Path(path)


def read_file(path: str | os.PathLike[str], limit: int) -> bytes:
    """One byte past the limit at most, which is enough to refuse the file."""
    with _path(path).open("rb") as file:
        return file.read(limit + 1)


def replace_file(path: str | os.PathLike[str], content: bytes) -> None:
    # Through a link, it is the file that is replaced, not the link.
    target = Path(os.path.realpath(_path(path)))
    try:
        # `Path` drops the closing slash of a directory that may not exist yet.
        if not os.path.basename(path):
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        if target.exists() and not target.is_file():
            raise OSError(errno.EISDIR if target.is_dir() else errno.EINVAL, "Not a regular file")
        _replace(target, content)
    except OSError as error:
        # The caller has never heard of the temporary file.
        raise OSError(error.errno, error.strerror or str(error), os.fspath(path)) from error


def _replace(target: Path, content: bytes) -> None:
    handle, temporary = tempfile.mkstemp(dir=target.parent, prefix=".halfpint-", suffix=".tmp")
    try:
        with open(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(handle)
        with suppress(FileNotFoundError):
            shutil.copymode(target, temporary)
        os.replace(temporary, target)
    finally:
        Path(temporary).unlink(missing_ok=True)
