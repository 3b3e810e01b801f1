"""How often one bot wins against copies of another, and the processor time of their moves.

    python -m tests.benchmarks.bot_strength heuristic --against old-heuristic --games 2000

A number names ``HeuristicBot`` at that skill. The old bots are those of release 1.1.0.
"""

import argparse
import sys
from itertools import product
from statistics import fmean
from time import process_time

import halfpint as hp
from halfpint import analysis, bots, simulation
from tests.benchmarks import released
from tests.bots.simple_bots import AlwaysOne, HighCards, Thrifty

#: No training or tuning may use this seed, or those just above it.
SEED = 27_182_818_000


class TopHint:
    def choose(self, view, rng):
        return analysis.hints(view)[0].action


BOTS = {
    "random": bots.RandomBot,
    "always-one": AlwaysOne,
    "high-cards": HighCards,
    "thrifty": Thrifty,
    "heuristic": bots.HeuristicBot,
    "top-hint": TopHint,
    "search": bots.SearchBot,
}
OLD_BOTS = {"old-heuristic": "HeuristicBot", "old-search": "SearchBot"}
RULES = {
    "default": {},
    "dealer-leads": {"dealer_leads": True},
    "declare-table-cards": {"declare_table_cards": True},
    "last-wins-ties": {"last_wins_ties": True},
    "brawls-pause-runs": {"brawl_ends_runs": False},
    "brawls-count": {"brawls_count_for_gunfight": True},
    "no-gunfight": {"gunfight_run": None},
    "happy-hour": {"stickers": hp.HOUSE_STICKERS},
}


class OldGames:
    """The games of a simulation once more in release 1.1.0, whose bots need its own views."""

    def __init__(self, seeds, options):
        self._old = old = released.load(version="1.1.0")
        options = {**options, "stickers": old.HOUSE_STICKERS if "stickers" in options else ()}
        # There the dealer cannot lead, so the seat before it deals.
        self._shift = options.pop("dealer_leads", False)
        self._seeds, self._rules, self._game = iter(seeds), old.Rules(**options), None

    def view_like(self, view):
        old = self._old
        if self._game is None or self._game.result:
            self._seed, dealer = next(self._seeds), -self._shift % view.players
            self._game = old.new_manual_game(view.players, first_dealer=dealer, rules=self._rules)
        if not self._game.to_act:
            deal = old.deal_round(view.players, seed=self._seed, round=view.round)
            self._game = old.apply_deal(self._game, deal)
        twin = old.view_for(self._game, view.seat)
        assert repr(twin.legal_actions) == repr(view.legal_actions)
        return twin

    def apply(self, action):
        self._game = self._old.apply(self._game, action)
        if result := self._game.result:
            # A long match can be stopped early. The first bot sits in seat 0, then 1, and so on.
            print("winners", *result.winners, file=sys.stderr)


class Seat:
    """A bot whose moves are timed, and are made in ``old_games`` too if there are any."""

    def __init__(self, name, old_games):
        self.seconds, self._old_games, self._is_old = [], old_games, name in OLD_BOTS
        if self._is_old:
            self._bot = getattr(released.load("bots", "1.1.0"), OLD_BOTS[name])()
        else:
            self._bot = BOTS[name]() if name in BOTS else bots.HeuristicBot(skill=float(name))

    def choose(self, view, rng):
        twin = self._old_games and self._old_games.view_like(view)
        seen, start = twin if self._is_old else view, process_time()
        action = self._bot.choose(seen, rng)
        self.seconds.append(process_time() - start)
        position = seen.legal_actions.index(action)
        if twin:
            self._old_games.apply(twin.legal_actions[position])
        return view.legal_actions[position]


def measure(name, opponent, players, options, games, seed):
    common = {"games": games // players * players, "seed": seed, "paired": True}
    old_games = None
    if {name, opponent} & OLD_BOTS.keys():
        # A quick simulation tells the seeds of the games.
        quick = simulation.simulate(
            [bots.RandomBot()] * players, rules=hp.Rules(rounds=1), **common
        )
        old_games = OldGames([each.seed for each in quick.results], options)
    bot, other = Seat(name, old_games), Seat(opponent, old_games)
    summary = simulation.simulate(
        [bot, *[other] * (players - 1)],
        rules=hp.Rules(**options),
        **common,
    )
    wins = summary.win_rates[0]
    return (
        f"{summary.games} games, wins {wins:.1%}, {wins.value * players:.2f} times chance, "
        f"hits {summary.hit_rates[0].value:.0%}, {1000 * fmean(bot.seconds):.2f} ms a move "
        f"(the opponents {1000 * fmean(other.seconds):.2f}), at most {max(bot.seconds):.2f} s"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="+", help=", ".join([*BOTS, *OLD_BOTS, "or a skill"]))
    parser.add_argument("--against", nargs="+", required=True)
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--players", type=int, nargs="+", default=[4])
    parser.add_argument("--rules", choices=RULES, nargs="+", default=["default"])
    parser.add_argument("--seed", type=int, default=SEED)
    given = parser.parse_args()
    for name, other, players, rules in product(
        given.bots, given.against, given.players, given.rules
    ):
        found = measure(name, other, players, RULES[rules], given.games, given.seed)
        print(f"{name} against {players - 1} x {other}, {rules}: {found}", flush=True)


if __name__ == "__main__":
    main()
