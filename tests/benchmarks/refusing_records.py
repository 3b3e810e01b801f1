"""The time and memory that refusing a huge record takes, each shape in a process of its own.

``python -m tests.benchmarks.refusing_records [SHAPE ...]``, on Linux.
"""

import json
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import halfpint as hp
from halfpint import records

SIZE, VALUES = 48_000_000, 1_890_000
GAME = records.dumps(hp.new_game(2, seed=1))
VIEW = records.dumps(hp.view_for(hp.new_game(2, seed=1), 0))
ERROR = '{"code": "invalid_seed", "reason": "range", "message": "", "facts": {"a": %s, "B": 1}}'
STICKER = {"id": "a", "min_prediction": 0, "effect": {"type": "win_ties"}}
PLACEMENT = json.dumps({"card": "7R", "sticker": STICKER})
DEAL = json.dumps(json.loads(GAME)["data"]["deals"][0])
PLAY = '{"seat":0,"cards":[],"table_cards":[]}'


def many(entry, count):
    return "[" + ",".join([entry] * count) + "]"


def filling(entry):
    return many(entry, SIZE // (len(entry) + 1))


def within_limit(entry):
    """As many as get past the count of values, in lists that get past the limit on entries."""
    values = 1 + sum(map(entry.count, "{[,:")) - (entry in ("{}", "[]"))
    count = min(VALUES // values, SIZE // (len(entry) + 1))
    return many(many(entry, count // 100), 100)


def keyed(count, value):
    return "{" + ",".join(f'"{number:x}":{value}' for number in range(count)) + "}"


def record(type, data, more=""):
    return f'{{"format": 2, "type": "{type}", "data": {data}{more}}}'


def replaced(text, key, value):
    return re.sub(rf'"{key}": \[(\n.*?\n    )?\]', f'"{key}": {value}', text, count=1, flags=re.S)


def padded(text):
    return text.ljust(SIZE)


SHAPES = {
    "objects": lambda: filling("{}"),
    "lists": lambda: filling("[]"),
    "numbers": lambda: record("game", filling("0")),
    "strings": lambda: record("events", filling('"ab"')),
    "keys": lambda: keyed(4_500_000, 0),
    "nesting": lambda: "[" * SIZE,
    "closing": lambda: "]" * SIZE,
    "no commas": lambda: "[" + "{}" * (SIZE // 2),
    "quotes": lambda: '"' * SIZE,
    "spaces": lambda: padded("{"),
    "digits": lambda: "9" * SIZE,
    "decimals": lambda: "0." + "9" * SIZE,
    "escapes": lambda: '["' + r"\n" * (SIZE // 2),
    "wide text": lambda: record("game", '"' + "a" * SIZE + '🍺"'),
    "long name": lambda: record("events", "[]", f', "names": ["{"a" * SIZE}", ""]'),
    "long key": lambda: record("events", "[]", f', "{"a" * SIZE}": 0'),
    # These stay just within the count of values, so they are parsed.
    "fewer objects": lambda: padded(within_limit("{}")),
    "fewer nested objects": lambda: padded(within_limit('{"":' * 20 + "0" + "}" * 20)),
    "fewer nested lists": lambda: padded(within_limit("[" * 20 + "]" * 20)),
    "fewer numbers": lambda: padded(within_limit("1000")),
    "fewer strings": lambda: within_limit('"' + "a" * 23 + '"'),
    "fewer keys": lambda: padded(keyed(VALUES // 2, '"ab"')),
    "deep at the end": lambda: f"[{within_limit('[[[]]]')}, {'[' * 40}",
    "repeated key": lambda: f'[{within_limit("0")}, {{"a": 0, "a": 0}}]',
    "metadata": lambda: record("events", "[]", f', "metadata": {{"a": {within_limit("[]")}}}'),
    "facts": lambda: record("error", ERROR % within_limit("0")),
    "hands": lambda: record(
        "deal",
        f"""{{"turned_up": "7R", "table": [], "hands": {many(many('"7R"', 1_000), 1_000)}}}""",
    ),
    "deals": lambda: replaced(GAME, "deals", many(DEAL, 50_000)),
    "tricks": lambda: replaced(VIEW, "tricks", many(f'{{"plays": {many(PLAY, 1_000)}}}', 190)),
    "placements": lambda: filling(PLACEMENT),
}


def refuse(path):
    start = time.process_time()
    try:
        records.load(path, records.Record)
    except records.InvalidRecordError as error:
        seconds = time.process_time() - start
        peak = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]
        print(f"{seconds:5.2f} s {int(peak) * 1024 / 1e6:4.0f} MB  {error.reason}")
    else:
        sys.exit("the record was loaded")


def main(names):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "huge.json")
        for name in names or SHAPES:
            path.write_text(SHAPES[name](), encoding="utf-8")
            print(f"{name:22}{path.stat().st_size / 1e6:3.0f} MB:", end=" ", flush=True)
            subprocess.run([sys.executable, "-m", __spec__.name, "--refuse", path], check=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--refuse"]:
        refuse(sys.argv[2])
    else:
        main(sys.argv[1:])
