"""Allowing for weak players, who hit far less often than the network expects of them."""

from __future__ import annotations

from math import fsum, prod

from halfpint import ScorePad
from halfpint._search.network import SeatValue

#: The share of careless seats at a table, and how common such tables are taken to be.
_TABLES = {0.0: 0.55, 0.4: 0.3, 1.0: 0.15}
#: The most rounds that count as evidence.
_MEMORY = 20


def carelessness(pad: ScorePad) -> list[float]:
    """By seat: the chance that it is careless, by Bayes' rule from the rounds without a brawl."""
    # Careful seats hit about this often, and careless ones half as often.
    usual = min(1 - 1 / pad.players, 0.8)
    by_hit, by_miss = 0.5, (1 - usual / 2) / (1 - usual)
    lines = [line for line in pad.rounds[-_MEMORY:] if line.brawler is None]
    ratios = [
        prod([by_hit if line.scores[seat].hit else by_miss for line in lines])
        for seat in range(pad.players)
    ]
    tables = {q: prior * prod([1 - q + q * r for r in ratios]) for q, prior in _TABLES.items()}
    return [
        fsum([weight * q * r / (1 - q + q * r) for q, weight in tables.items()])
        / fsum(tables.values())
        for r in ratios
    ]


def hit_chance(value: SeatValue, careless: float) -> float:
    # A logistic regression of simple bots' hits on the network's logit gave these two numbers.
    odds: float = 0.5 * (value.hit / (1 - value.hit)) ** 0.6
    return (1 - careless) * value.hit + careless * odds / (1 + odds)
