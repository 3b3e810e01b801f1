"""The palette, and SVG elements as text.

Pictures use no ids, classes or style sheets, so any number of them can share a page. Each paints
its own ground, so the page's colours do not matter.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from html import escape

from halfpint.text._layout import clip, columns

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

_FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif"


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
    return element(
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


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    transform = f"translate({_attribute(x)} {_attribute(y)})"
    if scale != 1:
        transform += f" scale({_attribute(scale)})"
    if turn:
        transform += f" rotate({_attribute(turn)})"
    return element("g", *parts, transform=transform)


def box(x: float, y: float, width: float, height: float, fill: str, **more: str | float) -> str:
    return element("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def ground(width: float, height: float, fill: str) -> str:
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


def ruler(size: float, *, bold: bool = False) -> Callable[[str], float]:
    """Estimates the width of text, since the reader's font cannot be measured."""
    return lambda words: size * (1.07 if bold else 1) * sum(map(_advance, words))


def _advance(char: str) -> float:
    if columns(char) != 1:
        return columns(char) * 0.55
    if char in " .,:;'!|/()[]-ijlftrI":
        return 0.3
    if char in "mwMW@%…" or unicodedata.category(char) == "So":
        return 0.9
    return 0.7 if char.isupper() else 0.56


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
    measure = ruler(size, bold=bold)
    shown = clip(words, room, measure) if cut else words
    more: dict[str, str | float] = {"font_weight": "bold"} if bold else {}
    if measure(shown) > 0.85 * room:
        # Near the limit the estimate is enforced, in case the reader's font is wider.
        more |= {"textLength": min(room, measure(shown)), "lengthAdjust": "spacingAndGlyphs"}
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
