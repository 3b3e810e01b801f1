"""Hints and chances, from a view alone.

Both functions deal the unseen cards many times, preferring hands that explain the other seats'
moves, and let every seat play the round out as :class:`~halfpint.bots.HeuristicBot` would.
"""

from __future__ import annotations

from math import sqrt
from random import Random

from attrs import frozen

from halfpint import MAX_TRICKS, Action, Phase, View, WrongPhaseError
from halfpint._checks import check_number, check_seed, check_type
from halfpint.bots._base import choices_in
from halfpint.bots._heuristic import rate_actions
from halfpint.bots._montecarlo import MAX_SAMPLES, Rollouts

__all__ = ["Hint", "hints", "trick_chances"]


@frozen
class Hint:
    """What one legal action is estimated to be worth."""

    #: The action.
    action: Action
    #: The estimated chance of winning the game after it, from 0 to 1.
    value: float
    #: The standard error of :attr:`value` that comes from sampling.
    error: float


def hints(view: View, *, seed: int = 0, samples: int = 100) -> tuple[Hint, ...]:
    """A hint for each legal action, best first, from 2 to 1,000,000 sampled deals.

    The round is played out; the rounds after it are judged roughly, from the score pad. The time
    grows with actions times samples, so ask for fewer samples when there are stickers to place.
    A view without a legal action raises :exc:`~halfpint.bots.NoLegalActionError`.

    >>> from halfpint import analysis
    >>> view = hp.view_for(hp.new_game(4, seed=7), 0)
    >>> best = analysis.hints(view)[0]
    >>> best.action, round(best.value, 3), round(best.error, 3)
    (Predict(seat=0, tricks=2), 0.262, 0.005)
    """
    actions = choices_in(view)
    rng, samples = Random(check_seed(seed)), check_number(samples, "samples", 2, MAX_SAMPLES)
    rollouts = Rollouts(view)
    means, squares = [0.0] * len(actions), [0.0] * len(actions)
    for count in range(1, samples + 1):
        deal = rollouts.deal(rng)
        for position, action in enumerate(actions):
            value = rollouts.value(deal, action)
            step = value - means[position]
            means[position] += step / count
            squares[position] += step * (value - means[position])
    # Where the game is as good as decided, the heuristic still tells the moves apart.
    ratings = rate_actions(view)
    return tuple(
        Hint(actions[each], means[each], sqrt(squares[each] / (samples - 1) / samples))
        for each in sorted(range(len(actions)), key=lambda each: (-means[each], -ratings[each]))
    )


def trick_chances(
    view: View, *, seed: int = 0, samples: int = 200
) -> tuple[tuple[float, ...], ...]:
    """By seat, the chances of ending this round with 0 to 7 tricks, from up to 1,000,000 deals.

    Each seat plays for its prediction, or for the one that suits its hand if that is not known.
    Any view with a deal will do, a spectator's too; after the game it tells of the last round.

    >>> from halfpint import analysis
    >>> view = hp.view_for(hp.new_game(4, seed=7), 0)
    >>> analysis.trick_chances(view)[0]
    (0.04, 0.95, 0.01, 0.0, 0.0, 0.0, 0.0, 0.0)
    """
    check_type(view, View, "view")
    rng, samples = Random(check_seed(seed)), check_number(samples, "samples", 1, MAX_SAMPLES)
    if view.phase is Phase.DEALING:
        raise WrongPhaseError("phase", phase=view.phase, needed=Phase.PREDICTING)
    possible = range(MAX_TRICKS + 1)
    if view.phase is Phase.OVER:
        return tuple(tuple(float(tricks == won) for tricks in possible) for won in view.tricks_won)
    rollouts, sealed = Rollouts(view), next(filter(None, view.sealed), None)
    counts = [[0 for _ in possible] for _ in range(view.players)]
    for _ in range(samples):
        for seat, won in enumerate(rollouts.outcome(rollouts.deal(rng), sealed).tricks_won):
            counts[seat][won] += 1
    return tuple(tuple(count / samples for count in row) for row in counts)
