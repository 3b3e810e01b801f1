"""Sections P and H in a match: the moves that all seats make at once."""

from __future__ import annotations

from typing import Any

from halfpint._core.actions import Action, Bet, PlaceSticker, Predict, SkipSticker
from halfpint._core.cards import Mask, cards_in
from halfpint._core.errors import (
    CardNotHeldError,
    StickerLockedError,
    StickerUsedError,
    UnknownStickerError,
)
from halfpint._core.predicting import MAX_PREDICTION, check_bet
from halfpint._core.stickers import MAX_ID_LENGTH, Placement, Sticker
from halfpint._core.tuning import remembered
from halfpint._match.common_attributes import GameOrView
from halfpint._match.game import Game, Secrets, with_board_and_secrets
from halfpint._match.public_parts import Board, Phase, as_shown, stickers_of
from halfpint._match.trick_moves import start_play


def legal_sealed_moves(game: Game, seat: int) -> tuple[Action, ...]:
    if moves := _cardless_moves(game._board.phase, seat, game._setting.players):
        return moves
    return SkipSticker(seat), *(
        PlaceSticker(seat, sticker.id, card)
        for sticker in game._setting.sheets[seat]
        if _is_unlocked(sticker, game, seat)
        for card in cards_in(game._secrets.dealt[seat])
    )


@remembered(128)
def _cardless_moves(phase: Phase, seat: int, players: int) -> tuple[Action, ...]:
    if phase is Phase.PREDICTING:
        return tuple(Predict(seat, tricks) for tricks in range(MAX_PREDICTION + 1))
    if phase is Phase.BETTING:
        return tuple(Bet(seat, other) for other in range(players) if other != seat)
    return ()


def _is_unlocked(sticker: Sticker, game: GameOrView, seat: int) -> bool:
    """H12: by the seat's prediction of this round."""
    return sticker.min_prediction <= as_shown(game._board.predictions)[seat]


def check_sealed(game: GameOrView, action: Action, hand: Mask) -> None:
    """Whether a seat with this hand may make the move, given that it is its moment."""
    if type(action) is Bet:
        check_bet(action.seat, action.against, game._setting.players)
    elif type(action) is PlaceSticker:
        seat, sticker = action.seat, _unused_sticker(game, action)
        if not _is_unlocked(sticker, game, seat):
            needed, said = sticker.min_prediction, game.predictions[seat]
            raise StickerLockedError(
                "locked", seat=seat, sticker=sticker.id, needed=needed, tricks=said
            )
        if not action.card._bit & hand:
            raise CardNotHeldError("hand", seat=seat, card=action.card)


def _unused_sticker(game: GameOrView, action: PlaceSticker) -> Sticker:
    for sticker in game._setting.sheets[action.seat]:
        if sticker.id == action.sticker:
            return sticker
    known = tuple(sticker.id for sticker in game.rules.stickers)
    if action.sticker in known:
        raise StickerUsedError("used", seat=action.seat, sticker=action.sticker)
    raise UnknownStickerError(
        "id", sticker=repr(action.sticker[: MAX_ID_LENGTH + 1])[1:-1], known=known
    )


def seal(game: Game, action: Action) -> Game:
    """Keep a checked move by its seat, so that every order of arrival gives an equal game."""
    sealed, waiting = list(game._secrets.sealed), list(game._board.waiting)
    sealed[action.seat] = action
    waiting.remove(action.seat)
    board, secrets = game._board.copy(), game._secrets.copy()
    board.waiting, secrets.sealed = tuple(waiting), tuple(sealed)
    if waiting:
        return with_board_and_secrets(game, board, secrets)
    board.turn, secrets.sealed = board.turn + 1, (None,) * len(sealed)
    return _SHOW[board.phase](game, board, secrets, sealed)


def unseal(game: Game, seat: int) -> Game:
    board, secrets = game._board.copy(), game._secrets.copy()
    board.waiting = tuple(sorted((*board.waiting, seat)))
    secrets.sealed = (*secrets.sealed[:seat], None, *secrets.sealed[seat + 1 :])
    return with_board_and_secrets(game, board, secrets)


def _show_predictions(game: Game, board: Board, secrets: Secrets, moves: list[Any]) -> Game:
    board.predictions = tuple([move.tricks for move in moves])
    board.phase = Phase.STICKERING if game.rules.stickers else Phase.BETTING
    board.waiting = tuple(range(len(moves)))
    return with_board_and_secrets(game, board, secrets)


def _show_stickers(game: Game, board: Board, secrets: Secrets, moves: list[Any]) -> Game:
    """H3: everyone learns the stickers, but not their cards."""
    secrets.placements = tuple(
        Placement(move.card, _unused_sticker(game, move)) if type(move) is PlaceSticker else None
        for move in moves
    )
    board.stickers = stickers_of(secrets.placements)
    board.phase, board.waiting = Phase.BETTING, tuple(range(len(moves)))
    return with_board_and_secrets(game, board, secrets)


def _show_bets(game: Game, board: Board, secrets: Secrets, moves: list[Any]) -> Game:
    board.bets = tuple([move.against for move in moves])
    board.phase = Phase.PLAYING
    return start_play(with_board_and_secrets(game, board, secrets))


_SHOW = {
    Phase.PREDICTING: _show_predictions,
    Phase.STICKERING: _show_stickers,
    Phase.BETTING: _show_bets,
}
