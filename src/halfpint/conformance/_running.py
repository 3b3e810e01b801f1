"""Putting the kit's cases to an implementation."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Set
from typing import Any

from halfpint._checks import check_list, quoted, wrong_type
from halfpint.conformance._errors import CannotRunError
from halfpint.conformance._kit import SECTIONS, Case, first_difference, load_cases
from halfpint.conformance._library import answer
from halfpint.conformance._program import BrokenDialogue, Command, Program
from halfpint.conformance._report import Outcome, Report, Status

MAX_TIMEOUT = 86_400
_MAX_SECTIONS_NAMED = 1_000


def run(
    command: Command | None = None, *, timeout: float = 10.0, sections: Iterable[str] = SECTIONS
) -> Report:
    """Run the kit on this library or, given a ``command``, on a program that speaks the protocol.

    A command is a program's path, a list of arguments, or a string that is split as a shell would
    split it. No shell is run. The program has ``timeout`` seconds, a day at most, for each reply.
    If it hangs, exits or breaks the protocol, the run stops there and the report says why; only a
    program that cannot be started raises :exc:`CannotRunError`. The program is ended before this
    returns.

    >>> from halfpint import conformance
    >>> report = conformance.run(sections=["deals"])
    >>> report.ok, report.by_section[0].status
    (True, Status.PASSED)
    """
    _check_timeout(timeout)
    cases = [case for section in _check_sections(sections) for case in load_cases(section)]
    if command is None:
        return Report(*_judge(cases, lambda case: {"output": answer(case.section, case.input)}), "")
    program = Program(command, timeout)
    try:
        outcomes, problem = _judge(cases, program.ask)
    finally:
        stderr = program.stop()
    return Report(outcomes, problem, stderr)


def _judge(
    cases: list[Case], ask: Callable[[Case], dict[str, Any]]
) -> tuple[tuple[Outcome, ...], str | None]:
    outcomes, problem = [], None
    for case in cases:
        status, detail = Status.NOT_RUN, ""
        if problem is None:
            try:
                status, detail = _verdict(case, ask(case))
            except BrokenDialogue as broken:
                status, detail, problem = Status.FAILED, "no usable reply", f"{case.id}: {broken}"
        outcomes.append(Outcome(case.id, case.section, tuple(case.rules), status, detail))
    return tuple(outcomes), problem


def _verdict(case: Case, reply: dict[str, Any]) -> tuple[Status, str]:
    if "skip" in reply:
        return Status.SKIPPED, ""
    difference = first_difference(case.expected, reply["output"])
    return (Status.FAILED, difference) if difference else (Status.PASSED, "")


def _check_timeout(timeout: object) -> None:
    if isinstance(timeout, bool) or not isinstance(timeout, int | float):
        raise wrong_type(timeout, "float", "timeout")
    if not 0 < timeout <= MAX_TIMEOUT:
        raise CannotRunError("timeout", limit=MAX_TIMEOUT, value=quoted(timeout))


def _check_sections(sections: Iterable[str]) -> list[str]:
    # Their order does not matter, so a set will do.
    listed = list(sections) if isinstance(sections, Set) else sections
    named = check_list(listed, "sections", _MAX_SECTIONS_NAMED)
    for section in named or [None]:
        if not isinstance(section, str) or section not in SECTIONS:
            raise CannotRunError("section", section=quoted(section), known=SECTIONS)
    return [section for section in SECTIONS if section in named]
