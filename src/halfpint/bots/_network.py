"""A small neural network that is fast in pure Python, and gives the same on every machine.

It has one hidden layer over features that are present or absent. The hidden units lie side by side
in one integer, so a feature costs one addition, and the output one multiplication.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import repeat
from typing import TypeAlias

#: A name, and the classes that it goes by.
Feature: TypeAlias = tuple[str | int, ...]
#: One whole number for each hidden unit.
Packed: TypeAlias = int

UNITS = 32
#: Weights are stored as whole multiples of one over this.
RESOLUTION = 256

_LANE = 32
_ONES = sum(1 << _LANE * unit for unit in range(UNITS))
_SIGN = _LANE - 1
#: Lifts every unit above zero, so that none borrows from its neighbour.
_LIFT = _ONES << _SIGN


def _packed(weights: Iterable[int]) -> Packed:
    return sum([weight << _LANE * unit for unit, weight in enumerate(weights)])


class Network:
    """``inputs`` has the weights of each feature, and ``outputs`` those of each output."""

    def __init__(self, inputs: Mapping[Feature, Sequence[int]], outputs: Sequence[Sequence[int]]):
        self._inputs = {feature: _packed(weights) for feature, weights in inputs.items()}
        # In a product with reversed weights, the middle lane holds the dot product.
        self._outputs = [_packed(reversed(weights)) for weights in outputs]

    def sense(self, features: Iterable[Feature]) -> Packed:
        """What these features bring to the hidden units. The results may be added up."""
        return sum(map(self._inputs.get, features, repeat(0)))

    def blend(self, shares: Sequence[float]) -> Packed:
        """The weights of a mixture of the outputs."""
        pairs = zip(shares, self._outputs, strict=True)
        return sum([round(share * RESOLUTION) * output for share, output in pairs])


def output(sensed: Packed, blend: Packed) -> float:
    """Set the negative units to zero, and weigh the others."""
    lifted = sensed + _LIFT
    signs = lifted & _LIFT
    active = lifted & (signs - (signs >> _SIGN))
    middle = (active * blend + _LIFT) >> _LANE * (UNITS - 1) & (1 << _LANE) - 1
    return (middle - (1 << _SIGN)) / RESOLUTION**3
