"""How much our own rulings change the game. Writes the tables and the plots in docs/figures."""

import argparse
import csv
from pathlib import Path

import attrs
import matplotlib.pyplot as plt
import numpy as np
from matplotlib.ticker import MaxNLocator, PercentFormatter

import halfpint as hp
from halfpint.batch import Batch
from halfpint.simulation._statistics import Ratio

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
#: Each measure's column, title and format.
MEASURES = {
    "gunfights": ("Gun\u00adfights", "Gunfights, of all games", ".0%"),
    "brawls": ("Brawls", "Brawls, of all rounds", ".0%"),
    "hits": ("Hits", "Hits, of all predictions", ".0%"),
    "total": ("Total", "A player's final total", ".0f"),
}
#: More than a seat can have hits, so that one total can hold both counts.
BRAWL = hp.MAX_ROUNDS + 1


def counting(rules):
    """Rules for the same moves, under which a total counts the seat's hits and brawls.

    They have one more round, so only a gunfight ends their game together with the real one.
    """
    return attrs.evolve(
        rules,
        rounds=rules.rounds + 1,
        prediction_points=[1] * (hp.MAX_PREDICTION + 1),
        brawl_points=BRAWL,
        trick_points=0,
        bet_points=0,
        run_points=0,
    )


def play(players, rules, seeds):
    """The finished batch, and by game: whether a gunfight ended it, its brawls and its hits.

    A batch does not tell those, and ``Batch.game`` takes longer than the bots do. So a second
    batch makes the same moves, and counts.
    """
    games = Batch(players, seeds, rules=rules)
    counter = Batch(players, seeds, rules=counting(rules))
    gunfights, counts, rng = np.zeros(len(games), bool), counter.totals, np.random.default_rng(0)
    while (going := games.to_act >= 0).any():
        ids = games.bot_actions(rng)
        games.step(ids)
        # The counter's extra round needs moves too, though it is not read.
        counter.step(np.where(going, ids, counter.random_actions(rng)))
        gunfights[going] = counter.to_act[going] < 0
        counts[going] = counter.totals[going]
    brawls, hits = np.divmod(counts, BRAWL)
    return games, gunfights, brawls.sum(axis=1), hits.sum(axis=1)


def ratio(amounts, trials):
    """Each game is one observation, since its rounds and seats depend on each other."""
    sums = Ratio()
    for amount, count in np.broadcast(amounts, trials):
        sums.add(int(amount), int(count))
    return sums


def measure(players, rules, seeds):
    games, gunfights, brawls, hits = play(players, rules, seeds)
    return {
        "gunfights": ratio(gunfights, 1).share(),
        "brawls": ratio(brawls, games.round).mean(),
        "hits": ratio(hits, games.round * players).mean(),
        "total": ratio(games.totals.sum(axis=1), players).mean(),
    }


def write_table(cells, path):
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(["Rules", *[column for column, _, _ in MEASURES.values()]])
        for variant, found in cells.items():
            figures = [format(found[name].value, spec) for name, (_, _, spec) in MEASURES.items()]
            table.writerow([variant, *figures])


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


def draw(cells, path):
    """As narrow as a phone, so that it is never shown smaller than it was drawn."""
    figure, panels = plt.subplots(len(MEASURES), figsize=(3.9, 7.6), layout="constrained")
    for axes, (name, (_, title, spec)) in zip(panels, MEASURES.items(), strict=True):
        draw_panel(axes, [found[name] for found in cells.values()])
        if spec.endswith("%"):
            axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.set_title(title, fontsize=10, fontweight="bold")
    figure.savefig(path, dpi=200)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2500, help="for each point of the plot")
    parser.add_argument("--to", type=Path, default=Path(__file__).parents[2] / "docs" / "figures")
    options = parser.parse_args()
    for players in PLAYERS:
        cells = {}
        for variant, rules in VARIANTS.items():
            cells[variant] = found = measure(players, rules, range(options.games))
            figures = [f"{name} {found[name]:{spec}}" for name, (_, _, spec) in MEASURES.items()]
            print(f"{players} players, {variant}:", ", ".join(figures), flush=True)
        write_table(cells, options.to / f"rulings-{players}.csv")
        draw(cells, options.to / f"rulings-{players}.png")


if __name__ == "__main__":
    main()
