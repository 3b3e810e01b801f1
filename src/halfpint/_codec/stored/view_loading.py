"""Rebuilding a view, round by round, from what its seat saw."""

from __future__ import annotations

from attrs import frozen

import halfpint as hp
from halfpint._codec.plain import at, require_length
from halfpint._codec.stored.games import start
from halfpint._codec.stored.plays import SavedPlay, move_of
from halfpint._codec.stored.rules import SavedPlacement, placement_of, sticker_of
from halfpint._codec.stored.without_cards import RoundWithoutCards, enter, is_next
from halfpint._kernel import table_as_laid


@frozen
class SavedTrick:
    plays: tuple[SavedPlay, ...]


@frozen
class _Round:
    turned_up: hp.Card | None
    table: tuple[hp.Card, ...]
    predictions: tuple[int | None, ...]
    bets: tuple[int | None, ...]
    placements: tuple[SavedPlacement | None, ...]
    tricks: tuple[SavedTrick, ...]

    def cards(self) -> list[hp.Card]:
        return table_as_laid(self.table, self.turned_up)

    def plays(self, rules: hp.Rules, *open_trick: SavedPlay) -> list[hp.Play]:
        finished = (play for trick in self.tricks for play in trick.plays)
        return [move_of(play, rules) for play in (*finished, *open_trick)]


@frozen
class SavedRound(_Round):
    dealt_hand: tuple[hp.Card, ...]


@frozen
class SavedView(_Round):
    seat: int | None
    players: int
    first_dealer: int
    rules: hp.Rules
    phase: hp.Phase
    to_act: tuple[int, ...]
    hand: tuple[hp.Card, ...]
    sealed: tuple[hp.Action | None, ...]
    chosen_stickers: tuple[str | None, ...]
    trick: tuple[SavedPlay, ...]
    history: tuple[SavedRound, ...]
    rounds_without_cards: tuple[RoundWithoutCards, ...]


def rebuild_view(saved: SavedView) -> hp.View:
    game = start(saved.players, saved.first_dealer, saved.rules)
    with at("seat"):
        view = hp.view_for(game, saved.seat)
    view = _after_numbers(view, saved.rounds_without_cards)
    for position, past in enumerate(saved.history):
        with at("history", position):
            view = _after_round(view, past)
        view = _after_numbers(view, saved.rounds_without_cards)
    return view if saved.phase in (hp.Phase.DEALING, hp.Phase.OVER) else _in_round(view, saved)


def _after_numbers(before: hp.View, rounds: tuple[RoundWithoutCards, ...]) -> hp.View:
    if not is_next(before, rounds):
        return before
    # Any game that fits will do, since the view of it is the same.
    return hp.view_for(enter(hp.sample_game(before, seed=0), rounds), before.seat)


def _after_round(before: hp.View, past: SavedRound) -> hp.View:
    return hp.view_from_table(
        before,
        before.seat,
        table=past.cards(),
        hand=past.dealt_hand,
        predictions=past.predictions,
        bets=past.bets,
        plays=past.plays(before.rules),
        placements=[placement_of(placed, before.rules) for placed in past.placements],
    )


def _in_round(before: hp.View, saved: SavedView) -> hp.View:
    for name in "placements", "chosen_stickers", "sealed":
        require_length(getattr(saved, name), saved.players, name)
    stickers = [
        placement_of(placed, saved.rules) or (sticker_of(chosen, saved.rules) if chosen else None)
        for placed, chosen in zip(saved.placements, saved.chosen_stickers, strict=True)
    ]
    return hp.view_from_table(
        before,
        saved.seat,
        table=saved.cards(),
        hand=saved.hand,
        predictions=saved.predictions,
        bets=saved.bets,
        plays=saved.plays(saved.rules, *saved.trick),
        placements=stickers if saved.phase in (hp.Phase.BETTING, hp.Phase.PLAYING) else None,
        sealed=None if saved.seat is None else saved.sealed[saved.seat],
        to_act=saved.to_act,
    )
