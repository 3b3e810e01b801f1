"""What the commands say, in the user's language."""

from __future__ import annotations

import re
import shutil
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from typing import TypedDict

import attrs

import halfpint as hp
from halfpint import text

_IN_ASCII = str.maketrans(
    {"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss"}
    | {"„": '"', "“": '"', "…": "."}
)


class CommandError(Exception):
    """A mistake, already in the user's language."""


class Style(TypedDict):
    """The arguments that the functions of ``text`` share."""

    names: Sequence[str] | None
    lang: text.Catalogue
    width: int


@attrs.frozen
class Words:
    """The user's language, and the players' names once they are known."""

    lang: text.Catalogue
    names: tuple[str, ...] = ()

    @classmethod
    def of(cls, lang: str) -> Words:
        is_file = lang.lower().endswith(".toml")
        return cls(text.load_catalogue(lang) if is_file else text.catalogue(lang))

    def about(self, players: int, names: Sequence[str] | None) -> Words:
        """With these names for the first seats."""
        given, seats = list(names or ()), len(text.seat_names(players))
        if len(given) > seats:
            raise CommandError(self("too_many_names", count=len(given), players=players))
        unnamed = [""] * (seats - len(given))
        return Words(self.lang, text.seat_names(players, names=given + unnamed))

    def __call__(self, key: str, /, **facts: object) -> str:
        return text.phrase(f"cli.{key}", lang=self.lang, **facts)

    def number(self, value: float, sign: str = "") -> str:
        return f"{value:{sign}z.1f}".replace(".", self("decimal_point"))

    def series(self, parts: Iterable[str]) -> str:
        return text.phrase("list.separator", lang=self.lang).join(parts)

    def read_cards(self, typed: str) -> tuple[hp.Card, ...]:
        return text.parse_cards(typed, lang=self.lang)

    def read_card(self, typed: str) -> hp.Card:
        cards = self.read_cards(typed)
        if len(cards) != 1:
            raise CommandError(self("one_card", typed=typed))
        return cards[0]

    def read_play(self, typed: str) -> tuple[hp.Card, ...]:
        """Its table cards may follow a ``+``, as menus and notes write them."""
        return self.read_cards(re.sub(r"\+(?![^\[]*\])", " ", typed))

    def read_seat(self, typed: str) -> int:
        """A number from 0, or a name or its first letters."""
        if re.fullmatch(r"-?[0-9]{1,9}", typed.strip()):
            seats = [seat for seat in range(len(self.names)) if seat == int(typed)]
        else:
            seats = self.seats_named(typed) or [
                seat for seat, name in enumerate(self.names) if is_prefix(typed, name)
            ]
        if len(seats) != 1:
            known = self.series(f"{seat} {name}" for seat, name in enumerate(self.names))
            raise CommandError(self("unknown_seat", typed=typed, known=known))
        return seats[0]

    def seats_named(self, typed: str) -> list[int]:
        """Those of just this name, or else of this name in another case or without its accents."""
        exact = [seat for seat, name in enumerate(self.names) if name == typed]
        return exact or [s for s, name in enumerate(self.names) if folded(name) == folded(typed)]

    def describe(self, value: text.Describable | CommandError) -> str:
        if isinstance(value, CommandError):
            return str(value)
        return text.describe(value, names=self.names or None, lang=self.lang)

    @property
    def style(self) -> Style:
        return Style(names=self.names or None, lang=self.lang, width=width())


def complain(message: str) -> None:
    print(f"halfpint: {text.printable(message)}", file=sys.stderr)


def width() -> int:
    """The terminal's width within reason. Output to a pipe is the same everywhere."""
    return min(max(shutil.get_terminal_size().columns, 40), 100) if sys.stdout.isatty() else 80


def folded(words: str) -> str:
    """Equal for words that differ only in letter case, spacing or the spelling of accents."""
    return " ".join(in_ascii(words.casefold()).split())


def is_prefix(typed: str, word: str) -> bool:
    return bool(typed) and folded(word).startswith(folded(typed))


def in_ascii(words: str) -> str:
    """Letters as a terminal without umlauts and accents spells them."""
    spelled = unicodedata.normalize(
        "NFKD", unicodedata.normalize("NFC", words).translate(_IN_ASCII)
    )
    return "".join(char for char in spelled if not unicodedata.combining(char))


@contextmanager
def reading(path: object, say: Words) -> Iterator[None]:
    """Name the file in what the library says about its contents."""
    try:
        yield
    except hp.HalfPintError as error:
        raise CommandError(f"{path}: {say.describe(error)}") from error


def require(say: Words, *packages: str) -> None:
    """The packages of the extra ``cli``, which only some commands need."""
    for package in packages:
        if find_spec(package) is None:
            raise CommandError(say(f"needs_{package}"))
