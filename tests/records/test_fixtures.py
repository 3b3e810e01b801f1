"""Files of format 1 load for good, and whole games stay as they were."""

import json

import pytest

import halfpint as hp
from halfpint import records
from tests.records.samples import FIXTURES, PLAYTHROUGHS, comparable, playthrough, samples

FORMAT_1 = sorted((FIXTURES / "format-1").glob("*.json"))


@pytest.mark.parametrize("path", FORMAT_1, ids=lambda path: path.stem)
def test_format_1_loads(path):
    loaded, expected = records.load(path, records.Record), samples()[path.stem]
    assert comparable(loaded.value) == comparable(expected.value)
    assert (loaded.names, loaded.metadata) == (expected.names, expected.metadata)


@pytest.mark.parametrize("name", [path.stem for path in FORMAT_1 if "error" not in path.stem])
def test_the_text_of_the_current_format_is_stable(name):
    path = FIXTURES / f"format-{records.FORMAT}" / f"{name}.json"
    assert records.dumps(samples()[name]) == path.read_text(encoding="utf-8")


def test_the_files_have_every_type_and_every_class():
    schema = records.json_schema()
    texts = [path.read_text(encoding="utf-8") for path in FORMAT_1]
    types = {json.loads(text)["type"] for text in texts}
    assert types == set(schema["properties"]["type"]["enum"])
    for union in "action", "event", "effect":
        for member in schema["$defs"][union]["oneOf"]:
            assert f'"type": "{member["properties"]["type"]["const"]}"' in "".join(texts)


@pytest.mark.parametrize("name", PLAYTHROUGHS)
def test_playthroughs(name):
    text = (FIXTURES / "playthroughs" / f"{name}.json").read_text(encoding="utf-8")
    expected = playthrough(name)
    assert records.dumps(expected) == text
    assert records.loads(text, records.Record[hp.Game]) == expected
    assert (expected.value.result.reason is hp.Ending.GUNFIGHT) == (name == "gunfight")
