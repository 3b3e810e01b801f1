"""Side-by-side timing. A shared machine flips between speeds, so rivals alternate in short slices.

A workload is a generator that yields batches. A batch is a function that does a little work and
returns how many units it did; whatever the generator does between batches is not timed.
"""

import statistics
import time
from typing import NamedTuple

SLICE_SECONDS = 0.02


class Comparison(NamedTuple):
    ours: float
    theirs: float
    ratio: float
    low: float
    high: float


def rate_in_one_slice(workload):
    units, spent = 0, 0.0
    while spent < SLICE_SECONDS:
        batch = next(workload)
        start = time.process_time()
        units += batch()
        spent += time.process_time() - start
    return units / spent


def compare(ours, theirs, slices, measure=rate_in_one_slice):
    """Median rates, and the median and quartiles of the ratio between neighbouring slices."""
    for _ in range(slices // 10 + 1):
        measure(ours), measure(theirs)
    rates = [(measure(ours), measure(theirs)) for _ in range(slices)]
    low, ratio, high = statistics.quantiles([a / b for a, b in rates], n=4)
    return Comparison(*map(statistics.median, zip(*rates, strict=True)), ratio, low, high)
