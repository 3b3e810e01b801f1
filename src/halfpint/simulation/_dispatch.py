"""Running batches here or on an executor, and stopping soon and quietly when a bot fails."""

import os
import platform
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Executor, Future, wait
from itertools import islice
from traceback import format_exception
from typing import NamedTuple

from halfpint._bot_moves import BotError
from halfpint.simulation._summary import Sums

# An executor does not say how many workers it has, so it gets more as more of them answer.
_FIRST_BATCHES, _BATCHES_PER_WORKER = 16, 3


class _Answer(NamedTuple):
    """A bot's failure comes back as a result, since a cluster logs each task that raises."""

    worker: tuple[str, int, int]
    outcome: Sums | BotError
    traceback: str = ""


def results_of(
    batches: Iterable[Callable[[], Sums]], executor: Executor | None, max_pending: int
) -> Generator[Sums, None, None]:
    """The sums in order, so that the failure reported is always that of the earliest game."""
    if executor is None:
        yield from (play() for play in batches)
        return
    unsent = iter(batches)
    pending: deque[Future[_Answer]] = deque()
    workers: set[object] = set()
    try:
        while True:
            room = min(max_pending, _FIRST_BATCHES + _BATCHES_PER_WORKER * len(workers))
            for play in islice(unsent, room - len(pending)):
                pending.append(executor.submit(_attempt, play))
            if not pending:
                return
            worker, outcome, traceback = pending.popleft().result()
            if isinstance(outcome, BotError):
                _wind_down(pending)
                if outcome.__cause__ is None:  # It is lost on the way from another process.
                    outcome.add_note(traceback)
                raise outcome
            if room < max_pending:
                workers.add(worker)
            yield outcome
    finally:
        for future in pending:
            future.cancel()


def _attempt(play: Callable[[], Sums]) -> _Answer:
    worker = platform.node(), os.getpid(), threading.get_ident()
    try:
        return _Answer(worker, play())
    except BotError as error:
        return _Answer(worker, error, "".join(format_exception(error.__cause__)))


def _wind_down(pending: Sequence[Future[_Answer]]) -> None:
    """Dask calls no batch running, and logs a traceback if one is cancelled as it finishes."""
    tells_which_run = any(future.running() for future in pending)
    wait([future for future in reversed(pending) if not (tells_which_run and future.cancel())])
