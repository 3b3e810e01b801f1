"""What came of one case."""

from __future__ import annotations

import json
import math
from enum import StrEnum
from typing import Any

from attrs import field, frozen

from halfpint.conformance._kit import Case

# Far more than any right answer has. A wrong one is kept only so far.
_KEPT_DEPTH = 20
_KEPT_LENGTH = 200_000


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
    """What came of one case; ``str(outcome)`` shows it in full. The constructor is not API."""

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
    #: The position in the input's ``steps``, from 0, after which the program is first seen to
    #: differ. ``None`` if the case did not fail, or no step was found.
    step: int | None = field(default=None, kw_only=True)
    #: The ids of the rules that the wrong answer points to; empty without one.
    suspects: tuple[str, ...] = field(default=(), kw_only=True)
    # As text, so that an outcome stays an immutable value.
    _request: str = field(default='{"input": {}}', kw_only=True, repr=False)
    _expected: str = field(default="{}", kw_only=True, repr=False)
    _output: str = field(default="null", kw_only=True, repr=False)

    @property
    def input(self) -> dict[str, Any]:
        """The case's input, as JSON values."""
        return dict(json.loads(self._request)["input"])

    @property
    def expected(self) -> dict[str, Any]:
        """The right output, as JSON values."""
        return dict(json.loads(self._expected))

    @property
    def output(self) -> Any:
        """The program's output; ``None`` if it gave none, or one of over 200,000 characters."""
        return json.loads(self._output)

    def __str__(self) -> str:
        return "\n".join(
            [
                f"{self.case} ({' '.join(self.rules)}): {self.detail or self.status}",
                f"request: {self._request}",
                f"expected: {self._expected}",
                f"output: {self._output}",
            ]
        )


def outcome_of(case: Case, status: Status, output: object = None, detail: str = "") -> Outcome:
    given = json.dumps(_writable(output, _KEPT_DEPTH))
    return Outcome(
        case.id,
        case.section,
        tuple(case.rules),
        status,
        detail,
        request=json.dumps(case.request),
        expected=json.dumps(case.expected),
        output=given if len(given) <= _KEPT_LENGTH else "null",
    )


def _writable(value: object, depth: int) -> object:
    """With text in place of what Python reads as JSON but cannot write as such."""
    if isinstance(value, dict | list) and not depth:
        return "..."
    if isinstance(value, dict):
        return {key: _writable(each, depth - 1) for key, each in value.items()}
    if isinstance(value, list):
        return [_writable(each, depth - 1) for each in value]
    return json.dumps(value) if isinstance(value, float) and not math.isfinite(value) else value
