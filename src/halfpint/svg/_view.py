"""A view: the table, a row for each seat, and the viewer's hand."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

import halfpint as hp
from halfpint import text
from halfpint._checks import check_type
from halfpint.svg import _cards
from halfpint.svg._drawing import (
    BRASS,
    CHALK,
    FAINT_CHALK,
    FELT,
    LIGHT_FELT,
    PAPER,
    at,
    box,
    element,
    ground,
    label,
    picture,
    ruler,
)
from halfpint.text._layout import fold
from halfpint.text._speaker import Speaker
from halfpint.text._tables import seat_figures, view_notes, view_title

_WIDTH, _MARGIN, _ROW = 900, 20, 54
_ROOM = _WIDTH - 2 * _MARGIN
_CARD_SCALE = 0.8
_NAME_X, _FIGURES_X, _FIGURE_STEP, _BET_X, _TRICK_X = 42, 252, 56, 456, 616
_SMALL_STEP = 33
_TABLE_CARD = "#cfdcd3"


def view(view: hp.View, *, names: Iterable[str] | None = None, lang: text.Language = "en") -> str:
    """What a seat or a spectator sees now. Between tricks it shows the last one.

    >>> from halfpint import svg
    >>> svg.view(hp.view_for(hp.new_game(4, seed=7), 0))
    '<svg ...><title>Round 1 of 10: predicting</title>...</svg>'
    """
    say = Speaker(lang, names, check_type(view, hp.View, "view").players)
    parts: list[str] = []
    height: float = _MARGIN
    for section, size in _sections(say, view):
        parts.append(at(0, height, section))
        height += size
    height += _MARGIN / 2
    return picture(
        _WIDTH,
        height,
        view_title(say, view),
        ground(_WIDTH, height, FELT),
        *parts,
        language=say.catalogue.language,
        description=text.view(view, names=say.names, lang=lang, width=200),
    )


def _sections(say: Speaker, view: hp.View) -> Iterator[tuple[str, float]]:
    """Each part from top to bottom, with its height."""
    yield label(_MARGIN, 18, view_title(say, view), 22, CHALK, room=_ROOM, bold=True), 32
    for note in view_notes(say, view):
        for line in fold(note, _ROOM, ruler(15)):
            yield label(_MARGIN, 13, line, 15, BRASS, room=_ROOM), 22
    if view.table:
        yield _card_row(say, say("view.table"), view.table, view.stickers)
    last = view.tricks[-1] if view.tricks and not view.trick else None
    yield _headings(say, view), 26
    plays = {play.seat: play for play in (last.plays if last else view.trick)}
    for seat in range(view.players):
        row = _seat(say, view, seat)
        if seat in plays:
            row += _play(say, plays[seat], won=last is not None and last.winner == seat)
        yield row, _ROW + 4
    if view.seat is not None and view.hand:
        yield _card_row(say, say("view.hand", name=say.name(view.seat)), view.hand, view.stickers)


def _card_row(
    say: Speaker, title: str, cards: Sequence[hp.Card], stickers: Sequence[hp.Placement]
) -> tuple[str, float]:
    heading = label(_MARGIN, 18, title, 13, FAINT_CHALK, room=_ROOM)
    spread = at(_MARGIN, 26, _cards.spread(say, cards, stickers), scale=_CARD_SCALE)
    return heading + spread, 34 + _cards.HEIGHT * _CARD_SCALE


def _headings(say: Speaker, view: hp.View) -> str:
    figures = [
        label(x, 18, say(key), 12, FAINT_CHALK, room=_FIGURE_STEP - 2, anchor="middle", cut=False)
        for x, key in zip(range(_FIGURES_X, _BET_X, _FIGURE_STEP), seat_figures(view), strict=True)
    ]
    keys = {_NAME_X: "view.player", _BET_X: "view.bet"}
    if view.trick or view.tricks:
        keys[_TRICK_X] = "view.trick" if view.trick else "view.last_trick"
    others = [label(x, 18, say(key), 12, FAINT_CHALK, room=150) for x, key in keys.items()]
    return "".join(figures + others)


def _seat(say: Speaker, view: hp.View, seat: int) -> str:
    outline = BRASS if seat == view.seat else "none"
    parts = [box(_MARGIN, 0, _ROOM, _ROW, LIGHT_FELT, rx=8, stroke=outline)]
    remarks = say.series(_remarks(say, view, seat))
    room = _FIGURES_X - _NAME_X - _FIGURE_STEP / 2
    name_y = 24 if remarks else 32
    parts.append(label(_NAME_X, name_y, say.name(seat), 15, CHALK, room=room, bold=True))
    if remarks:
        parts.append(label(_NAME_X, 42, remarks, 12, FAINT_CHALK, room=room))
    if seat in view.to_act:
        parts.append(element("path", d="M27 20l9 7-9 7z", fill=BRASS))
    for column, by_seat in enumerate(seat_figures(view).values()):
        x, room = _FIGURES_X + column * _FIGURE_STEP, _FIGURE_STEP - 6
        parts.append(label(x, 33, by_seat[seat], 18, CHALK, room=room, anchor="middle", cut=False))
    against = view.bets[seat]
    bet = "-" if against is None else say.name(against)
    parts.append(label(_BET_X, 32, bet, 13, CHALK, room=_TRICK_X - _BET_X - 8))
    return "".join(parts)


def _remarks(say: Speaker, view: hp.View, seat: int) -> Iterator[str]:
    if seat in view.to_act:
        yield say("view.to_act")
    if seat == view.dealer:
        yield say("view.dealer")
    if sticker := view.chosen_stickers[seat]:
        yield say.sticker_name(sticker.id)


def _play(say: Speaker, play: hp.TrickPlay, *, won: bool) -> str:
    cards = [(card, PAPER) for card in play.cards]
    cards += [(card, _TABLE_CARD) for card in play.table_cards]
    parts = [
        at(place * _SMALL_STEP, 6, _cards.small_card(say, card, play.combination.stickers, fill))
        for place, (card, fill) in enumerate(cards)
    ]
    x = len(cards) * _SMALL_STEP + 4
    kind, room = say.term(play.combination.kind), _WIDTH - _MARGIN - _TRICK_X - x - 6
    parts.append(label(x, 32, kind, 13, BRASS if won else CHALK, room=room, bold=won, cut=False))
    return at(_TRICK_X, 0, *parts)
