"""Reading what people store: one way from a file to text, and from text to JSON or TOML data."""

from halfpint._files.errors import DataError
from halfpint._files.json_text import MAX_DEPTH, MAX_DIGITS, check_json_size, parse_json
from halfpint._files.text import check_path, decode, read_text
from halfpint._files.toml_text import parse_toml

__all__ = [
    "MAX_DEPTH",
    "MAX_DIGITS",
    "DataError",
    "check_json_size",
    "check_path",
    "decode",
    "parse_json",
    "parse_toml",
    "read_text",
]
