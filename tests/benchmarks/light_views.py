"""The size and the speed of light views: ``python -m tests.benchmarks.light_views``."""

import statistics
import time

import halfpint as hp
from halfpint import records
from tests.records.crowded import crowded_views, size_of
from tests.records.samples import playout

TABLES = {"4 players": (4, ()), "4, Happy Hour": (4, hp.HOUSE_STICKERS)}
TABLES["7, Happy Hour"] = 7, hp.HOUSE_STICKERS
GAMES = 20


def measure(players, stickers):
    """Of the acting seat's view: its sizes, and by round the seconds to make and write it."""
    light, whole, seconds = [], [], {1: [], 10: []}
    for seed in range(GAMES):
        rules = hp.Rules(stickers=stickers, gunfight_run=None)
        for game in playout(hp.new_game(players, seed=seed, rules=rules), seed):
            start = time.process_time()
            view = hp.view_for(game, game.to_act[-1] if game.to_act else 0)
            light.append(size_of(view))
            seconds.get(game.round, []).append(time.process_time() - start)
        whole.append(len(records.dumps(view).encode()))
    return light, whole, seconds


if __name__ == "__main__":
    for name, table in TABLES.items():
        light, whole, seconds = measure(*table)
        times = {
            round: f"{statistics.median(each) * 1e6:.0f} µs" for round, each in seconds.items()
        }
        print(f"{name}: median {statistics.median(light):.0f} B, most {max(light)} B;", end=" ")
        print(f"by round {times}; whole view at the end {statistics.median(whole):.0f} B")
    print(f"4 players, built to be large: {max(map(size_of, crowded_views(thorough=True)))} B")
