"""The score pad in words, as data for any renderer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from attrs import frozen

import halfpint as hp
from halfpint._checks import check_type
from halfpint._words.catalogue import Language
from halfpint._words.speaker import Speaker


@frozen(kw_only=True)
class PadCell:
    """One seat's entry for one round. The constructor is not API."""

    #: Tricks won and predicted, as in ``"1/2"``, with ``-`` for what has not been entered.
    tricks: str
    #: The tricks won; ``None`` in a pending round.
    tricks_won: int | None = None
    #: The prediction, if entered.
    prediction: int | None
    #: The seat that this one bet against, if entered.
    bet: int | None
    #: The round's own points; ``None`` in a pending round.
    points: int | None = None
    #: What the round added to the total besides, by making the longest run longer (G4).
    run_points: int = 0
    #: The mark that the round earned, if any (S2, S6).
    mark: Literal["", "hit", "brawl"] = ""
    #: What :attr:`points` is made of, as in ``("tricks 10", "hit 20")``.
    items: tuple[str, ...] = ()
    #: :attr:`run_points` in words, as in ``"+10 for the run"``; empty for 0.
    run: str = ""
    #: The whole entry in a line, as a transcript has it.
    description: str


@frozen(kw_only=True)
class PadRow:
    """One round on the pad. The constructor is not API."""

    #: Counted from 1.
    round: int
    #: The number to show; in brackets if the round does not count.
    label: str
    #: ``False`` if the game ended before this round.
    counted: bool
    #: Whether the round still waits for its tricks.
    pending: bool
    #: The entries by seat.
    cells: tuple[PadCell, ...]


@frozen(kw_only=True)
class PadSum:
    """A line below the rounds. The constructor is not API."""

    #: Which line: the longest run's points, the total with them, or the place.
    key: Literal["run", "total", "place"]
    #: Its heading.
    label: str
    #: Its numbers by seat.
    numbers: tuple[int, ...]


@frozen(kw_only=True)
class PadData:
    """All that a score pad shows, from :func:`pad_data`. The constructor is not API."""

    #: The pad's heading.
    title: str
    #: The heading of the first column.
    round_heading: str
    #: The headings of the seats' columns.
    names: tuple[str, ...]
    #: The seat that deals the round to be entered, if the pad knows.
    dealer: int | None
    #: The rounds, with a pending one last.
    rows: tuple[PadRow, ...]
    #: The lines below them.
    sums: tuple[PadSum, ...]
    #: The winning seats; none while the game goes on.
    winners: tuple[int, ...]
    #: How to read the cells and the sums.
    legend: tuple[str, ...]
    #: Sentences on rounds that do not count, on who deals, and on a pending round's bets.
    notes: tuple[str, ...]
    #: Who is one hit from a gunfight; empty if nobody.
    warning: str
    #: Who has won; empty while the game goes on.
    result: str


def pad_data(
    pad: hp.ScorePad, *, names: Iterable[str] | None = None, lang: Language = "en"
) -> PadData:
    """What :func:`pad` and :func:`halfpint.svg.pad` show, for a renderer of your own.

    :param pad: The score pad.
    :param names: A name for each seat.
    :param lang: The language.
    :returns: Words and numbers only, so ``attrs.asdict`` makes it ready for JSON.
    :raises InvalidArgumentError: if an argument has the wrong type, or ``names`` the wrong length.
    :raises InvalidCatalogueError: if there is no such language.

    >>> from halfpint import text
    >>> cell = text.pad_data(hp.ScorePad(2).with_round([1, 1], [1, 0], [1, 2])).rows[0].cells[0]
    >>> cell.tricks, cell.points, cell.items, cell.run
    ('1/1', 50, ('tricks 10', 'hit 20', 'bet 20'), '+10 for the run')
    """
    say = Speaker(lang, names, check_type(pad, hp.ScorePad, "pad").players)
    rows = [_row(say, pad, number) for number in range(1, len(pad.rounds) + 1)]
    if pad.pending:
        rows.append(_pending_row(say, pad, pad.pending))
    legend = [say("pad.cells"), say("pad.run_explained")]
    if any(cell.run_points for row in rows for cell in row.cells):
        legend.append(say("pad.run_gain", points=pad.rules.run_points))
    standings = [pad.standing(seat) for seat in range(pad.players)]
    return PadData(
        title=say("pad.title"),
        round_heading=say("pad.round"),
        names=say.names,
        dealer=pad.dealer,
        rows=tuple(rows),
        sums=(
            PadSum(key="run", label=say("pad.run"), numbers=tuple(s.run_points for s in standings)),
            PadSum(key="total", label=say("pad.total"), numbers=pad.totals),
            PadSum(key="place", label=say("pad.place"), numbers=tuple(s.place for s in standings)),
        ),
        winners=pad.result.winners if pad.result else (),
        legend=tuple(legend),
        notes=tuple(_notes(say, pad, rows)),
        warning=say.gunfight_warning(pad),
        result=say.result(pad.result, pad) if pad.result else "",
    )


def _row(say: Speaker, pad: hp.ScorePad, number: int) -> PadRow:
    line = pad.rounds[number - 1]
    cells = (
        PadCell(
            tricks=_tricks(line.tricks_won[seat], line.predictions[seat]),
            tricks_won=line.tricks_won[seat],
            prediction=line.predictions[seat],
            bet=line.bets[seat],
            points=score.total,
            run_points=run,
            mark="hit" if score.hit else "brawl" if score.mark else "",
            items=say.score_items(score),
            run=say("score.run", points=run) if run else "",
            description=say.score_line(seat, score, run, line.totals[seat]),
        )
        for seat, (score, run) in enumerate(
            zip(line.scores, pad.run_points_in(number), strict=True)
        )
    )
    return _numbered(number, cells, counted=line.counted, pending=False)


def _pending_row(say: Speaker, pad: hp.ScorePad, pending: hp.PendingRound) -> PadRow:
    bets = pending.bets or (None,) * pad.players
    cells = (
        PadCell(
            tricks=_tricks(None, prediction),
            prediction=prediction,
            bet=bet,
            description=say("pad.pending", name=name),
        )
        for name, prediction, bet in zip(say.names, pending.predictions, bets, strict=True)
    )
    return _numbered(len(pad.rounds) + 1, cells, counted=pad.result is None, pending=True)


def _numbered(number: int, cells: Iterable[PadCell], *, counted: bool, pending: bool) -> PadRow:
    label = str(number) if counted else f"({number})"
    return PadRow(round=number, label=label, counted=counted, pending=pending, cells=tuple(cells))


def _tricks(won: int | None, predicted: int | None) -> str:
    return "/".join("-" if count is None else str(count) for count in (won, predicted))


def _notes(say: Speaker, pad: hp.ScorePad, rows: Sequence[PadRow]) -> Iterator[str]:
    if not all(row.counted for row in rows):
        yield say("pad.not_counted")
    if pad.dealer is not None:
        yield say("pad.dealer", name=say.name(pad.dealer), round=len(pad.rounds) + 1)
    if pad.pending:
        yield from say.bets(pad.pending.bets or ())
