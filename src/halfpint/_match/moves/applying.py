"""The two calls that play a game: list a seat's moves, and make one."""

from __future__ import annotations

from typing import cast

from halfpint._core.basics.actions import Action, Play
from halfpint._core.checks import check_type, wrong_type
from halfpint._core.seats import check_seat, no_such_seat
from halfpint._core.tricks.setup import RoundSetup
from halfpint._match.moves.guards import check_may_move
from halfpint._match.moves.playing import make_play
from halfpint._match.moves.sealed import check_sealed, legal_sealed_moves, seal
from halfpint._match.state.game import Game


def legal_actions(game: Game, seat: int) -> tuple[Action, ...]:
    """The moves that a seat may make now.

    Predictions and bets are ascending, and plays are in the order of :func:`legal_plays`.
    Skipping a sticker comes first, then placing each by sheet order and card index.

    :param game: Any game.
    :param seat: The seat that asks.
    :returns: The moves, ready for :func:`apply`; none if the seat is not to act.
    :raises InvalidArgumentError: The game is no :class:`Game`.
    :raises InvalidSeatError: It has no such seat.

    >>> hp.legal_actions(hp.new_game(4, seed=7), 2)[:2]
    (Predict(seat=2, tricks=0), Predict(seat=2, tricks=1))
    """
    if type(game) is not Game or type(seat) is not int:
        seat = check_seat(seat, check_type(game, Game, "game").players)
    if seat == game._progress.to_play and game._setup is not None:
        return game._setup.legal_actions(seat, game._progress.played)
    if seat in game._waiting:
        return legal_sealed_moves(game, seat)
    if seat not in range(game.players):
        raise no_such_seat(seat, game.players)
    return ()


def apply(game: Game, action: Action, *, turn: int | None = None) -> Game:
    """Check a move and make it. A finished trick or round is scored, and the next round dealt.

    The errors are listed in their :ref:`order of precedence <precedence>`.

    :param game: The game so far, which stays as it is.
    :param action: The move, which names its seat.
    :param turn: The :attr:`~Game.turn` that the mover saw, so that a late retry is refused.
    :returns: The game after the move.
    :raises InvalidArgumentError: An argument is of the wrong type, or the turn is out of range.
    :raises GameOverError: The game has ended.
    :raises StaleTurnError: The game is at another turn.
    :raises InvalidSeatError: The game has no such seat, to move or to bet against.
    :raises WrongPhaseError: The move belongs to another phase.
    :raises WrongSeatError, AlreadyActedError: The seat is not to act.
    :raises SelfBetError: A bet is against the seat itself.
    :raises UnknownStickerError, StickerUsedError, StickerLockedError: It may not use that sticker.
    :raises CardNotHeldError, TableCardsError, NoCombinationError: It may not use those cards.

    >>> game = hp.apply(hp.new_game(4, seed=7), hp.Predict(2, 1), turn=0)
    >>> game.to_act
    (0, 1, 3)
    """
    if type(game) is not Game:
        raise wrong_type(game, "Game", "game")
    check_may_move(game, action, turn)
    if type(action) is Play:
        return make_play(game, action, cast(RoundSetup, game._setup))
    check_sealed(game, action, game._secrets.dealt[action.seat])
    return seal(game, action)
