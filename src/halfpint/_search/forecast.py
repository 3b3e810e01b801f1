"""The chance of winning the game in the middle of a round.

The network knows how each seat's round is likely to end, and what a score pad is worth. The chance
is the mean payoff of such ends, so it feels every point by which a seat leads.
"""

from __future__ import annotations

from bisect import bisect
from itertools import accumulate
from math import fsum, sqrt

from halfpint import MAX_PREDICTION, View
from halfpint._kernel import Outcome, progress_of
from halfpint._search.network import SeatValue
from halfpint._search.payoffs import Payoffs

#: For each end of the round that is tried, a quantile for each seat. These multiples of irrational
#: numbers spread more evenly than random numbers would (quasi-Monte Carlo).
_QUANTILES = [[n * sqrt(prime) % 1 for prime in (2, 3, 5, 7, 11, 13, 17)] for n in range(1, 101)]


def win_chance(view: View, seats: list[SeatValue], payoffs: Payoffs) -> float:
    """Unless one of them brawls, the seats are taken to fare independently."""
    bets = tuple(
        [(s + 1) % view.players if bet is None else bet for s, bet in enumerate(view.bets)]
    )
    brawls, points = [each.brawl for each in seats], progress_of(view).sticker_points
    no_brawl = max(1 - fsum(brawls), 0.001)
    ends = [_ends(each, n, no_brawl) for each, n in zip(seats, view.predictions, strict=True)]
    total = 0.0
    for quantiles in _QUANTILES:
        drawn = [
            cases[bisect(limits, quantile * limits[-1])]
            for (cases, limits), quantile in zip(ends, quantiles, strict=False)
        ]
        predictions, tricks = zip(*drawn, strict=True)
        outcome = Outcome(predictions, bets, tricks, None, points)
        total += no_brawl / len(_QUANTILES) * payoffs[outcome].chance
    for brawler, chance in enumerate(brawls):
        won = list(view.tricks_won)
        won[brawler] = max(won[brawler], min(view.rules.brawl_tricks, MAX_PREDICTION))
        total += (
            chance * payoffs[Outcome(view.predictions, bets, tuple(won), brawler, points)].chance
        )
    return total / (no_brawl + fsum(brawls))


def _ends(
    seat: SeatValue, predicted: int | None, no_brawl: float
) -> tuple[list[tuple[int | None, int]], list[float]]:
    """The prediction and the tricks that a seat may end with, and their cumulative weights."""
    tricks, hit = dict(enumerate(seat.tricks)), min(seat.hit / no_brawl, 0.999)
    hits = {n: p for n, p in tricks.items() if predicted in (n, None) and n <= MAX_PREDICTION}
    misses = {n: p for n, p in tricks.items() if n != predicted}
    weights = [hit * p / (fsum(hits.values()) or 1) for p in hits.values()]
    weights += [(1 - hit) * p / (fsum(misses.values()) or 1) for p in misses.values()]
    return [*[(n, n) for n in hits], *[(predicted, n) for n in misses]], list(accumulate(weights))
