"""Sections P and H in a match: the moves that all seats make at once."""

from __future__ import annotations

from typing import Any, cast

from halfpint._core.cards import cards_in
from halfpint._core.errors import (
    CardNotHeldError,
    StickerLockedError,
    StickerUsedError,
    UnknownStickerError,
)
from halfpint._core.predicting import MAX_PREDICTION, check_bet
from halfpint._core.seats import MAX_PLAYERS
from halfpint._core.stickers import MAX_ID_LENGTH, Placement, Sticker
from halfpint._match.actions import Action, Bet, PlaceSticker, Predict, SkipSticker
from halfpint._match.drafts import Draft, draft_of
from halfpint._match.game import Game
from halfpint._match.playing import find_options
from halfpint._match.rounds import EVERYONE, NOBODY
from halfpint._match.state import Phase, Shown

#: By seat.
PREDICTIONS = [
    tuple(Predict(seat, tricks) for tricks in range(MAX_PREDICTION + 1))
    for seat in range(MAX_PLAYERS)
]
#: By the number of players, then by seat.
BETS = [
    [tuple(Bet(seat, other) for other in seats if other != seat) for seat in seats]
    for seats in EVERYONE
]


def legal_stickers_of(game: Game, seat: int) -> tuple[Action, ...]:
    return SkipSticker(seat), *(
        PlaceSticker(seat, sticker.id, card)
        for sticker in game._setting.sheets[seat]
        if sticker.min_prediction <= _predicted(game, seat)
        for card in cards_in(game._hands[seat])
    )


def _predicted(game: Game, seat: int) -> int:
    return cast(int, game.predictions[seat])


def _unused(game: Game, action: PlaceSticker) -> Sticker:
    for sticker in game._setting.sheets[action.seat]:
        if sticker.id == action.sticker:
            return sticker
    known = tuple(sticker.id for sticker in game.rules.stickers)
    if action.sticker in known:
        raise StickerUsedError("used", seat=action.seat, sticker=action.sticker)
    raise UnknownStickerError(
        "id", sticker=repr(action.sticker[: MAX_ID_LENGTH + 1])[1:-1], known=known
    )


def apply_placement(game: Game, action: PlaceSticker) -> Game:
    seat, sticker = action.seat, _unused(game, action)
    if _predicted(game, seat) < sticker.min_prediction:
        raise StickerLockedError(
            "locked",
            seat=seat,
            sticker=sticker.id,
            needed=sticker.min_prediction,
            tricks=_predicted(game, seat),
        )
    if not action.card._bit & game._hands[seat]:
        raise CardNotHeldError("hand", seat=seat, card=action.card)
    return seal(game, action)


def apply_bet(game: Game, action: Bet) -> Game:
    if action.against == action.seat or action.against >= game._setting.players:
        check_bet(action.seat, action.against, game.players)
    return seal(game, action)


def seal(game: Game, action: Action) -> Game:
    """Keep a move by its seat, so that every order of arrival gives an equal game."""
    sealed = list(game._sealed)
    sealed[action.seat] = action
    waiting = list(game._to_act)
    waiting.remove(action.seat)
    after = draft_of(game)
    if waiting:
        after._to_act = tuple(waiting)
        after._sealed = tuple(sealed)
    else:
        after._turn += 1
        after._to_act = EVERYONE[len(sealed)]
        after._sealed = NOBODY[len(sealed)]
        _SHOW[game._phase](after, sealed)
    return after.freeze()


def _show_predictions(game: Draft, moves: list[Any]) -> None:
    _, stickers, bets = game._shown
    game._shown = Shown(tuple([move.tricks for move in moves]), stickers, bets)
    game._phase = Phase.STICKERING if game._setting.rules.stickers else Phase.BETTING


def _show_stickers(game: Draft, moves: list[Any]) -> None:
    placements = tuple(
        Placement(move.card, _unused(game, move)) if isinstance(move, PlaceSticker) else None
        for move in moves
    )
    chosen = tuple(placed.sticker if placed else None for placed in placements)
    game._shown = game._shown._replace(stickers=chosen)
    game._secrets = game._secrets._replace(placements=placements)
    game._phase = Phase.BETTING


def _show_bets(game: Draft, moves: list[Any]) -> None:
    predictions, chosen, _ = game._shown
    game._shown = Shown(predictions, chosen, tuple([move.against for move in moves]))
    find_options(game)
    game._phase = Phase.PLAYING
    game._to_act = ((game._setting.dealer + 1) % len(moves),)  # T1


_SHOW = {
    Phase.PREDICTING: _show_predictions,
    Phase.STICKERING: _show_stickers,
    Phase.BETTING: _show_bets,
}
