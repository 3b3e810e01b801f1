"""The limits that are checked on JSON text, before parsing it can take much time or memory."""

from __future__ import annotations

import re

from halfpint.records._places import fault, fault_in_text, line_and_column
from halfpint.records._plain import MAX_DEPTH

#: Room for the longest game in any form, and for the most metadata beside it.
MAX_VALUES = 1_900_000
#: In one object: more than the most metadata can have.
MAX_KEYS = 500_000

_NO_BRACKET = r'[^"\[\]{}]++|"(?:[^"\\]++|\\.?)*+"?'
_NEXT_BRACKET = re.compile(rf"(?:{_NO_BRACKET})*+([\[\]{{}}])", re.DOTALL)


def _nested(levels: int) -> str:
    """Text whose brackets, closed or cut off, are no deeper than this."""
    # The atomic group is for Python before 3.11.5, where a failed repeat does not step back.
    group = rf"|(?>[\[{{]{_nested(levels - 1)}(?:[\]}}]|\Z))" if levels else ""
    return f"(?:{_NO_BRACKET}{group})*+"


_UP_TO_TOO_DEEP = re.compile(_nested(MAX_DEPTH), re.DOTALL)


def _spaced(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace(" ", r"\s*+"))


#: Events repeat a combination and its stickers so often that a long game's would not fit. These
#: do not count, each with the most keys and values that it has. The limit on bytes bounds them.
_UNCOUNTED = {
    _spaced(
        r'"combination" : \{ "kind" : "\w+" , "cards" : \[[^\]]{4,99}\] , '
        r'"strength" : \d+ , "wins_ties" :'
    ): 11,
    _spaced(
        r'"card" : "\w+" , "sticker" : \{ "id" : "[^"]{1,400}" , "min_prediction" : \d , '
        r'"effect" : \{ "type" :'
    ): 15,
}


def check_count(text: str) -> None:
    """Each key and each value follows one of four signs. Those inside strings count too."""
    count = sum(map(text.count, "{[,:"))
    if count > MAX_VALUES:
        count -= text.count("{},") + text.count("[],")
        for part, values in _UNCOUNTED.items():
            count -= sum(values for _ in part.finditer(text))
    if count > MAX_VALUES:
        raise fault("too_many_values", limit=MAX_VALUES)


def check_depth(text: str) -> None:
    """Refuse deep nesting before the parser recurses into it."""
    shallow = _UP_TO_TOO_DEEP.match(text)
    start = shallow.end() if shallow else 0
    if not text.startswith(("[", "{"), start):
        return
    # Going from bracket to bracket is slower, but finds the one at fault.
    depth = 0
    for match in _NEXT_BRACKET.finditer(text, start):
        depth += 1 if match[1] in "[{" else -1
        if depth > MAX_DEPTH:
            place = line_and_column(text, match.start(1))
            raise fault_in_text("too_deep", *place, limit=MAX_DEPTH)
