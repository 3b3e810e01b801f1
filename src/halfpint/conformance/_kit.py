"""The kit's cases."""

from __future__ import annotations

from importlib.resources import files
from typing import Any, Final, NamedTuple, TypeAlias

from halfpint._files import parse_json

Json: TypeAlias = dict[str, Any]

PROTOCOL: Final = 1


class Case(NamedTuple):
    section: str
    id: str
    rules: list[str]
    input: Json
    expected: Json

    @property
    def request(self) -> Json:
        return {"protocol": PROTOCOL, "id": self.id, "section": self.section, "input": self.input}


def load_cases(section: str) -> list[Case]:
    text = (files("halfpint.conformance") / "kit" / f"{section}.json").read_text(encoding="utf-8")
    return [Case(section, **case) for case in parse_json(text)["cases"]]
