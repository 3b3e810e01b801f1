"""Reading the ``NAME.moves`` that release 1.1.0 left beside a long game's save when it was killed.

Its first line says where the save stood, and each other line is the record of a later move.
"""

from __future__ import annotations

import json
import os
from collections.abc import Callable
from pathlib import Path

import halfpint as hp
from halfpint import records
from halfpint.cli._wording import Words, reading

_LAST_FORMAT_WITH_JOURNAL = 2


def journal_of(save: Path) -> Path:
    return Path(f"{os.path.realpath(save)}.moves")


def with_journal(
    game: hp.Game, save: Path, say: Words, warn: Callable[[str], None]
) -> hp.Game | None:
    """The saved game after the moves in its journal; ``None`` if there is none that fits."""
    journal = journal_of(save)
    if not os.path.isfile(journal):
        return None
    if not os.path.getsize(journal):
        return game
    place = f"turn {game.turn} of seed {game.seed}, with {list(game.to_act)} to act"
    heading = f"halfpint play: the moves after {place}\n".encode()
    with journal.open("rb") as file, reading(journal, say):
        if file.read(len(heading)) != heading or _format_of(save) > _LAST_FORMAT_WITH_JOURNAL:
            warn(say("other_journal", journal=journal, file=save))
            return None
        for line in file:
            if line.endswith(b"\n"):  # Otherwise the kill came before the move was accepted.
                game = hp.apply(game, records.loads(line, hp.Action))
    return game


def _format_of(save: Path) -> int:
    return int(json.loads(save.read_bytes())["format"])
