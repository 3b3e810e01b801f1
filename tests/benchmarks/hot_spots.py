"""Where the time of random games goes, by sampling: a tracing profiler overweights small calls."""

import signal
import time
from collections import Counter

from tests.benchmarks import workloads

SECONDS = 10
#: A sample belongs to the innermost of these functions on the stack.
PARTS = {
    "options_of": "Finding each hand's plays, once a round",
    "deal_masks": "Dealing",
    "finish_round": "Scoring a round and opening the next",
    "make_play": "Checking a play and resolving the trick",
    "apply": "Predictions, bets and the common checks",
    "play": "The caller's loop, and freeing old games",
}


def main():
    samples = Counter()

    def sample(signal_number, frame):
        while frame and frame.f_code.co_name not in PARTS:
            frame = frame.f_back
        samples[frame.f_code.co_name if frame else "play"] += 1

    play = next(workloads.games())
    signal.signal(signal.SIGPROF, sample)
    signal.setitimer(signal.ITIMER_PROF, 0.001, 0.001)
    while time.process_time() < SECONDS:
        play()
    signal.setitimer(signal.ITIMER_PROF, 0)
    for name, count in samples.most_common():
        print(f"{PARTS[name]}; {count / samples.total():.0%}")


if __name__ == "__main__":
    main()
