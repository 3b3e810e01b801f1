"""The reference card as text for a fixed-width font."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

import halfpint as hp
from halfpint import DEFAULT_RULES
from halfpint._words.catalogue import Language, phrase
from halfpint._words.layout import check_width, fits, marked, table, wrap, wrap_hanging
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
    sections = [_section(section, lang, width) for section in data.sections]
    notes = (wrap_hanging(f"[{note.mark}] ", note.text, width) for note in data.footnotes)
    return "\n\n".join(map("\n".join, [wrap(data.title, width), *sections, chain(*notes)]))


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
    if fits(columns := table(rows, "<<<"), width - 2):
        yield from (f"  {line}" for line in columns)
        return
    for kind, cards, detail in rows:
        yield from wrap_hanging("  ", f"{kind}: {detail}", width)
        yield from wrap_hanging("    ", cards, width)
