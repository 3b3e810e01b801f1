"""The errors of records and rules files."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from errno import EACCES
from typing import ClassVar

from halfpint import Card, HalfPintError
from halfpint._files import DataError


class InvalidRecordError(HalfPintError):
    """A record or a rules file cannot be read, or a value cannot be written as a record.

    What to do: mend what :attr:`place` names. If the rules refused something there, such as an
    illegal move, :attr:`cause` is their error.

    :reason empty: There is nothing but white space.
    :reason too_large: The text, or the metadata, is past its limit.
    :reason too_many_values: The text holds more keys and values than any record does.
    :reason too_deep: Brackets are nested past the limit.
    :reason encoding: The bytes are not UTF-8, UTF-16 or UTF-32.
    :reason syntax: The text is not JSON.
    :reason truncated: The text stops in the middle of the record.
    :reason not_record: The JSON is not an object with the key ``format``.
    :reason other_type: The record holds another kind of value than the one asked for.
    :reason older_format: The record's format, or the one asked for, cannot hold this.
    :reason light_view: A light view lacks the past, so no view can be made from it.
    :reason repeated_key: A key, or a card's table size, is given twice.
    :reason unknown_key: A key has no meaning here.
    :reason misspelt_key: A key has no meaning here, but is close to one that has.
    :reason missing_key: A required key or entry is left out.
    :reason not_object: A JSON object or a TOML table is needed.
    :reason not_list: A list is needed.
    :reason not_text: A string is needed.
    :reason not_flag: ``true`` or ``false`` is needed.
    :reason not_number: A whole number is needed.
    :reason not_card: The notation of one card is needed.
    :reason not_json: JSON cannot hold a value or a key, such as a set or NaN.
    :reason range: A number is too low or too high.
    :reason choice: A word is not among those allowed.
    :reason length: A list has the wrong number of entries.
    :reason too_many: A list is past its limit.
    :reason too_long: A name is past its limit.
    :reason seed: A seed is not a string of digits below 2**256.
    :reason inconsistent: A part differs from what follows from the rest.
    :reason refused: The rules of the game refused this part.
    :reason toml_syntax: A line of a rules file is not TOML.
    :reason toml_unquoted: A name in a rules file has letters that TOML allows only in quotes.
    :reason toml_repeated: A rules file sets something twice.
    :reason long_line: A line of a rules file is past its limit.
    :reason misplaced_rule: A rule stands under a heading, but belongs above the first one.
    :reason not_card_or_colour: A key under ``[table_sizes]`` is neither a card nor a colour.
    :reason missing_cards: ``[table_sizes]`` leaves cards out.
    :reason not_sheet: ``stickers`` is neither ``"house"`` nor a heading for each sticker.
    :reason not_run: ``gunfight_run`` is neither a number from 1 nor ``false``.

    >>> from halfpint import records
    >>> try:
    ...     records.loads('{"format": 2, "type": "deal", "data": []}', hp.Deal)
    ... except records.InvalidRecordError as error:
    ...     print(error.reason, error.place)
    ...
    not_object $.data
    """

    code = "invalid_record"
    _messages: ClassVar = {
        "empty": "the record is empty",
        "too_large": "{place} is larger than the limit of {limit} bytes",
        "too_many_values": "{place} has more than the limit of {limit} keys and values",
        "too_deep": "{place} is nested more than {limit} levels deep",
        "encoding": "line {line} is not UTF-8 text; save the file as UTF-8",
        "syntax": "line {line}, column {column} is not valid JSON",
        "truncated": "the record is cut off at line {line}, column {column}",
        "not_record": "this is not a halfpint record, which is an object with the key format",
        "other_type": "this record is of type {actual}, not {expected}",
        "older_format": "{place} needs format {needed}; format {format} cannot hold it",
        "light_view": "a light view is for drawing and cannot be loaded; send the whole view",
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
        "toml_unquoted": (
            "line {line} has a name with a letter beyond A to Z: {text}; put that name "
            'in straight quotes, as in [stickers."glücksbier"]'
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
    #: does not parse. Every reason has it.
    place: str
    #: The line of text that does not parse, counted from 1.
    line: int
    #: The column in that line, counted from 1.
    column: int
    #: The start of that line, in quotes.
    text: str
    #: The most that is allowed.
    limit: int
    #: The lowest number allowed.
    low: int
    #: The highest number allowed.
    high: int
    #: The number of entries needed.
    count: int
    #: What was found: a number of entries, or the name of a type.
    actual: int | str
    #: The types asked for.
    expected: tuple[str, ...]
    #: The keys or words allowed.
    known: tuple[str, ...]
    #: The key that was probably meant.
    suggestion: str
    #: The cards left out.
    cards: tuple[Card, ...]
    #: The format that is too old.
    format: int
    #: The first format that holds it.
    needed: int
    #: The error of the rules.
    cause: HalfPintError


class NewerFormatError(HalfPintError):
    """A later release wrote the record, in a format that this one does not know.

    What to do: upgrade halfpint, or have the writer pass ``format=`` with :attr:`supported`.
    This is not an :exc:`InvalidRecordError`, since the record may be sound.

    :reason newer: The record's ``format`` is above :data:`FORMAT`.
    """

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


class CannotReplaceError(HalfPintError, PermissionError):
    """A new record was written, but could not take the place of the file, which is unchanged.

    What to do: save again later, or elsewhere. Windows replaces no file that a program has open.
    This is a :exc:`PermissionError` too.

    :reason denied: The system refused to replace the file at ``path``.
    """

    code = "cannot_replace"
    _messages: ClassVar = {
        "denied": "{path} cannot be replaced, perhaps because another program has it open"
    }
    #: The file, as the caller named it.
    path: str

    def __init__(self, reason: str, /, **facts: object) -> None:
        super().__init__(reason, **facts)
        self.errno, self.strerror, self.filename = EACCES, os.strerror(EACCES), self.path

    __str__ = BaseException.__str__


@contextmanager
def refusing(root: str = "$") -> Iterator[None]:
    """Turn a fault in text or data into the public error, with a place that starts at ``root``."""
    try:
        yield
    except DataError as error:
        raise InvalidRecordError(error.reason, place=error.place(root), **error.facts) from None
