"""Mutation testing of ``_core`` and ``_match``: mutmut makes the mutants, and ``hunt`` tests them.

It fails unless 95% are killed and ``equivalent_mutants.toml`` has a reason for every survivor.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from mutmut import __main__ as mutmut

REASONS = Path(__file__).with_name("equivalent_mutants.toml")
FOLDER = Path("mutants").resolve()
TARGET = 0.95
# Left out: tests that run in other processes, where no mutant is active, and the slowest ones.
LEFT_OUT = (
    "depend_on_assert importing_loads threads only_in_secrets can_be_finished any_text inverses"
)


def make_mutants(jobs):
    FOLDER.mkdir(exist_ok=True)
    shutil.rmtree(FOLDER / "tests", ignore_errors=True)
    mutmut.copy_src_dir()
    mutmut.copy_also_copy_files()
    mutmut.create_mutants(jobs)


def hunt(arguments):
    """The fate of each mutant, with its changed lines, which outlast any renumbering."""
    selection = ["tests/core", "tests/match", "-k", f"not ({' or '.join(LEFT_OUT.split())})"]
    command = [sys.executable, "-m", "pytest", "-qs", "-p", "tests.mutation.hunt", *selection]
    environment = {"PYTHONPATH": str(FOLDER / "src"), "HUNT": json.dumps(vars(arguments))}
    subprocess.run(command, cwd=FOLDER, env=os.environ | environment, check=True)
    return [json.loads(line) for line in (FOLDER / "fates.jsonl").read_text().splitlines()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="test the mutants whose names contain one of these")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--seconds", type=float, default=3, help="of tests, for a known equivalent")
    parser.add_argument("--hurry", action="store_true", help="give every mutant only that long")
    arguments = parser.parse_args()
    groups = tomllib.loads(REASONS.read_text(encoding="utf-8"))["equivalent"]
    arguments.explained = sorted(mutant for group in groups for mutant in group["mutants"])

    make_mutants(arguments.jobs)
    fates = hunt(arguments)
    survivors = [change for _, change, fate in fates if fate == "survived"]
    killed, hung = len(fates) - len(survivors), sum(fate == "hung" for *_, fate in fates)
    print(f"killed {killed} of {len(fates)} ({killed / len(fates):.1%}), {hung} of them by timeout")
    problems = [f"unexplained: {each}" for each in survivors if each not in arguments.explained]
    if not arguments.only:
        problems += [
            f"no survivor: {each}" for each in arguments.explained if each not in survivors
        ]
    print(*problems, sep="\n")
    return bool(problems) or killed < TARGET * len(fates)


if __name__ == "__main__":
    sys.exit(main())
