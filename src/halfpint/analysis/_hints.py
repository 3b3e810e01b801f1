"""What each legal action is worth."""

from __future__ import annotations

from random import Random

from attrs import frozen

from halfpint import Action, View
from halfpint._search.checks import check_sampling, choices_in
from halfpint._search.values import action_values


@frozen
class Hint:
    """What one legal action is worth."""

    #: The action.
    action: Action
    #: The chance of winning the game after it, from 0 to 1; a shared win counts as a fraction.
    #: Unless it is :attr:`exact`, it is rounded to whole percents, from 0.001 to 0.999.
    value: float
    #: The standard error of :attr:`value` that comes from sampling; 0 if nothing was sampled.
    error: float
    #: The points to expect for this round, without those for the run. Always an estimate.
    points: float = 0.0
    #: Whether every case was counted for :attr:`value`, and nothing assumed: the game ends with
    #: this round, no opponent's choice matters, and each unseen card counts the same.
    exact: bool = False


def hints(view: View, *, seed: int = 0, samples: int = 100) -> tuple[Hint, ...]:
    """Say what each legal action is worth, if the seat plays the rest of the round well.

    The figures are the network's. Near the end of a round, sampled deals refine them and a search
    holds them to what is sure. In a game's last round every case is counted instead, once no
    opponent holds two cards and if the cases are few enough.

    :param view: the view of a seat that is to act.
    :param seed: decides which deals are sampled.
    :param samples: the most deals, from 2 to 1,000,000. More than 32 are never used.
    :returns: a hint for each legal action, best first: by the chance of winning, and then by
        points.
    :raises NoLegalActionError: if the view has no legal action.
    :raises InvalidSeedError: if the seed is not a whole number from 0 to 2**256 - 1.
    :raises InvalidArgumentError: if ``view`` is no view, or ``samples`` is out of range.

    >>> from halfpint import analysis
    >>> best, *_, worst = analysis.hints(hp.view_for(hp.new_game(4, seed=7), 0))
    >>> best.action.tricks <= 2, best.value > worst.value, best.exact
    (True, True, False)
    """
    actions = choices_in(view)
    seed, samples = check_sampling(seed, samples, least=2)
    return tuple(
        Hint(*each) for each in action_values(view, actions[0].seat, samples, Random(seed))
    )
