"""Writes the manual's JSON Schema of each format: ``python -m tests.generators.record_schemas``."""

import json
from pathlib import Path

from halfpint import records

FOLDER = Path(__file__).parents[2] / "docs" / "schemas"


def laid_out(part, margin=""):
    """A line for each key, down to what fits on one."""
    line = json.dumps(part)
    if not isinstance(part, dict) or len(margin) + len(line) <= 120:
        return line
    inner = margin + "  "
    lines = [f"{inner}{json.dumps(key)}: {laid_out(value, inner)}" for key, value in part.items()]
    return "{\n" + ",\n".join(lines) + f"\n{margin}}}"


def texts():
    return {
        FOLDER / f"record-{n}.json": laid_out(records.json_schema(format=n, light=n > 1)) + "\n"
        for n in range(1, records.FORMAT + 1)
    }


if __name__ == "__main__":
    for path, text in texts().items():
        path.write_text(text, encoding="utf-8")
