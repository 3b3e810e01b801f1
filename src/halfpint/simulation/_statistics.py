"""Ratios and their intervals, from sums of whole numbers.

Whole numbers add up the same in any order, so no split of the games changes a result.
"""

from __future__ import annotations

from math import sqrt
from statistics import NormalDist

from attrs import define, frozen

_Z = NormalDist().inv_cdf(0.975)


@frozen
class Measurement:
    """A measured number with its 95% confidence interval.

    The interval of something that never happened is wide: it counts each deal as one trial.
    A format applies to all three numbers:

    >>> from halfpint.simulation import Measurement
    >>> f"{Measurement(0.25, 0.224, 0.278):.1%}"
    '25.0% (22.4% to 27.8%)'
    """

    #: What was measured.
    value: float
    #: The lower end of the interval.
    low: float
    #: The upper end of the interval.
    high: float

    def __format__(self, spec: str) -> str:
        if not spec:
            return str(self)
        return f"{self.value:{spec}} ({self.low:{spec}} to {self.high:{spec}})"


@define
class Ratio:
    """Sums over deals of ``x`` events in ``y`` trials, their squares and their product."""

    deals: int = 0
    x: int = 0
    y: int = 0
    xx: int = 0
    xy: int = 0
    yy: int = 0

    def add(self, x: int, y: int) -> None:
        self.merge(Ratio(1, x, y, x * x, x * y, y * y))

    def merge(self, other: Ratio) -> None:
        self.deals += other.deals
        self.x += other.x
        self.y += other.y
        self.xx += other.xx
        self.xy += other.xy
        self.yy += other.yy

    def _variance(self) -> float:
        """By the delta method: deals are independent, but their games and rounds are not."""
        x, y = self.x, self.y
        return (self.xx * y * y - 2 * self.xy * x * y + self.yy * x * x) / y**4

    def mean(self) -> Measurement:
        value, margin = self.x / self.y, _Z * sqrt(self._variance())
        return Measurement(value, value - margin, value + margin)

    def share(self, parts: int = 1) -> Measurement:
        """Wilson's interval, for as many independent trials as would give the variance seen.

        Each trial was counted as ``parts``, and no more trials are assumed than there were.
        """
        value, variance = self.x / self.y, self._variance()
        trials = min(self.y / parts, value * (1 - value) / variance) if variance else self.deals
        weight = _Z**2 / trials
        centre = (value + weight / 2) / (1 + weight)
        margin = sqrt(weight * value * (1 - value) + weight**2 / 4) / (1 + weight)
        low = centre - margin if self.x else 0.0
        high = centre + margin if self.x < self.y else 1.0
        return Measurement(value, low, high)
