"""A correct port of 1.0.0 still passes: it meets its cases, and nothing that it cannot know."""

import json
from hashlib import sha256
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from halfpint import conformance
from halfpint.conformance._kit import load_cases

#: By section, the number of cases in 1.0.0 and a digest of their ids, inputs and expected values.
RELEASED = {
    "notation": (24, "88f9a02927d60f0b"),
    "deals": (78, "bd80a0f51e62a6f1"),
    "rankings": (500, "f270df6bed137979"),
    "plays": (90, "4bc991d7a69c69bb"),
    "tricks": (118, "53ba1da3f6a0cfbb"),
    "scores": (107, "e4968ccaefcbb75d"),
    "pads": (49, "df85a1b0ce3e0b85"),
    "actions": (57, "f734a582c3a4fea3"),
    "refusals": (184, "7a3c2463aaf389a2"),
    "views": (61, "07426e5366fc0731"),
    "games": (29, "38095dba055b48a3"),
    "perft": (15, "af336473ab33399c"),
}
#: The definitions in the kit's schema of 1.0.0.
SHAPES = json.loads(Path(__file__).with_name("released_shapes.json").read_bytes())


def test_the_protocol_is_the_same_and_the_released_sections_come_first():
    assert conformance.PROTOCOL == 1
    assert conformance.SECTIONS[: len(RELEASED)] == tuple(RELEASED)


@pytest.mark.parametrize("section", RELEASED)
def test_the_released_cases_are_unchanged(section):
    count, digest = RELEASED[section]
    cases = [[case.id, case.input, case.expected] for case in load_cases(section)[:count]]
    assert sha256(json.dumps(cases).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("section", RELEASED)
def test_later_cases_of_a_released_section_have_no_later_option_or_key(section):
    shapes = {"input": f"{section}_input", "expected": f"{section}_output"}
    properties = {part: {"$ref": f"#/$defs/{name}"} for part, name in shapes.items()}
    validator = Draft202012Validator({"properties": properties, "$defs": SHAPES})
    cases = [case._asdict() for case in load_cases(section)]
    for case in cases[RELEASED[section][0] :]:
        validator.validate(case)
    options = {"options": {"brawl_ends_runs": False}}
    assert not validator.is_valid(cases[0] | {"input": cases[0]["input"] | options})
