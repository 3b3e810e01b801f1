"""How often what the advice gives a chance for comes true, in each fifth of the scale.

    python -m tests.benchmarks.calibration

Four bots of one style play. In each round, at a moment chosen at random, the seat to move asks for
the hit chances of all four, and for hints. Of those, the chance of winning after the move that it
then makes counts. Chances of 0 and 1 are left out, and checked.
"""

import argparse
from collections import defaultdict
from random import Random
from statistics import fmean

import halfpint as hp
from halfpint import analysis
from tests.benchmarks.bot_strength import BOTS, SEED

#: From this round on, the score pad says a good deal about how well a seat plays.
LATE = 6


def forecasts(lineup, seed):
    """For one game: the round, what a chance was for, the chance, and what came."""
    game, rng, moves = hp.new_game(len(lineup), seed=seed), Random(seed), defaultdict(list)
    while game.to_act:
        view = hp.view_for(game, game.to_act[0])
        moves[view.round].append((view, lineup[view.seat].choose(view, rng)))
        game = hp.apply(game, moves[view.round][-1][1])
    winners = game.result.winners
    for round, line in enumerate(game.pad.rounds, 1):
        view, made = rng.choice(moves[round])
        for chance, score in zip(analysis.hit_chances(view), line.scores, strict=True):
            yield round, "hit", chance, score.hit
        [hint] = [each for each in analysis.hints(view) if each.action == made]
        if not hint.exact:
            yield round, "win", hint.value, (view.seat in winners) / len(winners)


def measure(lineup, seeds):
    fifths = defaultdict(lambda: defaultdict(list))
    for seed in seeds:
        for round, kind, chance, came in forecasts(lineup, seed):
            if 0 < chance < 1:
                fifths[kind][int(5 * chance)].append((chance, came))
                if round >= LATE:
                    fifths[f"late {kind}"][int(5 * chance)].append((chance, came))
            else:
                assert chance == came, f"a sure chance failed with seed {seed}"
    return {kind: [cell(found[each]) for each in sorted(found)] for kind, found in fifths.items()}


def cell(pairs):
    said, came = map(fmean, zip(*pairs, strict=True))
    return f"{100 * said:.0f} / {100 * came:.0f} ({len(pairs):,})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("styles", nargs="*", default=["heuristic", "high-cards", "thrifty"])
    parser.add_argument("--games", type=int, default=300, help="for each style")
    parser.add_argument("--seed", type=int, default=SEED)
    given = parser.parse_args()
    for style in given.styles:
        found = measure([BOTS[style]()] * 4, range(given.seed, given.seed + given.games))
        for kind, cells in found.items():
            print(kind, style, *cells, sep="; ", flush=True)


if __name__ == "__main__":
    main()
