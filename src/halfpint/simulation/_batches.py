"""Splitting a simulation into batches of games, and running them here or on an executor."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future
from contextlib import closing

from attrs import frozen

from halfpint import DEFAULT_RULES, Rules
from halfpint._checks import MAX_COUNT, check_number, check_seed, check_type, wrong_type
from halfpint._kernel import digest
from halfpint.bots import Bot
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


def _play_batch(batch: _Batch) -> Tally:
    tally, players = Tally(), len(batch.bots)
    for number in batch.numbers:
        bot_by_seat = [(seat - number) % players for seat in range(players)]
        # Small enough to survive as a number in JSON.
        seed = digest(f"halfpint:game:{batch.seed}:{number}") & MAX_COUNT
        game = play_game([batch.bots[bot] for bot in bot_by_seat], seed=seed, rules=batch.rules)
        tally.add(game, bot_by_seat)
    return tally


def _run(
    batches: Iterable[_Batch], executor: Executor | None, max_pending: int
) -> Generator[Tally, None, None]:
    """The tallies in order, so that the failure reported is always that of the earliest game."""
    if executor is None:
        yield from map(_play_batch, batches)
        return
    # Executor.map would submit every batch at once.
    pending: deque[Future[Tally]] = deque()
    try:
        for batch in batches:
            pending.append(executor.submit(_play_batch, batch))
            if len(pending) == max_pending:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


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

    :param executor: Where to play; by default in this thread. It is left running. Other
        processes need bots that can be pickled; if not, the executor raises its own error.
    :param max_pending: The most batches of games that the executor has at a time. Raise it to
        about twice the number of workers if that is more.
    :param progress: Called in this thread, after each batch, with the number of games so far.
    :raises BotError: For the earliest game in which a bot failed. Waiting batches are cancelled.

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
        _Batch(lineup, rules, seed, range(first, min(first + size, games)))
        for first in range(0, games, size)
    )
    total = Tally()
    with closing(_run(batches, executor, max_pending)) as tallies:
        for tally in tallies:
            total.merge(tally)
            if progress is not None:
                progress(total.games)
    return total.summary(len(lineup))
