"""The kit's cases, and how an answer is compared with the expected one."""

from __future__ import annotations

import json
from importlib.resources import files
from typing import Any, Final, NamedTuple

PROTOCOL: Final = 1

SECTIONS: tuple[str, ...] = (
    "notation",
    "deals",
    "rankings",
    "plays",
    "tricks",
    "scores",
    "pads",
    "actions",
    "refusals",
    "views",
    "games",
    "perft",
)

_SHOWN_LENGTH = 80


class Case(NamedTuple):
    section: str
    id: str
    rules: list[str]
    input: dict[str, Any]
    expected: Any


def load_cases(section: str) -> list[Case]:
    data = (files("halfpint.conformance") / "kit" / f"{section}.json").read_bytes()
    return [Case(section, **case) for case in json.loads(data)["cases"]]


def first_difference(expected: object, actual: object, path: str = "output") -> str | None:
    """Where two JSON values differ. ``1.0`` is ``1``, as in JSON itself, but ``true`` is not."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        if "error" in actual and "error" not in expected:
            return f"{path}: expected no error, got {_shown(actual['error'])}"
        for key, value in expected.items():
            if key not in actual:
                return f"{path}.{key}: expected {_shown(value)}, but it is missing"
            if difference := first_difference(value, actual[key], f"{path}.{key}"):
                return difference
        extra = [key for key in actual if key not in expected]
        return f"{path}: unexpected key {_shown(extra[0])}" if extra else None
    if isinstance(expected, list) and isinstance(actual, list):
        for position, (wanted, given) in enumerate(zip(expected, actual, strict=False)):
            if difference := first_difference(wanted, given, f"{path}[{position}]"):
                return difference
        same = len(expected) == len(actual)
    else:
        same = expected == actual and isinstance(expected, bool) == isinstance(actual, bool)
    return None if same else f"{path}: expected {_shown(expected)}, got {_shown(actual)}"


def _shown(value: object) -> str:
    if isinstance(value, dict):
        return "an object"
    if isinstance(value, list):
        return f"a list of {len(value)}"
    text = json.dumps(value)
    return text[:_SHOWN_LENGTH] + "..." * (len(text) > _SHOWN_LENGTH)
