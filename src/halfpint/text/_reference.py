"""The reference card as text for a fixed-width font."""

from __future__ import annotations

from collections.abc import Iterator

import halfpint as hp
from halfpint import DEFAULT_RULES
from halfpint._words.catalogue import Language, phrase
from halfpint._words.layout import (
    check_width,
    column_widths,
    marked,
    table_row,
    table_width,
    wrap,
    wrap_hanging,
)
from halfpint.text._reference_data import ReferenceLine, ReferenceSection, reference_data


def reference_card(
    *, rules: hp.Rules = DEFAULT_RULES, lang: Language = "en", width: int = 80
) -> str:
    """All that is needed to play, under the rules in force.

    Our own rulings are marked ``[*]``, and what ``rules`` changes is marked ``[+]``.

    :param rules: The rules.
    :param lang: The language.
    :param width: The most columns in a line, from 20.
    :returns: The lines, with a blank one between sections.
    :raises InvalidArgumentError: if an argument has the wrong type or range.
    :raises InvalidCatalogueError: if there is no such language.

    >>> from halfpint import text
    >>> print(text.reference_card(rules=hp.Rules(gunfight_run=6)))
    Half-Pint Heroes: reference card
    ...
    - Gunfight: 6 hits in a row win the game at once. [+]
    ...
    """
    data, width = reference_data(rules=rules, lang=lang), check_width(width)
    paragraphs = [
        wrap(data.title, width),
        *(list(_section(section, lang, width)) for section in data.sections),
        [
            line
            for note in data.footnotes
            for line in wrap_hanging(f"[{note.mark}] ", note.text, width)
        ],
    ]
    return "\n\n".join(map("\n".join, paragraphs))


def _section(section: ReferenceSection, lang: Language, width: int) -> Iterator[str]:
    yield from wrap(marked(section.title, section.mark), width)
    yield from _examples([line for line in section.lines if line.cards], width)
    for line in section.lines:
        if line.sticker:
            sticker = phrase("sticker.described", sticker=line.text, effect=line.detail, lang=lang)
            yield from wrap_hanging(f"  {line.min_prediction}+  ", sticker, width)
        elif not line.cards:
            yield from wrap_hanging("- ", marked(line.text, line.mark), width)


def _examples(lines: list[ReferenceLine], width: int) -> Iterator[str]:
    """In three columns if they fit."""
    rows = [[line.text, " ".join(line.cards), line.detail] for line in lines]
    widths = column_widths(rows)
    for kind, cards, detail in rows:
        if table_width(widths) + 2 <= width:
            yield "  " + table_row([kind, cards, detail], widths, "<<<")
        else:
            yield from wrap_hanging("  ", f"{kind}: {detail}", width)
            yield from wrap_hanging("    ", cards, width)
