"""Notes: a game, a view or a pad as text that people type. The grammar is docs/spec/notes.rst."""

from halfpint.records._notes.errors import InvalidNotesError
from halfpint.records._notes.loading import load_notes, loads_notes
from halfpint.records._notes.writing import dumps_notes

__all__ = ["InvalidNotesError", "dumps_notes", "load_notes", "loads_notes"]
