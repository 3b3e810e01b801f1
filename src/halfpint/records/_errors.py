"""Refusing a record or a rules file, and saying where the fault is."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import ClassVar

from halfpint import HalfPintError
from halfpint._checks import quoted

ROOT = "$"
_SIMPLE_KEY = re.compile(r"[\w-]{1,40}")


class InvalidRecordError(HalfPintError):
    """A record or a rules file cannot be read, or a value cannot be written as a record.

    If the rules refused something in it, such as an illegal move, the reason is ``"refused"`` and
    the fact ``cause`` is their error.

    >>> from halfpint import records
    >>> try:
    ...     records.loads('{"format": 1, "type": "deal", "data": []}', hp.Deal)
    ... except records.InvalidRecordError as error:
    ...     print(error.reason, error.place)
    not_object $.data
    """

    code = "invalid_record"
    _messages: ClassVar = {
        "empty": "the record is empty",
        "too_large": "{place} is larger than the limit of {limit} bytes",
        "too_deep": "{place} is nested more than {limit} levels deep",
        "encoding": "line {line} is not UTF-8 text; save the file as UTF-8",
        "syntax": "line {line}, column {column} is not valid JSON",
        "truncated": "the record is cut off at line {line}, column {column}",
        "not_record": "this is not a halfpint record, which is an object with the key format",
        "other_type": "this record is of type {actual}, not {expected}",
        "repeated_key": "{place} is given twice; keep one",
        "unknown_key": "{place} is unknown; the keys here are: {known}",
        "misspelt_key": "{place} is unknown; did you mean {suggestion}?",
        "missing_key": "{place} is missing",
        "not_object": "{place} must be a group of keys with values",
        "not_list": "{place} must be a list in square brackets",
        "not_text": "{place} must be text in quotes",
        "not_flag": "{place} must be true or false, without quotes",
        "not_number": "{place} must be a whole number, without quotes or a decimal point",
        "not_card": '{place} must be one card in quotes, such as "7R"',
        "not_json": "{place} is of type {actual}, or has a value or a key that JSON cannot hold",
        "range": "{place} must be from {low} to {high}",
        "choice": "{place} must be one of: {known}",
        "length": "{place} must have {count} entries, not {actual}",
        "too_many": "{place} may hold at most {limit} entries",
        "too_long": "{place} may be at most {limit} characters long",
        "seed": "{place} must be null, or a number from 0 to 2**256 - 1 in quotes",
        "inconsistent": "{place} contradicts the rest of the record",
        "refused": "{place}: {cause}",
        "toml_syntax": (
            "line {line}, column {column} is not valid TOML: {text}; write name = value, with "
            "text in straight quotes, lists as [1, 2], true and false in lower case, "
            "and # before a comment"
        ),
        "toml_repeated": "line {line} sets something a second time: {text}; keep one",
        "long_line": "line {line} is longer than {limit} characters; break it up",
        "misplaced_rule": "{place} is a rule of its own: move it above the first [heading]",
        "not_card_or_colour": "{place} is neither a card, such as 7R, nor one of: {known}",
        "missing_cards": "{place} needs a number for every card, and lacks: {cards}",
        "not_sheet": '{place} must be "house", or a heading [stickers.NAME] for each sticker',
        "not_run": "{place} must be a whole number, or false for no gunfights",
    }
    #: Where the fault is: a path such as ``$.data.actions[3]``, or ``line:column`` in text that
    #: does not parse.
    place: str


class NewerFormatError(HalfPintError):
    """A later release wrote the record, in a format that this one does not know."""

    code = "newer_format"
    _messages: ClassVar = {
        "newer": "this record has format {format}, but {supported} is the newest known here; "
        "upgrade halfpint"
    }
    #: Always ``$.format``.
    place: str
    #: The record's format.
    format: int
    #: The newest format that this release reads.
    supported: int


def fault(reason: str, /, *steps: object, **facts: object) -> InvalidRecordError:
    """An error at the value being read, or ``steps`` below it. Callers add the steps above."""
    return InvalidRecordError(reason, place=ROOT + _path(steps), **facts)


def fault_in_text(reason: str, line: int, column: int, **facts: object) -> InvalidRecordError:
    return InvalidRecordError(reason, place=f"{line}:{column}", line=line, column=column, **facts)


def unknown_key(key: object, known: Iterable[str]) -> InvalidRecordError:
    known = tuple(known)
    name = key if isinstance(key, str) else quoted(key)
    if close := get_close_matches(name[:100].lower(), known, 1, 0.7):
        return fault("misspelt_key", name, suggestion=close[0])
    return fault("unknown_key", name, known=known)


def below(error: HalfPintError, *steps: object) -> InvalidRecordError:
    """The same fault, as seen from ``steps`` further up."""
    if not isinstance(error, InvalidRecordError):
        return fault("refused", *steps, cause=error)
    return moved(error, ROOT + _path(steps) + error.place.removeprefix(ROOT))


def moved(error: InvalidRecordError, place: str) -> InvalidRecordError:
    return InvalidRecordError(error.reason, **error.facts | {"place": place})


@contextmanager
def at(*steps: object) -> Iterator[None]:
    """Place whatever goes wrong inside at these keys and positions."""
    try:
        yield
    except HalfPintError as error:
        raise below(error, *steps) from None


def _path(steps: Iterable[object]) -> str:
    return "".join(
        f".{step}" if isinstance(step, str) and _SIMPLE_KEY.fullmatch(step) else f"[{quoted(step)}]"
        for step in steps
    )
