"""From a path or bytes to text."""

from __future__ import annotations

import json
import os
from pathlib import Path

from halfpint import InvalidArgumentError
from halfpint._checks import quoted, wrong_type
from halfpint._files.errors import DataError, error_in


def read_text(path: str | os.PathLike[str], limit: int) -> str:
    """The text of a file, as :func:`decode` gives it."""
    with check_path(path).open("rb") as file:
        return decode(file.read(limit + 1), limit)


def decode(source: str | bytes, limit: int) -> str:
    """Text without its byte order mark, from UTF-8, UTF-16 or UTF-32.

    :raises DataError: ``too_large`` or ``encoding``.
    """
    if not isinstance(source, str | bytes | bytearray):
        raise wrong_type(source, "str | bytes", "text")
    if len(source) > limit:
        raise DataError("too_large", limit=limit)
    try:
        text = source if isinstance(source, str) else source.decode(json.detect_encoding(source))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding, "replace")
        raise error_in(before, len(before), "encoding") from None
    return text.removeprefix("\ufeff")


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
