"""Putting the kit's cases to an implementation."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence, Set
from contextlib import suppress
from itertools import count

from attrs import evolve

from halfpint._checks import check_list, quoted, wrong_type
from halfpint.conformance._comparing import first_difference
from halfpint.conformance._errors import CannotRunError
from halfpint.conformance._kit import Case, Json, load_cases
from halfpint.conformance._library import SECTIONS, answer
from halfpint.conformance._locating import find_departure
from halfpint.conformance._outcomes import Outcome, Status, outcome_of
from halfpint.conformance._program import BrokenDialogue, Command, Program
from halfpint.conformance._report import Report
from halfpint.conformance._suspects import suspects_at, suspects_of

MAX_TIMEOUT = 86_400
MAX_FOLLOW_UPS = 3_000
_MAX_NAMES = 10_000


def run(
    command: Command | None = None,
    *,
    timeout: float = 10.0,
    sections: Iterable[str] = SECTIONS,
    cases: Iterable[str] | None = None,
) -> Report:
    """Run the kit on this library, or on a program that speaks the protocol.

    If the program hangs, exits or breaks the protocol, the run stops there and the report says why.
    The program is ended before this returns.

    :param command: A program's path, a list of arguments, or a string that is split as a shell
        would split it. No shell is run. ``None`` stands for this library.
    :param timeout: The seconds that the program has for each reply, a day at most.
    :param sections: The names of the sections to run, in any order.
    :param cases: The ids of the only cases to run, such as ``"deals-1"``; ``None`` for all.
    :returns: What came of each case, in the kit's order.
    :raises CannotRunError: The program cannot be started, the timeout is out of range, or a section
        or a case is unknown.
    :raises InvalidArgumentError: An argument has the wrong type.

    >>> from halfpint import conformance
    >>> report = conformance.run(sections=["deals"])
    >>> report.ok, report.by_section[0].status
    (True, Status.PASSED)
    """
    if isinstance(timeout, bool) or not isinstance(timeout, int | float):
        raise wrong_type(timeout, "float", "timeout")
    if not 0 < timeout <= MAX_TIMEOUT:
        raise CannotRunError("timeout", limit=MAX_TIMEOUT, value=quoted(timeout))
    chosen = _chosen_cases(sections, cases)
    if command is None:
        return Report(*judge(chosen, lambda case: {"output": answer(case.section, case.input)}), "")
    program = Program(command, timeout)
    try:
        outcomes, problem = judge(chosen, program.ask)
    finally:
        stderr = program.stop()
    return Report(outcomes, problem, stderr)


def judge(cases: list[Case], ask: Callable[[Case], Json]) -> tuple[tuple[Outcome, ...], str | None]:
    outcomes = {case.id: outcome_of(case, Status.NOT_RUN) for case in cases}
    failures = []
    for case in cases:
        try:
            reply = ask(case)
        except BrokenDialogue as broken:
            outcomes[case.id] = outcome_of(case, Status.FAILED, detail="no usable reply")
            return tuple(outcomes.values()), f"{case.id}: {broken}"
        if "skip" in reply:
            outcomes[case.id] = outcome_of(case, Status.SKIPPED)
        elif failure := first_difference(case.expected, reply["output"]):
            failed = outcome_of(case, Status.FAILED, reply["output"], failure.in_words("output"))
            suspects = tuple(suspects_of(case, failure))
            outcomes[case.id] = evolve(failed, step=failure.step, suspects=suspects)
            failures.append((case, failure))
        else:
            outcomes[case.id] = outcome_of(case, Status.PASSED, reply["output"])
    # Only now, so that whatever the program makes of further requests changes no verdict.
    follow_up = _rationed(ask)
    with suppress(BrokenDialogue):
        for case, failure in failures:
            if departure := find_departure(case, failure, follow_up):
                outcomes[case.id] = evolve(
                    outcomes[case.id],
                    detail=f"{departure.in_words()}; {failure.in_words('output')}",
                    step=len(departure.steps) - 1 if departure.steps else None,
                    suspects=tuple(suspects_at(departure)),
                )
    return tuple(outcomes.values()), None


def _rationed(ask: Callable[[Case], Json]) -> Callable[[Case], Json]:
    asked = count()
    return lambda case: ask(case) if next(asked) < MAX_FOLLOW_UPS else {"skip": True}


def _chosen_cases(sections: Iterable[str], ids: Iterable[str] | None) -> list[Case]:
    named = _names(sections, "sections")
    for section in named or [None]:
        if not isinstance(section, str) or section not in SECTIONS:
            raise CannotRunError("section", section=quoted(section), known=SECTIONS)
    cases = [case for section in SECTIONS if section in named for case in load_cases(section)]
    if ids is None:
        return cases
    named, known = _names(ids, "cases"), {case.id for case in cases}
    for name in named or [None]:
        if not isinstance(name, str) or name not in known:
            raise CannotRunError("case", case=quoted(name), example=cases[0].id)
    return [case for case in cases if case.id in named]


def _names(names: Iterable[str], argument: str) -> Sequence[object]:
    # Their order does not matter, so a set will do.
    return check_list(list(names) if isinstance(names, Set) else names, argument, _MAX_NAMES)
