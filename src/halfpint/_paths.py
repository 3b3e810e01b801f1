"""Checking a caller's path, and reading a file of bounded size."""

from __future__ import annotations

import os
from pathlib import Path

from halfpint import InvalidArgumentError
from halfpint._checks import quoted, wrong_type


def check_path(path: str | os.PathLike[str]) -> Path:
    name = os.fspath(path) if isinstance(path, str | os.PathLike) else None
    if not isinstance(name, str):
        raise wrong_type(path, "str | PathLike", "path")
    if isinstance(path, str) and path.lstrip("\ufeff \r\n").startswith("{") and '"' in path:
        # A slip for `loads`. The OSError would quote the record, seed and all.
        raise InvalidArgumentError("type", name="path", expected="PathLike", actual="JSON")
    if not _can_name_a_file(name):
        raise InvalidArgumentError("type", name="path", expected="file name", actual=quoted(name))
    return Path(name)


def _can_name_a_file(name: str) -> bool:
    try:
        return b"\0" not in os.fsencode(name)
    except UnicodeEncodeError:
        return False


def read_file(path: str | os.PathLike[str], limit: int) -> bytes:
    """One byte past the limit at most, which is enough to refuse the file."""
    with check_path(path).open("rb") as file:
        return file.read(limit + 1)
