"""How often one bot wins against copies of another, and the processor time of its moves.

    python -m tests.benchmarks.bot_strength search --against released --games 600

The bot plays each deal of a game once from every seat.
"""

import argparse
from collections import defaultdict
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time

import halfpint as hp
from halfpint import bots
from tests.benchmarks import released
from tests.bots.simple_bots import AlwaysOne, HighCards, Thrifty

#: No fitting or tuning may use the seeds from here on.
FIRST_SEED = 31_415_927_000


class Released:
    """The HeuristicBot of release 1.0.0. It follows the game in that release's own terms."""

    def __init__(self):
        self._hp = released.load()
        self._bot = released.load("bots").HeuristicBot()

    def start(self, players, seed, happy_hour):
        rules = self._hp.Rules(stickers=self._hp.HOUSE_STICKERS if happy_hour else ())
        self._game = self._hp.new_game(players, seed=seed, rules=rules)

    def see(self, view, action):
        twin = self._hp.legal_actions(self._game, view.seat)[view.legal_actions.index(action)]
        self._game = self._hp.apply(self._game, twin)

    def choose(self, view, rng):
        twin = self._hp.view_for(self._game, view.seat)
        return view.legal_actions[twin.legal_actions.index(self._bot.choose(twin, rng))]


BOTS = {
    "random": bots.RandomBot,
    "always-one": AlwaysOne,
    "high-cards": HighCards,
    "thrifty": Thrifty,
    "released": Released,
    "heuristic": bots.HeuristicBot,
    "search": bots.SearchBot,
}


def play(lineup, seed, happy_hour=False):
    """Each move of a game: the view, the processor time taken, and the game after it."""
    rules = hp.Rules(stickers=hp.HOUSE_STICKERS if happy_hour else ())
    game = hp.new_game(len(lineup), seed=seed, rules=rules)
    generators = [Random(f"{seed}:{seat}") for seat in range(len(lineup))]
    followers = {bot for bot in lineup if isinstance(bot, Released)}
    for bot in followers:
        bot.start(len(lineup), seed, happy_hour)
    while game.to_act:
        view = hp.view_for(game, game.to_act[0])
        start = process_time()
        action = lineup[view.seat].choose(view, generators[view.seat])
        seconds = process_time() - start
        game = hp.apply(game, action)
        for bot in followers:
            bot.see(view, action)
        yield view, seconds, game


def measure(bot, opponent, players, seeds, happy_hour=False):
    wins, hits, times = defaultdict(list), [], defaultdict(list)
    for seed in seeds:
        for seat in range(players):
            lineup = [bot if other == seat else opponent for other in range(players)]
            moves = list(play(lineup, seed, happy_hour))
            for view, seconds, _ in moves:
                times[view.seat == seat].append(1000 * seconds)
            game = moves[-1][-1]
            wins[seed].append((seat in game.result.winners) / len(game.result.winners))
            hits += [line.scores[seat].hit for line in game.pad.rounds]
    # The games of one deal are not independent, so the interval is taken over deals.
    by_deal = list(map(fmean, wins.values()))
    return (
        f"{len(by_deal) * players} games, wins {fmean(by_deal):.1%} "
        f"± {196 * stdev(by_deal) / sqrt(len(by_deal)):.1f}, hits {fmean(hits):.0%}, "
        f"{fmean(times[True]):.3f} ms a move (the opponents {fmean(times[False]):.3f})"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", choices=BOTS)
    parser.add_argument("--against", choices=BOTS, nargs="+", required=True)
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--players", type=int, nargs="+", default=[4])
    parser.add_argument("--happy-hour", action="store_true")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first deal")
    options = parser.parse_args()
    for name in options.against:
        for players in options.players:
            seeds = range(options.seed, options.seed + max(options.games // players, 2))
            found = measure(BOTS[options.bot](), BOTS[name](), players, seeds, options.happy_hour)
            print(f"{options.bot} against {players - 1} x {name}: {found}", flush=True)


if __name__ == "__main__":
    main()
