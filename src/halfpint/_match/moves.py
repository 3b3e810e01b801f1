"""Listing the legal moves, and checking and making one."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from halfpint._core.checks import MAX_COUNT, check_number, check_type, wrong_type
from halfpint._core.errors import AlreadyActedError, StaleTurnError, WrongSeatError
from halfpint._core.seats import check_seat
from halfpint._match.actions import Action, Bet, PlaceSticker, Play, Predict, SkipSticker
from halfpint._match.game import Game
from halfpint._match.playing import apply_play
from halfpint._match.rounds import out_of_phase
from halfpint._match.sealed import (
    BETS,
    PREDICTIONS,
    apply_bet,
    apply_placement,
    legal_stickers_of,
    seal,
)
from halfpint._match.state import Phase

# Looking a member up on its enum is slow enough to show in a profile.
_PLAYING, _PREDICTING, _BETTING = Phase.PLAYING, Phase.PREDICTING, Phase.BETTING

_MOVES: dict[type, tuple[Phase, Callable[[Game, Any], Game]]] = {
    Predict: (Phase.PREDICTING, seal),
    PlaceSticker: (Phase.STICKERING, apply_placement),
    SkipSticker: (Phase.STICKERING, seal),
    Bet: (Phase.BETTING, apply_bet),
    Play: (Phase.PLAYING, apply_play),
}


def legal_actions(game: Game, seat: int) -> tuple[Action, ...]:
    """The moves that a seat may make now; none if it is not to act.

    Predictions and bets are ascending, and plays are in the order of :func:`legal_plays`.
    Skipping a sticker comes first, then placing each by sheet order and card index.

    >>> hp.legal_actions(hp.new_game(4, seed=7), 2)[:2]
    (Predict(seat=2, tricks=0), Predict(seat=2, tricks=1))
    """
    if type(game) is not Game or type(seat) is not int or seat not in game._to_act:
        seat = check_seat(seat, check_type(game, Game, "game").players)
        if seat not in game.to_act:
            return ()
    phase = game._phase
    if phase is _PLAYING:
        return game._playable[seat]
    if phase is _PREDICTING:
        return PREDICTIONS[seat]
    if phase is _BETTING:
        return BETS[game._setting.players][seat]
    return legal_stickers_of(game, seat)


def apply(game: Game, action: Action, *, turn: int | None = None) -> Game:
    """The game after a move, which is always checked.

    A finished trick or round is scored, and the next round is dealt. A server passes the
    ``turn`` that its client saw, so that a late retry is refused instead of becoming a later move.

    >>> game = hp.apply(hp.new_game(4, seed=7), hp.Predict(2, 1), turn=0)
    >>> game.to_act
    (0, 1, 3)
    """
    if type(game) is not Game:
        raise wrong_type(game, "Game", "game")
    try:
        phase, make = _MOVES[type(action)]
    except KeyError:
        raise wrong_type(action, "Action", "action") from None
    if turn is not None:
        turn = check_number(turn, "turn", 0, MAX_COUNT)
        if turn != game._turn and game.result is None:
            raise StaleTurnError("stale", turn=turn, current=game._turn)
    if game._phase is phase and action.seat in game._to_act:
        return make(game, action)
    if game.result is None:
        check_seat(action.seat, game.players)
    if game._phase is not phase:
        raise out_of_phase(game, phase)
    if phase is _PLAYING:
        raise WrongSeatError("seat", seat=action.seat, expected=game._to_act[0])
    raise AlreadyActedError("twice", seat=action.seat)
