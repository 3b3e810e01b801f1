"""What a round is worth in the game as a whole: the standings, runs and gunfights."""

from __future__ import annotations

from collections.abc import Sequence
from math import exp, fsum, prod, sqrt
from typing import NamedTuple

from halfpint import Rules, ScorePad, Standing

#: How often a good player hits.
_HIT_RATE = 0.62
#: How often a mark that does not lengthen the longest run at once does so later.
_RUN_GOES_ON = 0.4
#: How far the standings, rather than equal chances, decide whom to play against.
_TRUST_IN_STANDINGS = 0.7


def _spread(rules: Rules, rounds: int) -> float:
    """The lead that makes a player e times as likely to win, with so many rounds to go."""
    points = rules.trick_points + rules.prediction_points[1] + rules.bet_points + rules.brawl_points
    return max(points / 4, 1) * sqrt(rounds)


def _on_points(pad: ScorePad, rounds: int) -> list[float]:
    totals, spread = pad.totals, _spread(pad.rules, rounds)
    most = max(totals)
    weights = [exp((total - most) / spread) for total in totals]
    whole = fsum(weights)
    return [weight / whole for weight in weights]


def _gunfight_chance(count: int, rules: Rules, rounds: int) -> float:
    """The chance that a run of ``count`` hits goes on to a gunfight."""
    if rules.gunfight_run is None or rules.gunfight_run - count > rounds:
        return 0.0
    return _HIT_RATE ** (rules.gunfight_run - count)


def win_chance(pad: ScorePad, seat: int) -> float:
    """A rough estimate between rounds, and exact at the end, where joint winners share 1."""
    if pad.result is not None:
        return (seat in pad.result.winners) / len(pad.result.winners)
    rounds = pad.rules.rounds - len(pad.rounds)
    gunfights = {
        standing.seat: _gunfight_chance(standing.gunfight_count, pad.rules, rounds)
        for standing in pad.standings
    }
    no_gunfight = prod([1 - chance for chance in gunfights.values()])
    own = gunfights[seat] and (1 - no_gunfight) * gunfights[seat] / fsum(gunfights.values())
    return own + no_gunfight * _on_points(pad, rounds)[seat]


class Stakes(NamedTuple):
    """What the round's events are worth to one seat, in its own points. Lists are by seat."""

    #: What a point for an opponent costs. These add up to 1.
    rivalry: list[float]
    #: What the seat's own hit gains, and what each opponent's costs.
    hits: list[float]
    #: The same for a brawl, apart from its tricks.
    brawls: list[float]


class Prospects:
    """The score pad before a round, read as chances."""

    def __init__(self, pad: ScorePad) -> None:
        self._rules, rounds = pad.rules, pad.rules.rounds - len(pad.rounds)
        self._spread = _spread(pad.rules, rounds)
        even = (1 - _TRUST_IN_STANDINGS) / pad.players
        self._chances = [even + _TRUST_IN_STANDINGS * each for each in _on_points(pad, rounds)]
        self._marks = {
            standing.seat: self._mark(standing, rounds - 1) for standing in pad.standings
        }

    def _mark(self, standing: Standing, rounds_after: int) -> tuple[float, float]:
        """What a hit adds in run points, and to the chance of a gunfight."""
        rules = self._rules
        lengthens = 1 if standing.run == standing.longest_run else _RUN_GOES_ON
        after_hit = _gunfight_chance(standing.gunfight_count + 1, rules, rounds_after)
        return lengthens * rules.run_points, after_hit - _gunfight_chance(0, rules, rounds_after)

    def chance_per_point(self, seat: int) -> float:
        return self._chances[seat] * (1 - self._chances[seat]) / self._spread

    def stakes(
        self, seat: int, predictions: Sequence[int | None], bets: Sequence[int | None]
    ) -> Stakes:
        """Predictions and bets that are ``None`` count for nothing."""
        rules, chance = self._rules, self._chances[seat]
        per_point = self.chance_per_point(seat)
        stakes = Stakes([], [], [])
        for other, predicted in enumerate(predictions):
            weight = 1 if other == seat else self._chances[other] / (1 - chance)
            run_points, gunfight = self._marks[other]
            gunfight *= (1 - chance if other == seat else chance) / per_point
            points = 0 if predicted is None else rules.prediction_points[predicted]
            stakes.rivalry.append(0 if other == seat else weight)
            stakes.hits.append(weight * (points + run_points) + gunfight)
            stakes.brawls.append(
                weight * (rules.brawl_points + run_points)
                + gunfight * rules.brawls_count_for_gunfight
            )
        for other, target in enumerate(bets):
            if target is not None:
                gain = 1 if other == seat else -stakes.rivalry[other]
                stakes.hits[target] += (-gain if target == seat else gain) * rules.bet_points
        return stakes
