"""Fails if a slip passes the kit, or a mutant does and ``survivors.toml`` gives no reason."""

import sys
import tomllib
from pathlib import Path

from halfpint.conformance import SECTIONS, Report
from halfpint.conformance._comparing import first_difference
from halfpint.conformance._kit import load_cases
from halfpint.conformance._running import judge
from tests.conformance.wrong_ports.mutants import description, mutants_of
from tests.conformance.wrong_ports.porting import MODEL, ask, installed, lines_reached, source_of
from tests.conformance.wrong_ports.slips import SLIPS

REASONS = Path(__file__).with_name("survivors.toml")
# The other sections must do without `perft`, which takes as long as all of them.
KIT = {section: load_cases(section) for section in SECTIONS if section != "perft"}


def first_failure(name, source, cases):
    try:
        with installed(name, source):
            wrong = (case for case in cases if first_difference(case.expected, ask(case)["output"]))
            return next(wrong, None)
    except Exception:  # It cannot even be imported.
        return cases[0]


def try_mutants(names):
    cases = [case for section in KIT.values() for case in section]
    if first_failure(names[0], source_of(names[0]), cases):
        yield "the model itself fails the kit"
        return
    reached = {case.id: lines_reached(case) for case in cases}
    tried, survivors = 0, []
    for name in names:
        source = source_of(name)
        mutants = mutants_of(source)
        if not mutants:
            yield f"no mutant of {name} was made"
        tried += len(mutants)
        for mutant, line in mutants.items():
            # A line outside all functions, such as a constant, may bear on any case.
            telling = [case for case in cases if (name, line) in reached[case.id]] or cases
            if failure := first_failure(name, mutant, telling):
                # The next mutant is usually much like this one.
                cases.sort(key=lambda case: case is not failure)
            else:
                survivors.append(f"{name}: {description(source, mutant)}")
    print(f"the kit fails {tried - len(survivors)} of {tried} mutants")
    groups = tomllib.loads(REASONS.read_text(encoding="utf-8"))["survivors"]
    explained = [each for group in groups for each in group["mutants"]]
    yield from (f"unexplained: {each}" for each in survivors if each not in explained)
    for each in explained:
        if each.partition(":")[0] in names and each not in survivors:
            yield f"explained but no survivor: {each}"


def suspects_of(slip):
    """From the first section that fails, which is the one that leads a whole report."""
    with installed(slip.module, slip.source):
        for cases in KIT.values():
            if suspects := Report(*judge(cases, ask), "").suspects:
                return suspects
    return ()


def try_slips(names):
    found = {slip: suspects_of(slip) for slip in SLIPS if slip.module in names}
    print(f"the kit fails {sum(map(bool, found.values()))} of {len(found)} slips")
    for count in 1, 3:
        named = sum(not {*slip.rules.split()}.isdisjoint(found[slip][:count]) for slip in found)
        print(f"  the broken rule is among the first {count} of the suspects for {named}")
    yield from (f"passes the kit: {slip.what}" for slip in found if not found[slip])


if __name__ == "__main__":
    modules = sys.argv[1:] or sorted(path.stem for path in MODEL.glob("[!_]*.py"))
    problems = [*try_slips(modules), *try_mutants(modules)]
    print(*problems, sep="\n")
    sys.exit(bool(problems))
