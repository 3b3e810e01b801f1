"""Random games beside release 1.0.0, and with each device of ``_core/tuning.py`` taken out."""

import argparse
import random
import re
from itertools import count, repeat
from pathlib import Path

import halfpint
from tests.benchmarks import released
from tests.benchmarks.timing import compare

PACKAGE = Path(halfpint.__file__).parent
#: For each device, the plain code that it stands for.
PLAIN = {
    "trusted": """
def trusted(kind):
    slots = _slots(kind)
    def make(*values, **named):
        made = object.__new__(kind)
        for name, value in (*zip(slots, values), *named.items()):
            object.__setattr__(made, slots[name], value)
        return made
    return make
""",
    "replacer and Part.copy": """
def replacer(kind, *names):
    slots = _slots(kind)
    def make(old, *values):
        made, new = object.__new__(kind), dict(zip(names, values))
        for name, slot in slots.items():
            object.__setattr__(made, slot, new[name] if name in new else getattr(old, slot))
        return made
    return make
""",
}
_CACHE = re.compile(r"@remembered\(\d+\)\ndef (\w+)|(\w+) = remembered\(\d+\)")
_copies = count()


def games(hp):
    rng = random.Random()

    def play():
        game, decisions = hp.new_game(4, seed=rng.getrandbits(64)), 0
        while game.result is None:
            game = hp.apply(game, rng.choice(hp.legal_actions(game, game.to_act[0])))
            decisions += 1
        return decisions

    return repeat(play)


def copy_with(path, source):
    files = {str(each.relative_to(PACKAGE)): each.read_bytes() for each in PACKAGE.rglob("*.py")}
    files[str(path.relative_to(PACKAGE))] = source.encode()
    return released.import_copy(files, f"untuned_{next(_copies)}")


def variants():
    """The name of each device or cache, with the file and the source that do without it."""
    tuning = PACKAGE / "_core" / "tuning.py"
    for device, plain in PLAIN.items():
        yield device, tuning, tuning.read_text() + plain
    for path in sorted([*PACKAGE.glob("_core/*.py"), *PACKAGE.glob("_match/*.py")]):
        source = path.read_text()
        for cache in _CACHE.finditer(source):
            plain = re.sub(r"remembered\(\d+\)", "(lambda function: function)", cache[0])
            yield f"remembered: {cache[1] or cache[2]}", path, source.replace(cache[0], plain)


def report(name, ours, theirs, slices):
    result = compare(games(ours), games(theirs), slices)
    print(
        f"{name:45} {result.ratio:.2f} (quartiles {result.low:.2f} to {result.high:.2f})",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="run the lines that contain this")
    parser.add_argument("--slices", type=int, default=100)
    options = parser.parse_args()
    if options.only in "release":
        report("beside release 1.0.0", halfpint, released.load(), options.slices)
    for name, path, source in variants():
        if options.only in name:
            report(f"without {name}", copy_with(path, source), halfpint, options.slices)


if __name__ == "__main__":
    main()
