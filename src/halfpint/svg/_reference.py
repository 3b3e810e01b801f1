"""The reference card."""

from __future__ import annotations

import halfpint as hp
from halfpint import DEFAULT_RULES, text
from halfpint._words.layout import marked
from halfpint._words.speaker import Speaker
from halfpint.svg._cards import SMALL_HEIGHT, SMALL_STEP, small_cards
from halfpint.svg._drawing import FAINT_INK, INK, PAPER, Stack, at, room_in

_EXAMPLE_WIDTH = 5 * SMALL_STEP + 4


def reference_card(
    *, rules: hp.Rules = DEFAULT_RULES, lang: text.Language = "en", width: int = 720
) -> str:
    """All that is needed to play, as in :func:`halfpint.text.reference_card`.

    :param rules: The rules.
    :param lang: The language.
    :param width: The width in pixels, from 320.
    :returns: The picture.
    :raises InvalidArgumentError: if an argument has the wrong type or range.
    :raises InvalidCatalogueError: if there is no such language.

    >>> from halfpint import svg
    >>> svg.reference_card()
    '<svg ...><title>Half-Pint Heroes: reference card</title>...</svg>'
    """
    data, say = text.reference_data(rules=rules, lang=lang), Speaker(lang)
    stack = Stack(room_in(width))
    stack.write(data.title, 18, INK, bold=True)
    for section in data.sections:
        stack.skip(8)
        stack.write(marked(section.title, section.mark), 15, INK, bold=True)
        for line in section.lines:
            stack.skip(5)
            _add_line(stack, say, line)
    stack.skip(10)
    for note in data.footnotes:
        stack.write(f"[{note.mark}] {note.text}", 12, FAINT_INK)
    description = text.reference_card(rules=rules, lang=lang, width=10_000)
    return stack.framed(PAPER, data.title, language=say.catalogue.language, description=description)


def _add_line(stack: Stack, say: Speaker, line: text.ReferenceLine) -> None:
    if line.cards:
        words = Stack(stack.room - _EXAMPLE_WIDTH)
        words.write(line.text, 13, INK, bold=True)
        words.write(line.detail, 12, FAINT_INK)
        cards = small_cards(say, hp.parse_cards(" ".join(line.cards)))
        stack.add(cards + at(_EXAMPLE_WIDTH, 0, str(words)), max(SMALL_HEIGHT, words.height))
    elif line.sticker:
        sticker = say("sticker.described", sticker=line.text, effect=line.detail)
        stack.write(f"{line.min_prediction}+ {sticker}", 13, INK)
    else:
        stack.write(marked(line.text, line.mark), 13, INK)
