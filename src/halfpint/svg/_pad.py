"""The score pad: a column for each seat and a line for each round."""

from __future__ import annotations

from collections.abc import Iterable

import halfpint as hp
from halfpint import text
from halfpint._checks import check_type
from halfpint.svg._drawing import (
    BRASS,
    EDGE,
    FAINT_INK,
    INK,
    PAPER,
    SHADE,
    at,
    box,
    element,
    ground,
    label,
    picture,
    ruler,
    stroke,
    tooltip,
)
from halfpint.text._describe import score_line
from halfpint.text._layout import fold, heading
from halfpint.text._speaker import Speaker
from halfpint.text._tables import pad_notes, pad_sums, round_label, tricks_label

_MARGIN, _LABELS, _ROW, _HEAD = 16, 60, 28, 92
_NARROWEST_COLUMN, _NARROWEST_TABLE = 112, 336
# Where a column's numbers end, measured from its middle.
_NUMBERS = 24
_HIT = stroke("M-5 0l3.5 4 7-9", "#1f7337", 2.5)
_BRAWL = element(
    "path", d="M0-8 2-3 7-6 4-1 9 1 4 3 5 8 0 4-4 8-4 3-9 2-4-1-7-6-2-3z", fill="#b92b1c"
)


def pad(pad: hp.ScorePad, *, names: Iterable[str] | None = None, lang: text.Language = "en") -> str:
    """The score pad. Pointing at an entry shows its points item by item.

    >>> from halfpint import svg
    >>> svg.pad(hp.ScorePad(2).with_round([1, 1], [1, 0], [1, 2]), lang="de")
    '<svg ...><title>Wertungsblock</title>...</svg>'
    """
    say = Speaker(lang, names, check_type(pad, hp.ScorePad, "pad").players)
    column = max(_NARROWEST_COLUMN, _NARROWEST_TABLE // pad.players)
    middles = [_LABELS + column * (seat + 0.5) for seat in range(pad.players)]
    room = _LABELS + column * pad.players
    rows = [_round(say, number, line, middles, room) for number, line in enumerate(pad.rounds, 1)]
    rows += _sums(say, pad, middles, room)
    notes = _notes(say, pad, room)
    foot = _HEAD + _ROW * len(rows) + 22
    width, height = room + 2 * _MARGIN, foot + 18 * len(notes)
    dividers = "".join(f"M{_MARGIN + x - column / 2:g} {_HEAD}v{_ROW * len(rows)}" for x in middles)
    return picture(
        width,
        height,
        say("pad.title"),
        ground(width, height, PAPER),
        at(_MARGIN, 0, _head(say, middles, column, room)),
        *(at(_MARGIN, _HEAD + _ROW * place, row) for place, row in enumerate(rows)),
        stroke(dividers, EDGE, 0.5),
        *(at(_MARGIN, foot + 18 * place, note) for place, note in enumerate(notes)),
        language=say.catalogue.language,
        description=text.pad(pad, names=say.names, lang=lang, width=200),
    )


def _head(say: Speaker, middles: list[float], column: float, room: float) -> str:
    parts = [
        label(0, 34, say("pad.title"), 20, INK, room=room, bold=True),
        _row_label(say("pad.round"), _HEAD - 9),
        stroke(f"M0 {_HEAD - 1}h{room}", INK, 1.5),
    ]
    for x, name in zip(middles, say.names, strict=True):
        lines = heading(name, column - 10, 2, ruler(13, bold=True))
        for place, line in enumerate(lines, 1):
            y = _HEAD - 9 - 16 * (len(lines) - place)
            parts.append(label(x, y, line, 13, INK, room=column - 10, anchor="middle", bold=True))
    return "".join(parts)


def _row_label(words: str, y: float = 19) -> str:
    return label(6, y, words, 13, FAINT_INK, room=_LABELS - 6, cut=False)


def _number(x: float, number: int, *, bold: bool, fill: str = INK) -> str:
    return label(
        x + _NUMBERS, 19, str(number), 15, fill, room=42, anchor="end", bold=bold, cut=False
    )


def _round(say: Speaker, number: int, line: hp.PadRound, middles: list[float], room: float) -> str:
    parts = [box(0, 0, room, _ROW, SHADE)] if number % 2 == 0 else []
    parts.append(_row_label(round_label(number, line)))
    for seat, score in enumerate(line.scores):
        cell = [
            tooltip(score_line(say, seat, score, line.totals[seat])),
            label(-42, 19, tricks_label(line, seat), 12, FAINT_INK, room=24),
            _number(0, score.total, bold=score.mark, fill=INK if line.counted else FAINT_INK),
            at(_NUMBERS + 13, 14, _HIT if score.hit else _BRAWL) if score.mark else "",
        ]
        parts.append(at(middles[seat], 0, *cell))
    if not line.counted:
        parts.append(stroke(f"M{_LABELS} 14H{room - 6}", FAINT_INK, 1))
    return "".join(parts)


def _sums(say: Speaker, pad: hp.ScorePad, middles: list[float], room: float) -> list[str]:
    winners = pad.result.winners if pad.result else ()
    run, total, place = (
        _row_label(title)
        + "".join(_number(x, n, bold=bold) for x, n in zip(middles, numbers, strict=True))
        for (title, numbers), bold in zip(pad_sums(say, pad), (False, True, False), strict=True)
    )
    glow = "".join(box(middles[seat] - 26, 1, 74, _ROW - 2, BRASS, rx=13) for seat in winners)
    return [stroke(f"M0 0h{room}", INK, 1.5) + run, glow + total, place]


def _notes(say: Speaker, pad: hp.ScorePad, room: float) -> list[str]:
    lines = [
        label(0, 0, line, 14, INK, room=room, bold=True)
        for note in pad_notes(say, pad)
        for line in fold(note, room, ruler(14, bold=True))
    ]
    lines.append(
        "".join(
            at(x, 0, at(8, -4, mark), label(20, 0, say(key), 12, FAINT_INK, room=80))
            for x, mark, key in ((0, _HIT, "pad.hit"), (104, _BRAWL, "pad.brawl"))
        )
    )
    return lines + [
        label(0, 0, line, 12, FAINT_INK, room=room)
        for key in ("pad.cells", "pad.run_explained")
        for line in fold(say(key), room, ruler(12))
    ]
