"""A bot that tries its moves on sampled deals."""

from __future__ import annotations

from operator import attrgetter
from random import Random

from attrs import field, frozen

from halfpint import Action, Phase, View
from halfpint._checks import check_number, check_type
from halfpint.bots._base import choices_in
from halfpint.bots._guessing import RUN
from halfpint.bots._heuristic import rate_actions
from halfpint.bots._policy import best_of
from halfpint.bots._rollouts import MAX_SAMPLES
from halfpint.bots._trials import Trial, Trials

#: The most moves that are tried, of those that the heuristic likes best; and the most predictions.
_SHORTLIST = 5
_PREDICTIONS = 3
#: The heuristic's rating counts for as much as this many samples.
_PRIOR_SAMPLES = 10
#: Where it sees more than this many tricks' points between two moves, it is often wrong.
_WIDEST_GAP = 2.5
#: A move is dropped once it trails by this many standard errors.
_HOPELESS = 1.1
#: How well it plays, where the plain style has 0 and the expert 1. A stronger player takes fewer
#: risks, and cares more to stop a gunfight.
_SKILL = 2.0


def _samples(samples: int) -> int:
    return check_number(samples, "samples", 1, MAX_SAMPLES)


@frozen(kw_only=True)
class SearchBot:
    """Plays its most promising moves out on sampled deals, and takes the likeliest to win the game.

    It is :func:`halfpint.analysis.hints` in a hurry: it tries the moves that
    :class:`HeuristicBot` likes best, and drops those that fall clearly behind. Its budget is in
    samples, not in seconds, so the same view and ``rng`` give the same move on a slower machine.

    :raises InvalidArgumentError: if ``samples`` is not a whole number in its range.

    >>> from random import Random
    >>> from halfpint import bots
    >>> view = hp.view_for(hp.new_game(4, seed=7), 0)
    >>> bots.SearchBot(samples=100).choose(view, Random(1))
    Predict(seat=0, tricks=2)
    """

    #: The most deals to sample for a move, from 1 to 1,000,000.
    samples: int = field(default=48, converter=_samples)

    def choose(self, view: View, rng: Random) -> Action:
        """Make a move.

        :param view: the view of a seat that is to act.
        :param rng: where the sampled deals come from.
        :returns: one of ``view.legal_actions``.
        :raises NoLegalActionError: if the view has no legal action.
        :raises InvalidArgumentError: if an argument is of the wrong type.
        """
        actions = choices_in(view)
        check_type(rng, Random, "rng")
        if len(actions) == 1:
            return actions[0]
        if view.phase is Phase.BETTING:
            # Too little depends on a bet to tell two apart by a few samples.
            return actions[best_of(rate_actions(view))]
        trials = Trials(view, _SKILL)
        if trials.counted:
            return max(trials.all, key=lambda trial: (trial.chance, trial.points)).action
        shortlist = trials.shortlist(
            _SHORTLIST if view.phase is not Phase.PREDICTING else _PREDICTIONS
        )
        if len(shortlist) == 1:
            return shortlist[0].action

        least = shortlist[0].rating - _WIDEST_GAP * view.rules.trick_points

        def score(trial: Trial) -> float:
            prior = _PRIOR_SAMPLES * trials.per_point * max(trial.rating, least)
            return trial.chance + prior / len(trial.worths)

        def contenders(running: list[Trial]) -> list[Trial]:
            best = max(running, key=score)
            close = [
                trial
                for trial in running
                if trial is not best and _may_overtake(trial, best, score(best) - score(trial))
            ]
            return close and [best, *close]

        return max(trials.run(shortlist, rng, self.samples, contenders), key=score).action


def _may_overtake(trial: Trial, best: Trial, behind: float) -> bool:
    noise = trial.noise_against(best, attrgetter("chance"))
    return behind < _HOPELESS * noise or (not noise and len(trial.worths) < 3 * RUN)
