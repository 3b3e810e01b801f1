"""A fast bot that looks no further than its own hand."""

from __future__ import annotations

from random import Random

from attrs import frozen

from halfpint import Action, Phase, View
from halfpint.bots._base import choices_in


@frozen
class HeuristicBot:
    """Plays high while it needs tricks, and low afterwards."""

    def choose(self, view: View, rng: Random) -> Action:
        """A legal action, or :exc:`NoLegalActionError` if there is none."""
        actions = choices_in(view)
        seat = actions[0].seat
        if view.phase is Phase.PREDICTING:
            return actions[1]
        if view.phase is Phase.PLAYING and view.predictions[seat] != view.tricks_won[seat]:
            return actions[-1]
        return actions[0]
