"""The methods that read and write notes, the text of a game that people can type."""

from __future__ import annotations

from typing import Annotated, TypeAlias

import halfpint as hp
from halfpint import records
from halfpint.engine._call import Call
from halfpint.engine._methods import Audience, method
from halfpint.engine._params import SEAT, AnyGame, AnyPad, GameId, NewId, Viewer
from halfpint.engine._results import LoadedGame, LoadedPad, loaded_game, loaded_pad

Notes: TypeAlias = Annotated[str, "The text of the notes."]


@method("game.from_notes", Audience.HOST)
def game_from_notes(
    call: Call,
    notes: Notes,
    seat: Annotated[
        int | None, SEAT, "Whose view to open. If absent, the one that the notes tell."
    ] = None,
    id: NewId = None,
) -> LoadedGame:
    """Open the game that notes tell or, if they leave out hands, only one seat's view of it."""
    record = records.loads_notes(notes, records.Record[hp.Game | hp.View], seat=seat)
    return loaded_game(call.open(record, id))


@method("pad.from_notes", Audience.HOST)
def pad_from_notes(call: Call, notes: Notes, id: NewId = None) -> LoadedPad:
    """Open a pad with the rounds of any notes, scored."""
    return loaded_pad(call.open(records.loads_notes(notes, records.Record[hp.ScorePad]), id))


@method("notes.game", Audience.HOST)
def game_notes(call: Call, game: GameId) -> str:
    """Write all that is known of a game as notes, with the seed and all hands."""
    return records.dumps_notes(call.game_or_view(game).value, names=call.names)


@method("notes.view", Audience.PLAYER)
def view_notes(call: Call, game: GameId, seat: Viewer) -> str:
    """Write what a seat knows as notes."""
    return records.dumps_notes(call.view(game, seat), names=call.names)


@method("notes.pad", Audience.ANYONE)
def pad_notes(call: Call, game: AnyGame = None, pad: AnyPad = None) -> str:
    """Write a score pad as notes."""
    return records.dumps_notes(call.pad(game, pad), names=call.names)
