"""From text to lines of words, forgiving what phones and editors do to it."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from itertools import groupby

from attrs import frozen

from halfpint import Card, HalfPintError, NotationError, parse_cards, text
from halfpint._checks import quoted
from halfpint.records._notes.errors import InvalidNotesError

VERSION = 1
MAX_SIZE = 4_000_000
MAX_LINES = 50_000
MAX_LINE = 100_000

#: The words that begin a line, each with an example for messages.
GAME_LINES = {
    "notes": "1",
    "players": "Ann | Bo | Cy",
    "dealer": "Cy",
    "seat": "Bo",
    "seed": "7",
    "rule": "rounds 5",
    "sheet": "plus-two 1 shift_value 2",
}
ROUND_LINES = {
    "round": "1",
    "table": "9G 4K 4B 12Y 1R",
    "hands": "? | 2R 9R 13K | ?",
    "hand": "2R 9R 13K",
    "predictions": "2 0 1",
    "stickers": "- | top-up 2R | -",
    "bets": "Cy | Ann | Bo",
    "trick": "9R | 3G 3Y | 12B",
    "won": "2 0 2",
    "brawler": "Ann",
    "points": "20 0 -10",
}
NUMBER_LINES = "predictions", "won", "points"
_EXAMPLES = GAME_LINES | ROUND_LINES

NOTHING, UNKNOWN, SEALED = "-", "?", "!"
QUOTES = '"\u201c\u201d\u201e'
_BARS, _COMMAS = ("|", "/"), (",", ";")
_DASHES = "\u2013\u2014\u2212"
_BLANKS = r"\s:=\ufeff\u200b\u200e\u200f\u2060"
_TOKEN = re.compile(
    rf"#.*|[{QUOTES}](?:[^{QUOTES}\\]|\\.)*+[{QUOTES}]?|[|/,;]|[^{_BLANKS}{QUOTES}#|/,;]+"
)
_NUMBER = re.compile(r"[-+]?[0-9]{1,100}")


def example(word: str) -> str:
    return f"{word} {_EXAMPLES[word]}"


@frozen
class Line:
    """A line that says something: its first word, and the words, bars and commas after it."""

    number: int
    word: str
    tokens: tuple[str, ...]

    def error(self, reason: str, /, **facts: object) -> InvalidNotesError:
        return InvalidNotesError(reason, line=self.number, **facts)

    def misfit(self, typed: str) -> InvalidNotesError:
        if not typed:
            return self.error("empty", word=self.word, example=example(self.word))
        return self.error("entry", text=quoted(typed), example=example(self.word))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Whatever the library refuses inside is a mistake in this line."""
        try:
            yield
        except InvalidNotesError:
            raise
        except HalfPintError as error:
            raise self.error("refused", cause=error) from None

    def words(self) -> list[str]:
        return [token for token in self.tokens if token not in _BARS + _COMMAS]

    def whole(self) -> str:
        return " ".join(self.words())

    def between_bars(self) -> list[str]:
        return self._split(_BARS)

    def entries(self) -> list[str]:
        """Without bars, commas set names and cards apart, and else blanks do."""
        if any(bar in self.tokens for bar in _BARS):
            return self.between_bars()
        entries = self._split(_COMMAS)
        return self.words() if self.word in NUMBER_LINES or len(entries) == 1 else entries

    def by_seat(self, labels: Sequence[str]) -> list[str]:
        if len(entries := self.entries()) != len(labels):
            raise self.miscount(len(entries), labels)
        return entries

    def miscount(self, actual: int, labels: Sequence[str]) -> InvalidNotesError:
        facts = {"count": len(labels), "actual": actual, "known": " | ".join(labels)}
        return self.error("count", word=self.word, example=example(self.word), **facts)

    def _split(self, marks: Collection[str]) -> list[str]:
        return [
            " ".join(token for token in tokens if token not in _COMMAS)
            for is_mark, tokens in groupby(self.tokens, marks.__contains__)
            if not is_mark
        ]

    def read_number(self, typed: str) -> int:
        if not _NUMBER.fullmatch(typed):
            raise self.misfit(typed)
        return int(typed)

    def read_cards(self, typed: str) -> tuple[Card, ...]:
        with self.blamed():
            try:
                return parse_cards(typed)
            except NotationError:
                return text.parse_cards(typed)  # It knows colour words, but is far slower.

    def read_choice(self, typed: str, known: Collection[str], reason: str = "choice") -> str:
        folded = typed.lower()
        if folded in known:
            return folded
        if close := get_close_matches(folded[:100], known, 1, 0.7):
            raise self.error("misspelt", text=quoted(typed), suggestion=close[0])
        raise self.error(reason, text=quoted(typed), known=" | ".join(known))


def read_lines(notes: str) -> Iterator[Line]:
    if notes.lstrip().startswith("{"):
        raise InvalidNotesError("record", line=1)
    for number, typed in enumerate(notes.splitlines(), 1):
        if number > MAX_LINES:
            raise InvalidNotesError("too_many_lines", line=number, limit=MAX_LINES)
        if len(typed) > MAX_LINE:
            raise InvalidNotesError("long_line", line=number, limit=MAX_LINE)
        if tokens := tuple(filter(None, map(_tidied, _TOKEN.findall(typed)))):
            line = Line(number, tokens[0].lower(), tokens[1:])
            if line.word == "tricks":  # It is closer to trick, but people mean the numbers.
                raise line.error("misspelt", text=quoted(tokens[0]), suggestion="won")
            line.read_choice(tokens[0], _EXAMPLES, "word")
            yield line


def _tidied(token: str) -> str:
    """Phones lengthen dashes, and make a full stop of two spaces."""
    if token[0] == "#":
        return ""
    return ("-" + token[1:] if token[0] in _DASHES else token).rstrip(".")
