"""Rebuilding a view: play a game in which any cards and moves stand in for the hidden ones."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import Any

from attrs import frozen

from halfpint import (
    DECK,
    Action,
    Bet,
    Card,
    Deal,
    Game,
    Phase,
    PlaceSticker,
    Predict,
    Rules,
    SkipSticker,
    View,
    apply,
    apply_deal,
    hand_size,
    legal_actions,
    view_for,
)
from halfpint._checks import check_seat
from halfpint._codec.plain import at, require_length
from halfpint._codec.stored.games import start
from halfpint._codec.stored.plays import SavedPlay
from halfpint._files import DataError

_SHOWN_IN = {Phase.PREDICTING: "predictions", Phase.STICKERING: "placements", Phase.BETTING: "bets"}


@frozen
class SavedTrick:
    plays: tuple[SavedPlay, ...]


@frozen
class _Round:
    turned_up: Card | None
    table: tuple[Card, ...]
    predictions: tuple[int | None, ...]
    bets: tuple[int | None, ...]
    placements: tuple[dict[str, Any] | None, ...]
    tricks: tuple[SavedTrick, ...]

    def plays(self) -> Iterator[tuple[tuple[object, ...], SavedPlay]]:
        """Each play, after the steps that lead to it."""
        for number, trick in enumerate(self.tricks):
            for position, play in enumerate(trick.plays):
                yield ("tricks", number, "plays", position), play


@frozen
class SavedRound(_Round):
    dealt_hand: tuple[Card, ...]


@frozen
class SavedView(_Round):
    seat: int | None
    players: int
    first_dealer: int
    rules: Rules
    phase: Phase
    to_act: tuple[int, ...]
    hand: tuple[Card, ...]
    sealed: tuple[Action | None, ...]
    chosen_stickers: tuple[str | None, ...]
    trick: tuple[SavedPlay, ...]
    history: tuple[SavedRound, ...]

    def plays(self) -> Iterator[tuple[tuple[object, ...], SavedPlay]]:
        yield from _Round.plays(self)
        for position, play in enumerate(self.trick):
            yield ("trick", position), play


def rebuild_view(saved: SavedView) -> View:
    game = start(saved.players, saved.first_dealer, saved.rules)
    if saved.seat is not None:
        with at("seat"):
            check_seat(saved.seat, game.players)
    for position, past in enumerate(saved.history):
        with at("history", position):
            game = _deal(game, past, saved.seat, past.dealt_hand)
            game = _play(game, past, (None,) * game.players, Phase.OVER)
    if saved.phase not in (Phase.DEALING, Phase.OVER):
        require_length(saved.chosen_stickers, game.players, "chosen_stickers")
        game = _deal(game, saved, saved.seat, saved.hand)
        game = _seal(_play(game, saved, saved.chosen_stickers, saved.phase), saved)
    return view_for(game, saved.seat)


def _deal(game: Game, round: _Round, viewer: int | None, hand: tuple[Card, ...]) -> Game:
    for name in "predictions", "bets", "placements":
        require_length(getattr(round, name), game.players, name)
    known = [{placed["card"]} if placed else set() for placed in round.placements]
    for steps, play in round.plays():
        with at(*steps):
            known[check_seat(play.seat, game.players)].update(play.cards)
    if viewer is not None:
        known[viewer].update(hand)
    seen = set(round.table).union(*known)
    unseen = (card for card in DECK if card not in seen)
    with at("table"):
        size = hand_size(len(round.table))
    hands = [(*sorted(cards), *islice(unseen, max(size - len(cards), 0))) for cards in known]
    return apply_deal(game, Deal(round.table, hands, turned_up=round.turned_up))


def _play(game: Game, round: _Round, chosen: tuple[str | None, ...], until: Phase) -> Game:
    """Make the moves that have been shown. ``chosen`` has the stickers whose card may be secret."""
    while game.phase in _SHOWN_IN and game.phase is not until:
        key = _SHOWN_IN[game.phase]
        for seat, shown in enumerate(getattr(round, key)):
            with at(key, seat):
                if game.phase is Phase.STICKERING:
                    action = _sticker_move(game, round, seat, chosen[seat])
                else:
                    action = (Bet if game.phase is Phase.BETTING else Predict)(seat, shown)
                game = apply(game, action)
    for steps, play in round.plays():
        with at(*steps):
            game = apply(game, play.action(game.rules))
    return game


def _sticker_move(game: Game, round: _Round, seat: int, chosen: str | None) -> Action:
    if placed := round.placements[seat]:
        return PlaceSticker(seat, placed["sticker"], placed["card"])
    if chosen is None:
        return SkipSticker(seat)
    # The card is secret, so it has not been played.
    played = {card for _, play in round.plays() for card in play.cards}
    for card in game.hands[seat]:
        if card not in played:
            return PlaceSticker(seat, chosen, card)
    raise DataError("inconsistent")


def _seal(game: Game, view: SavedView) -> Game:
    if game.phase is Phase.PLAYING:
        return game
    require_length(view.sealed, game.players, "sealed")
    if not set(view.to_act) & set(game.to_act):
        raise DataError("inconsistent", "to_act")
    for seat in game.to_act:
        if seat not in view.to_act:
            own = view.sealed[seat] if seat == view.seat else None
            with at("sealed", seat):
                if own and own.seat != seat:
                    raise DataError("inconsistent")
                game = apply(game, own or legal_actions(game, seat)[0])
    return game
