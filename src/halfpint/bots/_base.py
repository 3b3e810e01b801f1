"""What a bot is, and the simplest one."""

from __future__ import annotations

from random import Random
from typing import Protocol, runtime_checkable

from attrs import frozen

from halfpint import Action, View
from halfpint._checks import check_type
from halfpint._search.checks import choices_in


@runtime_checkable
class Bot(Protocol):
    """Anything with a ``choose`` method; there is no need to inherit from this.

    >>> from halfpint import bots
    >>> class Timid:
    ...     def choose(self, view, rng):
    ...         return view.legal_actions[0]
    ...
    >>> isinstance(Timid(), bots.Bot)
    True
    """

    def choose(self, view: View, rng: Random, /) -> Action:
        """Make a move.

        :param view: the view of a seat that is to act.
        :param rng: where all chance should come from, so that a game can be played again.
        :returns: one of ``view.legal_actions``.
        """
        ...


@frozen
class RandomBot:
    """Chooses uniformly among the legal actions.

    >>> from random import Random
    >>> from halfpint import bots
    >>> bots.RandomBot().choose(hp.view_for(hp.new_game(4, seed=7), 0), Random(1))
    Predict(seat=0, tricks=0)
    """

    def choose(self, view: View, rng: Random) -> Action:
        """Make a move.

        :param view: the view of a seat that is to act.
        :param rng: where the choice comes from.
        :returns: one of ``view.legal_actions``.
        :raises NoLegalActionError: if the view has no legal action.
        :raises InvalidArgumentError: if an argument is of the wrong type.
        """
        actions = choices_in(view)
        # Python promises the same sequence in every version for random() alone.
        return actions[int(check_type(rng, Random, "rng").random() * len(actions))]
