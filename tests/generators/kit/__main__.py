"""Writes one case or definition a line, so that a change makes a readable diff."""

import json
from pathlib import Path

from tests.generators.kit import INPUTS, oracle, questions
from tests.generators.kit.schemas import SCHEMAS

PACKAGE = Path(__file__).parents[3] / "src" / "halfpint" / "conformance"

for section in INPUTS:
    cases = [
        case | {"expected": oracle.answer(section, case["input"])} for case in questions(section)
    ]
    lines = ",\n".join(json.dumps(case, separators=(",", ":")) for case in cases)
    text = f'{{"protocol":1,"section":"{section}","cases":[\n{lines}\n]}}\n'
    (PACKAGE / "kit" / f"{section}.json").write_bytes(text.encode())

for name, schema in SCHEMAS.items():
    head = json.dumps({key: value for key, value in schema.items() if key != "$defs"})
    lines = ",\n".join(f'"{key}": {json.dumps(each)}' for key, each in schema["$defs"].items())
    text = f'{head[:-1]}, "$defs": {{\n{lines}\n}}}}\n'
    (PACKAGE / "schemas" / f"{name}.schema.json").write_bytes(text.encode())
