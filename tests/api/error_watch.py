"""A pytest plugin: a test fails if it sees a public function raise an error that its entry omits.

Each coded error is noted as it is created. Afterwards its traceback tells which function it left.
"""

import sys
from collections import deque
from functools import cache, wraps
from traceback import walk_tb

import pytest

from halfpint import HalfPintError
from tests.api.reference import MODULES, entries

#: Modules with such names are the caller's, not the library's.
CALLERS = ("tests.", "test_", "__main__")
#: An error holds on to its frames, so older ones, which have long been caught, are judged early.
KEPT = 20

_noted = deque()
_omissions = set()


@cache
def _entries_by_code(modules):
    # By identity, since the code that attrs writes for two classes may compare equal.
    functions = ((entry.function, entry) for name in modules for entry in entries(name))
    return {id(each.__code__): entry for each, entry in functions if hasattr(each, "__code__")}


def _entry_left(error):
    """The public function through which the error came out to the caller, if it did."""
    loaded = tuple(name for name in MODULES if hasattr(sys.modules.get(name), "__all__"))
    entry = None
    for frame, _ in reversed(list(walk_tb(error.__traceback__))):
        if frame.f_globals.get("__name__", "__main__").startswith(CALLERS):
            return entry
        entry = _entries_by_code(loaded).get(id(frame.f_code), entry)
    return None


def _judge(keep):
    while len(_noted) > keep:
        try:
            error = _noted.popleft()
        except IndexError:  # Another thread took it.
            return
        family = {kind.__name__ for kind in type(error).__mro__}
        if (entry := _entry_left(error)) and family.isdisjoint(entry.named("raises")):
            _omissions.add(f"{entry.name} lacks ':raises {type(error).__name__}:'")


def take_omissions():
    """What has been found since the last call."""
    _judge(keep=0)
    found = sorted(_omissions)
    _omissions.clear()
    return found


def pytest_configure(config):
    create = HalfPintError.__init__

    @wraps(create)
    def create_and_note(error, /, *arguments, **facts):
        create(error, *arguments, **facts)
        _noted.append(error)
        _judge(keep=KEPT)

    patch = pytest.MonkeyPatch()
    patch.setattr(HalfPintError, "__init__", create_and_note)
    config.add_cleanup(patch.undo)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    """The verdict is the test's own, so xdist needs nothing to be passed between processes."""
    try:
        result = yield
    finally:
        omissions = take_omissions()
    if omissions:
        pytest.fail("\n".join(omissions), pytrace=False)
    return result
