"""How well ``hit_chances`` comes true. Writes the table and the plot in docs/figures.

    python -m tests.generators.calibration

Four bots of one style play. In each round, at one move chosen at random, the seat to move asks for
the chances of all four seats. Chances of 0 and 1 are sure, and are left out.
"""

import argparse
import csv
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import fmean

import matplotlib.pyplot as plt
from matplotlib.ticker import PercentFormatter

from halfpint import analysis
from tests.benchmarks.bot_strength import BOTS, FIRST_SEED, play

STYLES = {"heuristic": "HeuristicBot", "high-cards": "HighCards", "thrifty": "Thrifty"}
MARKERS = "osD"
SAMPLES = 32


def forecasts(bot, rounds, seed):
    """Pairs of a chance and whether the hit came."""
    while rounds > 0:
        views, rng = defaultdict(list), Random(seed)
        moves = list(play([bot] * 4, seed))
        for view, _, _ in moves:
            views[view.round].append(view)
        for round, line in enumerate(moves[-1][-1].pad.rounds, 1):
            chances = analysis.hit_chances(rng.choice(views[round]), seed=seed, samples=SAMPLES)
            for chance, score in zip(chances, line.scores, strict=True):
                if 0 < chance < 1:
                    yield chance, score.hit
                elif chance != score.hit:
                    raise AssertionError(f"a sure chance failed in round {round} of seed {seed}")
        rounds, seed = rounds - len(views), seed + 1


def by_fifth(pairs):
    """For each fifth of the scale: the mean chance, the share of hits, and their number."""
    fifths = defaultdict(list)
    for chance, hit in pairs:
        fifths[int(5 * chance)].append((chance, hit))
    return [
        (*map(fmean, zip(*fifths[each], strict=True)), len(fifths[each])) for each in sorted(fifths)
    ]


def write_table(found, path):
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(["Among", "Said", "Came", "Cases"])
        for style, fifths in found.items():
            table.writerows([style, f"{said:.1%}", f"{came:.1%}", n] for said, came, n in fifths)


def draw(found, path):
    figure, axes = plt.subplots(figsize=(3.9, 3.9), layout="constrained")
    axes.fill_between([0, 1], [-0.05, 0.95], [0.05, 1.05], color="#e9e2d0", linewidth=0)
    for (style, fifths), marker in zip(found.items(), MARKERS, strict=True):
        said, came, _ = zip(*fifths, strict=True)
        axes.plot(said, came, marker=marker, markersize=5, linewidth=1.2, label=style)
    axes.set(xlim=(0, 1), ylim=(0, 1), xlabel="Chance given", ylabel="Hits that came")
    for axis in axes.xaxis, axes.yaxis:
        axis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    figure.savefig(path, dpi=200)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=600, help="for each style")
    parser.add_argument("--to", type=Path, default=Path(__file__).parents[2] / "docs" / "figures")
    options = parser.parse_args()
    found = {}
    for name, style in STYLES.items():
        found[style] = by_fifth(forecasts(BOTS[name](), options.rounds, FIRST_SEED))
        print(style, found[style], flush=True)
    write_table(found, options.to / "calibration.csv")
    draw(found, options.to / "calibration.png")


if __name__ == "__main__":
    main()
