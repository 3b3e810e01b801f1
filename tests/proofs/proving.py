"""Making tests of a law: one that proves it, and one for each planted fault that must refute it."""

import ast
import inspect
from functools import partial
from textwrap import dedent
from typing import NamedTuple

import pytest

from halfpint import Rules
from halfpint._checks import OPTIONS
from tests.proofs.solver import Given, Numbers, Symbolic, solve

PLAYERS = range(2, 8)
DEFAULT_RULES = Rules()


class Fault(NamedTuple):
    """A change to the source of one of the library's functions."""

    function: object
    right: str
    wrong: str

    def plant(self, monkeypatch):
        source = dedent(inspect.getsource(self.function))
        if source.count(self.right) != 1:
            raise LookupError(f"{self.function.__qualname__} has not exactly one {self.right!r}")
        module = ast.parse(source.replace(self.right, self.wrong))
        [code] = filter(inspect.iscode, compile(module, "<fault>", "exec").co_consts)
        monkeypatch.setattr(self.function, "__code__", code)


def law(*faults, stand_ins=()):
    """``stand_ins`` lists a module, a function's name in it, and what the solver calls instead.

    That keeps the paths few. A stand-in takes ``given`` first.
    """

    def make_tests(statement):
        @pytest.mark.parametrize(
            "fault", [None, *faults], ids=["proved", *(fault.wrong for fault in faults)]
        )
        def test(fault, monkeypatch):
            given = Symbolic()
            if fault:
                fault.plant(monkeypatch)
            with monkeypatch.context() as patch:
                for module, name, stand_in in stand_ins:
                    patch.setattr(module, name, partial(stand_in, given))
                verdict = solve(statement, given)
            if fault:
                assert verdict.counterexample is not None
                # It must fail in plain Python too, without the solver and the stand-ins.
                with pytest.raises(AssertionError):
                    statement(Given(verdict.counterexample))
            else:
                assert verdict.proved, verdict.counterexample or "not confirmed on all paths"

        return test

    if not faults:
        raise TypeError("a law needs a fault that refutes it")
    return make_tests


class AnyRules:
    """Every ``Rules``: an option is drawn when it is read, from the range that it declares."""

    def __init__(self, given):
        self.given = given

    def __getattr__(self, name):
        given, option, default = self.given, OPTIONS[name], getattr(DEFAULT_RULES, name)
        if isinstance(default, bool):
            return given.flag(name)
        if isinstance(default, tuple):
            return by_index(given, name, len(default), *option.limits)
        if option.optional and given.flag(f"no {name}"):
            return None
        return given.number(name, *option.limits)


def by_index(given, name, count, low=None, high=None):
    return Numbers(given.number(f"{name}[{index}]", low, high) for index in range(count))
