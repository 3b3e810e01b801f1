"""A simulation's progress bar and tables. Needs Rich."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

import attrs
from rich import box
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Column, Table

import halfpint as hp
from halfpint.cli._screen import Console
from halfpint.cli._wording import Words
from halfpint.simulation import Measurement, Summary


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    console = Console(stderr=True)
    if not console.is_interactive:
        yield lambda done: None
        return
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console, transient=True) as progress:
        task = progress.add_task("", total=games)
        yield lambda done: progress.update(task, completed=done)


def show(say: Words, summary: Summary, bots: Sequence[str], seed: int) -> None:
    def mean(measured: Measurement, scale: int = 1, unit: str = "", sign: str = "") -> str:
        value, low, high = (say.number(scale * each, sign) for each in attrs.astuple(measured))
        return say("difference" if sign else "interval", value=value + unit, low=low, high=high)

    share = partial(mean, scale=100, unit="%")
    by_bot = map(share, summary.win_rates), map(mean, summary.totals), map(share, summary.hit_rates)
    by_kind = map(share, summary.kinds_played), map(share, summary.kinds_won)
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(say("simulated", games=summary.games, seed=seed))
    console.print(_table(map(say, ("bot", "wins", "total", "hits")), bots, *by_bot))
    if summary.results:  # The games were paired.
        wins, totals = summary.win_differences[0][1:], summary.total_differences[0][1:]
        gaps = (share(each, sign="+") for each in wins), (mean(each, sign="+") for each in totals)
        console.print(say("ahead_of", bot=bots[0]))
        console.print(_table(map(say, ("bot", "wins", "total")), bots[1:], *gaps))
    console.print(say("rounds", measured=mean(summary.rounds)))
    console.print(say("brawls", measured=share(summary.brawl_rate)))
    console.print(say("gunfights", measured=share(summary.gunfight_rate)))
    console.print(_table(map(say, ("kind", "played", "won")), map(say.describe, hp.Kind), *by_kind))


def _table(headings: Iterable[str], *columns: Iterable[str]) -> Table:
    first, *others = headings
    figures = (Column(heading, justify="right", overflow="fold") for heading in others)
    table = Table(first, *figures, box=box.SIMPLE, pad_edge=False)
    for row in zip(*columns, strict=True):
        table.add_row(*row)
    return table
