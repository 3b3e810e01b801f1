"""Notes: a game, a view or a pad as text that people type. The grammar is docs/spec/notes.rst."""
