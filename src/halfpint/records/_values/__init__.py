"""The ``data`` of each type of record: a module for each, which writes it and reads it."""
