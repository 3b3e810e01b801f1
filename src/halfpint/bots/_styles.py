"""The ways in which a seat may be playing, and how likely each makes a move."""

from __future__ import annotations

from collections.abc import Callable
from math import exp, fsum
from typing import NamedTuple

from halfpint._kernel import Mask, Progress
from halfpint.bots._base import by_chances
from halfpint.bots._hands import Candidate, Hand
from halfpint.bots._judge import Forecaster, Judge
from halfpint.bots._policy import best_of


class Habit(NamedTuple):
    """How closely a seat keeps to its ratings."""

    #: A move that gives away this share of a trick's points is e times less likely than the best.
    blur: float
    #: The share of moves that are made at random.
    slips: float

    def chances(self, ratings: list[float], for_trick: int) -> list[float]:
        best, scale = max(ratings), self.blur * max(for_trick, 1)
        weights = [exp((rating - best) / scale) for rating in ratings]
        each, whole = self.slips / len(ratings), fsum(weights)
        return [each + (1 - self.slips) * weight / whole for weight in weights]

    def pick(self, ratings: list[float], for_trick: int, luck: float) -> int:
        """The position of a move, for ``luck`` from 0 up to 1."""
        if self.blur > _SHARP:
            return by_chances(self.chances(ratings, for_trick), luck)
        return int(luck / self.slips * len(ratings)) if luck < self.slips else best_of(ratings)


#: With no more blur than this, a seat that does not slip is taken to make its best move.
_SHARP = 0.05


class Style(NamedTuple):
    """One way to play."""

    rate_predictions: Callable[[Forecaster, Hand], list[float]]
    predicting: Habit
    rate_plays: Callable[[Judge, list[Candidate], Hand, Mask, Progress], list[float]]
    playing: Habit
    #: How well it does: 0 for the plain style, and 1 for the expert's.
    skill: float


def _all_or_nothing(
    judge: Judge, candidates: list[Candidate], hand: Hand, held: Mask, progress: Progress
) -> list[float]:
    """The strongest play while tricks are needed, and then the weakest."""
    strengths = [each.play.combination.strength for each in candidates]
    wanted = strengths[-1 if judge.need(progress) > 0 else 0]
    return [max(judge.table.rules.trick_points, 1) * (each == wanted) for each in strengths]


def _alike(
    judge: Judge, candidates: list[Candidate], hand: Hand, held: Mask, progress: Progress
) -> list[float]:
    return [0.0] * len(candidates)


_STEADY, _BLIND = Habit(0.02, 0.01), Habit(_SHARP, 1.0)

#: As HeuristicBot plays. It is how a seat is taken to go on after a hint.
FLAWLESS = Style(Forecaster.expert, Habit(0.02, 0.0), Judge.expert, Habit(0.02, 0.0), 1.0)
EXPERT = Style(Forecaster.expert, _STEADY, Judge.expert, _STEADY, 1.0)
PLAIN = Style(Forecaster.plain, _STEADY, Judge.plain, _STEADY, 0.0)
LOOSE = Style(Forecaster.plain, Habit(1.0, 0.02), Judge.plain, Habit(0.4, 0.08), -1.0)
EAGER = Style(Forecaster.plain, Habit(2.0, 0.02), _all_or_nothing, Habit(0.02, 0.04), -2.0)
ERRATIC = Style(Forecaster.plain, Habit(3.0, 0.6), _alike, _BLIND, -3.0)

#: How common each style is taken to be, before a seat has made a move.
STYLES = {EXPERT: 0.3, PLAIN: 0.3, LOOSE: 0.25, EAGER: 0.1, ERRATIC: 0.05}
