"""Sections P and H in a match: the moves that all seats make at once."""

from __future__ import annotations

from typing import Any, cast

from halfpint._core.cards import CARDS_IN
from halfpint._core.checks import MAX_PLAYERS, MAX_PREDICTION, check_bet, quoted
from halfpint._core.errors import (
    CardNotHeldError,
    StickerLockedError,
    StickerUsedError,
    UnknownStickerError,
)
from halfpint._core.stickers import Placement, Sticker
from halfpint._match.actions import Action, Bet, PlaceSticker, Predict, SkipSticker
from halfpint._match.game import Game, Secrets
from halfpint._match.playing import find_options
from halfpint._match.rounds import EVERYONE, NOBODY
from halfpint._match.state import Phase, Progress, Shown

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
        for card in CARDS_IN[game._hands[seat]]
    )


def _predicted(game: Game, seat: int) -> int:
    return cast("int", game.predictions[seat])


def _unused(game: Game, action: PlaceSticker) -> Sticker:
    for sticker in game._setting.sheets[action.seat]:
        if sticker.id == action.sticker:
            return sticker
    known = tuple(sticker.id for sticker in game.rules.stickers)
    if action.sticker in known:
        raise StickerUsedError("used", seat=action.seat, sticker=action.sticker)
    raise UnknownStickerError("id", sticker=quoted(action.sticker)[1:-1], known=known)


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
    phase, turn, to_act, shown, _, _ = game._progress
    sealed = list(game._sealed)
    sealed[action.seat] = action
    if len(to_act) == 1:
        return _SHOW[phase](game, sealed)
    waiting = list(to_act)
    waiting.remove(action.seat)
    progress = Progress(phase, turn, tuple(waiting), shown, (), ())
    return Game(game._setting, progress, game._secrets, game._hands, tuple(sealed))


def _show_predictions(game: Game, moves: list[Any]) -> Game:
    _, stickers, bets = game._progress.shown
    shown = Shown(tuple([move.tricks for move in moves]), stickers, bets)
    phase = Phase.STICKERING if game._setting.rules.stickers else Phase.BETTING
    return _go_on(game, phase, EVERYONE[len(moves)], shown, game._secrets)


def _show_stickers(game: Game, moves: list[Any]) -> Game:
    placements = tuple(
        Placement(move.card, _unused(game, move)) if isinstance(move, PlaceSticker) else None
        for move in moves
    )
    chosen = tuple(placed.sticker if placed else None for placed in placements)
    shown = game._progress.shown._replace(stickers=chosen)
    secrets = game._secrets._replace(placements=placements)
    return _go_on(game, Phase.BETTING, EVERYONE[len(moves)], shown, secrets)


def _show_bets(game: Game, moves: list[Any]) -> Game:
    setting = game._setting
    predictions, chosen, _ = game._progress.shown
    shown = Shown(predictions, chosen, tuple([move.against for move in moves]))
    seed, leftovers, placements, _ = game._secrets
    options = find_options(setting, game._hands, game.stickers if setting.rules.stickers else ())
    leader = (setting.dealer + 1) % setting.players  # T1
    return _go_on(
        game, Phase.PLAYING, (leader,), shown, Secrets(seed, leftovers, placements, options)
    )


def _go_on(
    game: Game, phase: Phase, to_act: tuple[int, ...], shown: Shown, secrets: Secrets
) -> Game:
    progress = Progress(phase, game._progress.turn + 1, to_act, shown, (), ())
    return Game(game._setting, progress, secrets, game._hands, NOBODY[len(game._hands)])


_SHOW = {
    Phase.PREDICTING: _show_predictions,
    Phase.STICKERING: _show_stickers,
    Phase.BETTING: _show_bets,
}
