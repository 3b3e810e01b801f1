"""Validators, code generators and Pydantic, run for real on the schemas and the records."""

import json
import re
import runpy
import subprocess
import sys
from typing import Annotated

import pytest

import halfpint as hp
from halfpint import records
from tests.generators.record_schemas import FOLDER
from tests.records.samples import EVENTS, EXAMPLES, FIXTURES, samples

pytestmark = pytest.mark.integration

SCHEMA = FOLDER / f"record-{records.FORMAT}.json"
FILES = sorted(FIXTURES.glob("format-*/*.json"))
AJV = """
const Ajv = require("ajv/dist/2020");
const { schemas, records } = JSON.parse(require("fs").readFileSync(0));
const checks = schemas.map((schema) => new Ajv({ strict: true }).compile(schema));
console.log(JSON.stringify(checks.map((check) => records.map((record) => check(record)))));
"""
ROUND_TRIP = """
import generated, json, sys
for path in sys.argv[1:]:
    data = json.load(open(path, "rb"))
    model = generated.HalfpintRecord.model_validate(data)
    assert model.model_dump(mode="json", exclude_unset=True) == data, path
"""


@pytest.fixture(scope="module")
def node(tmp_path_factory):
    folder = tmp_path_factory.mktemp("node")

    def run(*command, input=None):
        return subprocess.check_output(command, cwd=folder, input=input, encoding="utf-8")

    tools = "json-schema-to-typescript@16.0.0", "ajv@8", "quicktype@26"
    run("npm", "install", "--no-audit", "--no-fund", "--prefer-offline", "--prefix", ".", *tools)
    return run


def code_of(source):
    return re.sub(r"//.*|/\*(?s:.*?)\*/", "", source)


def test_ajv_in_strict_mode(node):
    data = [json.loads(path.read_bytes()) for path in FILES]
    schemas = [
        records.json_schema(light=True),
        json.loads((FOLDER / "record-1.json").read_bytes()),
        json.loads(SCHEMA.read_bytes()),
        records.json_schema(hp.Play | hp.Bet | hp.WrongPhaseError),
    ]
    given = json.dumps({"schemas": schemas, "records": data})
    assert json.loads(node("node", "-e", AJV, input=given)) == [
        [True] * len(FILES),
        [record["format"] == 1 for record in data],
        [record["format"] == records.FORMAT for record in data],
        [path.stem in ("action", "error") for path in FILES],
    ]


def test_json_schema_to_typescript(node):
    code = code_of(node("npx", "--no", "json2ts", SCHEMA, "--ignoreMinAndMaxItems"))
    assert "data: View;" in code
    assert "export type Action = Predict | PlaceSticker | SkipSticker | Bet | Play;" in code
    assert not re.search(r"\bany\b|data: unknown|export \w+ \w+\d\b", code)


@pytest.mark.parametrize(("kind", "name"), [(hp.View, "View"), (hp.HalfPintError, "HalfPintError")])
def test_quicktype(node, kind, name):
    schema = json.dumps(records.json_schema(kind, format=records.FORMAT))
    command = "npx", "--no", "--", "quicktype", "-s", "schema", "-l", "ts", "--just-types"
    assert re.search(rf"data: +{name};", node(*command, input=schema))


def test_datamodel_code_generator(tmp_path):
    command = [sys.executable, "-W", "ignore", "-m", "datamodel_code_generator", "--input", SCHEMA]
    command += ["--input-file-type", "jsonschema"]
    code = subprocess.check_output(command, encoding="utf-8")
    assert "    data: View\n" in code
    assert not re.search(r"data: Any|class \w+\d\(", code)
    (tmp_path / "generated.py").write_text(code, encoding="utf-8")
    newest = [path for path in FILES if path.parent.name == f"format-{records.FORMAT}"]
    subprocess.run([sys.executable, "-c", ROUND_TRIP, *newest], cwd=tmp_path, check=True)


def test_the_manuals_pydantic_models():
    from pydantic import ValidationError

    models = runpy.run_path(EXAMPLES / "models.py")
    move, update, view = models["Move"], models["Update"], samples()["view-playing"].value
    sent = update(table="oak", view=view).model_dump_json()
    assert json.loads(sent) == {"table": "oak", "view": records.to_dict(view)}
    assert update.model_validate_json(sent).view == view
    body = move(turn=view.turn, action=view.legal_actions[0]).model_dump_json()
    assert move.model_validate_json(body).action == view.legal_actions[0]
    with pytest.raises(ValidationError) as raised:
        move.model_validate_json(body.replace('"seat"', '"saet"'))
    assert raised.value.errors()[0]["ctx"]["error"].place == "$.data.saet"
    for mode in "validation", "serialization":
        assert move.model_json_schema(mode=mode)["properties"]["action"]["type"] == "object"


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        (EVENTS, samples()["events"].value),
        (records.Record[hp.Game], samples()["game-named"]),
        (hp.Rules | EVENTS, hp.Rules(rounds=5)),
    ],
    ids=["events", "record", "union"],
)
def test_the_pydantic_recipe_takes_every_kind(kind, value):
    from pydantic import TypeAdapter, ValidationError

    adapter = TypeAdapter(Annotated[kind, runpy.run_path(EXAMPLES / "models.py")["AS_RECORD"]])
    assert adapter.validate_json(adapter.dump_json(adapter.validate_python(value))) == value
    for wrong in hp.Bet(0, 1), "text":
        with pytest.raises(ValidationError):
            adapter.validate_python(wrong)
