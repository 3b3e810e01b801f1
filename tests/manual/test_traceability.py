"""Every rule of the specification has a test, and every ``rule`` mark names a rule."""

import re
from pathlib import PurePosixPath

import attrs
import pytest

import halfpint as hp
from docs._ext.tracing import ROOT, Mark, find_marks, find_rules

RULES = dict(find_rules())


@pytest.fixture(scope="module")
def marks():
    return find_marks()


def page(name):
    return (ROOT / "docs" / "spec" / name).read_text(encoding="utf-8")


def test_every_rule_has_a_test_that_runs_by_default(marks, pytestconfig):
    not_collected = set(pytestconfig.getini("norecursedirs"))
    tested = {
        mark.rule for mark in marks if not_collected.isdisjoint(PurePosixPath(mark.path).parts)
    }
    assert [rule for rule in RULES if rule not in tested] == []


def test_every_mark_names_a_rule_as_a_string_literal(marks):
    assert [mark for mark in marks if mark.rule not in RULES] == []


def test_no_mark_is_on_a_function_that_pytest_would_not_run(marks):
    names = {mark.test.rpartition("::")[2] for mark in marks if mark.test}
    assert [name for name in names if not name.startswith(("test", "Test"))] == []


def test_each_section_numbers_its_rules_from_one_without_gap_or_repeat():
    ids = [rule for rule, _ in find_rules()]
    assert {rule[0] for rule in ids} == set("CDPKTSGVH")
    for section in "CDPKTSGVH":
        own = [rule for rule in ids if rule[0] == section]
        assert own == [f"{section}{number}" for number in range(1, len(own) + 1)]


def test_every_rule_has_a_trust_level_and_an_example():
    assert [rule for rule, text in RULES.items() if not re.search(r"\[[ARO]\]", text)] == []
    assert [rule for rule, text in RULES.items() if ">>> " not in text] == []


def test_every_option_belongs_to_one_rule_and_is_listed_with_it():
    stated = [
        (field, rule)
        for rule, text in RULES.items()
        for field in re.findall(r":field: (\w+)", text)
    ]
    assert sorted(field for field, _ in stated) == sorted(attrs.fields_dict(hp.Rules))
    listed = re.findall(r"^``(\w+)`` .* :rule:`(\w+)`$", page("index.rst"), re.MULTILINE)
    assert sorted(listed) == sorted(stated)


def test_every_ruling_of_our_own_is_in_the_table_of_rulings():
    table = page("rulings.rst").partition(".. _sources:")[0]
    first_column = " ".join(re.findall(r"^(:rule:.*?)  ", table, re.MULTILINE))
    listed = set(re.findall(r"`(\w+)`", first_column))
    for section, first, last in re.findall(r"`(\w)(\d+)` to :rule:`\1(\d+)`", first_column):
        listed |= {f"{section}{number}" for number in range(int(first), int(last) + 1)}
    own = [rule for rule, text in RULES.items() if "[O]" in text]
    assert [rule for rule in own if rule not in listed] == []


def test_marks_are_found_in_every_form_but_not_in_comments(tmp_path):
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests" / "test_x.py").write_text(
        "rule = pytest.mark.rule\n"
        "pytestmark = [pytest.mark.rule('C1')]\n"
        "@rule('C2', 'C3', *others)\n"
        "def test_a(): ...\n"
        "class TestB:\n"
        "    # @pytest.mark.rule('D1')\n"
        "    @pytest.mark.parametrize('x', [pytest.param(1, marks=pytest.mark.rule('D2'))])\n"
        "    def test_c(self, x): ...\n"
    )
    assert find_marks(tmp_path) == [
        Mark("C1", "tests/test_x.py", "", 2),
        Mark("C2", "tests/test_x.py", "test_a", 3),
        Mark("C3", "tests/test_x.py", "test_a", 3),
        Mark("*others", "tests/test_x.py", "test_a", 3),
        Mark("D2", "tests/test_x.py", "TestB::test_c", 7),
    ]
