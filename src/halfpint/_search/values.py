"""The value of each legal action: the network's, refined by rollouts and held to what is sure."""

from __future__ import annotations

from itertools import islice
from math import fsum, sqrt
from operator import attrgetter
from random import Random
from typing import NamedTuple

from halfpint import Action, Phase, View
from halfpint._search.counting import count_cases
from halfpint._search.endgame import Bounds, Endgame, dominated
from halfpint._search.forecast import win_chance
from halfpint._search.network import move_values, position_of, seat_values
from halfpint._search.payoffs import Payoff, Payoffs, rounded
from halfpint._search.rollouts import FEW_CARDS, Rollouts
from halfpint._search.stickers import payoffs_by_sticker

#: Chances are given in whole percents.
_DIGITS = 2
#: The most cards in all hands with which rollouts are made, and their steps. They pay more in the
#: last round, where every point may decide.
_LIMITS, _LIMITS_AT_LAST = (FEW_CARDS, 600), (14, 2000)
#: The most deals. Neither default of ``samples`` is lower, so hints and a review agree.
_MOST_SAMPLES = 32
#: The network's estimate counts for as much as so many rollouts.
_PRIOR_SAMPLES = 5


class ActionValue(NamedTuple):
    action: Action
    chance: float
    #: The standard error of the chance, as far as it comes from rollouts.
    error: float
    points: float
    exact: bool


def action_values(view: View, seat: int, samples: int, rng: Random) -> list[ActionValue]:
    """Best first: by the chance, and then by points unless that would put a sure mistake first."""
    actions, payoffs = view.legal_actions, Payoffs(view, seat, _DIGITS)
    bounds = [Bounds()] * len(actions)
    if view.phase is Phase.PLAYING:
        counted = count_cases(Endgame(view), payoffs)
        bounds = list(map(Bounds, counted, counted)) if counted else Endgame(view).bounds(payoffs)
    sampled: list[list[Payoff]] = []
    if view.phase is Phase.PLAYING and any(worst != best for worst, best in bounds):
        sampled = _sample(view, seat, min(samples, _MOST_SAMPLES), rng)
    priors = _network_payoffs(view, seat)
    values = [
        _blend(action, priors[index], [deal[index] for deal in sampled], bounds[index])
        for index, action in enumerate(actions)
    ]
    mistakes = dict(zip(actions, dominated(bounds), strict=True))
    return sorted(values, key=lambda each: (-each.chance, mistakes[each.action], -each.points))


def _network_payoffs(view: View, seat: int) -> list[Payoff]:
    position, payoffs = position_of(view), Payoffs(view, seat)
    seats = seat_values(position)
    if view.phase is Phase.STICKERING:
        return payoffs_by_sticker(view, seat, win_chance(view, seats, payoffs))
    moves = move_values(position)
    best = max(moves, key=attrgetter("logit"))
    seats[seat] = seats[seat]._replace(hit=best.hit)
    # The forecast gives the odds after the policy's move, and the network how the others compare.
    factor = _odds(win_chance(view, seats, payoffs)) / _odds(best.win)
    return [Payoff(1 - 1 / (1 + factor * _odds(move.win)), move.points) for move in moves]


def _odds(chance: float) -> float:
    return (chance + 1e-4) / (1 - chance + 1e-4)


def _sample(view: View, seat: int, samples: int, rng: Random) -> list[list[Payoff]]:
    """For each deal, the payoff of each play."""
    most_cards, steps = _LIMITS_AT_LAST if view.round == view.rules.rounds else _LIMITS
    if sum(view.hand_sizes) > most_cards:
        return []
    rollouts = Rollouts(view, seat, steps)
    return list(islice(rollouts.sample(range(len(view.legal_actions)), rng), samples))


def _blend(action: Action, prior: Payoff, sampled: list[Payoff], bounds: Bounds) -> ActionValue:
    chances, all_points, _ = zip(*[prior] * _PRIOR_SAMPLES, *sampled, strict=True)
    chance, points = fsum(chances) / len(chances), fsum(all_points) / len(chances)
    worst, best = bounds
    if worst.chance == best.chance:
        points = min(max(points, worst.points), best.points)
        return ActionValue(action, best.chance, 0.0, points, worst.exact and best.exact)
    error = (
        sqrt(fsum([(each - chance) ** 2 for each in chances])) / len(chances) if sampled else 0.0
    )
    chance = min(max(rounded(chance, _DIGITS), worst.chance), best.chance)
    return ActionValue(action, chance, error, points, exact=False)
