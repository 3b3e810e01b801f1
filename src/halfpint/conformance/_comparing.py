"""How an answer is compared with the expected one."""

from __future__ import annotations

import json
from typing import NamedTuple, TypeAlias

Path: TypeAlias = tuple[str | int, ...]

_SHOWN_LENGTH = 80


class Difference(NamedTuple):
    """The keys and positions that lead to a wrong element, and what is wrong with it."""

    path: Path
    complaint: str

    @property
    def step(self) -> int | None:
        """The position of the step, if the element is in an output's trace of its steps."""
        match self.path:
            case "trace", int(step), *_:
                return step
        return None

    def in_words(self, root: str) -> str:
        parts = (f"[{part}]" if isinstance(part, int) else f".{part}" for part in self.path)
        return f"{root}{''.join(parts)}: {self.complaint}"


def first_difference(expected: object, actual: object, path: Path = ()) -> Difference | None:
    """Where two JSON values differ. ``1.0`` is ``1``, as in JSON itself, but ``true`` is not."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        if "error" in actual and "error" not in expected:
            return Difference(path, f"expected no error, got {_shown(actual['error'])}")
        for key, value in expected.items():
            if key not in actual:
                return Difference((*path, key), f"expected {_shown(value)}, but it is missing")
            if difference := first_difference(value, actual[key], (*path, key)):
                return difference
        extra = [key for key in actual if key not in expected]
        return Difference(path, f"unexpected key {_shown(extra[0])}") if extra else None
    if isinstance(expected, list) and isinstance(actual, list):
        for position, (wanted, given) in enumerate(zip(expected, actual, strict=False)):
            if difference := first_difference(wanted, given, (*path, position)):
                return difference
        same = len(expected) == len(actual)
    else:
        same = expected == actual and isinstance(expected, bool) == isinstance(actual, bool)
    return None if same else Difference(path, f"expected {_shown(expected)}, got {_shown(actual)}")


def _shown(value: object) -> str:
    if isinstance(value, dict):
        return "an object"
    if isinstance(value, list):
        return f"a list of {len(value)}"
    text = json.dumps(value)
    return text[:_SHOWN_LENGTH] + "..." * (len(text) > _SHOWN_LENGTH)
