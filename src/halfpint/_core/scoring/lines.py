"""A scored round, as a pad holds it."""

from __future__ import annotations

from collections.abc import Iterable

from attrs import frozen

from halfpint._core.checks import MAX_COUNT, check_list, check_number, check_type
from halfpint._core.scoring.points import Outcome, Score
from halfpint._core.seats import MAX_PLAYERS, check_by_seat


@frozen(init=False)
class PadRound:
    """One line of the pad: what was entered, by seat, and what it scored.

    :raises InvalidArgumentError: if a field is of the wrong type, or a count is negative.
    """

    #: The predictions; after a brawl they may be ``None``.
    predictions: tuple[int | None, ...]
    #: The seat that each seat bet against, or ``None``.
    bets: tuple[int | None, ...]
    #: The number of tricks won.
    tricks_won: tuple[int, ...]
    #: The seat that won a brawl, or ``None``.
    brawler: int | None
    #: The sticker points as entered. A brawl voids them in :attr:`scores`.
    sticker_points: tuple[int, ...]
    #: The points for this round.
    scores: tuple[Score, ...]
    #: The game's totals after this round, run points included.
    totals: tuple[int, ...]
    #: ``False`` if a correction or other rules have ended the game before this round.
    counted: bool

    def __init__(
        self,
        predictions: Iterable[int | None],
        bets: Iterable[int | None],
        tricks_won: Iterable[int],
        brawler: int | None,
        sticker_points: Iterable[int],
        scores: Iterable[Score],
        totals: Iterable[int],
        counted: bool,
    ) -> None:
        def each(values: Iterable[int | None], name: str) -> tuple[int | None, ...]:
            entries = check_list(values, name, MAX_PLAYERS)
            return tuple(_count_or_none(entry, name) for entry in entries)

        self.__attrs_init__(
            each(predictions, "predictions"),
            each(bets, "bets"),
            check_by_seat(tricks_won, "tricks_won", 0),
            _count_or_none(brawler, "brawler"),
            check_by_seat(sticker_points, "sticker_points", -MAX_COUNT),
            tuple(
                check_type(score, Score, "scores")
                for score in check_list(scores, "scores", MAX_PLAYERS)
            ),
            check_by_seat(totals, "totals", -MAX_COUNT),
            check_type(counted, bool, "counted"),
        )


def _count_or_none(value: int | None, name: str) -> int | None:
    return None if value is None else check_number(value, name, 0, MAX_COUNT)


def unchecked_line(
    outcome: Outcome, scores: tuple[Score, ...], totals: tuple[int, ...], counted: bool
) -> PadRound:
    line = object.__new__(PadRound)
    line.__attrs_init__(*outcome, scores, totals, counted)
    return line


def entries_of(line: PadRound) -> Outcome:
    return Outcome(line.predictions, line.bets, line.tricks_won, line.brawler, line.sticker_points)
