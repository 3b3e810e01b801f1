"""What a round is worth in the game as a whole: the standings, runs and gunfights."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from halfpint import ScorePad
from halfpint.bots._chances import Race, gunfights, race_on

#: How often a mark that does not lengthen the longest run at once does so later.
_RUN_GOES_ON = 0.4
#: How far the standings, rather than equal chances, decide whom to play against.
_TRUST_IN_STANDINGS = 0.8
#: Points count for this much even where a gunfight looks sure: they settle joint ones.
_POINTS_STILL_COUNT = 0.1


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

    def __init__(self, race: Race) -> None:
        rules, rounds, standings = race
        self._rules, self.rounds_left = rules, rounds
        even = (1 - _TRUST_IN_STANDINGS) / len(standings)
        self._chances = [even + _TRUST_IN_STANDINGS * each for each in race.chances_on_points()]
        self._run_points = [
            rules.run_points * (1 if each.run == each.longest_run else _RUN_GOES_ON)
            for each in standings
        ]
        self._on_a_run = [each.run > 0 for each in standings]
        counts, run = race.counts, rules.gunfight_run
        #: By seat: the race for a gunfight after its hit, after a pause, and after its miss.
        self._races = [
            [
                gunfights((*counts[:seat], hits, *counts[seat + 1 :]), run, rounds - 1)
                for hits in (count + 1, 0 if rules.brawl_ends_runs else count, 0)
            ]
            for seat, count in enumerate(counts)
        ]
        _, no_gunfight = gunfights(counts, run, rounds)
        self._points_matter = max(no_gunfight, _POINTS_STILL_COUNT) / race.spread

    def chance_per_point(self, seat: int) -> float:
        """What one more point adds to a seat's chance of winning."""
        return self._chances[seat] * (1 - self._chances[seat]) * self._points_matter

    def stakes(
        self, seat: int, predictions: Sequence[int | None], bets: Sequence[int | None]
    ) -> Stakes:
        """Predictions and bets that are ``None`` count for nothing."""
        rules, chance = self._rules, self._chances[seat]
        per_point = self.chance_per_point(seat)
        stakes, pauses = Stakes([], [], []), []
        for other, predicted in enumerate(predictions):
            hit, paused, missed = [wins[seat] + none * chance for wins, none in self._races[other]]
            sign = 1 if other == seat else -1
            weight = 1 if other == seat else self._chances[other] / (1 - chance)
            points = 0 if predicted is None else rules.prediction_points[predicted]
            gunfight = sign * (hit - missed) / per_point
            stakes.rivalry.append(0 if other == seat else weight)
            stakes.hits.append(weight * (points + self._run_points[other]) + gunfight)
            stakes.brawls.append(
                weight * (rules.brawl_points + self._run_points[other])
                + (
                    gunfight
                    if rules.brawls_count_for_gunfight
                    else sign * (paused - missed) / per_point
                )
            )
            kept_run = _RUN_GOES_ON * rules.run_points * self._on_a_run[other]
            pauses.append(sign * weight * kept_run + (paused - missed) / per_point)
        if not rules.brawl_ends_runs:
            # S6: a brawl then also saves the runs of all the others.
            for other, own in enumerate(pauses):
                stakes.brawls[other] += (1 if other == seat else -1) * (fsum(pauses) - own)
        for other, target in enumerate(bets):
            if target is not None:
                gain = 1 if other == seat else -stakes.rivalry[other]
                stakes.hits[target] += (-gain if target == seat else gain) * rules.bet_points
        return stakes


_remembered_prospects = lru_cache(8)(Prospects)


def prospects_on(pad: ScorePad) -> Prospects:
    return _remembered_prospects(race_on(pad))
