"""The chances of each seat's tricks, and of its hit."""

from __future__ import annotations

from math import fsum

from halfpint import MAX_TRICKS, Phase, View, WrongPhaseError
from halfpint._checks import check_type
from halfpint._kernel import scores_of
from halfpint._search.checks import check_sampling
from halfpint._search.endgame import Endgame
from halfpint._search.network import SeatValue
from halfpint._search.stickers import placement_by, value_with

_TRICKS = range(MAX_TRICKS + 1)


def trick_chances(
    view: View, *, seed: int = 0, samples: int = 200
) -> tuple[tuple[float, ...], ...]:
    """Say how many tricks each seat is likely to end this round with.

    Rounds that end in a brawl count too, so this is not the chance of a hit: for that, see
    :func:`hit_chances`.

    :param view: any view with a deal, a spectator's too; after the game it tells of the last round.
    :param seed: has no effect, since nothing is sampled.
    :param samples: has no effect either; from 1 to 1,000,000.
    :returns: by seat, the chances of 0 to 7 tricks. They are 0 or 1 only where that is sure.
    :raises WrongPhaseError: if the game waits for a deal.
    :raises InvalidSeedError: if the seed is not a whole number from 0 to 2**256 - 1.
    :raises InvalidArgumentError: if ``view`` is no view, or ``samples`` is out of range.

    >>> from halfpint import analysis
    >>> own, *others = analysis.trick_chances(hp.view_for(hp.new_game(4, seed=7), 0))
    >>> len(own), round(sum(own), 6), own[1] > own[5]
    (8, 1.0, True)
    """
    _check(view, seed, samples)
    if view.phase is Phase.OVER:
        last = view.pad.rounds[-1].tricks_won
        return tuple(tuple(float(tricks == won) for tricks in _TRICKS) for won in last)
    outcomes, by_seat = Endgame(view).outcomes(), []
    for seat, value in enumerate(_estimates(view)):
        possible = {each.tricks_won[seat] for each in outcomes} or _within_reach(view, seat)
        weights = [value.tricks[tricks] * (tricks in possible) for tricks in _TRICKS]
        by_seat.append(tuple(weight / fsum(weights) for weight in weights))
    return tuple(by_seat)


def hit_chances(view: View, *, seed: int = 0, samples: int = 200) -> tuple[float, ...]:
    """Say how likely each seat is to hit in this round: to meet its prediction, with no brawl.

    Each seat, the viewer too, is taken to play as well as the score pad shows, so in the first
    rounds the chances of weak players are too high. Where a prediction is not known, the seat
    makes one that suits its hand.

    :param view: any view with a deal, a spectator's too; after the game it tells of the last round.
    :param seed: has no effect, since nothing is sampled.
    :param samples: has no effect either; from 1 to 1,000,000.
    :returns: the chances by seat. They are 0 or 1 only where that is sure.
    :raises WrongPhaseError: if the game waits for a deal.
    :raises InvalidSeedError: if the seed is not a whole number from 0 to 2**256 - 1.
    :raises InvalidArgumentError: if ``view`` is no view, or ``samples`` is out of range.

    >>> from halfpint import analysis
    >>> game = hp.apply(hp.new_game(4, seed=7), hp.Predict(0, 6))
    >>> own, *others = analysis.hit_chances(hp.view_for(game, 0))
    >>> own < min(others)
    True
    """
    _check(view, seed, samples)
    if view.phase is Phase.OVER:
        return tuple(float(score.hit) for score in view.pad.rounds[-1].scores)
    ends, chances = [scores_of(each, view.rules) for each in Endgame(view).outcomes()], []
    for seat, value in enumerate(_estimates(view)):
        predicted = view.predictions[seat]
        may_hit = predicted is None or predicted in _within_reach(view, seat)
        possible = {scores[seat].hit for scores in ends} or {False, may_hit}
        chances.append(float(possible.pop()) if len(possible) == 1 else value.hit)
    return tuple(chances)


def _check(view: View, seed: int, samples: int) -> None:
    check_type(view, View, "view")
    check_sampling(seed, samples, least=1)
    if view.phase is Phase.DEALING:
        raise WrongPhaseError("phase", phase=view.phase, needed=Phase.PREDICTING)


def _estimates(view: View) -> list[SeatValue]:
    return value_with(placement_by(next(filter(None, view.sealed), None), view), view)


def _within_reach(view: View, seat: int) -> range:
    """The tricks that a seat may end with, going by its cards alone."""
    won = view.tricks_won[seat]
    return range(won, won + view.hand_sizes[seat] + (view.winning_seat == seat) + 1)
