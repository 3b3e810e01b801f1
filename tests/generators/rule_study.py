"""How much our own rulings change the game. Writes the tables and the plots in docs/figures."""

import argparse
import csv
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import fmean

import attrs
import matplotlib.pyplot as plt
from matplotlib.ticker import MaxNLocator, PercentFormatter

import halfpint as hp
from halfpint.bots import HeuristicBot
from halfpint.simulation import Measurement, simulate

PLAYERS = (2, 4, 6)
VARIANTS = {
    "defaults": hp.Rules(),
    "gunfight of six": hp.Rules(gunfight_run=6),
    "brawls count": hp.Rules(brawls_count_for_gunfight=True),
    "brawls pause runs": hp.Rules(brawl_ends_runs=False),
    "last wins ties": hp.Rules(last_wins_ties=True),
    "declared table": hp.Rules(declare_table_cards=True),
    "flat hit points": hp.Rules(prediction_points=[20] * 7),
    "small tables": hp.Rules(table_sizes=[1 + card.index % 3 for card in hp.DECK]),
    "large tables": hp.Rules(table_sizes=[3 + card.index % 3 for card in hp.DECK]),
}


def pooled(by_bot):
    """The bots are alike. Their mean varies no more than one of them, so its interval holds."""
    return Measurement(*map(fmean, zip(*map(attrs.astuple, by_bot), strict=True)))


#: Each measure's title, how to read it from a summary, and its format.
MEASURES = {
    "Gun\u00adfights": ("Gunfights, of all games", lambda found: found.gunfight_rate, ".0%"),
    "Brawls": ("Brawls, of all rounds", lambda found: found.brawl_rate, ".0%"),
    "Hits": ("Hits, of all predictions", lambda found: pooled(found.hit_rates), ".0%"),
    "Total": ("A player's final total", lambda found: pooled(found.totals), ".0f"),
}


def write_table(summaries, players, path):
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(["Rules", *MEASURES])
        for variant in VARIANTS:
            summary = summaries[players, variant]
            table.writerow(
                [
                    variant,
                    *[format(read(summary).value, spec) for _, read, spec in MEASURES.values()],
                ]
            )


def draw_panel(axes, measurements):
    default = measurements[0]
    axes.axvspan(default.low, default.high, color="#e9e2d0", linewidth=0)
    for row, found in enumerate(measurements):
        apart = found.low > default.high or found.high < default.low
        colour = "#b92b1c" if apart else "#4a5560"
        axes.plot([found.low, found.high], [row, row], color=colour, linewidth=1.3)
        axes.plot(found.value, row, "D" if apart else "o", color=colour, markersize=3.5)
    axes.set_yticks(range(len(VARIANTS)), VARIANTS)
    axes.set_ylim(len(VARIANTS) - 0.4, -0.6)
    axes.xaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
    axes.tick_params(labelsize=9, left=False, labelbottom=True)
    axes.grid(axis="y", color="#eee", linewidth=0.6)
    axes.set_axisbelow(True)
    axes.spines[["top", "right", "left"]].set_visible(False)


def draw(summaries, players, path):
    """As narrow as a phone, so that it is never shown smaller than it was drawn."""
    figure, panels = plt.subplots(len(MEASURES), figsize=(3.9, 7.6), layout="constrained")
    for axes, (title, read, spec) in zip(panels, MEASURES.values(), strict=True):
        draw_panel(axes, [read(summaries[players, variant]) for variant in VARIANTS])
        if spec.endswith("%"):
            axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.set_title(title, fontsize=10, fontweight="bold")
    figure.savefig(path, dpi=200)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=150, help="for each point of the plot")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--to", type=Path, default=Path(__file__).parents[2] / "docs" / "figures")
    options = parser.parse_args()
    summaries = {}
    with ProcessPoolExecutor(options.workers) as executor:
        for players in PLAYERS:
            for variant, rules in VARIANTS.items():
                lineup = [HeuristicBot()] * players
                summaries[players, variant] = simulate(
                    lineup, games=options.games, seed=1, rules=rules, executor=executor
                )
                print(players, variant, flush=True)
    for players in PLAYERS:
        write_table(summaries, players, options.to / f"rulings-{players}.csv")
        draw(summaries, players, options.to / f"rulings-{players}.png")


if __name__ == "__main__":
    main()
