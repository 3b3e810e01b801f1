"""Running a law on all inputs at once, with CrossHair.

A law is a function that draws its inputs from ``given``, calls the library and asserts. CrossHair
runs it on symbolic numbers, once for each path through the code, and asks Z3 at every branch and
assertion which outcomes are possible.
"""

import operator
from ast import literal_eval
from inspect import Signature
from typing import NamedTuple

import crosshair.core_and_libs  # noqa: F401  # It makes the builtins take symbolic values.
from crosshair import NoTracing, realize, register_patch, smt
from crosshair.core import explore_paths
from crosshair.libimpl.builtinslib import SymbolicBool, SymbolicInt
from crosshair.options import DEFAULT_OPTIONS
from crosshair.statespace import RootNode, VerificationStatus, context_statespace

# Both limits count work, not time, so a busy machine gives the same verdicts.
MAX_PATHS = 5_000
MAX_SOLVER_STEPS = 20_000_000


def index(number):
    """CrossHair would try values one by one here, although an int is its own index."""
    with NoTracing():
        if isinstance(number, SymbolicInt):
            return number
    return operator.index(number)


register_patch(operator.index, index)


class Unmet(Exception):
    """The inputs are not among those that the law speaks of."""


class Given:
    """A law's inputs, by name. Here they are the plain numbers of a counterexample."""

    def __init__(self, drawn=()):
        self.drawn = dict(drawn)

    def number(self, name, low=None, high=None):
        """A whole number within these bounds, if any."""
        # What the solver never read has no bearing on the failure.
        return self.drawn.get(name, low or 0)

    def flag(self, name):
        return self.drawn.get(name, False)

    def choice(self, name, options):
        """One of the options. The solver takes them one by one."""
        return options[realize(self.number(name, 0, len(options) - 1))]

    def assume(self, condition):
        if not condition:
            raise Unmet


class Symbolic(Given):
    """Inputs that stand for all values."""

    def number(self, name, low=None, high=None):
        if name not in self.drawn:
            with NoTracing():
                number = self.drawn[name] = SymbolicInt(name)
            if low is not None and high is not None:
                self.assume(low <= high)
            # So these can be met, and the solver need not be asked.
            if low is not None:
                context_statespace().add(number >= low)
            if high is not None:
                context_statespace().add(number <= high)
        return self.drawn[name]

    def flag(self, name):
        with NoTracing():
            return self.drawn.setdefault(name, SymbolicBool(name))

    def assume(self, condition):
        """Without splitting the path. If no input meets the condition, the path proves nothing."""
        with NoTracing():
            if not context_statespace().is_possible(condition):
                raise Unmet
            if isinstance(condition, SymbolicBool):
                context_statespace().add(condition)


class Numbers(tuple):
    """A tuple that can be read at a symbolic index without splitting the path."""

    def __getitem__(self, index):
        with NoTracing():
            if not isinstance(index, SymbolicInt):
                return super().__getitem__(index)
        assert all_of(index >= 0, index < len(self))
        with NoTracing():
            found, *others = (number.var for number in self)
            for place, other in enumerate(others, 1):
                found = smt.ite(smt.eq(index.var, smt.int_val(place)), other, found)
            return SymbolicInt(found)


class Verdict(NamedTuple):
    #: Whether the law held on every path, and there was at least one.
    proved: bool
    #: The inputs, by name, on which it fails.
    counterexample: dict | None


def solve(law, given, max_paths=MAX_PATHS, max_steps=MAX_SOLVER_STEPS):
    endings, root = set(), RootNode()

    def run(_):
        with NoTracing():
            context_statespace().solver.set_rlimit(max_steps)
        given.drawn = {}
        try:
            law(given)
        except Unmet:
            return "unmet"
        return "held"

    def counterexample(space, _before, _after, ending, failure, _stack):
        if failure is None:
            # Without an ending if CrossHair has dropped the path, which must not pass.
            endings.add(ending)
            return None
        with NoTracing():
            model = space.witness()
            values = {name: smt.model_eval(model, each.var) for name, each in given.drawn.items()}
            return {name: literal_eval(str(value)) for name, value in values.items()}

    options = DEFAULT_OPTIONS.overlay(
        max_iterations=max_paths, max_uninteresting_iterations=0, per_path_timeout=float("inf")
    )
    search = explore_paths(run, Signature(), options, root, counterexample)
    found = next(iter(search), None)
    confirmed = search.exhausted and root.child.get_status() is VerificationStatus.CONFIRMED
    return Verdict(found is None and confirmed and endings - {"unmet"} == {"held"}, found)


# Unlike `and` and `or`, these do not split a path in two.


def all_of(*conditions):
    with NoTracing():
        return _joined(conditions, all, smt.and_)


def any_of(*conditions):
    with NoTracing():
        return _joined(conditions, any, smt.or_)


def _joined(conditions, plainly, symbolically):
    if not any(isinstance(each, SymbolicBool) for each in conditions):
        return plainly(conditions)
    terms = [smt.bool_val(each) if isinstance(each, bool) else each.var for each in conditions]
    return SymbolicBool(symbolically(*terms))


def exceeds(first, second):
    """Whether ``first`` is the greater at the first place where the two lists differ."""
    pairs = list(zip(first, second, strict=True))
    return any_of(
        *(all_of(a > b, *(c == d for c, d in pairs[:place])) for place, (a, b) in enumerate(pairs))
    )
