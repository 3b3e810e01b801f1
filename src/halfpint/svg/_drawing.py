"""The palette, and SVG elements as text.

Pictures use no ids, classes or style sheets, so any number of them can share a page. Each paints
its own background, so the page's colours do not matter.
"""

from __future__ import annotations

import textwrap
import unicodedata
from collections.abc import Callable
from html import escape

from halfpint._checks import check_number
from halfpint._words.layout import display_width, shorten, wrap

INK = "#26211c"
FAINT_INK = "#6b6154"
PAPER = "#fffaf0"
SHADE = "#f3ead7"
EDGE = "#a3967f"
FELT = "#173b36"
LIGHT_FELT = "#22504a"
CHALK = "#f6f1e4"
FAINT_CHALK = "#b4cdc5"
BRASS = "#f2c14e"

MARGIN = 12

# resvg takes ``sans-serif`` to mean Arial and drops the text without it, so name the usual others.
_FONT = "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', 'Noto Sans', Roboto, sans-serif"


class _Picture(str):
    """SVG text that a notebook draws."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def element(name: str, *children: str, **attributes: str | float) -> str:
    """Children are markup; attributes are escaped, with hyphens for underscores."""
    written = "".join(
        f' {key.replace("_", "-")}="{_attribute(value)}"' for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def _attribute(value: str | float) -> str:
    return escape(value) if isinstance(value, str) else f"{value:.2f}".rstrip("0").rstrip(".")


def tooltip(words: str) -> str:
    return element("title", escape(words))


def picture(
    width: float, height: float, title: str, *parts: str, language: str, description: str = ""
) -> str:
    markup = element(
        "svg",
        tooltip(title),
        element("desc", escape(description)) if description else "",
        *parts,
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {_attribute(width)} {_attribute(height)}",
        role="img",
        lang=language,
        font_family=_FONT,
    )
    return _Picture(markup)


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    transform = f"translate({_attribute(x)} {_attribute(y)})"
    if scale != 1:
        transform += f" scale({_attribute(scale)})"
    if turn:
        transform += f" rotate({_attribute(turn)})"
    return element("g", *parts, transform=transform)


def box(x: float, y: float, width: float, height: float, fill: str, **more: str | float) -> str:
    return element("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def background(width: float, height: float, fill: str) -> str:
    return box(0.75, 0.75, width - 1.5, height - 1.5, fill, rx=10, stroke=EDGE, stroke_width=1.5)


def stroke(path: str, colour: str, width: float) -> str:
    return element(
        "path",
        d=path,
        fill="none",
        stroke=colour,
        stroke_width=width,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def width_estimator(size: float, *, bold: bool = False) -> Callable[[str], float]:
    """Estimates the width of text in DejaVu Sans, the widest of the fonts that we ask for."""
    return lambda words: size * (1.14 if bold else 1) * sum(map(_advance, words))


def _advance(char: str) -> float:
    if display_width(char) != 1:
        return display_width(char) * 0.55
    if char in " .,:;'|/ijlI":
        return 0.32
    if char in "!()[]-ftr":
        return 0.41
    if char in "mwMW@%…" or unicodedata.category(char) == "So":
        return 1
    return 0.76 if char.isupper() or char in "+=" else 0.635


def label(
    x: float,
    y: float,
    words: str,
    size: float,
    fill: str,
    *,
    room: float,
    anchor: str = "start",
    bold: bool = False,
    cut: bool = True,
) -> str:
    """Text that keeps within ``room``: cut short, or else squeezed."""
    measure = width_estimator(size, bold=bold)
    shown = shorten(words, room, measure) if cut else words
    more: dict[str, str | float] = {"font_weight": "bold"} if bold else {}
    if measure(shown) > room:
        more |= {"textLength": room, "lengthAdjust": "spacingAndGlyphs"}
    whole = tooltip(words) if shown != words else ""
    return element(
        "text",
        escape(shown),
        whole,
        x=x,
        y=y,
        font_size=size,
        fill=fill,
        text_anchor=anchor,
        **more,
    )


class Stack:
    """Parts laid out from the top down, each drawn from its own top left corner."""

    def __init__(self, room: float) -> None:
        self.room = room
        self.height: float = 0
        self._parts: list[str] = []

    def __str__(self) -> str:
        return "".join(self._parts)

    def add(self, part: str, height: float) -> None:
        self._parts.append(at(0, self.height, part))
        self.height += height

    def skip(self, height: float) -> None:
        self.height += height

    def write(self, words: str, size: float, fill: str, *, bold: bool = False) -> None:
        """A paragraph, wrapped to fit."""
        measure = width_estimator(size, bold=bold)
        for line in wrap(words, self.room, measure):
            # Scripts of wide letters have no spaces to wrap at, and may break anywhere.
            breaks = measure(line) > self.room and display_width(line) > len(line)
            for piece in textwrap.wrap(line, int(self.room / measure("字"))) if breaks else [line]:
                self.add(label(0, size, piece, size, fill, room=self.room, bold=bold), size + 5)

    def framed(self, fill: str, title: str, *, language: str, description: str = "") -> str:
        """The finished picture, on a background of its own."""
        width, height = self.room + 2 * MARGIN, self.height + 2 * MARGIN
        parts = background(width, height, fill), at(MARGIN, MARGIN, str(self))
        return picture(width, height, title, *parts, language=language, description=description)


def room_in(width: int) -> int:
    return check_number(width, "width", 320, 10_000) - 2 * MARGIN
