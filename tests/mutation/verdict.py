"""The verdict on ``mutmut run``: 95% killed, and a written reason for every survivor."""

import subprocess
import sys
import tomllib
from pathlib import Path

REASONS = Path(__file__).with_name("equivalent_mutants.toml")
TARGET = 0.95
# A mutant that makes the tests hang has been noticed.
KILLED = ("killed", "timeout")


def mutmut(*arguments):
    return subprocess.check_output([sys.executable, "-m", "mutmut", *arguments], text=True)


def description(mutant):
    """The module and the changed lines, which stay the same when mutants are numbered anew."""
    lines = mutmut("show", mutant).splitlines()
    changed = [line for line in lines if line[:1] in ("+", "-") and line[:3] not in ("+++", "---")]
    shown = [line for line in changed if line[0] == "+"] or changed
    return f"{mutant.split('.')[2]}: {' '.join(line[1:].strip() for line in shown)}"


def main():
    results = [line.strip().split(": ") for line in mutmut("results", "--all", "true").splitlines()]
    survivors = [description(mutant) for mutant, status in results if status not in KILLED]
    groups = tomllib.loads(REASONS.read_text(encoding="utf-8"))["equivalent"]
    explained = {mutant for group in groups for mutant in group["mutants"]}
    killed = len(results) - len(survivors)
    print(f"killed {killed} of {len(results)} mutants ({killed / len(results):.1%})")
    problems = [f"unexplained: {each}" for each in survivors if each not in explained]
    problems += [f"explained but no survivor: {each}" for each in sorted(explained - {*survivors})]
    print(*problems, sep="\n")
    return bool(problems) or killed < TARGET * len(results)


if __name__ == "__main__":
    sys.exit(main())
