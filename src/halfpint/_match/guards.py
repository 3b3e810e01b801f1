"""Whether it is a seat's moment for a move. These checks need only what everyone knows."""

from __future__ import annotations

from halfpint._core.actions import Action, Bet, PlaceSticker, Play, Predict, SkipSticker
from halfpint._core.checks import MAX_COUNT, check_number, wrong_type
from halfpint._core.errors import AlreadyActedError, GameOverError, StaleTurnError, WrongPhaseError
from halfpint._core.seats import check_seat
from halfpint._match.common_attributes import GameOrView
from halfpint._match.public_parts import Phase

_PHASE_OF = {
    Predict: Phase.PREDICTING,
    PlaceSticker: Phase.STICKERING,
    SkipSticker: Phase.STICKERING,
    Bet: Phase.BETTING,
    Play: Phase.PLAYING,
}


def check_moment(game: GameOrView, action: Action, turn: int | None) -> None:
    """The guards, in the order of precedence that the manual gives."""
    if type(action) not in _PHASE_OF:
        raise wrong_type(action, "Action", "action")
    if turn is not None:
        turn = check_number(turn, "turn", 0, MAX_COUNT)
    check_not_over(game)
    if turn is not None and turn != game.turn:
        raise StaleTurnError("stale", turn=turn, current=game.turn)
    check_seat(action.seat, game._setting.players)
    check_phase(game, _PHASE_OF[type(action)])
    if type(action) is Play:
        game._progress.check_to_play(action.seat)
    elif action.seat not in game._board.waiting:
        raise AlreadyActedError("twice", seat=action.seat)


def check_not_over(game: GameOrView) -> None:
    if game._setting.pad.result is not None:
        raise GameOverError("over", round=game.round)


def check_phase(game: GameOrView, needed: Phase) -> None:
    if game._board.phase is not needed:
        raise WrongPhaseError("phase", phase=game.phase, needed=needed)
