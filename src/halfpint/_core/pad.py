"""Section G: the score pad, which adds up rounds and ends the game."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from attrs import field, frozen

from halfpint._core.checks import as_tuple, check_number, check_type
from halfpint._core.errors import GameOverError, InvalidArgumentError
from halfpint._core.rules import DEFAULT_RULES, Rules
from halfpint._core.scoring import Outcome, Score, check_outcome, scores_of
from halfpint._core.seats import check_players, check_seat
from halfpint._core.tuning import trusted


class Ending(StrEnum):
    """Why a game ended."""

    POINTS = "points"
    GUNFIGHT = "gunfight"

    def __repr__(self) -> str:
        return f"Ending.{self.name}"


@frozen
class Result:
    """How a game ended (G2, G5, G6)."""

    #: The winning seats, ascending: several if they share the win.
    winners: tuple[int, ...] = field(converter=as_tuple)
    #: The totals by seat, run points included (G4).
    totals: tuple[int, ...] = field(converter=as_tuple)
    #: Why it ended.
    reason: Ending


@frozen
class PadRound:
    """One line of the pad: what was entered, by seat, and what it scored."""

    #: The predictions; after a brawl they may be ``None``.
    predictions: tuple[int | None, ...] = field(converter=as_tuple)
    #: The seat that each seat bet against, or ``None``.
    bets: tuple[int | None, ...] = field(converter=as_tuple)
    #: The number of tricks won.
    tricks_won: tuple[int, ...] = field(converter=as_tuple)
    #: The seat that won a brawl, or ``None``.
    brawler: int | None
    #: The sticker points as entered. A brawl voids them in :attr:`scores`.
    sticker_points: tuple[int, ...] = field(converter=as_tuple)
    #: The points for this round.
    scores: tuple[Score, ...] = field(converter=as_tuple)
    #: The game's totals after this round, run points included.
    totals: tuple[int, ...] = field(converter=as_tuple)
    #: ``False`` if a correction has ended the game before this round.
    counted: bool


@frozen
class Standing:
    """Where one seat stands."""

    #: The seat.
    seat: int
    #: 1 for the best. Seats that G5 cannot separate share a place.
    place: int
    #: Round points plus run points (G4).
    total: int
    #: The part of the total that the longest run earns.
    run_points: int
    #: The marks in a row up to the latest round.
    run: int
    #: The most marks in a row so far.
    longest_run: int
    #: The hits in a row that count toward a gunfight (G2, G3).
    gunfight_count: int
    #: The brawls won, which break ties.
    brawls: int


class _Tally(NamedTuple):
    """One seat's running figures, so that adding a round never rereads earlier ones."""

    total: int = 0
    run: int = 0
    longest_run: int = 0
    gunfight_count: int = 0
    brawls: int = 0


@frozen(init=False, repr=False, match_args=False)
class ScorePad:
    """The score of a game, whether played here or with real cards.

    >>> pad = hp.ScorePad(3).with_round([2, 0, 1], [2, 0, None], [2, 0, 2])
    >>> pad = pad.with_round(None, None, [0, 3, 1], brawler=1)
    >>> pad.totals
    (90, 90, 20)
    >>> [standing.seat for standing in pad.standings]
    [1, 0, 2]
    """

    #: The number of seats.
    players: int
    #: The rules that it scores by.
    rules: Rules
    #: Every round entered, counted or not.
    rounds: tuple[PadRound, ...]
    #: How the game ended, or ``None`` while it goes on.
    result: Result | None = field(eq=False)
    _tallies: tuple[_Tally, ...] = field(eq=False)

    def __init__(self, players: int, *, rules: Rules = DEFAULT_RULES) -> None:
        players = check_players(players)
        check_type(rules, Rules, "rules")
        self.__attrs_init__(players, rules, (), None, (_Tally(),) * players)

    @property
    def totals(self) -> tuple[int, ...]:
        """The totals so far by seat, run points included (G4)."""
        return tuple(tally.total for tally in self._tallies)

    @property
    def standings(self) -> tuple[Standing, ...]:
        """Every seat's standing, best first; those who share a place in seat order."""
        ranks = _ranks(self._tallies, self.rules)
        standings = [
            Standing(
                seat,
                1 + sum(rank > ranks[seat] for rank in ranks),
                tally.total,
                tally.longest_run * self.rules.run_points,
                tally.run,
                tally.longest_run,
                tally.gunfight_count,
                tally.brawls,
            )
            for seat, tally in enumerate(self._tallies)
        ]
        return tuple(sorted(standings, key=lambda standing: standing.place))

    def standing(self, seat: int) -> Standing:
        """Where one seat stands."""
        seat = check_seat(seat, self.players)
        return next(standing for standing in self.standings if standing.seat == seat)

    @property
    def near_gunfight(self) -> tuple[int, ...]:
        """The seats that are one hit from a gunfight; none once the game is over."""
        return tuple(
            seat
            for seat, tally in enumerate(self._tallies)
            if self.result is None and tally.gunfight_count + 1 == self.rules.gunfight_run
        )

    def with_round(
        self,
        predictions: Iterable[int | None] | None,
        bets: Iterable[int | None] | None,
        tricks_won: Iterable[int],
        *,
        brawler: int | None = None,
        sticker_points: Iterable[int] | None = None,
    ) -> ScorePad:
        """The pad with one more round. The arguments are those of :func:`score_round`.

        >>> hp.ScorePad(2).with_round([1, 1], [1, 0], [1, 2]).totals
        (60, 20)
        """
        if self.result is not None:
            raise GameOverError("over", round=sum(line.counted for line in self.rounds))
        outcome = check_outcome(
            self.players, self.rules, predictions, bets, tricks_won, brawler, sticker_points
        )
        return add_round(self, outcome)

    def with_correction(
        self,
        round: int,
        predictions: Iterable[int | None] | None,
        bets: Iterable[int | None] | None,
        tricks_won: Iterable[int],
        *,
        brawler: int | None = None,
        sticker_points: Iterable[int] | None = None,
    ) -> ScorePad:
        """The pad with one round, counted from 1, replaced and everything worked out again.

        If that ends the game earlier, the later rounds are kept but not counted.

        >>> pad = hp.ScorePad(2).with_round([1, 1], [1, 0], [1, 2])
        >>> pad.with_correction(1, [1, 1], [1, 0], [2, 1]).totals
        (20, 60)
        """
        if not self.rounds:
            raise InvalidArgumentError("empty_pad", name="round")
        outcomes = [
            Outcome(line.predictions, line.bets, line.tricks_won, line.brawler, line.sticker_points)
            for line in self.rounds
        ]
        position = check_number(round, "round", 1, len(outcomes)) - 1
        outcomes[position] = check_outcome(
            self.players, self.rules, predictions, bets, tricks_won, brawler, sticker_points
        )
        pad = ScorePad(self.players, rules=self.rules)
        for outcome in outcomes:
            pad = add_round(pad, outcome)
        return pad

    def __repr__(self) -> str:
        return f"<ScorePad: {self.players} players, {len(self.rounds)} rounds, {self.totals}>"

    def _repr_svg_(self) -> str:
        from halfpint import svg

        return svg.pad(self)


_pad = trusted(ScorePad)
_line = trusted(PadRound)


def add_round(pad: ScorePad, outcome: Outcome) -> ScorePad:
    """Enter a checked round. After the end of the game it is kept but not counted."""
    rules, tallies, result = pad.rules, pad._tallies, pad.result
    scores = scores_of(outcome, rules)
    counted = result is None
    if counted:
        paused = outcome.brawler is not None and not rules.brawl_ends_runs
        tallies = tuple(
            [_add(tallies[seat], score, paused, rules) for seat, score in enumerate(scores)]
        )
    totals = tuple([tally.total for tally in tallies])
    rounds = (*pad.rounds, _line(*outcome, scores, totals, counted))
    if counted:
        gunfight = rules.gunfight_run in [tally.gunfight_count for tally in tallies]
        if gunfight or len(rounds) == rules.rounds:
            ranks = _ranks(tallies, rules)
            winners = tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))
            result = Result(winners, totals, Ending.GUNFIGHT if gunfight else Ending.POINTS)
    return _pad(pad.players, rules, rounds, result, tallies)


def _add(tally: _Tally, score: Score, paused: bool, rules: Rules) -> _Tally:
    total, run, longest_run, gunfight_count, brawls = tally
    total += score.total
    if not score.mark:
        return tally if paused else _Tally(total, 0, longest_run, 0, brawls)
    if run == longest_run:
        total += rules.run_points
        longest_run += 1
    if score.hit:
        return _Tally(total, run + 1, longest_run, gunfight_count + 1, brawls)
    gunfight_count = (
        gunfight_count + 1 if rules.brawls_count_for_gunfight else gunfight_count * paused
    )
    return _Tally(total, run + 1, longest_run, gunfight_count, brawls + 1)


def _ranks(tallies: tuple[_Tally, ...], rules: Rules) -> list[tuple[bool, int, int]]:
    """G5 and G6: a gunfight comes first, then the total, then the brawls."""
    return [
        (tally.gunfight_count == rules.gunfight_run, tally.total, tally.brawls) for tally in tallies
    ]
