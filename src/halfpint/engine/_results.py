"""What the methods that open or change a game or a pad answer."""

from __future__ import annotations

from copy import deepcopy
from typing import Annotated, Any, TypeAlias, TypedDict

import halfpint as hp
from halfpint._codec.codecs import nullable
from halfpint._codec.stored.basics import METADATA, NAMES
from halfpint.engine._store import Held, T

_Turn: TypeAlias = Annotated[int, "Counts up as play goes on. Send it with the next change."]
_Epoch: TypeAlias = Annotated[int, "Counts up when something is taken back. Send it too."]


class GameStatus(TypedDict):
    """Where an open game stands. It holds no secret."""

    game: Annotated[str, "Its id."]
    players: int
    seeded: Annotated[bool, "Whether it deals by itself."]
    phase: hp.Phase
    round: int
    turn: _Turn
    epoch: _Epoch
    to_act: Annotated[tuple[int, ...], "The seats that may move now."]
    result: hp.Result | None


class OpenPad(TypedDict):
    """An open pad, with all that is on it."""

    pad: Annotated[str, "Its id."]
    turn: _Turn
    epoch: _Epoch
    data: hp.ScorePad


class _Extras(TypedDict):
    names: Annotated[tuple[str, ...] | None, nullable(NAMES)]
    metadata: Annotated[dict[str, Any] | None, nullable(METADATA)]


class LoadedGame(GameStatus, _Extras):
    """A loaded game's status, with the names and the metadata that came with it."""

    only_view: Annotated[bool, "Whether only what one seat sees is known."]
    seat: Annotated[int | None, "That seat; null for a spectator, or if all is known."]


class LoadedPad(OpenPad, _Extras):
    """A loaded pad, with the names and the metadata that came with it."""


def game_status(held: Held[hp.Game | hp.View]) -> GameStatus:
    game = held.value
    return {
        "game": held.id,
        "players": game.players,
        "seeded": isinstance(game, hp.Game) and game.seed is not None,
        "phase": game.phase,
        "round": game.round,
        "turn": game.turn,
        "epoch": held.epoch,
        "to_act": game.to_act,
        "result": game.result,
    }


def open_pad(held: Held[hp.ScorePad]) -> OpenPad:
    return {"pad": held.id, "turn": held.turn, "epoch": held.epoch, "data": held.value}


def loaded_game(held: Held[hp.Game | hp.View]) -> LoadedGame:
    view = held.value if isinstance(held.value, hp.View) else None
    seat = None if view is None else view.seat
    return {**game_status(held), **_extras(held), "only_view": view is not None, "seat": seat}


def loaded_pad(held: Held[hp.ScorePad]) -> LoadedPad:
    return {**open_pad(held), **_extras(held)}


def _extras(held: Held[T]) -> _Extras:
    metadata = None if held.metadata is None else deepcopy(dict(held.metadata))
    return {"names": held.names, "metadata": metadata}
