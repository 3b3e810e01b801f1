"""Cards: a glass that is as full as the value is high, and a symbol for each colour."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple, assert_never

import halfpint as hp
from halfpint import MAX_VALUE
from halfpint._checks import check_placements, check_type, read_card
from halfpint.svg._drawing import (
    BRASS,
    CHALK,
    FAINT_INK,
    FELT,
    INK,
    PAPER,
    at,
    box,
    element,
    ground,
    label,
    picture,
    stroke,
    tooltip,
)
from halfpint.text import Language
from halfpint.text._speaker import Speaker

WIDTH, HEIGHT = 100, 140
STEP = WIDTH + 8


class _Look(NamedTuple):
    paint: str
    #: Dark enough for figures on paper.
    ink: str
    #: A path within 10 of the origin.
    symbol: str


_LOOKS = {
    hp.Colour.RED: _Look("#d8402f", "#b92b1c", "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0z"),
    hp.Colour.YELLOW: _Look(
        "#f5b81c",
        "#8f6400",
        "M0-10 2.9-3.4 10-2.7 4.7 2.1 6.2 9.1 0 5.5-6.2 9.1-4.7 2.1-10-2.7-2.9-3.4z",
    ),
    hp.Colour.GREEN: _Look("#3a9d52", "#1f7337", "M0-9 10 8.5h-20z"),
    hp.Colour.BLUE: _Look("#3580d6", "#1c5fb0", "M0-10.5 9 0 0 10.5-9 0z"),
    hp.Colour.BLACK: _Look("#35312e", INK, "M-8-8h16v16h-16z"),
}
_STICKER_PLACES = ((74, 108), (27, 98), (74, 72), (27, 63))


def card(
    card: hp.Card | str, *, stickers: Iterable[hp.Placement] = (), lang: Language = "en"
) -> str:
    """A card, 100 by 140. It shows the face that its stickers give it, and the stickers.

    The printed card, which moves go by, stays in the bottom corner.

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
    """A combination's cards above the name of its kind.

    >>> from halfpint import svg
    >>> svg.combination(hp.Combination("7R 7G"), lang="de")
    '<svg ...><title>Paar (7R 7G)</title>...</svg>'
    """
    say = Speaker(lang)
    cards = check_type(combination, hp.Combination, "combination").cards
    width, height = len(cards) * STEP + 20, HEIGHT + 54
    kind = say.term(combination.kind)
    return picture(
        width,
        height,
        say.combination(combination),
        ground(width, height, FELT),
        at(14, 14, spread(say, cards, combination.stickers)),
        label(width / 2, height - 15, kind, 16, CHALK, room=width - 16, anchor="middle", cut=False),
        language=say.catalogue.language,
    )


def spread(say: Speaker, cards: Iterable[hp.Card], stickers: Sequence[hp.Placement]) -> str:
    """Cards side by side, ``STEP`` apart."""
    return "".join(
        at(place * STEP, 0, tooltip(say.card(each, stickers)), _face(each, stickers))
        for place, each in enumerate(cards)
    )


def small_card(say: Speaker, card: hp.Card, stickers: Sequence[hp.Placement], fill: str) -> str:
    """A card of 30 by 42, with a dot for any stickers."""
    face = hp.card_face(card, stickers=stickers)
    stickered = any(placed.card == card for placed in stickers)
    return "".join(
        [
            tooltip(say.card(card, stickers)),
            box(0, 0, 30, 42, fill, rx=4),
            label(15, 19, str(face.value), 17, _ink(face), room=28, anchor="middle", bold=True),
            at(15, 31, _symbol(face.colour), scale=0.7),
            element("circle", cx=28, cy=38, r=5, fill=BRASS, stroke=INK) if stickered else "",
        ]
    )


def _face(card: hp.Card, stickers: Sequence[hp.Placement]) -> str:
    face = hp.card_face(card, stickers=stickers)
    effects = [placed.sticker.effect for placed in stickers if placed.card == card]
    frame = box(5, 5, WIDTH - 10, HEIGHT - 10, "none", rx=6, stroke=_paint(face), stroke_width=1.5)
    return "".join(
        [
            ground(WIDTH, HEIGHT, PAPER),
            frame,
            label(11, 41, str(face.value), 38, _ink(face), room=56, bold=True),
            at(76, 26, _symbol(face.colour), scale=1.3),
            _glass(face),
            label(10, 130, str(card), 12, FAINT_INK, room=34, bold=bool(effects)),
            _stickers(effects),
        ]
    )


def _ink(face: hp.Face) -> str:
    return INK if face.colour is None else _LOOKS[face.colour].ink


def _paint(face: hp.Face) -> str:
    return "#b07cc6" if face.colour is None else _LOOKS[face.colour].paint


def _symbol(colour: hp.Colour | None) -> str:
    if colour is None:
        # Any colour: all five symbols in a ring.
        return "".join(
            at(0, 0, at(0, -7, _symbol(each), scale=0.4), turn=72 * each) for each in hp.Colour
        )
    look = _LOOKS[colour]
    return element("path", d=look.symbol, fill=look.paint, stroke=look.ink, stroke_linejoin="round")


def _glass(face: hp.Face) -> str:
    """Drawn upward from the middle of its base; the sides lean out by 1 in 10."""
    level = 6 + 50 * face.value / MAX_VALUE
    half = 15 + level / 10
    drink = f"M-15 0h30L{half:.1f} {-level:.1f}H{-half:.1f}z"
    return at(
        52,
        117,
        element("path", d="M-15 0h30l6.5-65h-43z", fill="#fff"),
        element("path", d=drink, fill=_paint(face)),
        box(-half, -level - 5, 2 * half, 6, "#f6e7c1", rx=2),
        stroke("M-10-7l-4-42", "#ffffff88", 2.5),
        stroke("M-15 0h30l6.5-65h-43zM-14 3h28", INK, 2),
    )


def _stickers(effects: Sequence[hp.Effect]) -> str:
    emblems = [_emblem(effect) for effect in effects[-len(_STICKER_PLACES) :]]
    if len(effects) > len(emblems):
        emblems[0] = _figure("…")
    disc = element("circle", r=16, fill=BRASS, stroke=INK) + element("circle", r=13, fill="#fff")
    return "".join(
        at(x, y, disc, emblem) for (x, y), emblem in zip(_STICKER_PLACES, emblems, strict=False)
    )


def _figure(words: str, fill: str = INK) -> str:
    return label(0, 4.5, words, 13, fill, room=23, anchor="middle", bold=True, cut=False)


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
            return element("circle", r=13, fill=INK) + _figure(f"{points:+}", BRASS)
    assert_never(effect)
