"""The time of ``solve`` and ``review``, and the sure mistakes in generated endgames.

python -m tests.benchmarks.analysis_figures solve review endgames
"""

import argparse
from collections import Counter
from random import Random
from statistics import median, quantiles
from time import process_time

import halfpint as hp
from halfpint import analysis, bots, simulation
from tests.benchmarks.bot_strength import FIRST_SEED
from tests.bots.endgames import endgames, worked_out


def seconds(function, *arguments):
    start = process_time()
    function(*arguments)
    return process_time() - start


def solve(seed):
    """The first lead of four players with four cards each, as HeuristicBots predict and bet."""
    times, rules = [], hp.Rules(table_sizes=[4] * len(hp.DECK))
    for each in range(seed, seed + 100):
        game = hp.new_game(4, seed=each, rules=rules)
        while game.phase is not hp.Phase.PLAYING:
            view = hp.view_for(game, game.to_act[0])
            game = hp.apply(game, bots.HeuristicBot().choose(view, Random()))
        times.append(1000 * seconds(analysis.solve, hp.round_state(game), game.to_act[0]))
    return f"median {median(times):.0f} ms, nine in ten within {quantiles(times, n=10)[-1]:.0f} ms"


def review(seed):
    """Ten rounds of a seat that plays at random, and of one that plays well."""
    times, rules = [], hp.Rules(gunfight_run=None)
    for each, bot in enumerate([bots.RandomBot(), bots.HeuristicBot()] * 2, seed):
        game = simulation.play_game([bot, *[bots.HeuristicBot()] * 3], seed=each, rules=rules)
        times.append(f"{seconds(analysis.review, game, 0):.1f} s")
    return ", ".join(times)


def mistakes(seed):
    """Choices in a game's last round with up to one hidden card, where some move is worse."""
    counts = Counter()
    while counts["positions"] < 200:
        for view in endgames(seed := seed + 1, most_hidden=1):
            chances, sure = worked_out(view)
            most = max(chances.values())
            if min(chances.values()) < most:
                counts["positions"] += 1
                counts["with a sure move"] += bool(sure)
                move = bots.HeuristicBot().choose(view, Random(seed))
                counts["HeuristicBot passed it over"] += bool(sure) and move not in sure
                counts["HeuristicBot not the likeliest"] += chances[move] < most
                move = bots.SearchBot().choose(view, Random(seed))
                counts["SearchBot not the likeliest"] += chances[move] < most
                counts["hint not the likeliest"] += chances[analysis.hints(view)[0].action] < most
    return dict(counts)


def main():
    parts = {"solve": solve, "review": review, "endgames": mistakes}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    options = parser.parse_args()
    for name in options.parts:
        print(f"{name}: {parts[name](options.seed)}", flush=True)


if __name__ == "__main__":
    main()
