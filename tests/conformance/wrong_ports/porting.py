"""Putting a changed model in the place of the right one, and asking it the kit's cases."""

import json
import signal
import sys
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from tests import model
from tests.generators.kit import oracle, wire

MODEL = Path(model.__file__).parent
SECONDS_FOR_A_CASE = 2
# Python lists a module once it is imported, so each comes after those that it takes names from.
LOADED = [module for name, module in sys.modules.items() if name.startswith("tests.model")]


def source_of(name):
    return (MODEL / f"{name}.py").read_text(encoding="utf-8")


@cache
def code_of(module):
    return compile(Path(module.__file__).read_text(encoding="utf-8"), module.__file__, "exec")


def load(changed=None, source=None):
    for module in *LOADED, wire, oracle:
        exec(source if module.__name__ == changed else code_of(module), vars(module))


@contextmanager
def installed(name, source):
    """Within, the model's module of that name has this source."""
    try:
        load(f"tests.model.{name}", source)
        yield
    finally:
        load()


def ask(case):
    """The reply of the model as it is installed. A crash or a hang is a wrong output."""
    signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_FOR_A_CASE)
    try:
        # Through text both ways, so that the model can spoil no case and tuples become lists.
        given = json.loads(json.dumps(case.input))
        return {"output": json.loads(json.dumps(oracle.answer(case.section, given)))}
    except Exception as crash:
        return {"output": {"error": type(crash).__name__}}
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def lines_reached(case):
    """The lines, as (module, number), of each function of the model that the case calls."""
    called = set()
    load()  # with empty caches
    sys.settrace(lambda frame, *_: called.add(frame.f_code))
    ask(case)
    sys.settrace(None)
    return {line for code in called for line in lines_of(code)}


@cache
def lines_of(code):
    path = Path(code.co_filename)
    return [(path.stem, line) for *_, line in code.co_lines() if path.parent == MODEL]


def give_up(*_):
    raise TimeoutError
