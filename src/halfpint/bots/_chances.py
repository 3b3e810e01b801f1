"""Who is likely to win the game, judged from the score pad between two rounds."""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache
from itertools import pairwise
from math import exp, fsum, prod, sqrt
from operator import attrgetter

from halfpint import ScorePad, Standing

#: About how often HeuristicBots hit among themselves, by the number of players.
_HIT_RATES = {2: 0.42, 3: 0.51, 4: 0.59, 5: 0.63, 6: 0.66, 7: 0.68}
#: Gunfights further ahead than this many rounds are left out.
_HORIZON = 15


@lru_cache(1024)
def _still_waiting(count: int, run: int, rounds: int, hit_rate: float) -> list[float]:
    """The chance that one seat has had no gunfight: 1, then as of now, then after each round."""
    chances = {count: 1.0} if count < run else {}
    waiting = [1.0, fsum(chances.values())]
    for _ in range(rounds):
        after: dict[int, float] = defaultdict(float)
        for hits, chance in chances.items():
            after[0] += chance * (1 - hit_rate)
            after[hits + 1] += chance * hit_rate
        after.pop(run, None)
        chances = after
        waiting.append(fsum(chances.values()))
    return waiting


@lru_cache(4096)
def gunfights(counts: tuple[int, ...], run: int | None, rounds: int) -> tuple[list[float], float]:
    """Each seat's chance of winning by gunfight, and the chance that nobody does.

    ``counts`` are the seats' hits in a row, and ``rounds`` those to come.
    """
    firsts = [0.0] * len(counts)
    if run is None:
        return firsts, 1.0
    rest = run, min(rounds, _HORIZON), _HIT_RATES[len(counts)]
    steps = list(zip(*[_still_waiting(count, *rest) for count in counts], strict=True))
    for before, after in pairwise(steps):
        if ends := prod(before) - prod(after):
            hazards = [1 - later / earlier for earlier, later in zip(before, after, strict=True)]
            share = ends / fsum(hazards)
            firsts = [first + share * hazard for first, hazard in zip(firsts, hazards, strict=True)]
    return firsts, prod(steps[-1])


def standings_by_seat(pad: ScorePad) -> list[Standing]:
    return sorted(pad.standings, key=attrgetter("seat"))


def rounds_left(pad: ScorePad) -> int:
    return pad.rules.rounds - len(pad.rounds)


def spread(pad: ScorePad) -> float:
    """The lead that makes a player e times as likely to win on points."""
    rules = pad.rules
    points = rules.trick_points + rules.prediction_points[1] + rules.bet_points + rules.brawl_points
    return max(points / 4, 1) * sqrt(rounds_left(pad))


def chances_on_points(pad: ScorePad) -> list[float]:
    """Each seat's chance of winning if there is no gunfight."""
    totals, lead = pad.totals, spread(pad)
    most = max(totals)
    weights = [exp((total - most) / lead) for total in totals]
    whole = fsum(weights)
    return [weight / whole for weight in weights]


def win_chance(pad: ScorePad, seat: int) -> float:
    """An estimate between rounds, and exact at the end, where joint winners share 1."""
    if pad.result is not None:
        return (seat in pad.result.winners) / len(pad.result.winners)
    counts = tuple([each.gunfight_count for each in standings_by_seat(pad)])
    by_gunfight, no_gunfight = gunfights(counts, pad.rules.gunfight_run, rounds_left(pad))
    return by_gunfight[seat] + no_gunfight * chances_on_points(pad)[seat]
