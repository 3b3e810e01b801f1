"""Sections P and H in a match: the moves that are chosen in secret, and then shown together."""

from functools import cache

from attrs import evolve

from halfpint._core.basics.actions import Action, Bet, PlaceSticker, Predict, SkipSticker
from halfpint._core.basics.cards import Mask, cards_in
from halfpint._core.basics.predicting import MAX_PREDICTION, check_bet
from halfpint._core.basics.stickers import MAX_ID_LENGTH, Placement, Sticker
from halfpint._core.errors import (
    CardNotHeldError,
    StickerLockedError,
    StickerUsedError,
    UnknownStickerError,
)
from halfpint._core.tricks.progress import first_leader
from halfpint._match.state.attributes import GameOrView
from halfpint._match.state.game import Game, unchecked_game, with_setup
from halfpint._match.state.history import Placements
from halfpint._match.state.public import Board, Phase, stickers_of


def legal_sealed_moves(game: Game, seat: int) -> tuple[Action, ...]:
    phase = game._board.phase
    if phase is Phase.PREDICTING:
        return _predictions(seat)
    if phase is Phase.BETTING:
        return _bets(seat, game._past.pad.players)
    return SkipSticker(seat), *(
        PlaceSticker(seat, sticker.id, card)
        for sticker in game._past.sheets[seat]
        if _is_unlocked(sticker, game.predictions[seat])
        for card in cards_in(game._secrets.dealt[seat])
    )


@cache
def _predictions(seat: int) -> tuple[Predict, ...]:
    return tuple(Predict(seat, tricks) for tricks in range(MAX_PREDICTION + 1))


@cache
def _bets(seat: int, players: int) -> tuple[Bet, ...]:
    return tuple(Bet(seat, other) for other in range(players) if other != seat)


def _is_unlocked(sticker: Sticker, prediction: int | None) -> bool:
    """H12: the prediction must reach the sticker's minimum. A pad may lack it after a brawl."""
    return prediction is None or sticker.min_prediction <= prediction


def check_sealed(game: GameOrView, action: Action, hand: Mask) -> None:
    """Whether a seat with this hand may make the move, given that it is its moment."""
    if type(action) is Bet:
        check_bet(action.seat, action.against, game._past.pad.players)
    elif type(action) is PlaceSticker:
        usable_sticker(game, action.seat, action.sticker, game.predictions[action.seat])
        if not action.card._bit & hand:
            raise CardNotHeldError("hand", seat=action.seat, card=action.card)


def usable_sticker(game: GameOrView, seat: int, id: str, prediction: int | None) -> Sticker:
    """H2: the sticker with this id, if the seat has not used it and has predicted enough."""
    sheet = {sticker.id: sticker for sticker in game.rules.stickers}
    if id not in sheet:
        shown = repr(id[: MAX_ID_LENGTH + 1])[1:-1]
        raise UnknownStickerError("id", sticker=shown, known=tuple(sheet))
    if all(unused.id != id for unused in game._past.sheets[seat]):
        raise StickerUsedError("used", seat=seat, sticker=id)
    if not _is_unlocked(sheet[id], prediction):
        needed = sheet[id].min_prediction
        raise StickerLockedError("locked", seat=seat, sticker=id, needed=needed, tricks=prediction)
    return sheet[id]


def seal(game: Game, move: Action) -> Game:
    """Keep a checked move by its seat, so that every order of arrival gives an equal game."""
    sealed, waiting = list(game._secrets.sealed), list(game._waiting)
    sealed[move.seat] = move
    waiting.remove(move.seat)
    if not waiting:
        return _show(game, sealed)
    secrets = game._secrets.with_sealed(tuple(sealed))
    return unchecked_game(game._past, game._board, game._progress, tuple(waiting), secrets)


def unseal(game: Game, seat: int) -> Game:
    secrets = game._secrets.with_sealed((*game.sealed[:seat], None, *game.sealed[seat + 1 :]))
    waiting = tuple(sorted((*game._waiting, seat)))
    return unchecked_game(game._past, game._board, game._progress, waiting, secrets)


def _show(game: Game, moves: list[Action | None]) -> Game:
    """All moves are in, so they are shown together and the next phase begins."""
    old = game._board
    if old.phase is Phase.STICKERING:
        sheet = {sticker.id: sticker for sticker in game.rules.stickers}
        placements = tuple(
            Placement(move.card, sheet[move.sticker]) if type(move) is PlaceSticker else None
            for move in moves
        )
        return show_stickers(game, stickers_of(placements), placements)
    predictions, bets = old.predictions, old.bets
    if old.phase is Phase.PREDICTING:
        predictions = tuple([move.tricks for move in moves if type(move) is Predict])
        phase = Phase.STICKERING if game.rules.stickers else Phase.BETTING
    else:
        bets = tuple([move.against for move in moves if type(move) is Bet])
        phase = Phase.PLAYING
    board = Board(
        phase, old.turn + 1, old.turned_up, old.table, predictions, old.chosen_stickers, bets
    )
    secrets = game._secrets.with_sealed((None,) * len(moves))
    if phase is Phase.PLAYING:
        progress = game._progress.led_by(first_leader(game.dealer, len(moves), game.rules))
        return with_setup(unchecked_game(game._past, board, progress, (), secrets))
    return unchecked_game(game._past, board, game._progress, tuple(range(len(moves))), secrets)


def show_stickers(game: Game, stickers: tuple[Sticker | None, ...], placements: Placements) -> Game:
    """H3: everyone learns the stickers, but not their cards."""
    board = evolve(game._board, phase=Phase.BETTING, turn=game.turn + 1, chosen_stickers=stickers)
    secrets = evolve(game._secrets, sealed=(None,) * game.players, placements=placements)
    return unchecked_game(game._past, board, game._progress, tuple(range(game.players)), secrets)
