"""Writing plain data as JSON that is easy on the eye."""

from __future__ import annotations

import json
import re

from halfpint._codec.plain import MAX_BYTES
from halfpint._files import DataError, check_json_size

# What could end a <script> element, steer a terminal, or fail to encode as UTF-8.
_UNSAFE = re.compile("[<\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_ONE_LINE = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
_COMPACT = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode
_INDENT = "  "


def render(data: object, *, compact: bool) -> str:
    text = _COMPACT(data) if compact else _lay_out(data, "")
    text = _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text) + "\n"
    if len(text.encode()) > MAX_BYTES:
        raise DataError("too_large", limit=MAX_BYTES)
    check_json_size(text)
    return text


def _lay_out(data: object, margin: str) -> str:
    """A line for each key, and for each object in a list, so that a move is a line in a diff."""
    inner = margin + _INDENT
    if isinstance(data, dict) and data:
        lines = [f"{_ONE_LINE(key)}: {_lay_out(value, inner)}" for key, value in data.items()]
        opening, closing = "{", "}"
    elif isinstance(data, list) and any(isinstance(entry, dict) for entry in data):
        lines = [_ONE_LINE(entry) for entry in data]
        opening, closing = "[", "]"
    else:
        return _ONE_LINE(data)
    return f"{opening}\n{inner}" + f",\n{inner}".join(lines) + f"\n{margin}{closing}"
