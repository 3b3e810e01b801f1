"""The score pad: the rounds of a game, entered, corrected and added up by sections S and G."""

from __future__ import annotations

from collections.abc import Iterable
from types import EllipsisType
from typing import TypeVar

from attrs import evolve, field, frozen

from halfpint._core.basics.dealing import dealer_of
from halfpint._core.basics.rules import DEFAULT_RULES, MAX_ROUNDS, Rules
from halfpint._core.checks import check_list, check_number, check_type
from halfpint._core.errors import (
    GameOverError,
    HalfPintError,
    InvalidArgumentError,
    InvalidRoundError,
)
from halfpint._core.fields import set_field
from halfpint._core.scoring.ending import Result, Standing, Tally, result_after, standings_by_seat
from halfpint._core.scoring.entries import (
    PendingRound,
    check_bets,
    check_outcome,
    check_predictions,
)
from halfpint._core.scoring.lines import PadRound, entries_of, unchecked_line
from halfpint._core.scoring.points import Outcome, pauses_runs, scores_of
from halfpint._core.seats import check_players, check_seat

T = TypeVar("T")


@frozen(init=False, repr=False, match_args=False)
class ScorePad:
    """The score of a game, whether played here or with real cards.

    A pad never changes: each ``with_`` method gives another one. Lists go by seat. The constructor
    checks and scores ``rounds`` and ``pending`` afresh, so ``attrs.evolve`` works on a pad.

    :raises InvalidPlayersError: if ``players`` is not 2 to 7.
    :raises InvalidArgumentError: if another argument is of the wrong type.
    :raises InvalidSeatError: if ``first_dealer`` names no seat.
    :raises InvalidRoundError: if a round does not fit the players or the rules.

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
    #: The seat that dealt round 1 (D5), or ``None`` if the pad does not track who deals.
    first_dealer: int | None
    #: Every round scored, counted or not.
    rounds: tuple[PadRound, ...]
    #: What has been entered of the next round, or ``None`` if nothing has.
    pending: PendingRound | None
    #: How the game ended, or ``None`` while it goes on.
    result: Result | None = field(init=False, eq=False)
    _tallies: tuple[Tally, ...] = field(init=False, eq=False)

    def __init__(
        self,
        players: int,
        *,
        rules: Rules = DEFAULT_RULES,
        first_dealer: int | None = None,
        rounds: Iterable[PadRound] = (),
        pending: PendingRound | None = None,
    ) -> None:
        players = check_players(players)
        check_type(rules, Rules, "rules")
        if first_dealer is not None:
            first_dealer = check_seat(first_dealer, players, "first_dealer")
        self.__attrs_init__(players, rules, first_dealer, (), None)
        self._set_standings((Tally(),) * players, None)
        pad = self
        for line in check_list(rounds, "rounds", MAX_ROUNDS):
            entries = entries_of(check_type(line, PadRound, "rounds"))
            try:
                pad = add_round(pad, check_outcome(players, rules, *entries))
            except HalfPintError as error:
                raise InvalidRoundError("misfit", round=len(pad.rounds) + 1) from error
        if pending is not None:
            check_predictions(check_type(pending, PendingRound, "pending").predictions, players)
        self.__attrs_init__(players, rules, first_dealer, pad.rounds, pending)
        self._set_standings(pad._tallies, pad.result)

    def _set_standings(self, tallies: tuple[Tally, ...], result: Result | None) -> None:
        set_field(self, "_tallies", tallies)
        set_field(self, "result", result)

    @property
    def totals(self) -> tuple[int, ...]:
        """The totals so far by seat, run points included (G4)."""
        return self.rounds[-1].totals if self.rounds else (0,) * self.players

    @property
    def standings(self) -> tuple[Standing, ...]:
        """Every seat's standing, best first; those who share a place in seat order."""
        standings = standings_by_seat(self._tallies, self.rules)
        return tuple(sorted(standings, key=lambda standing: standing.place))

    @property
    def near_gunfight(self) -> tuple[int, ...]:
        """The seats that are one hit from a gunfight (G2); none once the game is over."""
        return tuple(
            seat
            for seat, tally in enumerate(self._tallies)
            if self.result is None and tally.has_gunfight(self.rules, more_hits=1)
        )

    @property
    def dealer(self) -> int | None:
        """Who deals the round to be scored next (D5); ``None`` if unknown, or after the end."""
        if self.first_dealer is None or self.result is not None:
            return None
        return dealer_of(len(self.rounds) + 1, self.first_dealer, self.players)

    def standing(self, seat: int) -> Standing:
        """Where one seat stands.

        :param seat: the seat.
        :returns: its entry in :attr:`standings`.
        :raises InvalidSeatError: if the pad has no such seat.

        >>> hp.ScorePad(2).with_round([1, 1], [1, 0], [1, 2]).standing(1).place
        2
        """
        return standings_by_seat(self._tallies, self.rules)[check_seat(seat, self.players)]

    def run_points_in(self, round: int) -> tuple[int, ...]:
        """What a round added to the totals beyond its scores, by making a longest run longer (G4).

        :param round: the round's number, counted from 1.
        :returns: the points by seat; all 0 for a round that is not counted.
        :raises InvalidArgumentError: if the pad has no such round.

        >>> pad = hp.ScorePad(2).with_round([1, 1], None, [1, 2])
        >>> [score.total for score in pad.rounds[0].scores], pad.run_points_in(1), pad.totals
        ([30, 20], (10, 0), (40, 20))
        """
        position = self._position_of(round)
        line = self.rounds[position]
        before = self.rounds[position - 1].totals if position else (0,) * self.players
        return tuple(
            line.totals[seat] - before[seat] - score.total if line.counted else 0
            for seat, score in enumerate(line.scores)
        )

    def with_predictions(self, predictions: Iterable[int | None] | None) -> ScorePad:
        """Enter the next round's predictions, or change them. Its bets stay.

        :param predictions: the tricks predicted. Any of them, or all, may be ``None`` for now.
        :returns: the pad with them in :attr:`pending`.
        :raises GameOverError: if the game has ended.
        :raises InvalidRoundError: if there is not one entry for each seat.
        :raises InvalidPredictionError: if a prediction is not 0 to 6.

        >>> hp.ScorePad(3).with_predictions([2, 0, 1]).pending
        PendingRound(predictions=(2, 0, 1), bets=None)
        """
        bets = self._open_round().bets
        return self._with_pending(PendingRound(check_predictions(predictions, self.players), bets))

    def with_bets(self, bets: Iterable[int | None] | None) -> ScorePad:
        """Enter the next round's bets, or change them. Its predictions stay.

        :param bets: the seat that each seat bet against. Any of them, or all, may be ``None``.
        :returns: the pad with them in :attr:`pending`.
        :raises GameOverError: if the game has ended.
        :raises InvalidRoundError: if there is not one entry for each seat.
        :raises InvalidSeatError: if a bet names no seat.
        :raises SelfBetError: if a seat bets against itself.

        >>> hp.ScorePad(3).with_predictions([2, 0, 1]).with_bets([2, 0, None]).pending
        PendingRound(predictions=(2, 0, 1), bets=(2, 0, None))
        """
        predictions = self._open_round().predictions
        return self._with_pending(PendingRound(predictions, check_bets(bets, self.players)))

    def with_tricks(
        self,
        tricks_won: Iterable[int],
        *,
        brawler: int | None = None,
        sticker_points: Iterable[int] | None = None,
    ) -> ScorePad:
        """Enter the tricks, and score the round with the predictions and bets in :attr:`pending`.

        :param tricks_won: the number of tricks won.
        :param brawler: the seat that won a brawl (T9), if one did.
        :param sticker_points: what each seat's tricks gave it in Happy Hour; ``None`` for all 0.
        :returns: the pad with one more round, and none pending.
        :raises GameOverError: if the game has ended.
        :raises InvalidSeatError: if ``brawler`` names no seat.
        :raises InvalidRoundError: if the entries are impossible, or a prediction is missing.

        >>> hp.ScorePad(2).with_predictions([1, 1]).with_bets([1, 0]).with_tricks([1, 2]).totals
        (60, 20)
        """
        entered = self._open_round()
        return self.with_round(
            entered.predictions,
            entered.bets,
            tricks_won,
            brawler=brawler,
            sticker_points=sticker_points,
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
        """Enter a whole round at once, in place of a pending one, and score it by the pad's rules.

        :param predictions: the tricks predicted. After a brawl any, or all, may be ``None``.
        :param bets: the seat that each seat bet against. Any of them, or all, may be ``None``.
        :param tricks_won: the number of tricks won.
        :param brawler: the seat that won a brawl (T9), if one did.
        :param sticker_points: what each seat's tricks gave it in Happy Hour; ``None`` for all 0.
        :returns: the pad with one more round, and none pending.
        :raises GameOverError: if the game has ended.
        :raises InvalidPredictionError: if a prediction is not 0 to 6.
        :raises InvalidSeatError: if a bet or ``brawler`` names no seat.
        :raises SelfBetError: if a seat bets against itself.
        :raises InvalidRoundError: if no round could have produced these entries.

        >>> hp.ScorePad(2).with_round([1, 1], [1, 0], [1, 2]).totals
        (60, 20)
        """
        self._check_running()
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
        """Replace a whole round. To correct only some of its entries, use :meth:`with_changes`.

        If the game then ends earlier, the later rounds are kept but not counted.

        :param round: the round's number, counted from 1.
        :param predictions: the tricks predicted. After a brawl any, or all, may be ``None``.
        :param bets: the seat that each seat bet against. Any of them, or all, may be ``None``.
        :param tricks_won: the number of tricks won.
        :param brawler: the seat that won a brawl (T9), if one did.
        :param sticker_points: what each seat's tricks gave it in Happy Hour; ``None`` for all 0.
        :returns: the pad with everything worked out again.
        :raises InvalidArgumentError: if the pad has no such round.
        :raises InvalidPredictionError: if a prediction is not 0 to 6.
        :raises InvalidSeatError: if a bet or ``brawler`` names no seat.
        :raises SelfBetError: if a seat bets against itself.
        :raises InvalidRoundError: if no round could have produced these entries.

        >>> pad = hp.ScorePad(2).with_round([1, 1], [1, 0], [1, 2])
        >>> pad.with_correction(1, [1, 1], [1, 0], [2, 1]).totals
        (20, 60)
        """
        return self.with_changes(
            round,
            predictions=predictions,
            bets=bets,
            tricks_won=tricks_won,
            brawler=brawler,
            sticker_points=sticker_points,
        )

    def with_changes(
        self,
        round: int,
        *,
        predictions: Iterable[int | None] | EllipsisType | None = ...,
        bets: Iterable[int | None] | EllipsisType | None = ...,
        tricks_won: Iterable[int] | EllipsisType = ...,
        brawler: int | EllipsisType | None = ...,
        sticker_points: Iterable[int] | EllipsisType | None = ...,
    ) -> ScorePad:
        """Correct the entries named, and keep the round's others.

        If the game then ends earlier, the later rounds are kept but not counted.

        :param round: the round's number, counted from 1.
        :param predictions: the tricks predicted. After a brawl any, or all, may be ``None``.
        :param bets: the seat that each seat bet against. Any of them, or all, may be ``None``.
        :param tricks_won: the number of tricks won.
        :param brawler: the seat that won a brawl (T9), or ``None`` if none did.
        :param sticker_points: what each seat's tricks gave it in Happy Hour; ``None`` for all 0.
        :returns: the pad with everything worked out again.
        :raises InvalidArgumentError: if the pad has no such round.
        :raises InvalidPredictionError: if a prediction is not 0 to 6.
        :raises InvalidSeatError: if a bet or ``brawler`` names no seat.
        :raises SelfBetError: if a seat bets against itself.
        :raises InvalidRoundError: if no round could have produced the corrected entries.

        >>> pad = hp.ScorePad(2).with_round([1, 1], [1, 0], [1, 2])
        >>> pad.with_changes(1, tricks_won=[2, 1]).totals
        (20, 60)
        """
        position = self._position_of(round)
        line = self.rounds[position]
        outcome = check_outcome(
            self.players,
            self.rules,
            _given(predictions, line.predictions),
            _given(bets, line.bets),
            _given(tricks_won, line.tricks_won),
            _given(brawler, line.brawler),
            _given(sticker_points, line.sticker_points),
        )
        lines = list(self.rounds)
        lines[position] = evolve(line, **outcome._asdict())
        return evolve(self, rounds=lines)

    def without_last_round(self) -> ScorePad:
        """Remove the pending round or, if there is none, the last round scored, counted or not.

        :returns: the pad as if that round had never been entered.
        :raises InvalidArgumentError: if nothing has been entered.

        >>> hp.ScorePad(2).with_round([1, 1], None, [1, 2]).without_last_round() == hp.ScorePad(2)
        True
        """
        if self.pending is not None:
            return self._with_pending(None)
        if not self.rounds:
            raise InvalidArgumentError("nothing_to_remove", name="round")
        return evolve(self, rounds=self.rounds[:-1])

    def with_rules(self, rules: Rules) -> ScorePad:
        """Score the same entries by other rules.

        If the game then ends earlier, the later rounds are kept but not counted.

        :param rules: the rules to score by.
        :returns: the pad with everything worked out again.
        :raises InvalidArgumentError: if ``rules`` is of the wrong type.
        :raises InvalidRoundError: if a round is impossible by these rules, say for its brawl.

        >>> pad = hp.ScorePad(2).with_round([1, 1], [1, 0], [1, 2])
        >>> pad.with_rules(hp.Rules(bet_points=50)).totals
        (90, 20)
        """
        return evolve(self, rules=rules)

    def _position_of(self, round: int) -> int:
        if not self.rounds:
            raise InvalidArgumentError("empty_pad", name="round")
        return check_number(round, "round", 1, len(self.rounds)) - 1

    def _check_running(self) -> None:
        if self.result is not None:
            raise GameOverError("over", round=sum(line.counted for line in self.rounds))

    def _open_round(self) -> PendingRound:
        self._check_running()
        return self.pending or PendingRound([None] * self.players)

    def _with_pending(self, pending: PendingRound | None) -> ScorePad:
        """Unlike ``evolve``, this does not score the earlier rounds again."""
        pad = object.__new__(ScorePad)
        pad.__attrs_init__(self.players, self.rules, self.first_dealer, self.rounds, pending)
        pad._set_standings(self._tallies, self.result)
        return pad

    def __repr__(self) -> str:
        rounds = f"{len(self.rounds)} rounds{' and one pending' * (self.pending is not None)}"
        return f"<ScorePad: {self.players} players, {rounds}, {self.totals}>"

    def _repr_svg_(self) -> str:
        from halfpint import svg

        return svg.pad(self)


def _given(entry: T | EllipsisType, kept: T) -> T:
    return kept if isinstance(entry, EllipsisType) else entry


def add_round(pad: ScorePad, outcome: Outcome) -> ScorePad:
    """Enter a checked round. After the end of the game it is kept but not counted."""
    rules, tallies, result = pad.rules, pad._tallies, pad.result
    scores = scores_of(outcome, rules)
    counted = result is None
    if counted:
        paused = pauses_runs(outcome, rules)
        tallies = tuple(
            [tallies[seat].after(score, paused, rules) for seat, score in enumerate(scores)]
        )
        result = result_after(len(pad.rounds) + 1, tallies, rules)
    line = unchecked_line(outcome, scores, tuple([tally.total for tally in tallies]), counted)
    later = object.__new__(ScorePad)
    later.__attrs_init__(pad.players, rules, pad.first_dealer, (*pad.rounds, line), None)
    later._set_standings(tallies, result)
    return later
