"""What the tests of ``halfpint play`` share."""

import io
import sys
from pathlib import Path

import halfpint as hp
from halfpint import records

HALFPINT = [sys.executable, "-m", "halfpint"]
SAVE = Path("halfpint-1.json")
# With seed 7 the table is 3G, and seat 0 holds 2K 4B 4K 5R 5Y 8B 11G.
PLAY = "play", "--seed", "7", "--bot", "random"
ALWAYS_ONE = ["1"] * 200


class Typist(io.StringIO):
    """Input that ends in a call, at the moment when the next line is wanted."""

    def __init__(self, lines, then):
        super().__init__("".join(f"{line}\n" for line in lines))
        self.then = then

    def readline(self):
        return super().readline() or self.then()


def ctrl_c():
    raise KeyboardInterrupt


def saved(path=SAVE):
    return records.load(path, hp.Game)


def files():
    """Those in this folder, but for the empty ones that locks leave."""
    return sorted(path.name for path in Path().iterdir() if path.suffix != ".lock")


def own_moves(kind, seat=0):
    return [move for move in saved().actions if isinstance(move, kind) and move.seat == seat]


def rules_file(content):
    Path("rules.toml").write_text(content)
    return "--rules", "rules.toml"
