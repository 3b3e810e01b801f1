"""Notes that releases wrote, or that people typed for them, each beside a record of what it means.

These files never change.
"""

import pytest

from halfpint import records
from tests.notes.samples import FIXTURES

NAMES = ["game-over", "game-sealed", "pad", "typed", "view-sealed", "view-spectator"]


@pytest.mark.parametrize("name", NAMES)
def test_stored_notes_keep_their_meaning(name):
    meant = records.load(FIXTURES / f"{name}.json", records.Record)
    assert records.load_notes(FIXTURES / f"{name}.txt", records.Record) == meant


@pytest.mark.parametrize("name", sorted(set(NAMES) - {"typed"}))
def test_what_is_written_stays_readable_for_earlier_releases(name):
    meant = records.load(FIXTURES / f"{name}.json", records.Record)
    assert records.dumps_notes(meant) == (FIXTURES / f"{name}.txt").read_text("utf-8")
