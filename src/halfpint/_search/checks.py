"""The checks of arguments that the bots and the analysis share."""

from __future__ import annotations

from typing import ClassVar

from halfpint import Action, HalfPintError, View
from halfpint._checks import check_number, check_seed, check_type

MAX_SAMPLES = 1_000_000


def check_sampling(seed: int, samples: int, least: int) -> tuple[int, int]:
    return check_seed(seed), check_number(samples, "samples", least, MAX_SAMPLES)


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
