"""What each legal action is worth."""

from __future__ import annotations

from operator import attrgetter
from random import Random

from attrs import frozen

from halfpint import Action, View
from halfpint._checks import check_number, check_seed
from halfpint.bots._base import choices_in
from halfpint.bots._rollouts import MAX_SAMPLES
from halfpint.bots._trials import Trial, Trials, standard_error

#: Estimates that are closer than this are not told apart, however small their errors.
_NEGLIGIBLE = 0.0005


@frozen
class Hint:
    """What one legal action is worth."""

    #: The action.
    action: Action
    #: The chance of winning the game after it, from 0 to 1; a shared win counts as a fraction.
    #: It is 0 or 1 only if it is :attr:`exact`.
    value: float
    #: The standard error of :attr:`value` that comes from sampling.
    error: float
    #: The points to expect for this round, without those for the run. Always an estimate.
    points: float = 0.0
    #: Whether every case was counted for :attr:`value`, and nothing assumed: the game ends with
    #: this round, no opponent's choice matters, and each unseen card counts the same.
    exact: bool = False


def hints(view: View, *, seed: int = 0, samples: int = 100) -> tuple[Hint, ...]:
    """Say what each legal action is worth, if the seat plays on well.

    The round is played out, and the rounds after it are judged from the score pad. If up to three
    opponents hold one card each and the others none, every case is counted instead of sampled.

    :param view: the view of a seat that is to act.
    :param seed: decides which deals are sampled.
    :param samples: the deals, from 2 to 1,000,000. The time grows with actions times samples, so
        ask for fewer when there are stickers to place.
    :returns: a hint for each legal action, best first: by the chance of winning, and by points
        where chances cannot be told apart.
    :raises NoLegalActionError: if the view has no legal action.
    :raises InvalidSeedError: if the seed is not a whole number from 0 to 2**256 - 1.
    :raises InvalidArgumentError: if ``view`` is no view, or ``samples`` is out of range.

    >>> from halfpint import analysis
    >>> view = hp.view_for(hp.new_game(4, seed=7), 0)
    >>> best = analysis.hints(view)[0]
    >>> best.action, round(best.value, 2), round(best.points), best.exact
    (Predict(seat=0, tricks=2), 0.27, 51, False)
    """
    choices_in(view)
    rng, samples = Random(check_seed(seed)), check_number(samples, "samples", 2, MAX_SAMPLES)
    trials = Trials(view)
    left, ordered = trials.run(trials.all, rng, samples)[:], []
    while left:
        ordered.append(best_among(left))
        left.remove(ordered[-1])
    return tuple(map(hint_from, ordered))


def hint_from(trial: Trial) -> Hint:
    if trial.exact is not None:
        return Hint(trial.action, trial.exact, 0.0, trial.points, True)
    # However many sampled games were all won or all lost, the next may not be.
    count = len(trial.worths)
    doubt = sum([worth.final for worth in trial.worths]) / count / (count + 1)
    error = max(standard_error([worth.chance for worth in trial.worths]), doubt / 2)
    return Hint(trial.action, (1 - doubt) * trial.chance + doubt / 2, error, trial.points)


def chance_noise(trial: Trial, other: Trial) -> float:
    """The least difference in two moves' chances that says something."""
    if trial.exact is not None and other.exact is not None:
        return 0.0
    return max(trial.noise_against(other, attrgetter("chance")), _NEGLIGIBLE)


def best_among(trials: list[Trial]) -> Trial:
    """The most points among the likeliest to win. A sure win is never passed over."""
    sound = [trial for trial in trials if trial.sound] or trials
    sure = [trial for trial in sound if trial.exact == 1]
    top = max(sound, key=attrgetter("chance"))
    close = [trial for trial in sound if top.chance - trial.chance <= chance_noise(top, trial)]
    hopeful = [trial for trial in close if trial.exact != 0]
    return max(sure or hopeful or close, key=attrgetter("points", "chance", "rating"))
