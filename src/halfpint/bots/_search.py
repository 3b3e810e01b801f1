"""A bot that tries its moves on sampled deals."""

from __future__ import annotations

from random import Random

from attrs import frozen

from halfpint import Action, View
from halfpint.bots._base import choices_in
from halfpint.bots._montecarlo import values_of


@frozen(kw_only=True)
class SearchBot:
    """Monte Carlo over sampled games."""

    #: The deals to sample for a move.
    samples: int = 10

    def choose(self, view: View, rng: Random) -> Action:
        """A legal action, or :exc:`NoLegalActionError` if there is none."""
        actions = choices_in(view)
        values = values_of(view, self.samples, rng)
        return max(actions, key=lambda action: sum(values[action]))
