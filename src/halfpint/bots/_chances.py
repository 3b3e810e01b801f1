"""Who is likely to win the game, judged from the score pad between two rounds."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import exp, fsum, prod, sqrt
from operator import attrgetter
from typing import NamedTuple

from halfpint import Rules, ScorePad, Standing
from halfpint._kernel import Outcome, add_round

#: About how often plain players hit among themselves, by the number of players.
_HIT_RATES = {2: 0.42, 3: 0.51, 4: 0.59, 5: 0.63, 6: 0.66, 7: 0.68}
#: What one step of skill above the table's adds: to the log odds of a hit,
_HITS_BY_SKILL = 0.3
#: and to a round's points, as a share of the spread of one round.
_POINTS_BY_SKILL = 0.17
#: What is added to the log odds of the last hits of a gunfight, the last first, since the others
#: then gang up; and to those of all earlier hits.
_PRESSURE, _NO_PRESSURE = (-0.35, -0.17), 0.1
#: Gunfights further ahead than this many rounds are left out.
_HORIZON = 15
#: An estimate stays this far from 0 and 1, so that it is never taken for a game that has ended.
_DOUBT = 1e-9


@lru_cache(1024)
def _still_waiting(
    count: int, run: int, rounds: int, players: int, edge: float | None
) -> list[float]:
    """The chance that one seat has had no gunfight: 1, then as of now, then after each round."""
    chances = {count: 1.0} if count < run else {}
    waiting = [1.0, fsum(chances.values())]
    for _ in range(rounds):
        after: dict[int, float] = defaultdict(float)
        for hits, chance in chances.items():
            hit_rate = _hit_rate(players, edge, run - hits)
            after[0] += chance * (1 - hit_rate)
            after[hits + 1] += chance * hit_rate
        after.pop(run, None)
        chances = after
        waiting.append(fsum(chances.values()))
    return waiting


@lru_cache(1024)
def _hit_rate(players: int, edge: float | None, hits_to_go: int) -> float:
    """Without an edge, this is the flat rate that the plain ratings were fitted with."""
    rate = _HIT_RATES[players]
    if edge is None:
        return rate
    pressure = _PRESSURE[hits_to_go - 1] if hits_to_go <= len(_PRESSURE) else _NO_PRESSURE
    return rate / (rate + (1 - rate) * exp(-_HITS_BY_SKILL * edge - pressure))


@lru_cache(4096)
def gunfights(
    counts: tuple[int, ...], run: int | None, rounds: int, edges: tuple[float, ...] = ()
) -> tuple[list[float], float]:
    """Each seat's chance of winning by gunfight, and the chance that nobody does.

    ``counts`` are the seats' hits in a row, and ``rounds`` those to come.
    """
    firsts = [0.0] * len(counts)
    if run is None:
        return firsts, 1.0
    waiting = [
        _still_waiting(count, run, min(rounds, _HORIZON), len(counts), edge)
        for count, edge in zip(counts, edges or [None] * len(counts), strict=True)
    ]
    steps = list(zip(*waiting, strict=True))
    for before, after in pairwise(steps):
        if ends := prod(before) - prod(after):
            hazards = [1 - later / earlier for earlier, later in zip(before, after, strict=True)]
            # Where nobody can have a gunfight yet, all of this is rounding error.
            share = ends / max(fsum(hazards), _DOUBT)
            firsts = [first + share * hazard for first, hazard in zip(firsts, hazards, strict=True)]
    return firsts, prod(steps[-1])


class Race(NamedTuple):
    """All of a score pad that bears on the rest of the game, however long the pad is."""

    rules: Rules
    rounds_left: int
    #: By seat.
    standings: tuple[Standing, ...]

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple([each.gunfight_count for each in self.standings])

    @property
    def spread(self) -> float:
        """The lead that makes a player e times as likely to win on points."""
        rules = self.rules
        points = (
            rules.trick_points + rules.prediction_points[1] + rules.bet_points + rules.brawl_points
        )
        return max(points / 4, 1) * sqrt(self.rounds_left)

    def chances_on_points(self, edges: Sequence[float] = ()) -> list[float]:
        """Each seat's chance of winning if there is no gunfight."""
        lead, drift = self.spread, _POINTS_BY_SKILL * sqrt(min(self.rounds_left, _HORIZON))
        pairs = zip(self.standings, edges or [0] * len(self.standings), strict=True)
        ahead = [standing.total / lead + drift * edge for standing, edge in pairs]
        most = max(ahead)
        weights = [exp(each - most) for each in ahead]
        whole = fsum(weights)
        return [weight / whole for weight in weights]


def race_on(pad: ScorePad) -> Race:
    standings = tuple(sorted(pad.standings, key=attrgetter("seat")))
    return Race(pad.rules, pad.rules.rounds - len(pad.rounds), standings)


def win_chance(pad: ScorePad, seat: int, edges: tuple[float, ...] = ()) -> float:
    """An estimate between rounds, and exact at the end, where joint winners share 1.

    ``edges`` are the seats' skills, less the average of them; without them all are alike.
    """
    if pad.result is not None:
        return (seat in pad.result.winners) / len(pad.result.winners)
    race = race_on(pad)
    by_gunfight, none = gunfights(race.counts, pad.rules.gunfight_run, race.rounds_left, edges)
    chance = by_gunfight[seat] + none * race.chances_on_points(edges)[seat]
    return _DOUBT + (1 - 2 * _DOUBT) * chance


class Worth(NamedTuple):
    """What an end of the round is worth to a seat. The better of two is the greater."""

    #: Of winning the game.
    chance: float
    #: For this round.
    points: float
    #: Whether the game is over, so that the chance is no estimate.
    final: bool


class Appraisal(dict[Outcome, Worth]):
    """The worth to one seat of each way in which the coming round may end, on first use."""

    def __init__(self, pad: ScorePad, seat: int, edges: tuple[float, ...] = ()) -> None:
        self._pad, self._seat, self._edges = pad, seat, edges

    def __missing__(self, outcome: Outcome) -> Worth:
        pad = add_round(self._pad, outcome)
        chance = win_chance(pad, self._seat, self._edges)
        points = pad.rounds[-1].scores[self._seat].total
        worth = self[outcome] = Worth(chance, points, pad.result is not None)
        return worth
