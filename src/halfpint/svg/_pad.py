"""The score pad: a column for each seat and a line for each round."""

from __future__ import annotations

from collections.abc import Iterable

import halfpint as hp
from halfpint import text
from halfpint._words.layout import split_evenly, wrap_heading
from halfpint.svg._drawing import (
    BRASS,
    EDGE,
    FAINT_INK,
    INK,
    PAPER,
    SHADE,
    Stack,
    at,
    box,
    element,
    label,
    room_in,
    stroke,
    tooltip,
    width_estimator,
)

_LABELS, _ROW, _RUN_ROW, _NAME_ROW = 48, 28, 14, 15
_COLUMN, _NARROWEST_COLUMN, _NARROWEST_TABLE = 112, 72, 336
# A name is squeezed this far before it is cut.
_SQUEEZE = 0.85
_GREEN = "#1f7337"
_MARKS = {
    "hit": stroke("M-4 0l3 4 6-9", _GREEN, 2.5),
    "brawl": element(
        "path", d="M0-6 2-2 5-5 3-1 7 1 3 2 4 6 0 3-3 6-3 2-7 2-3-1-5-5-2-2z", fill="#b92b1c"
    ),
}
# Where a column's parts lie, measured from its middle.
_TRICKS_X, _NUMBERS_X, _MARK_X = -33, 20, 28


def pad(
    pad: hp.ScorePad,
    *,
    names: Iterable[str] | None = None,
    lang: text.Language = "en",
    width: int | None = None,
) -> str:
    """The score pad. Pointing at an entry shows its points item by item.

    :param pad: The score pad.
    :param names: A name for each seat.
    :param lang: The language.
    :param width: The width in pixels, from 320; seats that do not fit get a table below. By
        default it is as wide as one table needs.
    :returns: The picture.
    :raises InvalidArgumentError: if an argument has the wrong type, length or range.
    :raises InvalidCatalogueError: if there is no such language.

    >>> from halfpint import svg
    >>> svg.pad(hp.ScorePad(2).with_round([1, 1], [1, 0], [1, 2]), lang="de")
    '<svg ...><title>Wertungsblock</title>...</svg>'
    """
    data = text.pad_data(pad, names=names, lang=lang)
    roomy = max(_NARROWEST_TABLE, _LABELS + _COLUMN * pad.players)
    stack = Stack(roomy if width is None else room_in(width))
    stack.write(data.title, 18, INK, bold=True)
    for seats in split_evenly(pad.players, int((stack.room - _LABELS) // _NARROWEST_COLUMN)):
        table = _Table(data, seats, (stack.room - _LABELS) / len(seats))
        stack.add(at(0, 6, str(table)), table.height + 14)
    stack.write(data.result or data.warning, 14, INK, bold=True)
    for note in data.notes:
        stack.write(note, 13, INK)
    stack.add(_key_to_marks(lang), 22)
    for line in data.legend:
        stack.write(line, 12, FAINT_INK)
    return stack.framed(
        PAPER,
        data.title,
        language=text.catalogue(lang).language,
        description=text.pad(pad, names=data.names, lang=lang, width=200),
    )


def _key_to_marks(lang: text.Language) -> str:
    words = [text.phrase(f"pad.{mark}", lang=lang) for mark in _MARKS]
    return "".join(
        at(place * 120, 16, at(7, -4, sign), label(18, 0, words[place], 12, FAINT_INK, room=98))
        for place, sign in enumerate(_MARKS.values())
    )


class _Table(Stack):
    """The columns of some of the seats."""

    def __init__(self, data: text.PadData, seats: range, column: float) -> None:
        super().__init__(_LABELS + column * len(seats))
        self._data, self._column = data, column
        self._middles = {seat: _LABELS + column * (n + 0.5) for n, seat in enumerate(seats)}
        self._add_names()
        top = self.height
        for row in data.rows:
            self._add_round(row)
        self._add_rule()
        for line in data.sums:
            self._add_sum(line)
        sides = (x - column / 2 for x in self._middles.values())
        self.add(stroke("".join(f"M{x:g} 0V{top - self.height:g}" for x in sides), EDGE, 0.5), 0)

    def _add_rule(self) -> None:
        self.add(stroke(f"M0 0h{self.room:g}", INK, 1.5), 1)

    def _add_names(self) -> None:
        room, names = self._column - 4, self._data.names
        lines = {
            seat: wrap_heading(names[seat], room / _SQUEEZE, 3, width_estimator(12))
            for seat in self._middles
        }
        self.skip(_NAME_ROW * max(map(len, lines.values())))
        parts = [_row_label(self._data.round_heading, -3)]
        for seat, x in self._middles.items():
            for above, line in enumerate(reversed(lines[seat])):
                y = -3 - _NAME_ROW * above
                parts.append(label(x, y, line, 12, INK, room=room, anchor="middle", cut=False))
        self.add("".join(parts), 4)
        self._add_rule()

    def _add_round(self, row: text.PadRow) -> None:
        height = _ROW + _RUN_ROW * any(row.cells[seat].run_points for seat in self._middles)
        parts = [box(0, 0, self.room, height, SHADE)] if row.round % 2 == 0 else []
        parts.append(_row_label(row.label))
        ink = INK if row.counted else FAINT_INK
        parts += [at(x, 0, self._cell(row.cells[seat], ink)) for seat, x in self._middles.items()]
        if not row.counted:
            parts.append(stroke(f"M{_LABELS} 14H{self.room:g}", FAINT_INK, 1))
        self.add("".join(parts), height)

    def _cell(self, cell: text.PadCell, ink: str) -> str:
        spare = min(self._column - _NARROWEST_COLUMN, 24) / 2
        parts = [
            tooltip(cell.description),
            label(_TRICKS_X - spare, 19, cell.tricks, 12, FAINT_INK, room=22, cut=False),
        ]
        if cell.points is not None:
            parts.append(_number(str(cell.points), 19, 14, ink, 31 + spare, bold=bool(cell.mark)))
        if cell.mark:
            parts.append(at(_MARK_X, 14, _MARKS[cell.mark]))
        if cell.run_points:
            parts.append(_number(f"{cell.run_points:+}", 20 + _RUN_ROW, 12, _GREEN))
        return "".join(parts)

    def _add_sum(self, line: text.PadSum) -> None:
        parts, is_total = [_row_label(line.label)], line.key == "total"
        for seat, x in self._middles.items():
            glow = box(-34, 1, 68, _ROW - 2, BRASS, rx=13)
            number = _number(str(line.numbers[seat]), 19, 14, INK, bold=is_total)
            parts.append(at(x, 0, glow * (is_total and seat in self._data.winners), number))
        self.add("".join(parts), _ROW)


def _row_label(words: str, y: float = 19) -> str:
    return label(2, y, words, 12, FAINT_INK, room=_LABELS - 4, cut=False)


def _number(
    figures: str, y: float, size: float, ink: str, room: float = 52, *, bold: bool = False
) -> str:
    return label(_NUMBERS_X, y, figures, size, ink, room=room, anchor="end", bold=bold, cut=False)
