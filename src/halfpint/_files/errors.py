"""Saying what is wrong with text or data, and where."""

from __future__ import annotations

import re
from typing import Any

from halfpint._checks import quoted

_SIMPLE_KEY = re.compile(r"[\w-]{1,40}")


class DataError(Exception):
    """Never reaches a user: each package turns it into a coded error of its own.

    The reasons and their facts are those of ``records.InvalidRecordError``.
    """

    #: Whether it lies in a stored value that a request holds, not in the request around that.
    stored = False

    def __init__(self, reason: str, /, *steps: object, **facts: Any) -> None:
        super().__init__(reason)
        self.reason = reason
        #: The keys and positions that lead to the fault.
        self.steps = steps
        self.facts = facts

    def place(self, root: str = "$") -> str:
        """``line:column`` in text that does not parse, and otherwise as in ``$.data.hand[2]``."""
        if "line" in self.facts:
            return f"{self.facts['line']}:{self.facts['column']}"
        return (root + "".join(map(_written, self.steps))).removeprefix(".") or "$"


def _written(step: object) -> str:
    is_simple = isinstance(step, str) and _SIMPLE_KEY.fullmatch(step)
    return f".{step}" if is_simple else f"[{quoted(step)}]"


def error_in(text: str, position: int, reason: str, **facts: object) -> DataError:
    line, column = text.count("\n", 0, position) + 1, position - text.rfind("\n", 0, position)
    return DataError(reason, line=line, column=column, **facts)
