"""Hints and chances, from a view alone."""

from __future__ import annotations

from random import Random
from statistics import fmean, stdev

from attrs import frozen

from halfpint import Action, View
from halfpint.bots._base import choices_in
from halfpint.bots._montecarlo import play_out, values_of

__all__ = ["Hint", "hints", "trick_chances"]


@frozen
class Hint:
    """What one legal action is estimated to be worth."""

    #: The action.
    action: Action
    #: The estimated chance of winning the game after it, from 0 to 1.
    value: float
    #: The standard error of :attr:`value`.
    error: float


def hints(view: View, *, seed: int = 0, samples: int = 20) -> tuple[Hint, ...]:
    """A hint for each legal action, best first."""
    choices_in(view)
    found = [
        Hint(action, fmean(values), stdev(values) / samples**0.5)
        for action, values in values_of(view, samples, Random(seed)).items()
    ]
    return tuple(sorted(found, key=lambda hint: -hint.value))


def trick_chances(view: View, *, seed: int = 0, samples: int = 20) -> tuple[tuple[float, ...], ...]:
    """By seat, the chances of ending this round with 0 to 7 tricks."""
    ends = [play_out(view, None, seed + n).history[-1].tricks_won for n in range(samples)]
    return tuple(
        tuple(won.count(tricks) / samples for tricks in range(8)) for won in zip(*ends, strict=True)
    )
