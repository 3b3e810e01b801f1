"""The files of every format load for good, and whole games stay as they were."""

import json

import pytest

import halfpint as hp
from halfpint import records
from tests.records.samples import (
    FIXTURES,
    PLAYTHROUGHS,
    comparable,
    current_texts,
    playthrough,
    samples,
)

FILES = sorted(FIXTURES.glob("format-*/*.json"))
LOADABLE = [path for path in FILES if not path.stem.startswith("light-")]


def name_of(path):
    return f"{path.parent.name}/{path.stem}"


def format_of(path):
    return int(path.parent.name.removeprefix("format-"))


@pytest.mark.parametrize("path", LOADABLE, ids=name_of)
def test_a_file_loads(path):
    loaded, expected = records.load(path, records.Record), samples()[path.stem]
    assert comparable(loaded.value) == comparable(expected.value)
    assert (loaded.names, loaded.metadata) == (expected.names, expected.metadata)


# The wording of an error may improve.
@pytest.mark.parametrize("path", [path for path in FILES if "error" not in path.stem], ids=name_of)
def test_a_format_is_written_byte_for_byte(path):
    name = path.stem.removeprefix("light-")
    text = records.dumps(samples()[name], format=format_of(path), light=name != path.stem)
    assert text == path.read_text(encoding="utf-8")


def test_every_sample_has_its_file():
    assert set(current_texts()) <= set(FILES)


@pytest.mark.parametrize("format", range(1, records.FORMAT + 1))
def test_the_files_have_every_type_and_every_class(format):
    schema = records.json_schema(format=format)
    texts = [path.read_text(encoding="utf-8") for path in FILES if format_of(path) == format]
    types = {json.loads(text)["type"] for text in texts}
    assert types == {name[:-7] for name in schema["$defs"] if name.endswith("_record")}
    for union in "action", "event", "effect":
        for member in schema["$defs"][union]["oneOf"]:
            assert f'"type": "{member["$ref"].rpartition("/")[2]}"' in "".join(texts)


@pytest.mark.parametrize("name", PLAYTHROUGHS)
def test_playthroughs(name):
    text = (FIXTURES / "playthroughs" / f"{name}.json").read_text(encoding="utf-8")
    expected = playthrough(name)
    assert records.dumps(expected, format=1) == text
    assert records.loads(text, records.Record[hp.Game]) == expected
    assert (expected.value.result.reason is hp.Ending.GUNFIGHT) == (name == "gunfight")
