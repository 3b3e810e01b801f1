"""The score pad as a table for a fixed-width font."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

import halfpint as hp
from halfpint._words.catalogue import Language, phrase
from halfpint._words.layout import (
    NAME_WIDTH,
    check_width,
    column_widths,
    display_width,
    fits,
    split_evenly,
    table,
    table_width,
    wrap,
    wrap_heading,
)
from halfpint.text._pad_data import PadCell, PadData, PadRow, pad_data

_MARKS = {"hit": "*", "brawl": "!"}


def pad(
    pad: hp.ScorePad,
    *,
    names: Iterable[str] | None = None,
    lang: Language = "en",
    width: int = 80,
) -> str:
    """The score pad as a table. Names are wrapped and cut to fit ``width``; numbers never are.

    :param pad: The score pad.
    :param names: A name for each seat.
    :param lang: The language.
    :param width: The most columns in a line, from 20. Seats that do not fit get a table below.
    :returns: The lines.
    :raises InvalidArgumentError: if an argument has the wrong type, length or range.
    :raises InvalidCatalogueError: if there is no such language.

    >>> from halfpint import text
    >>> pad = hp.ScorePad(2, first_dealer=0).with_round([1, 1], [1, 0], [1, 2])
    >>> print(text.pad(pad.with_predictions([0, 2])))
    Round  Ursus Ale  Corax Dark
    ----------------------------
        1   1/1  50*    2/1  20
                +10
        2   -/0         -/2
    ----------------------------
      Run        10           0
    Total        60          20
    Place         1           2
    tricks won / predicted, then points; * hit, ! brawl
    Run: points for the longest run of hits and brawls
    +10: this round made the longest run longer
    Corax Dark deals round 2.
    """
    data, width = pad_data(pad, names=names, lang=lang), check_width(width)
    for most in range(pad.players, 0, -1):
        tables = "\n\n".join(_table(data, part, width) for part in split_evenly(pad.players, most))
        if fits(tables.split("\n"), width):
            break
    marks = ", ".join(f"{sign} {phrase(f'pad.{mark}', lang=lang)}" for mark, sign in _MARKS.items())
    cells, *legend = data.legend
    notes = [f"{cells}; {marks}", *legend, *data.notes, data.warning, data.result]
    return "\n".join([tables, *(line for note in notes for line in wrap(note, width))])


def _table(data: PadData, seats: range, width: int) -> str:
    rounds = [cells for each in data.rows for cells in _round(each, seats)]
    sums = [[each.label, *(f"{each.numbers[seat]} " for seat in seats)] for each in data.sums]
    titles = [data.round_heading, *(data.names[seat] for seat in seats)]
    widths = _fit(titles, column_widths(rounds + sums), width)
    headings = [wrap_heading(title, room, 3) for title, room in zip(titles, widths, strict=True)]
    # Headings differ in height, and all rest on the last line.
    head = list(zip_longest(*map(reversed, headings), fillvalue=""))[::-1]
    parts = (table(rows, ">" * len(widths), widths) for rows in (head, rounds, sums) if rows)
    return f"\n{'-' * table_width(widths)}\n".join(map("\n".join, parts))


def _round(line: PadRow, seats: range) -> Iterator[list[str]]:
    cells = [line.cells[seat] for seat in seats]
    yield [line.label, *map(_cell, cells)]
    if any(cell.run_points for cell in cells):
        yield ["", *(f"{cell.run_points:+} " if cell.run_points else "" for cell in cells)]


def _cell(cell: PadCell) -> str:
    points = "" if cell.points is None else cell.points
    return f"{cell.tricks} {points:>3}{_MARKS.get(cell.mark, ' ')}"


def _fit(titles: Sequence[str], least: list[int], width: int) -> list[int]:
    """Column widths: whole titles if they fit, else their longest words, else what is left."""
    whole = [min(display_width(title), NAME_WIDTH) for title in titles]
    words = [min(max(map(display_width, title.split()), default=0), NAME_WIDTH) for title in titles]
    widths = list(map(max, least, whole))
    for floor in (list(map(max, least, words)), least):
        while table_width(widths) > width and widths != floor:
            spare = [now - low for now, low in zip(widths, floor, strict=True)]
            widths[spare.index(max(spare))] -= 1
    return widths
