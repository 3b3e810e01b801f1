"""Making people's text safe to show, and lining it up in columns."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import ceil

from halfpint._checks import check_number, check_type

# Controls, line separators, overrides of writing direction, and what XML or UTF-8 cannot carry.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_GAP = "  "
#: The most columns that a name takes in a table.
NAME_WIDTH = 24


def printable(text: str) -> str:
    """Replace line breaks, and characters that could control a terminal, with U+FFFD.

    Markup is left alone: escape the result as usual before it goes into HTML.

    :param text: What somebody typed, such as a name.
    :returns: The text, character for character.
    :raises InvalidArgumentError: if ``text`` is not text.

    >>> from halfpint import text
    >>> text.printable("Zoë\\x1b[2J")
    'Zoë\ufffd[2J'
    """
    return _UNSAFE.sub("\ufffd", check_type(text, str, "text"))


def marked(text: str, mark: str) -> str:
    """With its footnote's mark, if it has one."""
    return f"{text} [{mark}]" if mark else text


def check_width(width: int) -> int:
    return check_number(width, "width", 20, 10_000)


def display_width(text: str) -> int:
    """How many columns of a terminal the text takes."""
    return sum(
        2 if unicodedata.east_asian_width(char) in "WF" else 1
        for char in text
        if unicodedata.category(char) not in ("Mn", "Me", "Cf")
    )


def shorten(text: str, room: float, measure: Callable[[str], float] = display_width) -> str:
    if measure(text) <= room:
        return text
    used = measure("…")
    kept = []
    for char in text:
        if (used := used + measure(char)) > room:
            break
        kept.append(char)
    return "".join(kept).rstrip() + "…"


def wrap(text: str, room: float, measure: Callable[[str], float] = display_width) -> list[str]:
    """Break text at spaces. A word that is too long keeps a line to itself."""
    lines: list[str] = []
    for word in text.split():
        if lines and measure(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def wrap_heading(
    name: str, room: float, most: int, measure: Callable[[str], float] = display_width
) -> list[str]:
    """A name over a column, on at most so many lines."""
    lines = wrap(name, room, measure)
    if len(lines) > most:
        lines[most - 1 :] = [" ".join(lines[most - 1 :])]
    return [shorten(line, room, measure) for line in lines]


def wrap_hanging(first: str, text: str, width: int) -> list[str]:
    """A paragraph whose later lines are indented as far as ``first`` reaches."""
    indent = display_width(first)
    lines = wrap(text, width - indent)
    return [(" " * indent if number else first) + line for number, line in enumerate(lines)]


def table(rows: Sequence[Sequence[str]], align: str, widths: Sequence[int] = ()) -> list[str]:
    """``align`` has ``<`` or ``>`` for each column. By default it is as wide as its widest cell."""

    def padded(cell: str, width: int, side: str) -> str:
        space = " " * (width - display_width(cell))
        return cell + space if side == "<" else space + cell

    widths = widths or column_widths(rows)
    return [_GAP.join(map(padded, cells, widths, align)).rstrip() for cells in rows]


def fits(lines: Iterable[str], width: int) -> bool:
    return all(display_width(line) <= width for line in lines)


def column_widths(rows: Sequence[Sequence[str]]) -> list[int]:
    return [max(map(display_width, column)) for column in zip(*rows, strict=True)]


def table_width(widths: Sequence[int]) -> int:
    return sum(widths) + len(_GAP) * (len(widths) - 1)


def split_evenly(count: int, most: int) -> list[range]:
    """Columns shared out evenly among as few tables as hold at most so many each."""
    tables = ceil(count / max(most, 1))
    starts = [ceil(count * table / tables) for table in range(tables + 1)]
    return [range(start, stop) for start, stop in pairwise(starts)]
