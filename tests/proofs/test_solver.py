"""Only a law that holds on all paths counts as proved."""

import pytest

from tests.proofs.solver import Symbolic, Verdict, solve

NO_VERDICT = Verdict(proved=False, counterexample=None)


def squares(given):
    number = given.choice("number", range(10))
    assert number * number >= number


def test_a_true_law_is_proved_unless_the_paths_run_out():
    assert solve(squares, Symbolic()).proved
    assert solve(squares, Symbolic(), max_paths=9) == NO_VERDICT


def test_a_law_that_the_solver_gives_up_on_is_not_proved():
    def cubes(given):
        a, b, c = (given.number(name, 1) for name in "abc")
        assert a * a * a + b * b * b != c * c * c

    assert solve(cubes, Symbolic(), max_steps=10_000) == NO_VERDICT


def test_a_law_whose_precondition_nothing_meets_is_not_proved():
    def empty(given):
        given.assume(given.number("number", 0) < 0)

    assert solve(empty, Symbolic()) == NO_VERDICT


def test_a_law_with_a_path_that_crosshair_drops_is_not_proved():
    def unfinished(given):
        if given.flag("flag"):
            raise NotImplementedError

    assert not solve(unfinished, Symbolic()).proved


@pytest.mark.parametrize("failure", [AssertionError, IndexError])
def test_one_failure_among_all_numbers_is_found(failure):
    def almost(given):
        if given.number("number") == 123_456_789:
            raise failure

    assert solve(almost, Symbolic()) == Verdict(False, {"number": 123_456_789})
