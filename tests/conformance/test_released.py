"""A correct port of a release still passes: it meets its cases, and nothing that it cannot know."""

import json
from hashlib import sha256
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from halfpint import conformance
from halfpint.conformance._kit import load_cases

#: By release and section, the number of cases and a digest of their ids, inputs and answers.
RELEASED = {}
RELEASED["1.0.0"] = {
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
RELEASED["1.1.0"] = RELEASED["1.0.0"] | {
    "plays": (91, "029c45022f151d71"),
    "scores": (134, "ac546b425471dab2"),
    "pads": (71, "123407ecd857ed23"),
    "actions": (86, "3e9ced76d02bb577"),
    "refusals": (241, "5be0357d6892f7e7"),
    "views": (113, "92dcd438b5fcb2a1"),
    "games": (56, "5c13461d3637e2bd"),
    "events": (41, "ad3dd8b5d443d819"),
    "previews": (28, "5517fca88d60748a"),
    "take_backs": (36, "7f63adc8a9cf98f7"),
    "runs": (54, "eadaf5dc69111f76"),
    "pad_steps": (39, "bc36f5ec4aa30d15"),
    "round_states": (102, "9116eac6b4f87084"),
    "state_notation": (77, "8ff11b286c118650"),
}
RELEASED["1.2.0"] = RELEASED["1.1.0"] | {
    "notation": (176, "c51846b900f19c8a"),
    "rankings": (608, "7274005184d936eb"),
    "plays": (110, "b00b5016996ba804"),
    "tricks": (172, "98a835c63c532d88"),
    "views": (123, "37d3674ffbad4f89"),
    "games": (66, "e3e9376963dccbc8"),
    "leads": (8, "afb12736285f6e19"),
    "state_lines": (19, "448317f88062668d"),
    "without_cards": (12, "cae1e9f498d09ca6"),
    "table_views": (77, "0b4bcb23214b6020"),
}
#: By release, the definitions in the kit's schema.
DEFINITIONS = {
    release: json.loads((Path(__file__).parent / "released" / f"{release}.json").read_bytes())
    for release in RELEASED
}
SECTIONS = [(release, section) for release in RELEASED for section in RELEASED[release]]


@pytest.mark.parametrize("release", RELEASED)
def test_the_protocol_is_the_same_and_the_released_sections_come_first(release):
    assert conformance.PROTOCOL == 1
    assert conformance.SECTIONS[: len(RELEASED[release])] == tuple(RELEASED[release])


@pytest.mark.parametrize(("release", "section"), SECTIONS)
def test_the_released_cases_are_unchanged(release, section):
    count, digest = RELEASED[release][section]
    cases = [[case.id, case.input, case.expected] for case in load_cases(section)[:count]]
    assert sha256(json.dumps(cases).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize(("release", "section"), SECTIONS)
def test_later_cases_of_a_released_section_have_no_later_option_or_key(release, section):
    shape = {"leads": "games", "state_lines": "state_notation"}.get(section, section)
    parts = {"input": f"{shape}_input", "expected": f"{shape}_output"}
    properties = {part: {"$ref": f"#/$defs/{name}"} for part, name in parts.items()}
    validator = Draft202012Validator({"properties": properties, "$defs": DEFINITIONS[release]})
    cases = [case._asdict() for case in load_cases(section)]
    count, _ = RELEASED[release][section]
    for case in cases[count:]:
        validator.validate(case)
    options = {"options": {"a_later_option": True}}
    assert not validator.is_valid(cases[0] | {"input": cases[0]["input"] | options})
