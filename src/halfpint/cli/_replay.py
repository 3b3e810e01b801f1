"""``halfpint replay``: check a record and print it."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

import halfpint as hp
from halfpint import records
from halfpint.cli._journal import caught_up
from halfpint.cli._shared import Words, reading


def run(options: Namespace, say: Words) -> int:
    with reading(options.file, say):
        record = records.load(options.file, records.Record[hp.Game])
    game = caught_up(record.value, Path(options.file), say)
    print(say.about(game.players, record.names).account(game, options.seat))
    return 0
