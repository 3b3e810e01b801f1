"""The terminal during a game: coloured cards, questions, and a screen for secrets. Needs Rich."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import rich.console
from rich.columns import Columns
from rich.text import Text

import halfpint as hp
from halfpint import text
from halfpint.cli._terminal import drop_type_ahead

# Each has its own background, to be legible in light and dark terminals.
_STYLES = {
    hp.Colour.RED.letter: "bold bright_white on red3",
    hp.Colour.YELLOW.letter: "bold grey0 on gold1",
    hp.Colour.GREEN.letter: "bold bright_white on green4",
    hp.Colour.BLUE.letter: "bold bright_white on dodger_blue3",
    hp.Colour.BLACK.letter: "bold bright_white on grey23",
}
_CARD = re.compile(rf"\b\d\d?([{''.join(_STYLES)}])\b")
_LONGEST_ANSWER = 1_000
# The alternate screen may be switched off, so all is erased: the first line, then the others (some
# terminals keep a copy of a screen that is cleared at once), then whatever has scrolled away.
_WIPE = "\x1b[H\x1b[2K\x1b[2;1H\x1b[J\x1b[H\x1b[3J"
# Seconds. A key pressed twice, or held down, must not call up the next player's hand.
_KEYBOARD_AT_REST = 0.5


class Console(rich.console.Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit with status 1; ``main`` has a status of its own for this."""
        raise BrokenPipeError


class Screen:
    """Text goes out as ``Text`` objects, so that Rich never reads a name as markup."""

    def __init__(self) -> None:
        self._console = Console()
        #: Whether somebody is at the keyboard, as opposed to a script.
        self.attended = sys.stdin.isatty() and sys.stdout.isatty()
        console = self._console
        self._erases = console.is_terminal and not (
            console.is_dumb_terminal or console.legacy_windows
        )
        #: Whether :meth:`private` can erase a hand. What has gone into a pipe cannot be.
        self.can_wipe = self._erases and sys.stdout.isatty()

    def show(self, words: str = "", style: str = "") -> None:
        self._console.print(_painted(words, style))

    def warn(self, words: str) -> None:
        self.show(text.printable(words), "red")

    def show_unbroken(self, words: str) -> None:
        """For a line that people will copy."""
        self._console.print(Text(words), soft_wrap=True)

    def show_menu(self, entries: Iterable[str]) -> None:
        self._console.print(Columns(map(_painted, entries), padding=(0, 3), column_first=True))

    def ask(self, question: str) -> str:
        """The next line typed. At the end of the input it raises ``EOFError``."""
        self._console.print(_painted(f"{question} ", "bold"), end="", soft_wrap=True)
        line = sys.stdin.readline()
        if not line:
            raise EOFError
        answer = " ".join(line[:_LONGEST_ANSWER].replace("\ufeff", "").split())
        if not self.attended:  # No terminal has echoed it.
            self.show(text.printable(answer))
        return answer

    @contextmanager
    def private(self) -> Iterator[None]:
        """What is shown and typed inside leaves no trace, on the screen or in its scrollback."""
        self._console.set_alt_screen(True)
        try:
            self._console.clear()
            drop_type_ahead()
            yield
            self._wipe()
            drop_type_ahead(_KEYBOARD_AT_REST)
        finally:
            # A console that was interrupted still holds what it was printing.
            self._console = Console()
            drop_type_ahead()  # Or the shell would show a move that was half typed.
            self._wipe()
            self._console.set_alt_screen(False)

    def _wipe(self) -> None:
        if self._erases:
            self._console.file.write(_WIPE)
            self._console.file.flush()
        elif sys.stdin.isatty() or sys.stdout.isatty():
            self._console.line(self._console.height)


def _painted(words: str, style: str = "") -> Text:
    painted = Text(words, style)
    for card in _CARD.finditer(words):
        painted.stylize(_STYLES[card[1]], *card.span())
    return painted
