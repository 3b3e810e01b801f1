"""The one error of this package."""

from __future__ import annotations

from typing import ClassVar

from halfpint import HalfPintError


class InvalidCatalogueError(HalfPintError):
    """There is no such language or entry, or a catalogue is malformed."""

    code = "invalid_catalogue"
    _messages: ClassVar = {
        "language": "there is no catalogue for {value}; choose from {known} or load your own",
        "too_long": "a catalogue may be at most {limit} bytes long",
        "long_line": "line {line} of the catalogue is longer than {limit} characters; break it up",
        "encoding": "a catalogue must be saved as UTF-8",
        "syntax": "the catalogue is not valid TOML: {detail}",
        "tag": "language must be a tag such as 'fr' or 'pt-BR', not {value}",
        "plural": "plural must be an expression in n as in gettext, such as 'n != 1', not {value}",
        "key": "there is no entry {key}; compare with the English catalogue",
        "entry": (
            "the entry {key} must be text, without control characters and with braces only "
            "around placeholders"
        ),
        "fact": "the entry {key} names {fact}, but its facts are: {known}",
    }
