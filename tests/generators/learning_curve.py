"""Draw the learning curve from what the recipe prints. It needs matplotlib.

python docs/examples/self_play.py --updates 100 --games 200 |
    python -m tests.generators.learning_curve
"""

import re
import sys
from collections import defaultdict
from pathlib import Path

from matplotlib import pyplot

TARGET = Path(__file__).parents[2] / "docs" / "figures" / "learning.svg"
MOVES = re.compile(r"([\d,]+) moves")
RATE = re.compile(r"([\d.]+)% \(([\d.]+)% to ([\d.]+)%\) against (\w+)")


def read(output):
    """By rival: millions of moves, the win rate, and the ends of its interval."""
    curves = defaultdict(list)
    for line in output.splitlines():
        if found := MOVES.search(line):
            millions = int(found[1].replace(",", "")) / 1e6
        elif found := RATE.search(line):
            curves[found[4]].append((millions, *map(float, found.groups()[:3])))
    return curves


def main():
    pyplot.rcParams.update({"font.size": 11, "svg.fonttype": "none", "svg.hashsalt": "halfpint"})
    figure, axes = pyplot.subplots(figsize=(4, 3.2), layout="constrained")
    for (rival, points), marker in zip(read(sys.stdin.read()).items(), "os", strict=True):
        millions, rates, lows, highs = zip(*points, strict=True)
        axes.plot(millions, rates, marker=marker, label=rival)
        axes.fill_between(millions, lows, highs, alpha=0.2)
    axes.set(xscale="log", xlabel="Millions of moves learned from", ylabel="Games won, %")
    axes.set(ylim=(0, 101), yticks=range(0, 101, 25))
    axes.xaxis.set_major_formatter("{x:g}")
    axes.grid(axis="y")
    axes.legend(title="Against three", loc=(0.42, 0.5))
    figure.savefig(TARGET, metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main()
