"""``halfpint simulate``: many games between bots."""

from __future__ import annotations

import json
import multiprocessing
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import nullcontext

import attrs

import halfpint as hp
from halfpint import records, simulation
from halfpint.cli._options import BOTS, chosen_rules
from halfpint.cli._wording import CommandError, Words, require

_MOST_WORKERS_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more.


def run(options: Namespace, say: Words) -> int:
    rules = chosen_rules(options, say)
    if options.json:
        summary = _simulate(options, say, rules, None)
        setup = {"bots": options.bots, "seed": str(options.seed), "rules": records.to_dict(rules)}
        kinds = [kind.name.lower() for kind in hp.Kind]
        print(json.dumps({**setup, "kinds": kinds, **attrs.asdict(summary)}, indent=2))
        return 0
    require(say, "rich")
    from halfpint.cli import _tables

    with _tables.progress_bar(options.games) as advance:
        summary = _simulate(options, say, rules, advance)
    _tables.show(say, summary, options.bots, options.seed)
    return 0


def _simulate(
    options: Namespace, say: Words, rules: hp.Rules, progress: Callable[[int], object] | None
) -> simulation.Summary:
    workers = min(options.workers, os.cpu_count() or 1)
    if sys.platform == "win32":
        workers = min(workers, _MOST_WORKERS_ON_WINDOWS)
    try:
        with _pool(workers) if workers > 1 else nullcontext() as executor:
            return simulation.simulate(
                [BOTS[name] for name in options.bots],
                games=options.games,
                seed=options.seed,
                rules=rules,
                executor=executor,
                progress=progress,
            )
    except BrokenExecutor:
        raise CommandError(say("worker_died")) from None


def _pool(workers: int) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(
        workers,
        # Forking is unsafe while the progress bar's thread runs.
        multiprocessing.get_context("spawn"),
        # Ctrl-C ends a worker at once, and without a traceback.
        initializer=signal.signal,
        initargs=(signal.SIGINT, signal.SIG_DFL),
    )
