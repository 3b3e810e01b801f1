"""Parsing JSON strictly, within limits that are checked before the parser starts."""

from __future__ import annotations

import json
import math
import re
from collections import Counter
from typing import Any, NamedTuple, NoReturn

from halfpint._files.errors import DataError, error_in

MAX_DEPTH = 32
MAX_DIGITS = 100
# These bound the parser's memory, and leave room for 50 MB of a game's events.
MAX_VALUES = 10_000_000
MAX_CONTAINERS = 3_000_000

_STRING = r'"(?:[^"\\]++|\\.?)*+"?'
_NEXT_BRACKET = re.compile(rf'(?:[^"\[\]{{}}]++|{_STRING})*+(?:([\[{{])|[\]}}]|\Z)', re.DOTALL)
_BEFORE_NAN = re.compile(rf'(?:[^"NI]++|{_STRING})*+', re.DOTALL)
_OPENING = re.compile(r"\s*[\[{]")
_LAST_WORD = re.compile(r"\s*+[\w.\\+-]*+\s*+\Z")


class _Repeated(NamedTuple):
    """Stands in for an object with a key given twice, until its place can be worked out."""

    key: str


def parse_json(text: str, *, depth: int = MAX_DEPTH, allow_nan: bool = False) -> Any:
    """An integer of more than ``MAX_DIGITS`` reads as infinity, for the caller to refuse.

    :raises DataError: ``empty``, ``too_many_values``, ``too_deep``, ``truncated``, ``syntax`` or
        ``repeated_key``.
    """
    if not text or text.isspace():
        raise DataError("empty")
    if check_json_size(text) > depth:
        _check_depth(text, depth)
    repeats = []

    def read_object(pairs: list[tuple[str, Any]]) -> object:
        found = dict(pairs)
        if len(found) == len(pairs):
            return found
        counts = Counter(key for key, _ in pairs)
        repeats.append(_Repeated(next(key for key in found if counts[key] > 1)))
        return repeats[-1]

    def refuse_nan(_: str) -> NoReturn:
        raise error_in(text, next(_BEFORE_NAN.finditer(text)).end(), "syntax")

    try:
        data = json.loads(
            text,
            object_pairs_hook=read_object,
            parse_int=_read_int,
            parse_constant=None if allow_nan else refuse_nan,
        )
    except json.JSONDecodeError as error:
        if _is_cut_off(text, error):
            raise error_in(text, len(text), "truncated") from None
        raise error_in(text, error.pos, "syntax") from None
    if repeats:
        _refuse_repeat(data)
    return data


def check_json_size(text: str) -> int:
    """Gives the number of lists and objects. Signs inside strings count too."""
    containers = text.count("[") + text.count("{")
    if containers > MAX_CONTAINERS:
        raise DataError("too_many_values", limit=MAX_CONTAINERS)
    if containers + text.count(",") + text.count(":") > MAX_VALUES:
        raise DataError("too_many_values", limit=MAX_VALUES)
    return containers


def _check_depth(text: str, limit: int) -> None:
    """The parser recurses, and in Pyodide a stack overflow cannot be caught."""
    depth = 0
    for bracket in _NEXT_BRACKET.finditer(text):
        depth += 1 if bracket[1] else -1
        if depth > limit:
            raise error_in(text, bracket.start(1), "too_deep", limit=limit)
        if depth <= 0:
            return  # The parser goes no further either.


def _read_int(digits: str) -> float:
    # Python takes quadratic time over a long number.
    return int(digits) if len(digits) <= MAX_DIGITS + 1 else math.inf


def _is_cut_off(text: str, error: json.JSONDecodeError) -> bool:
    if not _OPENING.match(text) or error.msg == "Extra data":
        return False
    return error.msg.startswith("Unterminated") or bool(_LAST_WORD.match(text, error.pos))


def _refuse_repeat(data: object, *steps: object) -> None:
    if isinstance(data, _Repeated):
        raise DataError("repeated_key", *steps, data.key)
    if isinstance(data, dict | list):
        for step, part in data.items() if isinstance(data, dict) else enumerate(data):
            if isinstance(part, (dict, list, _Repeated)):
                _refuse_repeat(part, *steps, step)
