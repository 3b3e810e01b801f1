"""Splitting a simulation into batches of games, and adding them up."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from contextlib import closing
from functools import partial

from halfpint import DEFAULT_RULES, InvalidArgumentError, Rules
from halfpint._checks import MAX_COUNT, check_number, check_seed, check_type, wrong_type
from halfpint._kernel import digest
from halfpint.bots import Bot
from halfpint.simulation._dispatch import results_of
from halfpint.simulation._playing import check_bots, play_game
from halfpint.simulation._summary import Summary, Sums, result_of

# Enough batches for a smooth progress bar, each large enough to be worth sending to a worker.
_WANTED_BATCHES = 200
_LARGEST_BATCH = 200


def _play_batch(bots: tuple[Bot, ...], rules: Rules, seed: int, paired: bool, deals: range) -> Sums:
    sums, players = Sums(), len(bots)
    for deal in deals:
        # Small enough to survive as a number in JSON.
        game_seed = digest(f"halfpint:game:{seed}:{deal}") & MAX_COUNT
        games = []
        for rotation in range(players) if paired else [deal]:
            seated = [bots[(seat - rotation) % players] for seat in range(players)]
            seats = [(bot + rotation) % players for bot in range(players)]
            games.append((play_game(seated, seed=game_seed, rules=rules), seats))
        sums.add_deal(games)
        if paired:
            sums.results += [result_of(game, seats) for game, seats in games]
    return sums


def simulate(
    bots: Iterable[Bot],
    *,
    games: int,
    seed: int,
    rules: Rules = DEFAULT_RULES,
    paired: bool = False,
    executor: Executor | None = None,
    max_pending: int = 256,
    progress: Callable[[int], object] | None = None,
) -> Summary:
    """Play games between 2 to 7 bots, which move one seat to the left after each game.

    A *deal* here means the cards of a whole game. Its seed is worked out from ``seed`` and the
    deal's number. The result is the same with any ``executor`` or none, as long as each bot's
    choice depends only on the view and the generator that it is given.

    :param bots: One for each seat.
    :param games: How many games to play. If ``paired``, a multiple of the number of bots.
    :param seed: Fixes every deal and every bot's generator.
    :param rules: The rules of every game.
    :param paired: Play each deal once in every rotation of the seats, so that all bots get the
        same cards, and keep each game's result. Otherwise each game has a new deal, and memory
        does not grow with the number of games.
    :param executor: Where to play; by default in this thread. It is left running. Other
        processes need bots that can be pickled; if not, the executor raises its own error.
    :param max_pending: The most batches of games that the executor has at a time. Raise it to
        about three times the number of workers if that is more.
    :param progress: Called in this thread, after each batch, with the number of games so far.
    :returns: The figures, each with its interval.
    :raises BotError: For the earliest game in which a bot failed. The executor has at most
        a few more batches for each worker by then, and is left idle.
    :raises InvalidPlayersError: There are fewer than two bots.
    :raises InvalidSeedError: The seed is out of range.
    :raises InvalidArgumentError: There are too many bots, or another argument does not fit.

    >>> from halfpint import bots, simulation
    >>> lineup = [bots.HeuristicBot(), bots.RandomBot(), bots.RandomBot()]
    >>> summary = simulation.simulate(lineup, games=30, seed=1, paired=True)
    >>> summary.win_differences[0][1].low > 0
    True
    """
    lineup = check_bots(bots)
    games = check_number(games, "games", 1, MAX_COUNT)
    seed = check_seed(seed)
    check_type(rules, Rules, "rules")
    games_per_deal = len(lineup) if check_type(paired, bool, "paired") else 1
    if games % games_per_deal:
        raise InvalidArgumentError("multiple", name="games", count=games_per_deal, value=str(games))
    if executor is not None:
        check_type(executor, Executor, "executor")
    max_pending = check_number(max_pending, "max_pending", 1, MAX_COUNT)
    if progress is not None and not callable(progress):
        raise wrong_type(progress, "Callable", "progress")

    deals = games // games_per_deal
    size = min(1 + deals // _WANTED_BATCHES, _LARGEST_BATCH // games_per_deal)
    batches = (
        partial(_play_batch, lineup, rules, seed, paired, range(first, min(first + size, deals)))
        for first in range(0, deals, size)
    )
    total = Sums()
    with closing(results_of(batches, executor, max_pending)) as results:
        for sums in results:
            total.merge(sums)
            if progress is not None:
                progress(total.games)
    return total.summary(len(lineup), paired)
