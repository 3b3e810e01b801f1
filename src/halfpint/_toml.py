"""Parsing TOML that people type, for rules files and catalogues. Callers bound its size."""

from __future__ import annotations

import re
import tomllib
from decimal import Decimal
from typing import Any, Literal

#: The parser takes quadratic time over a line of dotted keys.
MAX_LINE = 1_000

_POSITION = re.compile(r"\(at line (\d+), column (\d+)\)$")
_REPEATS = ("Cannot overwrite", "Cannot declare", "Cannot redefine", "Cannot mutate", "Duplicate")
# What comes before a fault in a key or a heading, and not in a value or a comment.
_START_OF_KEY = re.compile(r"""(?:[\w\s.\[-]|"[^"]*"|'[^']*')*""")

Cause = Literal["long_line", "too_deep", "repeated", "unquoted", "syntax"]


class TomlError(Exception):
    """Why and where the text was refused. Callers turn it into a coded error of their own."""

    def __init__(self, cause: Cause, line: int, column: int, text: str, detail: str = "") -> None:
        super().__init__(detail)
        self.cause = cause
        self.line = line
        self.column = column
        #: The line as typed.
        self.text = text


def parse_toml(text: str) -> dict[str, Any]:
    """A byte order mark and the kind of line ending make no difference."""
    lines = re.split(r"\r\n?|\n", text.removeprefix("\ufeff"))
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE:
            raise TomlError("long_line", number, MAX_LINE + 1, line)
    # Without the blank lines at the end, a list left open is blamed on its own line.
    lines = "\n".join(lines).rstrip().split("\n")
    try:
        # A float would pass for a whole number, and 1.000 may mean a thousand.
        return tomllib.loads("\n".join(lines), parse_float=Decimal)
    except RecursionError as error:
        raise TomlError("too_deep", 1, 1, lines[0], str(error)) from None
    except tomllib.TOMLDecodeError as error:
        raise _explained(str(error), lines) from None


def _explained(message: str, lines: list[str]) -> TomlError:
    # Before Python 3.14, only the message has the position.
    found = _POSITION.search(message)
    row, column = map(int, found.groups()) if found else (len(lines), len(lines[-1]) + 1)
    line = lines[row - 1]
    cause: Cause = "syntax"
    if message.startswith(_REPEATS):
        cause = "repeated"
    elif _needs_quotes(line, column - 1) and not message.startswith("Invalid value"):
        cause = "unquoted"
    return TomlError(cause, row, column, line, message)


def _needs_quotes(line: str, position: int) -> bool:
    """Whether the parser stopped in a key, at a letter or an accent beyond ASCII."""
    character = line[position : position + 1]
    is_letter = not character.isascii() and f"a{character}".isidentifier()
    return is_letter and _START_OF_KEY.fullmatch(line, 0, position) is not None
