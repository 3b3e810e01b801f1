"""Parsing TOML that people type, for rules files and catalogues."""

from __future__ import annotations

import re
import tomllib
from decimal import Decimal
from typing import Any

from halfpint._checks import quoted
from halfpint._files.errors import DataError
from halfpint._files.json_text import MAX_DEPTH

#: The parser takes quadratic time over a line of dotted keys.
MAX_LINE = 1_000

_POSITION = re.compile(r"\(at line (\d+), column (\d+)\)$")
_REPEATS = ("Cannot overwrite", "Cannot declare", "Cannot redefine", "Cannot mutate", "Duplicate")
# What comes before a fault in a key or a heading, and not in a value or a comment.
_START_OF_KEY = re.compile(r"""(?:[\w\s.\[-]|"[^"]*"|'[^']*')*""")


def parse_toml(text: str) -> dict[str, Any]:
    """The kind of line ending makes no difference.

    :raises DataError: ``long_line``; or ``too_deep``, ``toml_repeated``, ``toml_unquoted`` or
        ``toml_syntax``, with the parser's error as its ``__cause__``.
    """
    lines = re.split(r"\r\n?|\n", text)
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE:
            raise DataError("long_line", line=number, column=MAX_LINE + 1, limit=MAX_LINE)
    # Without the blank lines at the end, a list left open is blamed on its own line.
    lines = "\n".join(lines).rstrip().split("\n")
    try:
        # A float would pass for a whole number, and 1.000 may mean a thousand.
        return tomllib.loads("\n".join(lines), parse_float=Decimal)
    except RecursionError as error:
        raise DataError("too_deep", limit=MAX_DEPTH) from error
    except tomllib.TOMLDecodeError as error:
        raise _explained(str(error), lines) from error


def _explained(message: str, lines: list[str]) -> DataError:
    # Before Python 3.14, only the message has the position.
    found = _POSITION.search(message)
    row, column = map(int, found.groups()) if found else (len(lines), len(lines[-1]) + 1)
    line = lines[row - 1]
    reason = "toml_syntax"
    if message.startswith(_REPEATS):
        reason = "toml_repeated"
    elif _needs_quotes(line, column - 1) and not message.startswith("Invalid value"):
        reason = "toml_unquoted"
    return DataError(reason, line=row, column=column, text=quoted(line.strip()))


def _needs_quotes(line: str, position: int) -> bool:
    """Whether the parser stopped in a key, at a letter or an accent beyond ASCII."""
    character = line[position : position + 1]
    is_letter = not character.isascii() and f"a{character}".isidentifier()
    return is_letter and _START_OF_KEY.fullmatch(line, 0, position) is not None
