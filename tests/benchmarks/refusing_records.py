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

from halfpint import records

SIZE = 48_000_000
STICKER = {"id": "a", "min_prediction": 0, "effect": {"type": "win_ties"}}


def filling(entry):
    return "[" + ",".join([entry] * (SIZE // (len(entry) + 1))) + "]"


SHAPES = {
    "objects": lambda: filling("{}"),
    "nesting": lambda: "[" * SIZE,
    # These stay within the limits, so they are parsed.
    "keys": lambda: "{" + ",".join(f'"{number:x}":0' for number in range(4_500_000)) + "}",
    "strings": lambda: filling('"ab"'),
    "placements": lambda: filling(json.dumps({"card": "7R", "sticker": STICKER})),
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
