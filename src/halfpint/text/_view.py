"""A view, or a game with all hands open, as text for a fixed-width font."""

from __future__ import annotations

from collections.abc import Iterable

import halfpint as hp
from halfpint._words.board import Board, board_of_game, board_of_view
from halfpint._words.catalogue import Language
from halfpint._words.layout import NAME_WIDTH, check_width, fits, shorten, table, wrap, wrap_hanging

_SHORTEST_NAME = 6


def view(
    view: hp.View, *, names: Iterable[str] | None = None, lang: Language = "en", width: int = 80
) -> str:
    """What a seat or a spectator sees now.

    :param view: The view.
    :param names: A name for each seat.
    :param lang: The language.
    :param width: The columns to fit into, from 20. The table of seats needs about 65.
    :returns: The lines.
    :raises InvalidArgumentError: if an argument has the wrong type, length or range.
    :raises InvalidCatalogueError: if there is no such language.

    >>> from halfpint import text
    >>> print(text.view(hp.view_for(hp.new_game(2, seed=7), 1)))
    Round 1 of 10: predicting
    Player             Predicts  Tricks  Cards  Points  Bets against
    Ursus Ale (deals)         -       0      7       0  -
    Corax Dark                -       0      7       0  -
    To move: Ursus Ale and Corax Dark
    Table: 3G
    Hand of Corax Dark: ...
    """
    return _as_text(board_of_view(view, names, lang), check_width(width))


def game(
    game: hp.Game | hp.RoundState,
    *,
    names: Iterable[str] | None = None,
    lang: Language = "en",
    width: int = 80,
) -> str:
    """A game or a round's state with every hand and sealed move open. It is not for a player.

    :param game: The game or the state.
    :param names: A name for each seat.
    :param lang: The language.
    :param width: The columns to fit into, as in :func:`view`.
    :returns: The lines.
    :raises InvalidArgumentError: if an argument has the wrong type, length or range.
    :raises InvalidCatalogueError: if there is no such language.

    >>> from halfpint import text
    >>> print(text.game(hp.RoundState("9G", ["7R 7G", "9B"], leader=0), names=["Ann", "Bo"]))
    A round in play
    Player  Predicts  Tricks  Cards  Bets against
    Ann            -       0      2  -
    Bo             -       0      1  -
    To move: Ann
    Table: 9G
    Hand of Ann: 7R 7G
    Hand of Bo: 9B
    """
    return _as_text(board_of_game(game, names, lang), check_width(width))


def _as_text(board: Board, width: int) -> str:
    say, position = board.say, board.position
    lines = [board.title, *_seats(board, width)]
    notes = list(board.notes)
    if board.to_act:
        notes.append(say("view.waiting", names=say.seats(board.to_act)))
    lines += [line for note in notes for line in wrap(note, width)]
    if position.winning_seat is not None:
        lines.append(f"{say('view.trick')}:")
        winning = say("view.winning", name=say.name(position.winning_seat))
        for sentence in (*map(say.played, position.trick), winning):
            lines += wrap_hanging("  ", sentence, width)
    if position.table:
        lines += wrap(f"{say('view.table')}: {say.cards(position.table, position.stickers)}", width)
    for seat, hand in board.hands.items():
        label = say("view.hand", name=say.name(seat))
        lines += wrap(f"{label}: {say.cards(hand, position.stickers)}", width)
    return "\n".join(lines)


def _seats(board: Board, width: int) -> list[str]:
    """With the names cut until the table fits."""
    say = board.say
    dealer = f" ({say('view.dealer')})"
    for room in range(NAME_WIDTH, _SHORTEST_NAME - 1, -1):
        names = [shorten(name, room) for name in say.names]
        players = [name + dealer * (seat == board.dealer) for seat, name in enumerate(names)]
        bets = ["-" if against is None else names[against] for against in board.position.bets]
        columns = [say("view.player"), *players], *board.figures, [say("view.bet"), *bets]
        lines = table(list(zip(*columns, strict=True)), f"<{'>' * len(board.figures)}<")
        if fits(lines, width):
            break
    return lines
