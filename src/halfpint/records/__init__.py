"""Values as versioned JSON, games as typed notes, rules as TOML, and a score pad as CSV."""

from halfpint._codec.codecs import FORMAT
from halfpint.records._csv import pad_csv
from halfpint.records._envelope import from_dict, to_dict
from halfpint.records._errors import CannotReplaceError, InvalidRecordError, NewerFormatError
from halfpint.records._notes.errors import InvalidNotesError
from halfpint.records._notes.loading import load_notes, loads_notes
from halfpint.records._notes.writing import dumps_notes
from halfpint.records._record import Record
from halfpint.records._rules_reading import load_rules, loads_rules
from halfpint.records._rules_writing import dumps_rules
from halfpint.records._schema import json_schema
from halfpint.records._storage import dumps, load, loads, save
from halfpint.records._types import Recordable

__all__ = [
    "FORMAT",
    "CannotReplaceError",
    "InvalidNotesError",
    "InvalidRecordError",
    "NewerFormatError",
    "Record",
    "Recordable",
    "dumps",
    "dumps_notes",
    "dumps_rules",
    "from_dict",
    "json_schema",
    "load",
    "load_notes",
    "load_rules",
    "loads",
    "loads_notes",
    "loads_rules",
    "pad_csv",
    "save",
    "to_dict",
]
