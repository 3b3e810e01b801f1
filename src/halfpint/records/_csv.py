"""A score pad as a table for a spreadsheet."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from halfpint import InvalidArgumentError, ScorePad
from halfpint._checks import check_type, quoted
from halfpint.records._record import Record

_COLUMNS = (
    *("round", "seat", "name", "prediction", "bet_against", "tricks_won", "brawler"),
    *("trick_points", "prediction_points", "bet_points", "brawl_points", "sticker_points"),
    *("round_points", "run_points", "total", "mark", "counted"),
)
# How a formula, a number, a date or a truth value can start.
_NOT_TEXT = re.compile(r"\"*[\s\d=+\-@#%(.,'$£€]|(true|false|wahr|falsch)\s*$", re.IGNORECASE)
_FORMULA = re.compile(r'[\s"]*[=+\-@]')
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def pad_csv(
    pad: ScorePad, *, names: Iterable[str] | None = None, delimiter: Literal[",", ";", "\t"] = ","
) -> str:
    """Write a pad as :ref:`CSV <pad-csv>`, with a row for each seat in each round.

    :param pad: The pad. A pending round has rows too, without points.
    :param names: One name for each seat. A blank one is ``seat 0`` and so on. An apostrophe goes
        before whatever a spreadsheet could take for a formula or a number.
    :param delimiter: ``";"`` suits Excel in countries with a decimal comma.
    :returns: The text, after a byte order mark that tells Excel its encoding. Save it as UTF-8.
    :raises InvalidArgumentError: ``pad`` is not a pad, or the delimiter is not ``,``, ``;`` or tab.
    :raises InvalidRecordError: The names do not fit the seats.

    >>> from halfpint import records
    >>> pad = hp.ScorePad(2).with_round([1, 1], [1, 0], [1, 2])
    >>> records.pad_csv(pad, names=["Jörg", "=1+1"]).splitlines()[1]
    '1,0,"Jörg",1,"\\'=1+1",1,0,10,20,20,0,0,50,10,60,1,1'
    """
    checked = Record(check_type(pad, ScorePad, "pad"), names=names).names
    if delimiter not in (",", ";", "\t"):
        expected = "Literal[',', ';', '\\t']"
        raise InvalidArgumentError(
            "type", name="delimiter", expected=expected, actual=quoted(delimiter)
        )
    cells = [
        _as_text(name) if name.strip() else f"seat {seat}"
        for seat, name in enumerate(checked or [""] * pad.players)
    ]
    text = io.StringIO()
    text.write(f"\ufeff{delimiter.join(_COLUMNS)}\n")
    # Names are always quoted, since some spreadsheets split at all three delimiters. A file
    # opened for text adds Windows' carriage return by itself.
    writer = csv.DictWriter(
        text, _COLUMNS, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n"
    )
    writer.writerows(_rows(pad, cells))
    return text.getvalue()


def _as_text(name: str) -> str:
    shown = _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], name)
    # A spreadsheet that expects the other separator splits there, whatever the quotes say.
    first, *rest = re.split("(?<=[,;])", shown)
    return _disarmed(first, _NOT_TEXT) + "".join(_disarmed(part, _FORMULA) for part in rest)


def _disarmed(text: str, start: re.Pattern[str]) -> str:
    # NFKC turns a full-width equals sign, which some spreadsheets obey, into the usual one.
    return f"'{text}" if start.match(unicodedata.normalize("NFKC", text)) else text


def _rows(pad: ScorePad, names: Sequence[str]) -> Iterator[dict[str, object]]:
    def entered(round: int, seat: int, tricks: int | None, bet: int | None) -> dict[str, object]:
        player = {"round": round, "seat": seat, "name": names[seat]}
        return player | {"prediction": tricks, "bet_against": None if bet is None else names[bet]}

    for round, line in enumerate(pad.rounds, 1):
        run_points = pad.run_points_in(round)
        for seat, score in enumerate(line.scores):
            yield entered(round, seat, line.predictions[seat], line.bets[seat]) | {
                "tricks_won": line.tricks_won[seat],
                "brawler": int(seat == line.brawler),
                "trick_points": score.tricks,
                "prediction_points": score.prediction,
                "bet_points": score.bet,
                "brawl_points": score.brawl,
                "sticker_points": score.stickers,
                "round_points": score.total,
                "run_points": run_points[seat],
                "total": line.totals[seat],
                "mark": int(score.mark),
                "counted": int(line.counted),
            }
    if pending := pad.pending:
        for seat, tricks in enumerate(pending.predictions):
            bet = pending.bets[seat] if pending.bets else None
            yield entered(len(pad.rounds) + 1, seat, tricks, bet)
