"""The error for a language or a catalogue that cannot be used."""

from __future__ import annotations

from typing import ClassVar

from halfpint import HalfPintError


class InvalidCatalogueError(HalfPintError):
    """There is no such language or entry, or a catalogue is malformed.

    What to do: choose one of :data:`LANGUAGES`, or mend the entry or line that the message names.

    :reason language: The package has no catalogue for this language.
    :reason too_long: The catalogue is larger than the limit.
    :reason long_line: One of its lines is longer than the limit.
    :reason encoding: Its file is not UTF-8, UTF-16 or UTF-32.
    :reason syntax: It is not TOML.
    :reason unquoted: A key has a letter beyond A to Z, and no quotes.
    :reason tag: Its ``language`` is missing or not a language's tag.
    :reason plural: Its ``plural`` is not an expression in ``n``, or cannot be worked out.
    :reason key: The English catalogue has no entry with this key.
    :reason entry: An entry is not text, or has a control character or a stray brace.
    :reason fact: An entry has a placeholder for which there is no fact.
    """

    code = "invalid_catalogue"
    _messages: ClassVar = {
        "language": "there is no catalogue for {value}; choose from {known} or load your own",
        "too_long": "a catalogue may be at most {limit} bytes long",
        "long_line": "line {line} of the catalogue is longer than {limit} characters; break it up",
        "encoding": "a catalogue must be saved as UTF-8",
        "syntax": "the catalogue is not valid TOML: {detail}",
        "unquoted": 'the key in line {line} needs quotes, as in "glücksbier" = ...',
        "tag": "language must be a tag such as 'fr' or 'pt-BR', not {value}",
        "plural": "plural must be an expression in n as in gettext, such as 'n != 1', not {value}",
        "key": "there is no entry {key}; compare with the English catalogue",
        "entry": (
            "the entry {key} must be text, without control characters and with braces only "
            "around placeholders"
        ),
        "fact": "the entry {key} names {fact}, but its facts are: {known}",
    }
    #: The value at fault, quoted.
    value: str
    #: The languages or the facts that there are; ``"-"`` for none.
    known: tuple[str, ...] | str
    #: The most bytes in a catalogue, or characters in a line.
    limit: int
    #: The line at fault, counted from 1.
    line: int
    #: What the TOML parser says.
    detail: str
    #: The entry's key, quoted.
    key: str
    #: The placeholder at fault, quoted.
    fact: str
