"""What a bot is, and the simplest one."""

from __future__ import annotations

from bisect import bisect
from itertools import accumulate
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


class NoLegalActionError(HalfPintError):
    """A move or a hint was asked for, but the view has no legal action.

    What to do: pass the view of a seat in the game's ``to_act``.

    :reason spectator: the view is a spectator's.
    :reason over: the game is over.
    :reason waiting: the seat has to wait, for another seat or for the deal.
    """

    code = "no_legal_action"
    _messages: ClassVar = {
        "spectator": "a spectator has no moves: use the view of a seat in to_act",
        "over": "the game is over, so there is no move to choose",
        "waiting": "seat {seat} has no move now: use the view of a seat in to_act",
    }
    #: The seat that has to wait.
    seat: int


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


def by_chances(chances: list[float], luck: float) -> int:
    """A position among chances that add up to 1, for ``luck`` from 0 up to 1."""
    return bisect(list(accumulate(chances[:-1])), luck)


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
        return actions[below(len(actions), check_type(rng, Random, "rng"))]
