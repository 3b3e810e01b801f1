"""What the end of a round is worth to a seat."""

from __future__ import annotations

from typing import NamedTuple

from halfpint import View
from halfpint._kernel import Outcome, Progress, add_round
from halfpint._search.network import win_chances

#: An estimate stays this far from 0 and 1, so that it is never taken for a result.
_MARGIN = 0.001


class Payoff(NamedTuple):
    """The better of two is the greater: by the chance, and then by the points."""

    #: Of winning the game. A shared win counts as a fraction.
    chance: float
    #: For this round.
    points: float
    #: Whether the chance is no estimate, since the game is over.
    exact: bool = False


def rounded(chance: float, digits: int) -> float:
    """An estimate without its noise. Once a game is all but decided, points thus decide."""
    return min(max(round(chance, digits), _MARGIN), 1 - _MARGIN)


def outcome_of(view: View, end: Progress) -> Outcome:
    return Outcome(view.predictions, view.bets, end.tricks_won, end.brawler, end.sticker_points)


class Payoffs(dict[Outcome, Payoff]):
    """The payoff to one seat of each outcome of the view's round, worked out on first use."""

    def __init__(self, view: View, seat: int, digits: int = 3) -> None:
        self._pad, self._seat, self._digits = view.pad, seat, digits

    def __missing__(self, outcome: Outcome) -> Payoff:
        pad = add_round(self._pad, outcome)
        chance, exact = win_chances(pad)[self._seat], pad.result is not None
        points = pad.rounds[-1].scores[self._seat].total
        self[outcome] = Payoff(chance if exact else rounded(chance, self._digits), points, exact)
        return self[outcome]
