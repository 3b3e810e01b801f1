"""Cards: a glass that is as full as the value is high, and a symbol for each colour."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple, assert_never

import halfpint as hp
from halfpint import MAX_VALUE
from halfpint._checks import check_placements, check_type, read_card
from halfpint._words.speaker import Speaker
from halfpint.svg._drawing import (
    BRASS,
    CHALK,
    EDGE,
    FAINT_INK,
    FELT,
    INK,
    PAPER,
    Stack,
    at,
    background,
    box,
    element,
    label,
    picture,
    stroke,
    tooltip,
)
from halfpint.text import Language

WIDTH, HEIGHT = 100, 140
_GAP = 8
STEP = WIDTH + _GAP
SMALL_HEIGHT, SMALL_STEP = 50, 38
_NARROWEST_NOTE = 200
_TABLE_CARD = "#cfdcd3"


class _Style(NamedTuple):
    paint: str
    #: Dark enough for figures on paper.
    ink: str
    #: A path within 10 of the origin.
    symbol: str


_STYLES = {
    hp.Colour.RED: _Style("#d8402f", "#b92b1c", "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0z"),
    hp.Colour.YELLOW: _Style(
        "#f5b81c",
        "#8f6400",
        "M0-10 2.9-3.4 10-2.7 4.7 2.1 6.2 9.1 0 5.5-6.2 9.1-4.7 2.1-10-2.7-2.9-3.4z",
    ),
    hp.Colour.GREEN: _Style("#3a9d52", "#1f7337", "M0-9 10 8.5h-20z"),
    hp.Colour.BLUE: _Style("#3580d6", "#1c5fb0", "M0-10.5 9 0 0 10.5-9 0z"),
    hp.Colour.BLACK: _Style("#35312e", INK, "M-8-8h16v16h-16z"),
}
_STICKER_PLACES = ((76, 106), (26, 97), (76, 70), (26, 63))


def card(
    card: hp.Card | str, *, stickers: Iterable[hp.Placement] = (), lang: Language = "en"
) -> str:
    """A card, 100 by 140. It shows the face that its stickers give it, and the stickers.

    The bottom corner still shows the printed card, which is the one to name in a move.

    :param card: The printed card.
    :param stickers: The stickers in force, oldest first.
    :param lang: The language of its title.
    :returns: The picture.
    :raises NotationError: if text is not one card.
    :raises InvalidCardError: if ``card`` is something else.
    :raises InvalidArgumentError: if another argument has the wrong type.
    :raises InvalidCatalogueError: if there is no such language.

    >>> from halfpint import svg
    >>> svg.card("7R")
    '<svg xmlns="http://www.w3.org/2000/svg" ...><title>red 7</title>...</svg>'
    """
    say, printed, placements = Speaker(lang), read_card(card), check_placements(stickers)
    title = say.card(printed, placements)
    return picture(
        WIDTH, HEIGHT, title, _face(printed, placements), language=say.catalogue.language
    )


def combination(combination: hp.Combination, *, lang: Language = "en") -> str:
    """A combination's cards above the name of its kind, and what their stickers do.

    :param combination: The combination.
    :param lang: The language.
    :returns: The picture.
    :raises InvalidArgumentError: if an argument has the wrong type.
    :raises InvalidCatalogueError: if there is no such language.

    >>> from halfpint import svg
    >>> svg.combination(hp.Combination("7R 7G"), lang="de")
    '<svg ...><title>Paar (7R 7G)</title>...</svg>'
    """
    say = Speaker(lang)
    cards = check_type(combination, hp.Combination, "combination").cards
    stack = Stack(max(len(cards) * STEP - _GAP, _NARROWEST_NOTE * bool(combination.stickers)))
    stack.add(card_row(say, cards, combination.stickers), HEIGHT + _GAP)
    kind = say.term(combination.kind)
    stack.add(label(0, 18, kind, 18, CHALK, room=stack.room, cut=False), 24)
    for note in sticker_notes(say, cards, combination.stickers):
        stack.write(note, 18 if len(cards) > 3 else 14, BRASS)
    return stack.framed(FELT, say.combination(combination), language=say.catalogue.language)


def sticker_notes(
    say: Speaker, cards: Collection[hp.Card], stickers: Sequence[hp.Placement]
) -> list[str]:
    """What the stickers on these cards do. A phone shows no tooltips."""
    return [say.placement(placed, stickers) for placed in stickers if placed.card in cards]


def card_row(say: Speaker, cards: Iterable[hp.Card], stickers: Sequence[hp.Placement]) -> str:
    """Cards side by side, ``STEP`` apart."""
    return "".join(
        at(place * STEP, 0, tooltip(say.card(each, stickers)), _face(each, stickers))
        for place, each in enumerate(cards)
    )


def small_cards(
    say: Speaker,
    cards: Sequence[hp.Card],
    stickers: Sequence[hp.Placement] = (),
    table_cards: Sequence[hp.Card] = (),
) -> str:
    """Cards side by side, ``SMALL_STEP`` apart, and then any table cards in grey."""
    fills = [PAPER] * len(cards) + [_TABLE_CARD] * len(table_cards)
    return "".join(
        at(place * SMALL_STEP, 0, _small_card(say, each, stickers, fills[place]))
        for place, each in enumerate((*cards, *table_cards))
    )


def _small_card(say: Speaker, card: hp.Card, stickers: Sequence[hp.Placement], fill: str) -> str:
    """Its newest sticker takes the symbol's place, and the symbol moves aside."""
    face = hp.card_face(card, stickers=stickers)
    effects = [placed.sticker.effect for placed in stickers if placed.card == card]
    symbol = _symbol(face.colour)
    below = at(17, 35, symbol, scale=0.8)
    if effects:
        below = at(7, 28, symbol, scale=0.5) + at(22, 38, _disc(_emblem(effects[-1])), scale=0.75)
    back = box(0, 0, 34, SMALL_HEIGHT, fill, rx=4, stroke=EDGE)
    value = label(17, 20, str(face.value), 19, _ink(face), room=30, anchor="middle", bold=True)
    return tooltip(say.card(card, stickers)) + back + value + below


def _face(card: hp.Card, stickers: Sequence[hp.Placement]) -> str:
    face = hp.card_face(card, stickers=stickers)
    effects = [placed.sticker.effect for placed in stickers if placed.card == card]
    frame = box(5, 5, WIDTH - 10, HEIGHT - 10, "none", rx=6, stroke=_paint(face), stroke_width=1.5)
    return "".join(
        [
            background(WIDTH, HEIGHT, PAPER),
            frame,
            label(10, 41, str(face.value), 36, _ink(face), room=53, bold=True),
            at(76, 26, _symbol(face.colour), scale=1.3),
            _glass(face),
            label(10, 130, str(card), 18, FAINT_INK, room=48, bold=bool(effects)),
            _stickers(effects),
        ]
    )


def _ink(face: hp.Face) -> str:
    return INK if face.colour is None else _STYLES[face.colour].ink


def _paint(face: hp.Face) -> str:
    return "#b07cc6" if face.colour is None else _STYLES[face.colour].paint


def _symbol(colour: hp.Colour | None) -> str:
    if colour is None:
        # Any colour: all five symbols in a ring.
        return "".join(
            at(0, 0, at(0, -7, _symbol(each), scale=0.4), turn=72 * each) for each in hp.Colour
        )
    style = _STYLES[colour]
    return element(
        "path", d=style.symbol, fill=style.paint, stroke=style.ink, stroke_linejoin="round"
    )


def _glass(face: hp.Face) -> str:
    """Drawn upward from the middle of its base; the sides lean out by 1 in 10."""
    level = 6 + 48 * face.value / MAX_VALUE
    half = 15 + level / 10
    drink = f"M-15 0h30L{half:.1f} {-level:.1f}H{-half:.1f}z"
    return at(
        52,
        111,
        element("path", d="M-15 0h30l6.2-62h-42.4z", fill="#fff"),
        element("path", d=drink, fill=_paint(face)),
        box(-half, -level - 5, 2 * half, 6, "#f6e7c1", rx=2),
        stroke("M-10-7l-4-42", "#ffffff88", 2.5),
        stroke("M-15 0h30l6.2-62h-42.4zM-14 3h28", INK, 2),
    )


def _stickers(effects: Sequence[hp.Effect]) -> str:
    emblems = [_emblem(effect) for effect in effects[-len(_STICKER_PLACES) :]]
    if len(effects) > len(emblems):
        emblems[0] = _figure("…")
    return "".join(
        at(x, y, _disc(emblem)) for (x, y), emblem in zip(_STICKER_PLACES, emblems, strict=False)
    )


def _disc(emblem: str) -> str:
    rim = element("circle", r=17, fill=BRASS, stroke=INK)
    return rim + element("circle", r=14, fill="#fff") + emblem


def _figure(words: str, fill: str = INK) -> str:
    return label(0, 6.5, words, 18, fill, room=25, anchor="middle", bold=True, cut=False)


def _emblem(effect: hp.Effect) -> str:
    match effect:
        case hp.ShiftValue(by):
            return _figure(f"{by:+}")
        case hp.SetValue(value):
            return _figure(f"={value}")
        case hp.SetColour(colour):
            return at(0, 0, _symbol(colour), scale=0.85)
        case hp.AnyColour():
            return _symbol(None)
        case hp.WinTies():
            return element("path", d="M-8 6-9-5-4 0 0-8 4 0 9-5 8 6z", fill=INK)
        case hp.RaiseKind():
            return stroke("M-6 0 0-6 6 0M-6 7 0 1 6 7", INK, 3)
        case hp.TrickPoints(points):
            # A dark coin, so that points are not mistaken for a change of value.
            return element("circle", r=14, fill=INK) + _figure(f"{points:+}", BRASS)
    assert_never(effect)
