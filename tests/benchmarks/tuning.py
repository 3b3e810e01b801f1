"""What each cache of the rules and the match buys: random games without it, beside those with."""

import argparse
import re
from pathlib import Path

import halfpint
from tests.benchmarks import released
from tests.benchmarks import workloads as work
from tests.benchmarks.timing import compare

PACKAGE = Path(halfpint.__file__).parent
FILES = {
    path.relative_to(PACKAGE).as_posix(): path.read_text(encoding="utf-8")
    for path in (
        PACKAGE / "__init__.py",
        *PACKAGE.glob("_core/**/*.py"),
        *PACKAGE.glob("_match/**/*.py"),
    )
}
CACHE = re.compile(r"@(?:lru_)?cache\b.*\n(?=def (\w+))|lru_cache\(\d+\)(?=\((\w+)\))")


def each_without_one_cache():
    for path, source in FILES.items():
        for found in CACHE.finditer(source):
            changed = FILES | {path: source[: found.start()] + source[found.end() :]}
            yield found[1] or found[2], {name: text.encode() for name, text in changed.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="run the lines that contain this")
    parser.add_argument("--slices", type=int, default=150)
    options = parser.parse_args()
    for name, files in each_without_one_cache():
        if options.only in name:
            plain = released.import_copy(files, f"without_{name}")
            result = compare(work.games(hp=plain), work.games(), options.slices)
            quartiles = f"quartiles {result.low:.2f} to {result.high:.2f}"
            print(f"without the cache of {name:22} {result.ratio:.2f} ({quartiles})", flush=True)


if __name__ == "__main__":
    main()
