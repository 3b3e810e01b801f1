"""Solving a round with open hands: one seat against all the others."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from math import inf
from typing import ClassVar

from attrs import frozen

from halfpint import HalfPintError, InvalidRoundError, Play, RoundState
from halfpint._checks import MAX_COUNT, check_number, check_seat, check_type
from halfpint._kernel import Mask, Progress, mask_of, progress_of
from halfpint._search.endgame import trick_key
from halfpint._search.hands import Hand, Move
from halfpint.analysis._limits import Limits

_BEYOND_ANY_SCORE = 10**12


class OutOfBudgetError(HalfPintError):
    """A round has too many positions to be solved within the budget.

    What to do: raise the ``budget``, or solve a position with fewer cards.

    :reason positions: the search came to more positions than the budget allows.
    """

    code = "out_of_budget"
    _messages: ClassVar = {
        "positions": "the round was not solved within {budget} positions: "
        "raise the budget, or solve a later position"
    }
    #: The most positions that were allowed.
    budget: int


@frozen
class Solution:
    """What a seat can make sure of after one play."""

    #: The play.
    action: Play
    #: The round points that the seat can then make sure of, whatever the others do.
    points: int
    #: The best plays of both sides, from :attr:`action` to the end of the round. They give the seat
    #: just these points.
    line: tuple[Play, ...]


def solve(state: RoundState, seat: int, *, budget: int = 1_000_000) -> tuple[Solution, ...]:
    """Find the round points that a seat can make sure of, with all hands open.

    The other seats work together to keep its points down, whatever that costs them. The time grows
    steeply with the cards, so this is for endgames and puzzles.

    :param state: the position, with predictions.
    :param seat: whose points count. It need not be the seat to play.
    :param budget: the most positions to look at.
    :returns: a solution for each of ``state.legal_actions``, the best for ``seat`` first; none if
        the round is over.
    :raises OutOfBudgetError: if the budget runs out.
    :raises InvalidRoundError: if the state has no predictions.
    :raises InvalidSeatError: if there is no such seat.
    :raises InvalidArgumentError: if ``state`` is no round state, or ``budget`` is less than 1.

    >>> from halfpint import analysis
    >>> state = hp.RoundState.parse("table 9G / hands 4B 13R | 2R 12K / leader 1 / predictions 1 1")
    >>> for each in analysis.solve(state.play("2R"), 0):
    ...     print(each.points, *[hp.format_cards(play.cards) for play in each.line])
    ...
    30 13R 4B 12K
    20 4B 13R 12K
    """
    seat = check_seat(seat, check_type(state, RoundState, "state").players)
    if state.predictions is None:
        raise InvalidRoundError("no_prediction", seat=seat)
    solver = _Solver(state, seat, check_number(budget, "budget", 1, MAX_COUNT))
    return tuple(sorted(solver.solutions(), key=lambda solution: -solution.points))


class _Solver:
    """Alpha-beta search that caches each position's bounds. ``held`` are all hands' cards."""

    def __init__(self, state: RoundState, seat: int, budget: int) -> None:
        self._state, self._seat, self._rules = state, seat, state.rules
        self._target = seat if (target := state.bets[seat]) is None else target
        self._budget = self._left = budget
        self._hands = [
            Hand(other, mask_of(hand), mask_of(state.table), state.stickers, state.rules)
            for other, hand in enumerate(state.hands)
        ]
        self._limits = Limits(state, seat, self._hands)
        self._bounds: dict[Hashable, tuple[float, float]] = {}
        #: By cards held and situation: the moves, with the latest to cause a cutoff first.
        self._orders: dict[Hashable, list[Move]] = {}

    def solutions(self) -> Iterator[Solution]:
        for action in self._state.legal_actions:
            state, line = self._state.play(action), [action]
            # Ask for more and more, until the others can prevent it.
            points = self._reach(state, -_BEYOND_ANY_SCORE)
            while (more := self._reach(state, points + 1)) > points:
                points = more
            while state.to_play is not None:
                line.append(self._best_play(state, points))
                state = state.play(line[-1])
            yield Solution(action, int(points), tuple(line))

    def _best_play(self, state: RoundState, points: float) -> Play:
        """One that keeps the seat's points from falling, or from rising if it is another's."""
        own = state.to_play == self._seat
        goal = points if own else points + 1
        after = {play: state.play(play) for play in state.legal_actions}

        def settled(play: Play) -> bool:
            key = self._key(progress_of(after[play]), _held_in(after[play]))
            low, high = self._bounds.get(key, (-inf, inf))
            return low >= goal if own else high < goal

        # The search has most likely settled one of them already.
        plays = sorted(after, key=settled, reverse=True)
        return next(play for play in plays if (self._reach(after[play], goal) >= goal) == own)

    def _reach(self, state: RoundState, goal: float) -> float:
        return self._search(progress_of(state), _held_in(state), goal)

    def _key(self, progress: Progress, held: Mask) -> Hashable:
        """Only the seat's own tricks count, and those of the seat that it bet against."""
        won, streak = progress.tricks_won, progress.streak
        points = progress.sticker_points[self._seat]
        counts = won[self._seat], won[self._target], points, streak.seat, streak.tricks
        return held, progress.to_play, counts, trick_key(progress)

    def _search(self, progress: Progress, held: Mask, goal: float) -> float:
        """Points that are sure if they reach the goal, and else the most that can be had."""
        seat = progress.to_play
        if seat is None:
            return self._limits.score(progress)
        key = self._key(progress, held)
        low, high = self._bounds.get(key) or self._limits.of(progress, held)
        if low >= goal:
            return low
        if high < goal:
            return high
        self._left -= 1
        if self._left < 0:
            raise OutOfBudgetError("positions", budget=self._budget)
        own, hand = seat == self._seat, self._hands[seat]
        cards = held & hand.cards
        situation = cards, progress.winning_seat, progress.streak.seat
        order = self._orders.get(situation) or hand.moves_with(cards)[::-1]
        best = -inf if own else inf
        for each in order:
            found = self._search(progress.after(each.play, self._rules), held ^ each.cards, goal)
            best = max(best, found) if own else min(best, found)
            if (found >= goal) == own:
                if each is not order[0]:
                    self._orders[situation] = [
                        each,
                        *[other for other in order if other is not each],
                    ]
                break
        self._bounds[key] = (best, high) if best >= goal else (low, best)
        return best


def _held_in(state: RoundState) -> Mask:
    return sum(map(mask_of, state.hands))
