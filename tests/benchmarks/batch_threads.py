"""Moves a second of a batch in each of one and two threads. Run it with two cores idle."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import repeat

import numpy as np

from halfpint.batch import Batch
from tests.benchmarks import workloads

SLICE_SECONDS, SLICES = 0.1, 15


def bot_moves(size):
    """Like ``workloads.batch``, with the network in every seat."""
    games, rng = Batch(4, range(size)), np.random.default_rng()

    def step():
        games.step(games.bot_actions(rng))
        over = (games.to_act < 0).nonzero()[0]
        games.reset(over, rng.integers(2**62, size=len(over)))
        return size

    for _ in range(50):
        step()
    return repeat(step)


def rate(workload):
    step, moves, start = next(workload), 0, time.perf_counter()
    while (spent := time.perf_counter() - start) < SLICE_SECONDS:
        moves += step()
    return moves / spent


if __name__ == "__main__":
    for name, make in {
        "random, 4,096": lambda: workloads.batch(4096),
        "observed, 4,096": lambda: workloads.batch(4096, observed=True),
        "bot_actions, 1,024": lambda: bot_moves(1024),
    }.items():
        both = make(), make()
        with ThreadPoolExecutor(2) as pool:
            rates = [(rate(both[0]), sum(pool.map(rate, both))) for _ in range(SLICES)]
        one = statistics.median(one for one, _ in rates)
        low, ratio, high = statistics.quantiles([two / one for one, two in rates], n=4)
        print(f"{name}: {one:,.0f}; two threads {ratio:.2f} times that ({low:.2f} to {high:.2f})")
