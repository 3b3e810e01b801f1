"""Writes one case a line, so that a change makes a readable diff."""

import json
from pathlib import Path

from tests.generators.kit import INPUTS, oracle, questions

KIT = Path(__file__).parents[3] / "src" / "halfpint" / "conformance" / "kit"

for section in INPUTS:
    cases = [
        case | {"expected": oracle.answer(section, case["input"])} for case in questions(section)
    ]
    lines = ",\n".join(json.dumps(case, separators=(",", ":")) for case in cases)
    text = f'{{"protocol":1,"section":"{section}","cases":[\n{lines}\n]}}\n'
    (KIT / f"{section}.json").write_bytes(text.encode())
