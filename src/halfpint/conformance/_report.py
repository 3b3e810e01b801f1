"""What came of running the kit."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum

from attrs import frozen

from halfpint.conformance._kit import SECTIONS
from halfpint.text._layout import escaped

_SPECIFICATION_ORDER = "CDPKTSGVH"
_FAILURES_SHOWN = 10


class Status(StrEnum):
    """What came of a case."""

    #: The answer was the expected one.
    PASSED = "passed"
    #: The answer was wrong, or none came.
    FAILED = "failed"
    #: The program said that it does not cover the case.
    SKIPPED = "skipped"
    #: The run had stopped at an earlier case.
    NOT_RUN = "not run"

    def __repr__(self) -> str:
        return f"Status.{self.name}"


@frozen
class Outcome:
    """What came of one case. The constructor is not API."""

    #: The case's id, such as ``deals-1``.
    case: str
    #: The section that it belongs to.
    section: str
    #: The ids of the rules that it checks.
    rules: tuple[str, ...]
    #: What came of it.
    status: Status
    #: Why it failed, in one printable line; else empty.
    detail: str


@frozen
class Tally:
    """The number of cases of one rule or section, by status. The constructor is not API."""

    #: The rule's id or the section's name.
    name: str
    #: Cases with the expected answer.
    passed: int
    #: Cases with a wrong answer, or none.
    failed: int
    #: Cases that the program does not cover.
    skipped: int
    #: Cases after the run had stopped.
    not_run: int

    @property
    def status(self) -> Status:
        """The first that any case has of: failed, not run, passed, skipped."""
        if self.failed:
            return Status.FAILED
        if self.not_run:
            return Status.NOT_RUN
        return Status.PASSED if self.passed else Status.SKIPPED


@frozen(repr=False)
class Report:
    """The result of :func:`run`; ``str(report)`` is safe to print. The constructor is not API."""

    #: One for each case, in the kit's order.
    outcomes: tuple[Outcome, ...]
    #: Why the run stopped early: the program hung, exited or broke the protocol. Else ``None``.
    problem: str | None
    #: The last 2,000 bytes that the program wrote to standard error, as they came.
    stderr: str

    @property
    def ok(self) -> bool:
        """Whether some case passed and none failed."""
        return _tally("", self.outcomes).status is Status.PASSED

    @property
    def failures(self) -> tuple[Outcome, ...]:
        """The cases that failed."""
        return tuple(outcome for outcome in self.outcomes if outcome.status is Status.FAILED)

    @property
    def by_section(self) -> tuple[Tally, ...]:
        """A tally for each section that was asked for, in the order of :data:`SECTIONS`."""
        return self._tallies(lambda outcome: [outcome.section], SECTIONS.index)

    @property
    def by_rule(self) -> tuple[Tally, ...]:
        """A tally for each rule, in the specification's order. A case counts for all its rules."""
        return self._tallies(
            lambda outcome: outcome.rules,
            lambda rule: 100 * _SPECIFICATION_ORDER.index(rule[0]) + int(rule[1:]),
        )

    def _tallies(
        self, names: Callable[[Outcome], Iterable[str]], position: Callable[[str], int]
    ) -> tuple[Tally, ...]:
        groups = defaultdict(list)
        for outcome in self.outcomes:
            for name in names(outcome):
                groups[name].append(outcome)
        return tuple(_tally(name, groups[name]) for name in sorted(groups, key=position))

    def __repr__(self) -> str:
        return f"<Report: {self._summary()}>"

    def __str__(self) -> str:
        parts = (
            _table("rule", self.by_rule),
            _table("section", self.by_section),
            self._diagnosis(),
            [f"{'OK' if self.ok else 'NOT OK'}: {self._summary()}"],
        )
        return "\n\n".join(filter(None, map("\n".join, parts)))

    def _summary(self) -> str:
        counts = Counter(outcome.status for outcome in self.outcomes)
        return ", ".join(f"{counts[status]} {status}" for status in Status if counts[status])

    def _diagnosis(self) -> Iterator[str]:
        failures = self.failures
        for outcome in failures[:_FAILURES_SHOWN]:
            yield f"{outcome.case} ({' '.join(outcome.rules)}): {outcome.detail}"
        if len(failures) > _FAILURES_SHOWN:
            yield f"... and {len(failures) - _FAILURES_SHOWN} more"
        if self.problem:
            yield f"The run stopped at {self.problem}"
        if self.stderr and not self.ok:
            yield "The program's standard error ends with:"
            yield from (f"  {escaped(line.expandtabs())}" for line in self.stderr.splitlines())


def _tally(name: str, outcomes: Iterable[Outcome]) -> Tally:
    counts = Counter(outcome.status for outcome in outcomes)
    return Tally(name, *(counts[status] for status in Status))


def _table(heading: str, tallies: tuple[Tally, ...]) -> Iterator[str]:
    row = "{:10}{:8}{:>8}{:>8}{:>9}{:>9}".format
    yield row(heading, "status", *Status)
    for each in tallies:
        yield row(each.name, each.status, each.passed, each.failed, each.skipped, each.not_run)
