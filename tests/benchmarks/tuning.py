"""Random games beside release 1.0.0, and with each device of ``_core/tuning.py`` taken out."""

import argparse
import random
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
    "remembered": """
def remembered(size):
    return lambda function: function
def remember(memo, seat, value):
    return value
""",
}
_copies = count()


def games(hp, warm_up):
    rng = random.Random()

    def play():
        game, decisions = hp.new_game(4, seed=rng.getrandbits(64)), 0
        while game.result is None:
            game = hp.apply(game, rng.choice(hp.legal_actions(game, game.to_act[0])))
            decisions += 1
        return decisions

    for _ in range(warm_up):
        play()
    return repeat(play)


def without(device):
    files = {
        each.relative_to(PACKAGE).as_posix(): each.read_bytes() for each in PACKAGE.rglob("*.py")
    }
    files["_core/tuning.py"] += PLAIN[device].encode()
    return released.import_copy(files, f"untuned_{next(_copies)}")


def report(name, ours, theirs, slices, warm_up):
    result = compare(games(ours, warm_up), games(theirs, warm_up), slices)
    print(
        f"{name:45} {result.ratio:.2f} (quartiles {result.low:.2f} to {result.high:.2f})",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="run the lines that contain this")
    parser.add_argument("--slices", type=int, default=150)
    parser.add_argument("--warm-up", type=int, default=500, help="games that fill the caches first")
    options = parser.parse_args()
    if options.only in "release":
        report("beside release 1.0.0", halfpint, released.load(), options.slices, options.warm_up)
    for device in PLAIN:
        if options.only in device:
            report(f"without {device}", without(device), halfpint, options.slices, options.warm_up)


if __name__ == "__main__":
    main()
