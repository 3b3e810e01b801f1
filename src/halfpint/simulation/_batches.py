"""Splitting a simulation into batches of games, and adding them up."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from contextlib import closing
from hashlib import sha512

from attrs import frozen

from halfpint import DEFAULT_RULES, Rules
from halfpint._checks import MAX_COUNT, check_number, check_seed, check_type, wrong_type
from halfpint.bots import Bot
from halfpint.simulation._dispatch import results_of
from halfpint.simulation._playing import check_bots, play_game
from halfpint.simulation._summary import Summary, Tally

# Enough batches for a smooth progress bar, each large enough to be worth sending to a worker.
_WANTED_BATCHES = 200
_LARGEST_BATCH = 200


@frozen
class _Batch:
    bots: tuple[Bot, ...]
    rules: Rules
    seed: int
    numbers: range

    def play(self) -> Tally:
        tally, players = Tally(), len(self.bots)
        for number in self.numbers:
            bot_by_seat = [(seat - number) % players for seat in range(players)]
            seated = [self.bots[bot] for bot in bot_by_seat]
            tally.add(play_game(seated, seed=self._seed_of(number), rules=self.rules), bot_by_seat)
        return tally

    def _seed_of(self, number: int) -> int:
        """Small enough to survive as a number in JSON."""
        digest = sha512(f"halfpint:game:{self.seed}:{number}".encode()).digest()
        return int.from_bytes(digest) & MAX_COUNT


def simulate(
    bots: Iterable[Bot],
    *,
    games: int,
    seed: int,
    rules: Rules = DEFAULT_RULES,
    executor: Executor | None = None,
    max_pending: int = 256,
    progress: Callable[[int], object] | None = None,
) -> Summary:
    """Play games between 2 to 7 bots, in memory that does not grow with their number.

    Each game has a fresh seed, worked out from ``seed`` and the game's number. The bots move one
    seat to the left after each game. The result is the same with any ``executor`` or none, as
    long as each bot's choice depends only on the view and the generator that it is given.

    :param bots: One for each seat.
    :param games: How many games to play.
    :param seed: Fixes every deal and every bot's generator.
    :param rules: The rules of every game.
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
    >>> summary = simulation.simulate(lineup, games=30, seed=1)
    >>> summary.win_rates[0].low > 1 / 3
    True
    """
    lineup = check_bots(bots)
    games = check_number(games, "games", 1, MAX_COUNT)
    seed = check_seed(seed)
    check_type(rules, Rules, "rules")
    if executor is not None:
        check_type(executor, Executor, "executor")
    max_pending = check_number(max_pending, "max_pending", 1, MAX_COUNT)
    if progress is not None and not callable(progress):
        raise wrong_type(progress, "Callable", "progress")

    size = min(1 + games // _WANTED_BATCHES, _LARGEST_BATCH)
    batches = (
        _Batch(lineup, rules, seed, range(first, min(first + size, games))).play
        for first in range(0, games, size)
    )
    total = Tally()
    with closing(results_of(batches, executor, max_pending)) as tallies:
        for tally in tallies:
            total.merge(tally)
            if progress is not None:
                progress(total.games)
    return total.summary(len(lineup))
