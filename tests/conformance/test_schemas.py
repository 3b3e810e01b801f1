"""The schemas describe the kit and the protocol, and give code generators real types."""

import json
import re
import subprocess
from importlib.resources import files

import pytest
from jsonschema import Draft202012Validator

from docs._ext.tracing import ROOT
from halfpint.conformance import SECTIONS
from halfpint.conformance._kit import load_cases
from tests.conformance.test_released import DEFINITIONS
from tests.generators.kit.schemas import SCHEMAS

PACKAGE = files("halfpint.conformance")
AJV = """
const ajv = new (require("ajv/dist/2020"))({ strict: true });
const [kit, protocol, ...sections] = process.argv.slice(1).map((path) => require(path));
const [isSection, isLine] = [kit, protocol].map((schema) => ajv.compile(schema));
const fit = sections.filter((each) => isSection(each)).flatMap(({ section, cases }) =>
  cases.filter(({ id, input, expected }) =>
    isLine({ protocol: 1, id, section, input }) && isLine({ id, output: expected })));
console.log(fit.length);
"""


def path_of(name):
    return PACKAGE / "schemas" / f"{name}.schema.json"


def validator(name):
    return Draft202012Validator(json.loads(path_of(name).read_bytes()))


@pytest.mark.parametrize("name", SCHEMAS)
def test_the_shipped_schemas_are_current_and_keep_the_released_definitions(name):
    schema = validator(name).schema
    assert schema == SCHEMAS[name], "run python -m tests.generators.kit"
    Draft202012Validator.check_schema(schema)
    assert all(schema["$defs"].keys() >= released.keys() for released in DEFINITIONS.values())
    titles = [each["title"] for each in schema["$defs"].values()]
    assert len(set(titles)) == len(titles)


@pytest.mark.parametrize("section", SECTIONS)
def test_a_section_fits_the_schema_and_a_damaged_one_does_not(section):
    """By its first case. Ajv, which is far quicker, checks all."""
    whole = json.loads((PACKAGE / "kit" / f"{section}.json").read_bytes())
    kit, case = validator("kit"), whole["cases"][0]
    assert kit.is_valid(whole | {"cases": [case]})
    for part in "input", "expected":
        damaged = case | {part: dict.fromkeys(case[part], 1.5)}
        assert not kit.is_valid(whole | {"cases": [damaged]})


def test_the_manual_s_messages_fit_the_protocol_and_the_kit():
    guide = (ROOT / "docs" / "spec" / "protocol.rst").read_text(encoding="utf-8")
    request, reply, skip = map(json.loads, re.findall(r'^   (\{".*)', guide, re.MULTILINE))
    case, protocol = load_cases("rankings")[0], validator("protocol")
    assert (request, reply) == (case.request, {"id": case.id, "output": case.expected})
    assert all(protocol.is_valid(message) for message in (request, reply, skip))
    assert not protocol.is_valid(request | {"section": "deals"})


@pytest.fixture(scope="module")
def node_project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("schemas")
    install = ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline", "--prefix", folder]
    subprocess.run([*install, "ajv@8", "json-schema-to-typescript@16.0.0"], check=True)
    return folder


@pytest.mark.integration
def test_every_case_fits_both_schemas_by_ajv_in_strict_mode(node_project):
    paths = [*map(path_of, ["kit", "protocol"]), *(PACKAGE / "kit").iterdir()]
    command = ["node", "--input-type=commonjs", "-e", AJV, *paths]
    fit = subprocess.check_output(command, cwd=node_project)
    assert int(fit) == sum(len(load_cases(section)) for section in SECTIONS)


@pytest.mark.integration
@pytest.mark.parametrize("name", SCHEMAS)
def test_generated_types_have_names_and_nothing_unknown(name, node_project):
    command = [node_project / "node_modules" / ".bin" / "json2ts", path_of(name)]
    code = re.sub(r"/\*(?s:.*?)\*/", "", subprocess.check_output(command, encoding="utf-8"))
    assert "export interface TrickWonEvent {" in code
    assert not re.search(r"\bany\b|\bunknown\b|export \w+ \w+\d\b", code)
