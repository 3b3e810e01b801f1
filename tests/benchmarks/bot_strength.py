"""How often one bot wins against copies of another, and the processor time of its moves.

python -m tests.benchmarks.bot_strength search heuristic --games 300
"""

import argparse
from time import process_time

import halfpint as hp
from halfpint import bots, simulation

BOTS = {"random": bots.RandomBot(), "heuristic": bots.HeuristicBot(), "search": bots.SearchBot()}
#: No fitting or tuning may use this seed.
SEED = 31_415_926


class Timed:
    def __init__(self, bot):
        self.bot, self.seconds, self.moves = bot, 0.0, 0

    def choose(self, view, rng):
        start = process_time()
        action = self.bot.choose(view, rng)
        self.seconds += process_time() - start
        self.moves += 1
        return action


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", choices=BOTS)
    parser.add_argument("opponents", choices=BOTS)
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--players", type=int, nargs="+", default=[4])
    parser.add_argument("--happy-hour", action="store_true")
    options = parser.parse_args()
    rules = hp.Rules(stickers=hp.HOUSE_STICKERS if options.happy_hour else ())
    for players in options.players:
        timed = Timed(BOTS[options.bot])
        lineup = [timed, *[BOTS[options.opponents]] * (players - 1)]
        summary = simulation.simulate(lineup, games=options.games, seed=SEED, rules=rules)
        print(
            f"{options.bot} against {players - 1} x {options.opponents}, {summary.games} games: "
            f"wins {summary.win_rates[0]:.1%}, hits {summary.hit_rates[0].value:.0%}, "
            f"{1000 * timed.seconds / timed.moves:.3f} ms a move",
            flush=True,
        )


if __name__ == "__main__":
    main()
