"""Trying a view's moves: on every case where those are few, and else on guessed deals."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import fsum, sqrt
from operator import sub
from random import Random

from attrs import Factory, define

from halfpint import Action, Phase, Play, View
from halfpint.bots._chances import Appraisal, Worth
from halfpint.bots._counting import count_cases
from halfpint.bots._endgame import Endgame, not_ruled_out
from halfpint.bots._guessing import RUN
from halfpint.bots._heuristic import rate_actions
from halfpint.bots._rollouts import Rollouts
from halfpint.bots._styles import FLAWLESS

#: With up to this many cards in the other hands, what is sure is worked out.
REACH = 4


def standard_error(values: Sequence[float]) -> float:
    """Of the mean of one value for each deal. Only whole runs of deals are independent."""

    def of_runs(length: int) -> float:
        starts = range(0, len(values) - length + 1, length)
        means = [fsum(values[start : start + length]) / length for start in starts]
        if len(means) < 2:
            return 0.0
        mean = fsum(means) / len(means)
        return sqrt(fsum([(each - mean) ** 2 for each in means]) / (len(means) - 1) / len(means))

    return max(of_runs(1), of_runs(RUN)) if len(set(values)) > 1 else 0.0


@define(eq=False)
class Trial:
    """One move, and what has come of it."""

    action: Action
    #: By the heuristic, in points.
    rating: float
    #: Whether it may be the best: no other is sure to do at least as well.
    sound: bool = True
    #: The chance of winning the game, if nothing had to be assumed for it.
    exact: float | None = None
    #: One for each deal tried, or one for all the cases counted.
    worths: list[Worth] = Factory(list)

    @property
    def chance(self) -> float:
        if self.exact is not None:
            return self.exact
        return fsum([worth.chance for worth in self.worths]) / len(self.worths)

    @property
    def points(self) -> float:
        return fsum([worth.points for worth in self.worths]) / len(self.worths)

    def noise_against(self, other: Trial, measure: Callable[[Worth], float]) -> float:
        """The standard error of the difference, over the deals on which both were tried."""
        return standard_error(list(map(sub, map(measure, self.worths), map(measure, other.worths))))


class Trials:
    """A view that has a legal action, with a trial for each.

    The viewer plays the rest of this round flawlessly, and later rounds with ``skill``, or else as
    well as it has played so far.
    """

    def __init__(self, view: View, skill: float | None = None) -> None:
        seat = view.legal_actions[0].seat
        self._rollouts = Rollouts(view, FLAWLESS)
        skills = self._rollouts.skills[:]
        if skill is not None:
            skills[seat] = skill
        edges = tuple([round(each - fsum(skills) / len(skills), 1) for each in skills])
        self._appraisal = Appraisal(view.pad, seat, edges)
        #: What one more point adds to the viewer's chance of winning.
        self.per_point = self._rollouts.prospects.chance_per_point(seat)
        self.all = list(map(Trial, view.legal_actions, rate_actions(view)))
        #: Whether every case has been counted, so that there is nothing to sample.
        self.counted = False
        if view.phase is Phase.PLAYING:
            self._work_out(Endgame(view, REACH))

    def _work_out(self, endgame: Endgame) -> None:
        bounds = endgame.bounds(self._appraisal)
        for trial, bound, sound in zip(self.all, bounds, not_ruled_out(bounds), strict=True):
            trial.sound, trial.exact = sound, bound.worst.chance if bound.decided else None
        if worths := count_cases(endgame, self._appraisal, self._rollouts.guesser.fit):
            self.counted = True
            for trial, worth in zip(self.all, worths, strict=True):
                trial.worths = [worth]
                if worth.final:
                    trial.exact = worth.chance

    def shortlist(self, limit: int) -> list[Trial]:
        """The sound moves that the heuristic likes best.

        Of equally rated plays that differ only in their colours, the first stands for all.
        """
        found: dict[object, Trial] = {}
        for trial in self.all:
            action = trial.action
            likeness = (
                [card.value for card in action.cards] if isinstance(action, Play) else [action]
            )
            if trial.sound:
                found.setdefault((*likeness, trial.rating), trial)
        return sorted(found.values(), key=lambda trial: -trial.rating)[:limit]

    def run(
        self,
        trials: list[Trial],
        rng: Random,
        samples: int,
        go_on: Callable[[list[Trial]], list[Trial]] = list,
    ) -> list[Trial]:
        """Try moves on the same deals. After each run, ``go_on`` says which to try further.

        This gives the moves that were tried to the last.
        """
        if self.counted:
            return trials
        deals = self._rollouts.guesser.deals(rng)
        for count in range(1, samples + 1):
            deal = next(deals)
            for trial in trials:
                trial.worths.append(self._appraisal[self._rollouts.outcome(deal, trial.action)])
            if count % RUN == 0:
                if not (further := go_on(trials)):
                    break
                trials = further
        return trials
