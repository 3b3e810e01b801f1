"""The kit is right by the naive model, and the library and the JavaScript port pass it."""

import ast
import json
from importlib.resources import files

import pytest

from docs._ext.tracing import ROOT, as_ranges, find_cases, find_rules
from halfpint import HalfPintError, conformance
from halfpint.conformance import SECTIONS, Status
from tests import model
from tests.conformance.wrong_ports.slips import SLIPS
from tests.generators import kit
from tests.generators.kit import oracle
from tests.generators.kit.choices import DEFAULTS, RULE_OF_OPTION

PACKAGE = files("halfpint.conformance")
PORT = ROOT / "docs" / "examples" / "port"


def load(path):
    return json.loads(PACKAGE.joinpath(path).read_bytes())


KIT = {section: load(f"kit/{section}.json") for section in SECTIONS}
CASES = [(section, case) for section in SECTIONS for case in KIT[section]["cases"]]


def model_agrees(section, case):
    """Compared as text, where ``true`` is not ``1``."""
    return json.dumps(oracle.answer(section, case["input"])) == json.dumps(case["expected"])


def sections_with_slow(*slow):
    return [pytest.param(each, marks=[pytest.mark.slow] * (each in slow)) for each in SECTIONS]


@pytest.mark.parametrize("section", sections_with_slow("perft"))
def test_every_expected_value_is_the_models(section):
    assert [case["id"] for case in KIT[section]["cases"] if not model_agrees(section, case)] == []


@pytest.mark.parametrize("section", sections_with_slow("actions", "views", "games", "events"))
def test_the_generator_makes_the_cases_that_are_shipped(section):
    for made, shipped in zip(kit.questions(section), KIT[section]["cases"], strict=True):
        assert made | {"expected": shipped["expected"]} == shipped, (
            "run python -m tests.generators.kit"
        )


def test_the_library_passes_every_case():
    report = conformance.run()
    assert report.ok, str(report)
    assert [each.case for each in report.outcomes] == [case["id"] for _, case in CASES]
    assert {each.status for each in report.outcomes} == {Status.PASSED}


def test_the_cases_name_every_rule_and_nothing_else():
    named = {rule for _, case in CASES for rule in case["rules"]}
    assert named == {rule for rule, _ in find_rules()}


def test_a_rule_s_page_lists_the_cases_that_name_it():
    listed = find_cases()["K4"]
    assert [f"{section}-{number}" for section in listed for number in listed[section]] == [
        case["id"] for _, case in CASES if "K4" in case["rules"]
    ]
    assert as_ranges([1, 2, 3, 7, 9, 10]) == "1-3, 7, 9-10"


def test_the_kit_has_every_kind_ending_and_refusal_of_a_move():
    def found(section, key):
        return [case["expected"][key] for case in KIT[section]["cases"]]

    assert set(found("rankings", "kind")) == {*model.KINDS, None}
    assert {result["reason"] for result in found("games", "result")} == {"points", "gunfight"}
    page = (ROOT / "docs" / "errors.rst").read_text(encoding="utf-8")
    precedence = page[page.index("**1.") : page.index("A **round entered")]
    codes = {each.code for each in HalfPintError.__subclasses__()}
    documented = {code for code in codes if f"``{code}``" in precedence}
    # JSON of the kit's schema cannot hold an argument of the wrong type.
    assert set(found("refusals", "error")) == documented - {"invalid_argument"} | {None}


def changed(default):
    if isinstance(default, tuple):
        return *default[:-1], default[-1] + 1
    return not default if isinstance(default, bool) else default + 1


@pytest.mark.parametrize("option", [option for option in DEFAULTS if option != "stickers"])
def test_a_wrong_default_fails_a_case_that_names_its_rule(option):
    wrong = changed(DEFAULTS[option])

    def misread(case):
        given = case["input"]
        return case | {"input": given | {"options": {option: wrong} | given["options"]}}

    assert any(
        not model_agrees(section, misread(case))
        for section, case in CASES
        if RULE_OF_OPTION[option] in case["rules"] and "options" in case["input"]
    )


def test_the_kit_is_within_its_size_and_has_no_stray_file():
    data = [*(PACKAGE / "kit").iterdir()]
    assert {each.name for each in data} == {f"{section}.json" for section in SECTIONS}
    data += (PACKAGE / "schemas").iterdir()
    assert sum(len(each.read_bytes()) for each in data) < 2.5e6


def test_every_planted_slip_still_fits_the_model():
    """``tox -e wrong-ports`` puts them to the kit."""
    rules = {rule for rule, _ in find_rules()}
    for slip in SLIPS:
        ast.parse(slip.source)
        assert {*slip.rules.split()} <= rules


@pytest.mark.integration
def test_the_javascript_port_passes_what_it_covers_and_the_rest_is_skipped():
    report = conformance.run(["node", PORT / "port.mjs"], timeout=60)
    assert report.ok, str(report)
    assert {each.name: each.status for each in report.by_section} == {
        section: Status.PASSED if section in ("deals", "rankings") else Status.SKIPPED
        for section in SECTIONS
    }
    assert [each.case for each in report.outcomes if each.status is Status.PASSED] == [
        case["id"]
        for section, case in CASES
        if section == "deals" or (section == "rankings" and not case["input"]["stickers"])
    ]


@pytest.mark.integration
def test_the_wrong_port_fails_on_the_rules_that_it_breaks():
    report = conformance.run(["node", PORT / "wrong-port.mjs"], timeout=60)
    assert not report.ok
    assert report.problem is None
    assert [each.name for each in report.by_rule if each.failed] == ["K1", "K3", "K4", "K5"]
    assert sorted(report.suspects) == ["K1", "K3", "K4", "K5"]
    kinds = {case["id"]: case["expected"].get("kind") for _, case in CASES}
    assert {kinds[each.case] for each in report.failures} == {"flush", "full_house"}
    shown = (ROOT / "docs" / "howto" / "porting.rst").read_text(encoding="utf-8")
    excerpt = shown.split('node wrong-port.mjs"\n')[1].split("\n\n")[0]
    assert {line.strip() for line in excerpt.splitlines()} - {"..."} <= {*str(report).splitlines()}
