"""A pytest plugin that collects the tests once, and forks to try them on each mutant.

``mutmut run`` starts pytest anew for each, which takes ten times as long as the tests do.
"""

import gc
import json
import linecache
import multiprocessing
import os
import resource
import signal
import sys
import time
from collections import defaultdict
from difflib import ndiff
from inspect import getblock
from pathlib import Path

from hypothesis import Phase, settings
from mutmut.mutation import trampoline

from halfpint._core.combinations.classifying import _printed_strengths

OPTIONS = json.loads(os.environ["HUNT"])
FATES = Path("fates.jsonl")
SURVIVED = 255
# Some mutants fill a list for ever.
resource.setrlimit(resource.RLIMIT_DATA, (2**31, 2**31))


def pytest_sessionstart():
    settings.register_profile("hunt", settings(), phases=[Phase.explicit, Phase.generate])
    settings.load_profile("hunt")


def mutated_modules():
    layers = "halfpint._core.", "halfpint._match."
    return [module for name, module in sys.modules.items() if name.startswith(layers)]


def mutants_by_function():
    """For each function's name: its mutants by name, and the original under ``_mutmut_orig``."""
    for module in mutated_modules():
        for name, table in vars(module).items():
            if name.startswith("mutants_x"):
                function = name.removeprefix("mutants_").removesuffix("__mutmut")
                yield f"{module.__name__}.{function}", table


def change(original, mutant):
    def body(function):
        lines = linecache.getlines(function.__code__.co_filename)
        block = getblock(lines[function.__code__.co_firstlineno - 1 :])
        return [line.strip().replace(function.__code__.co_name, "f") for line in block]

    changed = [line for line in ndiff(body(original), body(mutant)) if line[0] in "+-"]
    shown = [line for line in changed if line[0] == "+"] or changed
    return f"{original.__module__.rpartition('.')[2]}: {' '.join(line[2:] for line in shown)}"


def clear(caches):
    """They hold the answers of the original code."""
    for cache in caches:
        cache.cache_clear()


def run(item):
    item._initrequest()
    item.session._setupstate.setup(item)
    item.runtest()
    item.session._setupstate.teardown_exact(None)


def survey(items, caches):
    """For each function: the seconds and the position of each test that calls it."""
    reaching, called = defaultdict(list), set()
    trampoline.record_trampoline_hit = lambda name, caller: called.add(name)
    trampoline.set_mutant_under_test("stats")
    for position, item in enumerate(items):
        start = time.process_time()
        clear(caches)
        run(item)
        seconds = time.process_time() - start
        while called:
            reaching[called.pop()].append((seconds, position))
    trampoline.set_mutant_under_test("")
    return reaching


def attack(mutant, tests, items, caches, budget):
    """In a child process: the mutant's fate, and which of ``tests`` killed it."""
    if not (child := os.fork()):
        trampoline.set_mutant_under_test(mutant)
        clear(caches)
        for rank, (seconds, position) in enumerate(tests):
            if time.process_time() > budget:
                break
            signal.setitimer(signal.ITIMER_PROF, 3 + 3 * seconds)
            try:
                run(items[position])
            except BaseException:
                os._exit(min(rank, SURVIVED - 1))
        os._exit(SURVIVED)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    return (
        ("hung", 0) if status < 0 else ("survived", 0) if status == SURVIVED else ("killed", status)
    )


def hunt(functions, reaching, items, caches):
    for function, table in functions:
        tests, module = sorted(reaching[function]), function.rpartition(".")[0]
        cleared = caches
        if module == "halfpint._core.combinations.ranking":
            # The table of all combinations takes a second to build, and only these bear on it.
            tests += sorted(reaching["halfpint._core.combinations.classifying.x_classify"])
            tests += reaching["halfpint._core.combinations.classifying.x_all_combinations"]
            cleared = caches | {_printed_strengths}
        for name, code in table.items():
            mutant = f"{module}.{name}"
            if name == "_mutmut_orig" or not any(
                part in mutant for part in OPTIONS["only"] or [""]
            ):
                continue
            changed = change(table["_mutmut_orig"], code)
            brief = OPTIONS["hurry"] or changed in OPTIONS["explained"]
            fate, killer = attack(
                mutant, tests, items, cleared, OPTIONS["seconds"] if brief else 1e9
            )
            # What killed one mutant of a function is likely to kill the next.
            tests[:0] = [tests.pop(killer)] if killer else []
            with FATES.open("a") as fates:
                print(json.dumps([mutant, changed, fate]), file=fates)


def pytest_runtestloop(session):
    values = [value for module in mutated_modules() for value in vars(module).values()]
    caches = {value for value in values if hasattr(value, "cache_clear")} - {_printed_strengths}
    _printed_strengths()
    reaching, functions = survey(session.items, caches), list(mutants_by_function())
    FATES.write_text("")
    gc.freeze()
    workers = [
        multiprocessing.get_context("fork").Process(
            target=hunt, args=(functions[job :: OPTIONS["jobs"]], reaching, session.items, caches)
        )
        for job in range(OPTIONS["jobs"])
    ]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    session.testsfailed = sum(worker.exitcode != 0 for worker in workers)
    return True
