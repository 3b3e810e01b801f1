"""Whether it is a seat's moment for a move. These checks need only what everyone knows."""

from halfpint._core.basics.actions import Action, Bet, PlaceSticker, Play, Predict, SkipSticker
from halfpint._core.checks import MAX_COUNT, check_number, wrong_type
from halfpint._core.errors import (
    AlreadyActedError,
    GameOverError,
    HalfPintError,
    StaleTurnError,
    WrongPhaseError,
)
from halfpint._core.seats import no_such_seat
from halfpint._match.state.attributes import GameOrView
from halfpint._match.state.public import Phase

_PHASE_OF = {
    Predict: Phase.PREDICTING,
    PlaceSticker: Phase.STICKERING,
    SkipSticker: Phase.STICKERING,
    Bet: Phase.BETTING,
    Play: Phase.PLAYING,
}


def check_may_move(game: GameOrView, action: Action, turn: int | None) -> None:
    """The guards, in the order of precedence that the manual gives."""
    kind = type(action)
    if kind is Play and turn is None and action.seat == game._progress.to_play:
        return  # It is this seat's turn to play, so every check below would pass.
    if kind not in _PHASE_OF:
        raise wrong_type(action, "Action", "action")
    if turn is not None:
        turn = check_number(turn, "turn", 0, MAX_COUNT)
    if game._past.pad.result is not None:
        raise out_of_phase(game, _PHASE_OF[kind])
    if turn is not None and turn != game.turn:
        raise StaleTurnError("stale", turn=turn, current=game.turn)
    seat = action.seat
    if seat >= game._past.pad.players:
        raise no_such_seat(seat, game.players)
    if game._board.phase is not _PHASE_OF[kind]:
        raise out_of_phase(game, _PHASE_OF[kind])
    if kind is Play:
        if seat != game._progress.to_play:
            raise game._progress.out_of_turn(seat)
    elif seat not in game._waiting:
        raise AlreadyActedError("twice", seat=seat)


def out_of_phase(game: GameOrView, needed: Phase) -> HalfPintError:
    if game.phase is Phase.OVER:
        return GameOverError("over", round=game.round)
    return WrongPhaseError("phase", phase=game.phase, needed=needed)
