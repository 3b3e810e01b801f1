"""A record's metadata cannot be changed in place, and is ordinary data to whoever reads it."""

import copy
import json
import operator
import pickle

import attrs
import pytest

import halfpint as hp
from halfpint import records

DATA = {"a": [1, {"b": 2}], "c": None}
RECORD = records.Record(hp.Rules(), metadata=DATA)

CHANGES = {
    dict: {"__setitem__": ["x", 1], "__delitem__": ["c"], "__ior__": [{}], "update": [{}]}
    | {"pop": ["c"], "popitem": [], "clear": [], "setdefault": ["x"]},
    list: {"__setitem__": [0, 1], "__delitem__": [0], "__iadd__": [[]], "__imul__": [2]}
    | {"append": [1], "extend": [[]], "insert": [0, 1], "remove": [1]}
    | {"pop": [], "clear": [], "reverse": [], "sort": []},
}


@pytest.mark.parametrize(
    "record",
    [
        RECORD,
        records.loads(records.dumps(RECORD), records.Record),
        pickle.loads(pickle.dumps(RECORD)),
        copy.deepcopy(RECORD),
    ],
    ids=["made", "loaded", "pickled", "copied"],
)
def test_every_change_is_refused_with_advice(record):
    for part in record.metadata, record.metadata["a"], record.metadata["a"][1]:
        for method, arguments in CHANGES[dict if isinstance(part, dict) else list].items():
            with pytest.raises(TypeError, match=r"attrs\.evolve"):
                operator.methodcaller(method, *arguments)(part)
    assert record == RECORD


def test_the_advice_works():
    noted = attrs.evolve(RECORD, metadata={**RECORD.metadata, "note": "Friday"})
    assert noted.metadata == DATA | {"note": "Friday"}


def test_it_reads_as_plain_data():
    assert RECORD.metadata == DATA
    assert isinstance(RECORD.metadata, dict)
    assert isinstance(RECORD.metadata["a"], list)
    assert (json.dumps(RECORD.metadata), repr(RECORD.metadata)) == (json.dumps(DATA), repr(DATA))
    assert attrs.asdict(RECORD)["metadata"] == DATA


def test_copies_are_the_callers_own():
    metadata = RECORD.metadata
    deep = copy.deepcopy(metadata), pickle.loads(pickle.dumps(metadata))
    for own in *deep, records.to_dict(RECORD)["metadata"]:
        own["a"].append(own["a"][1].pop("b"))
        assert own["a"] == [1, {}, 2]
    for own in metadata.copy(), copy.copy(metadata), metadata | {}, dict(metadata):
        del own["a"]
    assert metadata == DATA


def test_records_are_equal_only_if_their_text_is():
    made = [records.Record(hp.Rules(), metadata={"a": one}) for one in (1, 1.0, True, 1)]
    for first in made:
        for second in made:
            assert (first == second) == (records.dumps(first) == records.dumps(second))
