"""Print the speed and memory figures: ``tox -e bench``, or ``tox -e bench -- WORD`` for some."""

import argparse
import gc
import os
import platform
import subprocess
import sys
import tempfile
import tracemalloc

import halfpint as hp
from tests.benchmarks import released
from tests.benchmarks import workloads as work
from tests.benchmarks.timing import compare

HAPPY_HOUR = hp.Rules(stickers=hp.HOUSE_STICKERS)
COMPARISONS = {
    "batch of 1,024 / oh_hell": lambda: (work.batch(1024), work.oh_hell()),
    "batch of 4,096 / oh_hell": lambda: (work.batch(4096), work.oh_hell()),
    "batch of 1,024, observed / oh_hell": lambda: (work.batch(1024, observed=True), work.oh_hell()),
    "batch of 4,096, observed / oh_hell": lambda: (work.batch(4096, observed=True), work.oh_hell()),
    "environment / oh_hell": lambda: (work.episodes(), work.oh_hell()),
    "environment printing, 50 rounds / 5": lambda: (
        work.printed_episodes(50),
        work.printed_episodes(5),
    ),
    "games / release 1.1.0": lambda: (work.games(), work.games(hp=released.load(version="1.1.0"))),
    "games / oh_hell": lambda: (work.games(), work.oh_hell()),
    "games with views / oh_hell": lambda: (work.games_with_views(), work.oh_hell()),
    "classify / treys, five cards": lambda: (work.classify(), work.treys(5)),
    "legal_plays / treys, seven cards": lambda: (work.legal_plays(), work.treys(7)),
    "legal_plays, all read / treys, seven": lambda: (
        work.legal_plays(work.read_plays),
        work.treys(7),
    ),
    "sample_game, round 10 / round 1": lambda: (work.samples(10), work.samples(1)),
    "moves, round 999 / round 1": lambda: (work.moves_in_round(999), work.moves_in_round(1)),
    "Happy Hour / base game": lambda: (work.games(HAPPY_HOUR), work.games()),
    "games / RLCard bridge": lambda: (work.games(), work.rlcard("bridge")),
    "games / RLCard Dou Dizhu": lambda: (work.games(), work.rlcard("doudizhu")),
    "games / pokerkit hold'em": lambda: (work.games(), work.pokerkit()),
    "games / python-chess": lambda: (work.games(), work.python_chess()),
}


def import_milliseconds(module):
    clock = "time.process_time()"
    script = f"import time; start = {clock}; import {module}; print({clock} - start)"
    return 1000 * float(subprocess.check_output([sys.executable, "-c", script]))


def report(name, result, unit):
    print(
        f"{name:38} {result.ours:11,.0f} {result.theirs:11,.0f} {unit:3}"
        f" ratio {result.ratio:6.2f} (quartiles {result.low:.2f} to {result.high:.2f})",
        flush=True,
    )


def traced_megabytes():
    gc.collect()
    return tracemalloc.get_traced_memory()[0] / 1e6


def saved_states(count):
    states = []
    while len(states) < count:
        game = hp.new_game(4, seed=work.rng.getrandbits(64))
        while game.result is None and len(states) < count:
            states.append(game)
            game = hp.apply(game, work.rng.choice(hp.legal_actions(game, game.to_act[0])))
    return states


def report_memory():
    tracemalloc.start()
    states = saved_states(10_000)
    kept = traced_megabytes()
    del states
    print(f"a list of 10,000 states: {kept - traced_megabytes():.1f} MB")
    tracemalloc.stop()


def report_caches(games):
    """In a fresh process: the growth of resident memory, an upper bound on the caches."""
    script = f"""
from tests.benchmarks import workloads as work
start = work.resident_megabytes()
play, plays = next(work.games()), work.legal_plays(work.read_plays)
next(work.classify())()
for played in range({games}):
    play()
    if played % 1000 == 0:
        next(plays)()
grown = work.resident_megabytes() - start
print(f"growth of resident memory over {games:,} games: {{grown:.1f}} MB")
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def report_batch_memory(size=1024, moves=10_000_000):
    next(work.batch(1))()  # Loading the compiled code is no part of a game.
    tracemalloc.start()
    step = next(work.batch(size))
    fresh, resident = traced_megabytes(), work.resident_megabytes()
    for _ in range(moves // size + 1):
        step()
    print(
        f"a game in a batch: {fresh * 1e6 / size:,.0f} bytes;"
        f" {moves:,} moves later {traced_megabytes() * 1e6 / size:,.0f} bytes,"
        f" and resident memory has grown by {work.resident_megabytes() - resident:.1f} MB"
    )
    tracemalloc.stop()


def report_batch_start():
    """The processor time of a new process that uses all of a batch, without a cache and with it."""
    script = """
import time, numpy, halfpint.batch
games = halfpint.batch.Batch(4, range(1024))
games.step(games.random_actions(numpy.random.default_rng()))
games.observations(), games.action_masks(), games.play_strengths(), games.to_act
print(time.process_time())
"""
    with tempfile.TemporaryDirectory() as cache:
        settings = os.environ | {"NUMBA_CACHE_DIR": cache}
        for use in "first", "later":
            seconds = float(subprocess.check_output([sys.executable, "-c", script], env=settings))
            print(f"{use} start of a batch: {seconds:.1f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="run the lines that contain this")
    parser.add_argument("--slices", type=int, default=150)
    parser.add_argument("--games", type=int, default=10_000, help="games for the 'caches' line")
    options = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.machine()}", flush=True)
    for name, workloads in COMPARISONS.items():
        if options.only in name:
            report(name, compare(*workloads(), options.slices), "/s")
    if options.only in "import":
        times = compare("halfpint", "attrs", 30, measure=import_milliseconds)
        report("import halfpint / import attrs", times, "ms")
    if options.only in "memory":
        report_memory()
        report_batch_memory()
    if options.only in "start":
        report_batch_start()
    if options.only in "caches":
        report_caches(options.games)


if __name__ == "__main__":
    main()
