"""What a bot is, and the simplest one."""

from __future__ import annotations

from random import Random
from typing import ClassVar, Protocol, runtime_checkable

from attrs import frozen

from halfpint import Action, HalfPintError, View
from halfpint._checks import check_type


@runtime_checkable
class Bot(Protocol):
    """Anything with a ``choose`` method; there is no need to inherit from this.

    >>> from halfpint import bots
    >>> class Timid:
    ...     def choose(self, view, rng):
    ...         return view.legal_actions[0]
    >>> isinstance(Timid(), bots.Bot)
    True
    """

    def choose(self, view: View, rng: Random, /) -> Action:
        """One of ``view.legal_actions``. All chance should come from ``rng``."""
        ...


class NoLegalActionError(HalfPintError):
    """A move or a hint was asked for, but the view has no legal action."""

    code = "no_legal_action"
    _messages: ClassVar = {
        "spectator": "a spectator has no moves: use the view of a seat in to_act",
        "over": "the game is over, so there is no move to choose",
        "waiting": "seat {seat} has no move now: use the view of a seat in to_act",
    }


def choices_in(view: View) -> tuple[Action, ...]:
    """The legal actions of a caller's view, of which there must be one."""
    actions = check_type(view, View, "view").legal_actions
    if actions:
        return actions
    if view.result is not None:
        raise NoLegalActionError("over")
    if view.seat is None:
        raise NoLegalActionError("spectator")
    raise NoLegalActionError("waiting", seat=view.seat)


def below(limit: int, rng: Random) -> int:
    """Python promises the same sequence in every version for ``random()`` alone."""
    return int(rng.random() * limit)


@frozen
class RandomBot:
    """Chooses uniformly among the legal actions.

    >>> from random import Random
    >>> from halfpint import bots
    >>> bots.RandomBot().choose(hp.view_for(hp.new_game(4, seed=7), 0), Random(1))
    Predict(seat=0, tricks=0)
    """

    def choose(self, view: View, rng: Random) -> Action:
        """A legal action, or :exc:`NoLegalActionError` if there is none."""
        actions = choices_in(view)
        return actions[below(len(actions), check_type(rng, Random, "rng"))]
