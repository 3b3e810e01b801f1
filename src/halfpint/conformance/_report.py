"""What came of running the kit."""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator

from attrs import asdict, frozen

from halfpint._checks import escaped
from halfpint.conformance._kit import PROTOCOL, Json
from halfpint.conformance._library import SECTIONS
from halfpint.conformance._outcomes import Outcome, Status

_SPECIFICATION_ORDER = "CDPKTSGVH"
_FAILURES_SHOWN = 10
_SUSPECTS_SHOWN = 5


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
        return self._tallies(lambda outcome: outcome.rules, _place_in_specification)

    @property
    def suspects(self) -> tuple[str, ...]:
        """The ids of the rules that wrong answers point to, the likeliest first.

        Later sections build on earlier ones, so the first section that fails comes first. Within
        it, a rule is the likelier the more wrong answers point to it and the fewer right ones
        check it.
        """
        ranked: list[str] = []
        for section in SECTIONS:
            ranked += _by_suspicion([each for each in self.outcomes if each.section == section])
        return tuple(dict.fromkeys(ranked))

    def to_json(self) -> str:
        """Write the whole report, with each case's input, expected value and output.

        :returns: One JSON object, in ASCII, as :ref:`the porting guide <json-report>` describes.

        >>> import json
        >>> from halfpint import conformance
        >>> json.loads(conformance.run(cases=["rankings-1"]).to_json())["cases"][0]["output"]
        {'kind': 'single', 'strength': 38416}
        """
        report = {
            "protocol": PROTOCOL,
            "ok": self.ok,
            "problem": self.problem,
            "stderr": self.stderr,
            "suspects": self.suspects,
            "sections": [asdict(each) | {"status": each.status} for each in self.by_section],
            "rules": [asdict(each) | {"status": each.status} for each in self.by_rule],
            "cases": [_case_as_json(each) for each in self.outcomes],
        }
        return json.dumps(report)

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
        suspects = self.suspects[:_SUSPECTS_SHOWN]
        parts = (
            # One slip fails cases that name most rules, so then their table would only mislead.
            [] if suspects else _table("rule", self.by_rule),
            _table("section", self.by_section),
            [f"The rules to check, likeliest first: {' '.join(suspects)}"] if suspects else [],
            self._diagnosis(),
            [f"{'OK' if self.ok else 'NOT OK'}: {self._summary()}"],
        )
        return "\n\n".join(filter(None, map("\n".join, parts)))

    def _summary(self) -> str:
        counts = Counter(outcome.status for outcome in self.outcomes)
        return ", ".join(f"{counts[status]} {status}" for status in Status if counts[status])

    def _diagnosis(self) -> Iterator[str]:
        failures, likeliest = self.failures, set(self.suspects[:1])
        telling = sorted(failures, key=lambda outcome: likeliest.isdisjoint(outcome.suspects))
        for outcome in telling[:_FAILURES_SHOWN]:
            rules = " ".join(outcome.suspects or outcome.rules)
            yield f"{outcome.case} ({rules}): {outcome.detail}"
        if len(failures) > _FAILURES_SHOWN:
            yield f"... and {len(failures) - _FAILURES_SHOWN} more"
        if self.problem:
            yield f"The run stopped at {self.problem}"
        if self.stderr and not self.ok:
            yield "The program's standard error ends with:"
            yield from (f"  {escaped(line.expandtabs())}" for line in self.stderr.splitlines())


def _place_in_specification(rule: str) -> int:
    return 100 * _SPECIFICATION_ORDER.index(rule[0]) + int(rule[1:])


def _by_suspicion(outcomes: list[Outcome]) -> list[str]:
    """Rules in the order of Ochiai's coefficient, as in spectrum-based fault localisation."""
    accused = Counter(rule for each in outcomes for rule in each.suspects)
    cleared = Counter(
        rule for each in outcomes if each.status is Status.PASSED for rule in each.rules
    )
    return sorted(
        accused,
        key=lambda rule: (
            -(accused[rule] ** 2) / (accused[rule] + cleared[rule]),
            _place_in_specification(rule),
        ),
    )


def _case_as_json(outcome: Outcome) -> Json:
    verdict = "section", "rules", "status", "detail", "step", "suspects"
    names = *verdict, "input", "expected", "output"
    return {"id": outcome.case} | {name: getattr(outcome, name) for name in names}


def _tally(name: str, outcomes: Iterable[Outcome]) -> Tally:
    counts = Counter(outcome.status for outcome in outcomes)
    return Tally(name, *(counts[status] for status in Status))


def _table(heading: str, tallies: tuple[Tally, ...]) -> Iterator[str]:
    row = "{:16}{:8}{:>8}{:>8}{:>9}{:>9}".format
    yield row(heading, "status", *Status)
    for each in tallies:
        yield row(each.name, each.status, each.passed, each.failed, each.skipped, each.not_run)
