"""The reference answers without the source: parameters, results, errors, reasons and facts."""

import builtins
import enum
import importlib
import inspect
import os
import re
import subprocess
import sys
import typing
from pathlib import Path

import attrs
import pytest

import halfpint as hp
from halfpint._checks import facts_by_reason
from tests.api.pin import PRIVATE_CONSTRUCTORS
from tests.api.reference import (
    HEAVY_MODULES,
    MODULES,
    Entry,
    commented_attributes,
    entries,
    own_classes,
)

EACH_MODULE = pytest.mark.parametrize(
    "module",
    [
        pytest.param(name, marks=[pytest.mark.integration] if name in HEAVY_MODULES else [])
        for name in MODULES
    ],
)


def is_error(value):
    return inspect.isclass(value) and issubclass(value, hp.HalfPintError)


def gaps_in_function(entry):
    signature = inspect.signature(entry.value)
    yield from gaps_in_parameters(entry, set(signature.parameters) - {"self"})
    if signature.return_annotation not in (None, "None") and "\n:returns: " not in entry.doc:
        yield "lacks :returns:"


def gaps_in_class(entry):
    kind, commented = entry.value, commented_attributes(entry.value)
    if attrs.has(kind):
        public = {name for name in attrs.fields_dict(kind) if name[0] != "_"}
        for name in sorted(public - commented - set(entry.named("param"))):
            yield f"lacks a #: comment on {name}"
    if not (
        issubclass(kind, enum.Enum | Exception)
        or typing.Protocol in kind.__bases__
        or kind.__name__ in PRIVATE_CONSTRUCTORS
        or "The constructor is not API." in entry.doc
    ):
        yield from gaps_in_parameters(entry, set(inspect.signature(kind).parameters), commented)


def gaps_in_parameters(entry, parameters, commented=frozenset()):
    named = set(entry.named("param"))
    yield from (f"lacks :param {name}:" for name in sorted(parameters - named - commented))
    yield from (f"has no parameter {name}" for name in sorted(named - parameters))


def gaps_in_error(entry):
    facts, named = facts_by_reason(entry.value), set(entry.named("reason"))
    if not entry.doc.partition("\n\n")[2].startswith("What to do: "):
        yield "lacks 'What to do:' as its second paragraph"
    yield from (f"lacks :reason {name}:" for name in sorted(facts.keys() - named))
    yield from (f"has no reason {name}" for name in sorted(named - facts.keys()))
    annotated = {
        name for base in own_classes(entry.value) for name in inspect.get_annotations(base)
    }
    wanted = {name for names in (*facts.values(), annotated) for name in names if name[0] != "_"}
    for name in sorted(wanted - (annotated & commented_attributes(entry.value))):
        yield f"lacks the annotated fact {name} with a #: comment"


def gaps(entry):
    if not entry.doc:
        yield "lacks a docstring"
    if is_error(entry.value) and entry.value is not hp.HalfPintError:
        yield from gaps_in_error(entry)
    elif inspect.isclass(entry.value):
        yield from gaps_in_class(entry)
    elif callable(entry.value):
        yield from gaps_in_function(entry)


@EACH_MODULE
def test_every_entry_is_complete(module):
    assert [f"{entry.name} {gap}" for entry in entries(module) for gap in gaps(entry)] == []


@EACH_MODULE
def test_every_error_that_an_entry_names_is_public(module):
    modules = {module, *MODULES} - (set(HEAVY_MODULES) - {module})
    errors = {e.value.__name__ for name in modules for e in entries(name) if is_error(e.value)}
    named = {(entry.name, error) for entry in entries(module) for error in entry.named("raises")}
    assert {each for each in named if each[1] not in errors | vars(builtins).keys()} == set()


def test_the_values_that_the_reference_shows_are_the_real_ones():
    shown = {}
    for page in (Path(__file__).parents[2] / "docs" / "api").glob("*.rst"):
        text = page.read_text(encoding="utf-8")
        for name, value in re.findall(r"data:: (\w+)\n +:value: (.+)", text):
            module = importlib.import_module(re.search(r"module:: (\S+)", text)[1])
            shown[name] = eval(value, vars(module)) == getattr(module, name)
    assert "MAX_PLAYERS" in shown
    assert [name for name, is_right in shown.items() if not is_right] == []


def test_gaps_in_a_function_are_found():
    def shuffle(cards, *, seed=0) -> tuple:
        """Shuffle.

        :param cards:
        :param deck: A deck.
        """

    assert list(gaps(Entry("shuffle", shuffle, inspect.getdoc(shuffle)))) == [
        "lacks :param cards:",
        "lacks :param seed:",
        "has no parameter deck",
        "lacks :returns:",
    ]


def test_gaps_in_a_class_are_found():
    @attrs.frozen
    class Glass:
        pints: int

    assert list(gaps(Entry("Glass", Glass, "A glass."))) == [
        "lacks a #: comment on pints",
        "lacks :param pints:",
    ]


def test_gaps_in_an_error_are_found(monkeypatch):
    monkeypatch.setattr(hp.SelfBetError, "_messages", {"idle": "{seat} waits for {minutes}"})
    doc = "A bet is wrong.\n\n:reason self: It is against the seat itself."
    assert list(gaps(Entry("SelfBetError", hp.SelfBetError, doc))) == [
        "lacks 'What to do:' as its second paragraph",
        "lacks :reason idle:",
        "has no reason self",
        "lacks the annotated fact minutes with a #: comment",
    ]


WATCHED = """
import pytest
import halfpint as hp
from halfpint import records

hp.new_game.__doc__ = ":raises InvalidSeatError, InvalidSeedError: Not the players."
hp.Predict.__doc__ = hp.ScorePad.with_bets.__doc__ = records.loads.__doc__ = "Nothing."
hp.classify.__doc__ = ":raises HalfPintError: Anything."

def refused(call, *arguments, **keywords):
    with pytest.raises(hp.HalfPintError):
        call(*arguments, **keywords)

def test_function():
    refused(hp.new_game, 9, seed=1)
    for _ in range(100):
        refused(hp.new_game, 2, seed=-1)

def test_class():
    refused(hp.Predict, 0, 9)

def test_method():
    refused(hp.ScorePad(2).with_bets, [0, 0])

def test_base_class():
    refused(hp.classify, "7X")

def test_the_callers_own():
    refused(hp.ScorePad(2).with_bets, (hp.classify(text) for text in ["7X"]))

def test_caught_inside():
    refused(records.loads, '{"format": 2, "type": "rules", "data": {"rounds": 0}}', hp.Rules)
"""


def run_watched(folder, **environment):
    (folder / "test_watched.py").write_text(WATCHED, encoding="utf-8")
    inherited = {key: value for key, value in os.environ.items() if key != "HUNT"}
    return subprocess.run(
        [
            sys.executable,
            "-m",
            "pytest",
            "-rN",
            "-p",
            "tests.conftest",
            "--rootdir",
            folder,
            folder,
        ],
        cwd=Path(__file__).parents[2],
        env={**inherited, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", **environment},
        capture_output=True,
        text=True,
    ).stdout


def test_the_watch_fails_just_the_tests_that_see_an_unnamed_error(tmp_path):
    printed = run_watched(tmp_path)
    assert [line for line in printed.splitlines() if " lacks " in line] == [
        "halfpint.new_game lacks ':raises InvalidPlayersError:'",
        "halfpint.Predict lacks ':raises InvalidPredictionError:'",
        "halfpint.ScorePad.with_bets lacks ':raises SelfBetError:'",
        "halfpint.records.loads lacks ':raises InvalidRecordError:'",
    ]
    assert "4 failed, 2 passed" in printed


def test_the_watch_kills_no_mutant(tmp_path):
    assert " 6 passed" in run_watched(tmp_path, HUNT="")
