"""What ``mypy --strict`` infers in a user's program. It is checked, never run."""

from typing import assert_type

import halfpint as hp
from halfpint import records


def kinds(text: str) -> None:
    assert_type(records.loads(text, hp.Game), hp.Game)
    assert_type(records.loads(text, hp.Action), hp.Action)
    assert_type(records.loads(text, hp.Event), hp.Event)
    assert_type(records.from_dict({}, tuple[hp.Event, ...]), tuple[hp.Event, ...])
    record = records.load("game.json", records.Record[hp.Game])
    assert_type(record.value, hp.Game)
    assert_type(record.names, tuple[str, ...] | None)
    records.save(record, "game.json")
    records.dumps(records.Record(record.value.pad, names=["Ale", "Lager"]))
    records.dumps(hp.events_for(record.value, None))
    records.json_schema(hp.Action)
    records.json_schema()
    records.dumps({})  # type: ignore[arg-type]
