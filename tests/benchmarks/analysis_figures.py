"""What the search gains, how long advice takes, and the mistakes in generated endgames.

python -m tests.benchmarks.analysis_figures search speed slowest endgames solve
"""

import argparse
from collections import Counter, defaultdict
from itertools import pairwise
from random import Random
from statistics import fmean, median, quantiles, stdev
from time import process_time

import halfpint as hp
from halfpint import analysis, bots, records, simulation
from halfpint._search.network import win_chances
from tests.benchmarks import released
from tests.benchmarks.bot_strength import SEED
from tests.bots.endgames import endgames, worked_out

BOT = bots.HeuristicBot()


def seconds(function, *arguments):
    start = process_time()
    function(*arguments)
    return process_time() - start


def interval(values, scale=1):
    error = 1.96 * stdev(values) / len(values) ** 0.5
    return f"{scale * fmean(values):+.2f} ± {scale * error:.2f}"


class Remembering:
    """A bot that makes the same move when its game is played again."""

    def __init__(self, bot):
        self._bot, self._moves = bot, {}

    def choose(self, view, rng):
        if view not in self._moves:
            self._moves[view] = self._bot.choose(view, rng)
        return self._moves[view]


def played_out(game, action):
    """The chance of winning and the round's points, if HeuristicBots finish the round."""
    round, game = game.round, hp.apply(game, action)
    while game.to_act and game.round == round:
        game = hp.apply(game, BOT.choose(hp.view_for(game, game.to_act[0]), Random()))
    return win_chances(game.pad)[action.seat], game.pad.rounds[-1].scores[action.seat].total


def gains(game, seat):
    """Of each move that HeuristicBot would not have made over its own, with the true hands."""
    for before, after in pairwise(hp.replay(game)):
        if before.phase is hp.Phase.PLAYING and before.to_act == (seat,):
            usual, made = BOT.choose(hp.view_for(before, seat), Random()), after.actions[-1]
            if made != usual:
                pairs = zip(played_out(before, made), played_out(before, usual), strict=True)
                yield [new - old for new, old in pairs]


def search(seed, count=400):
    """SearchBot against three HeuristicBots: whole games, and the sum of its changes in each."""
    lineup = [Remembering(bots.SearchBot()), BOT, BOT, BOT]
    summary = simulation.simulate(lineup, games=count, seed=seed, paired=True)
    by_game = []
    for result in summary.results:
        seat = result.seats[0]
        game = simulation.play_game([*[BOT] * seat, *lineup][:4], seed=result.seed)
        by_game.append(list(gains(game, seat)))
    chances, points = ([sum(gain[i] for gain in game) for game in by_game] for i in (0, 1))
    return (
        f"{count} games, wins {summary.win_rates[0]:.1%}; {fmean(map(len, by_game)):.1f} other "
        f"plays a game gain {interval(chances, 100)} % of winning and {interval(points)} points"
    )


def speed(seed, count=4):
    """A seat's ten rounds, and the hints for every fifth of its choices, beside release 1.1.0."""
    old, old_analysis, old_records = (
        released.load(each, "1.1.0") for each in ("", "analysis", "records")
    )
    times, rules = defaultdict(list), hp.Rules(gunfight_run=None)
    for each in range(count):
        game = simulation.play_game(
            [bots.RandomBot() if each % 2 else BOT, BOT, BOT, BOT], seed=seed + each, rules=rules
        )
        twin = old_records.loads(records.dumps(game, format=2), old.Game)
        times["review"].append(seconds(analysis.review, game, 0))
        times["old review"].append(seconds(old_analysis.review, twin, 0))
        stages = zip(hp.replay(game), old.replay(twin), strict=True)
        views = [(hp.view_for(new, 0), old.view_for(same, 0)) for new, same in stages]
        for view, same in [pair for pair in views if len(pair[0].legal_actions) > 1][each::5]:
            times["hints"].append(seconds(analysis.hints, view))
            times["old hints"].append(seconds(old_analysis.hints, same))
    return ", ".join(f"{name} {1000 * fmean(each):.0f} ms" for name, each in times.items())


def awkward_rules(rng):
    """Many stickers, large tables or hands, and declared table cards make the most plays."""
    effects = [hp.AnyColour(), hp.SetValue(7), hp.RaiseKind(), hp.WinTies(), hp.ShiftValue(1)]
    effects = rng.sample([*effects, hp.TrickPoints(20)], rng.randint(1, 6))
    sheet = [hp.Sticker(f"s{number}", 0, rng.choice(effects)) for number in range(50)]
    return hp.Rules(
        rounds=rng.choice([1, 1, 10, 30, 50, 1000]),
        table_sizes=[rng.choice([1, 3, 5, 5])] * len(hp.DECK),
        declare_table_cards=rng.random() < 0.6,
        brawl_tricks=rng.choice([3, 8]),
        gunfight_run=None,
        stickers=rng.choice([(), hp.HOUSE_STICKERS, sheet, sheet]),
    )


def slowest(seed, count=40):
    """The longest calls in the last rounds of random games under awkward rules."""
    calls = {
        "HeuristicBot": lambda view: BOT.choose(view, Random(1)),
        "SearchBot": lambda view: bots.SearchBot().choose(view, Random(1)),
        "hints": analysis.hints,
        "hit_chances": analysis.hit_chances,
    }
    worst, positions = dict.fromkeys(calls, (0, seed)), 0
    for each in range(seed, seed + count):
        rng = Random(each)
        game = hp.new_game(rng.choice([2, 2, 3, 4, 7, 7]), seed=each, rules=awkward_rules(rng))
        while game.to_act:
            view = hp.view_for(game, game.to_act[0])
            if game.round == game.rules.rounds:
                positions += 1
                for name, call in calls.items():
                    worst[name] = max(worst[name], (round(seconds(call, view), 2), each))
            game = hp.apply(game, rng.choice(view.legal_actions))
    return f"{positions} positions; the seconds and the seed: {worst}"


def solve(seed, count=100):
    """The first lead of four players with four cards each, as HeuristicBots predict and bet."""
    times, rules = [], hp.Rules(table_sizes=[4] * len(hp.DECK))
    for each in range(seed, seed + count):
        game = hp.new_game(4, seed=each, rules=rules)
        while game.phase is not hp.Phase.PLAYING:
            game = hp.apply(game, BOT.choose(hp.view_for(game, game.to_act[0]), Random()))
        times.append(1000 * seconds(analysis.solve, hp.round_state(game), game.to_act[0]))
    return f"median {median(times):.0f} ms, nine in ten within {quantiles(times, n=10)[-1]:.0f} ms"


def mistakes(seed, count=200):
    """Choices in a game's last round with up to one hidden card, where some move is worse."""
    counts = Counter()
    while counts["positions"] < count:
        for view in endgames(seed := seed + 1, most_hidden=1):
            chances, sure = worked_out(view)
            most = max(chances.values())
            if min(chances.values()) < most:
                counts["positions"] += 1
                counts["with a sure move"] += bool(sure)
                move = BOT.choose(view, Random(seed))
                counts["HeuristicBot passed it over"] += bool(sure) and move not in sure
                counts["HeuristicBot not the likeliest"] += chances[move] < most
                move = bots.SearchBot().choose(view, Random(seed))
                counts["SearchBot not the likeliest"] += chances[move] < most
                counts["hint not the likeliest"] += chances[analysis.hints(view)[0].action] < most
    return dict(counts)


def main():
    parts = {each.__name__: each for each in (search, speed, slowest, solve)} | {
        "endgames": mistakes
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--count", type=int, help="of games or positions")
    given = parser.parse_args()
    for name in given.parts:
        print(f"{name}: {parts[name](given.seed, *filter(None, [given.count]))}", flush=True)


if __name__ == "__main__":
    main()
