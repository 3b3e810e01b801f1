"""What the engine takes from the codec besides the records' own forms."""

from typing import Annotated, Literal, TypedDict

import pytest
from jsonschema import Draft7Validator

import halfpint as hp
from halfpint import records
from halfpint._codec.codecs import Schemas, number
from halfpint._codec.hints import codec_of
from halfpint._codec.leniency import lenient
from halfpint._codec.stored.rules import OPTIONS
from halfpint._files import DataError
from tests.records.damage import places


class Moody(TypedDict, total=False):
    mood: Literal["glad", "sad"]


class Reply(Moody):
    """A reply.

    More about it.
    """

    action: hp.Action | None
    cards: tuple[hp.Card, ...]
    size: Annotated[int, number(1, 5)]


def refusal(codec, data):
    with pytest.raises(DataError) as raised:
        codec.read(data)
    return raised.value.reason, raised.value.place("")


def test_an_annotation_is_read_written_and_described():
    codec, schemas = codec_of(Reply), Schemas()
    value = {"action": hp.SkipSticker(1), "cards": hp.parse_cards("7R"), "size": 5}
    data = {"action": {"type": "skip_sticker", "seat": 1}, "cards": ["7R"], "size": 5}
    assert (codec.write(value), codec.read(data)) == (data, value)
    validator = Draft7Validator(codec.schema(schemas) | {"$defs": schemas.definitions})
    assert schemas.definitions["Reply"]["description"] == "A reply."
    assert validator.is_valid(data | {"mood": "sad"})
    for key, part, reason in ("size", 6, "range"), ("mood", "", "choice"), ("x", 1, "unknown_key"):
        assert refusal(codec, data | {key: part}) == (reason, key)
        assert not validator.is_valid(data | {key: part})


def test_what_generated_clients_send_is_read_only_leniently():
    action = codec_of(hp.Action)
    from_go = {"type": "play", "seat": 1, "cards": ["7R"]}
    from_rust = from_go | dict.fromkeys(["tricks", "sticker", "card", "against", "table_cards"])
    for data in from_go, from_rust:
        assert lenient(action).read(data) == hp.Play(1, "7R")
        assert refusal(action, data)[0] in ("missing_key", "unknown_key")
    assert refusal(lenient(action), from_go | {"tricks": 0}) == ("unknown_key", "tricks")
    assert refusal(lenient(action), from_go | {"x": None}) == ("unknown_key", "x")
    sticker = {"id": "a", "min_prediction": 0, "effect": {"type": "win_ties", "by": None}}
    rules = lenient(OPTIONS).read({"stickers": [sticker]})
    assert rules == hp.Rules(stickers=[hp.Sticker("a", 0, hp.WinTies())])


def test_no_schema_refers_to_itself_and_every_array_has_items():
    definitions = records.json_schema(light=True)["$defs"]
    uses = {
        name: {part.rpartition("/")[2] for steps, part in places(each) if steps[-1] == "$ref"}
        for name, each in definitions.items()
    }
    while leaves := [name for name, used in uses.items() if not used & uses.keys()]:
        uses = {name: used for name, used in uses.items() if name not in leaves}
    assert uses == {}
    for _, part in places(definitions):
        if isinstance(part, dict):
            assert "items" in part or part.get("type") != "array"
            assert "$ref" not in part or len(part) == 1
