"""``halfpint simulate``: many games between bots."""

from __future__ import annotations

import json
import math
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
from halfpint.cli._options import bot_named, chosen_rules
from halfpint.cli._wording import CommandError, Words, require

DEFAULT_GAMES = 200
_MOST_WORKERS_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more.


def simulate(options: Namespace, say: Words) -> None:
    rules = chosen_rules(options, say)
    if options.games is None:
        per_deal = len(options.bots) if options.paired else 1
        options.games = math.ceil(DEFAULT_GAMES / per_deal) * per_deal
    if options.json:
        summary = _play_games(options, say, rules, None)
        setup = {"bots": options.bots, "seed": str(options.seed), "rules": records.to_dict(rules)}
        kinds, figures = [kind.name.lower() for kind in hp.Kind], attrs.asdict(summary)
        for result in figures["results"]:  # Most readers of JSON would round so long a number.
            result["seed"] = str(result["seed"])
        print(json.dumps({**setup, "kinds": kinds, **figures}, indent=2))
        return
    require(say, "rich")
    from halfpint.cli import _tables

    with _tables.progress_bar(options.games) as advance:
        summary = _play_games(options, say, rules, advance)
    _tables.show(say, summary, options.bots, options.seed)


def _play_games(
    options: Namespace, say: Words, rules: hp.Rules, progress: Callable[[int], object] | None
) -> simulation.Summary:
    workers = min(options.workers, os.cpu_count() or 1)
    if sys.platform == "win32":
        workers = min(workers, _MOST_WORKERS_ON_WINDOWS)
    try:
        with _pool(workers) if workers > 1 else nullcontext() as executor:
            return simulation.simulate(
                [bot_named(name) for name in options.bots],
                games=options.games,
                seed=options.seed,
                rules=rules,
                paired=options.paired,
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
