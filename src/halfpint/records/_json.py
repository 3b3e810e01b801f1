"""Between plain data and JSON text: strict when reading, and easy on the eye when writing."""

from __future__ import annotations

import json
import math
import re
from collections import Counter
from typing import Any, NamedTuple

from halfpint._checks import wrong_type
from halfpint.records._json_limits import MAX_KEYS, check_count, check_depth
from halfpint.records._places import fault, fault_in_text, line_and_column
from halfpint.records._plain import MAX_BYTES, MAX_DIGITS

_OPENING = re.compile(r"\s*[\[{]")
_LAST_WORD = re.compile(r"\s*+[\w.\\+-]*+\s*+\Z")
# What could end a <script> element, steer a terminal, or fail to encode as UTF-8.
_UNSAFE = re.compile("[<\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_ONE_LINE = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
_COMPACT = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode
_INDENT = "  "


def decode(text: str | bytes, limit: int) -> str:
    """Text from a caller or a file, without its byte order mark."""
    if not isinstance(text, str | bytes | bytearray):
        raise wrong_type(text, "str | bytes", "text")
    if len(text) > limit:
        raise fault("too_large", limit=limit)
    if not isinstance(text, str):
        encoding = json.detect_encoding(text)
        try:
            text = text.decode(encoding)
        except UnicodeDecodeError as error:
            before = error.object[: error.start].decode(error.encoding, "replace")
            raise fault_in_text("encoding", *line_and_column(before, len(before))) from None
    return text.removeprefix("\ufeff")


class _Repeated(NamedTuple):
    """Stands in for an object with a key given twice, until its place can be worked out."""

    key: str


def parse(source: str | bytes) -> Any:
    text = decode(source, MAX_BYTES)
    if not text or text.isspace():
        raise fault("empty")
    check_count(text)
    check_depth(text)
    repeats = []

    def read_object(pairs: list[tuple[str, Any]]) -> object:
        if len(pairs) > MAX_KEYS:
            raise fault("too_many_values", limit=MAX_KEYS)
        found = dict(pairs)
        if len(found) == len(pairs):
            return found
        counts = Counter(key for key, _ in pairs)
        repeats.append(_Repeated(next(key for key in found if counts[key] > 1)))
        return repeats[-1]

    try:
        data = json.loads(text, object_pairs_hook=read_object, parse_int=_read_int)
    except json.JSONDecodeError as error:
        if _is_cut_off(text, error):
            raise fault_in_text("truncated", *line_and_column(text, len(text))) from None
        raise fault_in_text("syntax", error.lineno, error.colno) from None
    if repeats:
        _refuse_repeat(data)
    return data


def _is_cut_off(text: str, error: json.JSONDecodeError) -> bool:
    if not _OPENING.match(text) or error.msg == "Extra data":
        return False
    return error.msg.startswith("Unterminated") or bool(_LAST_WORD.match(text, error.pos))


def _read_int(digits: str) -> float:
    # Python takes quadratic time over a long number. Infinity is refused later, with its place.
    return int(digits) if len(digits) <= MAX_DIGITS + 1 else math.inf


def _refuse_repeat(data: object, *steps: object) -> None:
    if isinstance(data, _Repeated):
        raise fault("repeated_key", *steps, data.key)
    if isinstance(data, dict | list):
        for step, part in data.items() if isinstance(data, dict) else enumerate(data):
            if isinstance(part, (dict, list, _Repeated)):
                _refuse_repeat(part, *steps, step)


def render(data: object, *, compact: bool) -> str:
    text = _COMPACT(data) if compact else _lay_out(data, "")
    text = _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text) + "\n"
    if len(text.encode()) > MAX_BYTES:
        raise fault("too_large", limit=MAX_BYTES)
    check_count(text)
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
