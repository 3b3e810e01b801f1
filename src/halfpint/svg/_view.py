"""A view, or a game with all hands open: the table, a tile for each seat, and the hands."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import halfpint as hp
from halfpint import text
from halfpint._words.board import Board, board_of_game, board_of_view
from halfpint._words.layout import split_evenly
from halfpint.svg import _cards
from halfpint.svg._drawing import (
    BRASS,
    CHALK,
    FAINT_CHALK,
    FELT,
    LIGHT_FELT,
    Stack,
    at,
    box,
    element,
    label,
    room_in,
    tooltip,
)

_GAP, _PADDING, _NARROWEST_TILE = 8, 10, 320
_LARGEST_SCALE = 0.8


def view(
    view: hp.View,
    *,
    names: Iterable[str] | None = None,
    lang: text.Language = "en",
    width: int = 720,
) -> str:
    """What a seat or a spectator sees now. Between tricks it shows the last one.

    :param view: The view.
    :param names: A name for each seat.
    :param lang: The language.
    :param width: The width in pixels, from 320. The layout changes, not the size of the text.
    :returns: The picture.
    :raises InvalidArgumentError: if an argument has the wrong type, length or range.
    :raises InvalidCatalogueError: if there is no such language.

    >>> from halfpint import svg
    >>> svg.view(hp.view_for(hp.new_game(4, seed=7), 0))
    '<svg ...><title>Round 1 of 10: predicting</title>...</svg>'
    """
    board = board_of_view(view, names, lang)
    return _picture(board, width, text.view(view, names=board.say.names, lang=lang, width=200))


def game(
    game: hp.Game | hp.RoundState,
    *,
    names: Iterable[str] | None = None,
    lang: text.Language = "en",
    width: int = 720,
) -> str:
    """A game or a round's state with every hand and sealed move open. It is not for a player.

    :param game: The game or the state.
    :param names: A name for each seat.
    :param lang: The language.
    :param width: The width in pixels, as in :func:`view`.
    :returns: The picture.
    :raises InvalidArgumentError: if an argument has the wrong type, length or range.
    :raises InvalidCatalogueError: if there is no such language.

    >>> from halfpint import svg
    >>> svg.game(hp.RoundState("9G", ["7R 7G", "9B"], leader=0))
    '<svg ...><title>A round in play</title>...</svg>'
    """
    board = board_of_game(game, names, lang)
    return _picture(board, width, text.game(game, names=board.say.names, lang=lang, width=200))


def _picture(board: Board, width: int, description: str) -> str:
    say, stack = board.say, Stack(room_in(width))
    stack.write(board.title, 18, CHALK, bold=True)
    for note in board.notes:
        stack.write(note, 14, BRASS)
    _add_cards(stack, board, say("view.table"), board.position.table)
    stack.skip(_GAP)
    _add_seats(stack, board)
    if board.viewer is not None and board.viewer in board.hands:
        title = say("view.hand", name=say.name(board.viewer))
        _add_cards(stack, board, title, board.hands[board.viewer])
    on_show = [board.position.table, *board.hands.values(), *(play.cards for play in _plays(board))]
    for note in _cards.sticker_notes(
        say, {c for cards in on_show for c in cards}, board.position.stickers
    ):
        stack.write(note, 13, BRASS)
    return stack.framed(FELT, board.title, language=say.catalogue.language, description=description)


def _plays(board: Board) -> Sequence[hp.TrickPlay]:
    return board.last_trick.plays if board.last_trick else board.position.trick


def _add_cards(stack: Stack, board: Board, title: str, cards: Sequence[hp.Card]) -> None:
    if not cards:
        return
    stack.skip(2)
    stack.write(title, 13, FAINT_CHALK)
    stack.skip(2)
    across = max(hp.MAX_TABLE, int(stack.room / (_LARGEST_SCALE * _cards.STEP)))
    scale = min(_LARGEST_SCALE, stack.room / (across * _cards.STEP))
    for places in split_evenly(len(cards), across):
        row = _cards.card_row(board.say, cards[places.start : places.stop], board.position.stickers)
        stack.add(at(0, 0, row, scale=scale), _cards.HEIGHT * scale + 5)


def _add_seats(stack: Stack, board: Board) -> None:
    players = len(board.say.names)
    rows = split_evenly(players, int(stack.room // _NARROWEST_TILE))
    step = (stack.room + _GAP) / len(rows[0])
    for seats in rows:
        tiles = [_tile(board, seat, step - _GAP - 2 * _PADDING) for seat in seats]
        height = max(tile.height for tile in tiles) + _PADDING + 4
        for place, (seat, tile) in enumerate(zip(seats, tiles, strict=True)):
            highlighted = seat in board.winners if board.winners else seat == board.viewer
            outline = BRASS if highlighted else "none"
            back = box(0, 0, step - _GAP, height, LIGHT_FELT, rx=8, stroke=outline)
            stack.add(at(place * step, 0, back, at(_PADDING, 7, str(tile))), 0)
        stack.skip(height + _GAP)


def _tile(board: Board, seat: int, room: float) -> Stack:
    say, tile = board.say, Stack(room)
    tile.add(_name(board, seat, room), 21)
    tile.add(_figures(board, seat, room), 38)
    if (against := board.position.bets[seat]) is not None:
        tile.write(f"{say('view.bet')}: {say.name(against)}", 13, FAINT_CHALK)
    if sticker := board.chosen_stickers[seat]:
        tile.write(say.sticker(sticker), 13, FAINT_CHALK)
    if seat in board.hands and seat != board.viewer:
        tile.write(say("view.held"), 13, CHALK)
        hand = _cards.small_cards(say, board.hands[seat], board.position.stickers)
        tile.add(at(0, 2, hand), _cards.SMALL_HEIGHT + 6)
    for play in _plays(board):
        if play.seat == seat:
            _add_play(tile, board, play)
    return tile


def _name(board: Board, seat: int, room: float) -> str:
    say, parts, x = board.say, [], 0
    if seat in board.to_act:
        arrow = element("path", tooltip(say("view.to_act")), d="M0 3l10 7-10 7z", fill=BRASS)
        parts, x = [arrow], 16
    if seat == board.dealer:
        parts.append(label(room, 15, say("view.dealer"), 13, FAINT_CHALK, room=60, anchor="end"))
        room -= 64
    ink = BRASS if seat in board.winners else CHALK
    return "".join([*parts, label(x, 15, say.name(seat), 15, ink, room=room - x, bold=True)])


def _figures(board: Board, seat: int, room: float) -> str:
    step = room / len(board.figures)
    return "".join(
        label(place * step, 13, heading, 12, FAINT_CHALK, room=step - 4, cut=False)
        + label(place * step, 32, by_seat[seat], 17, CHALK, room=step - 4, cut=False)
        for place, (heading, *by_seat) in enumerate(board.figures)
    )


def _add_play(tile: Stack, board: Board, play: hp.TrickPlay) -> None:
    say, last = board.say, board.last_trick
    best = play.seat == (last.winner if last else board.position.winning_seat)
    when = say("view.last_trick" if last else "view.trick")
    caption = f"{when}: {say.term(play.combination.kind)}"
    tile.write(caption, 13, BRASS if best else CHALK, bold=best)
    cards = _cards.small_cards(say, play.cards, play.combination.stickers, play.table_cards)
    tile.add(at(0, 2, cards), _cards.SMALL_HEIGHT + 6)
