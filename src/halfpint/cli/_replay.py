"""``halfpint replay``: check a record and print it, or review its choices."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import halfpint as hp
from halfpint import analysis, records, text
from halfpint.cli._journal import with_journal
from halfpint.cli._saves import players_of
from halfpint.cli._wording import Words, complain, reading


def run(options: Namespace, say: Words) -> int:
    with reading(options.file, say):
        record = records.load(options.file, records.Record[hp.Game])
    game = with_journal(record.value, Path(options.file), say, complain) or record.value
    say = say.about(game.players, record.names)
    if not options.review:
        print(say.account(game, options.seat))
    elif options.seat is not None:
        _review(game, [options.seat], say)
    else:
        players = players_of(record)
        _review(game, range(players.humans if players else game.players), say)
    return 0


def _review(game: hp.Game, seats: Sequence[int], say: Words) -> None:
    for seat in seats:
        with _progress(say) as progress:
            review = analysis.review(game, seat, progress=progress)
        gap = "" if seat == seats[0] else "\n"
        print(gap + text.review(review, **say.style), flush=True)


@contextmanager
def _progress(say: Words) -> Iterator[Callable[[int, int], None]]:
    """One line on a terminal, which is gone afterwards. This command does without Rich."""
    shown = ""

    def rewrite(line: str) -> None:
        nonlocal shown
        if sys.stderr.isatty():
            print(f"\r{' ' * len(shown)}\r{line}", end="", file=sys.stderr, flush=True)
            shown = line

    try:
        yield lambda done, total: rewrite(say("reviewing", done=done, total=total))
    finally:
        rewrite("")
