"""Rebuilding a view, round by round, from what its seat saw. Its keys are in `views`."""

from __future__ import annotations

from types import SimpleNamespace
from typing import Any

import halfpint as hp
from halfpint._codec.plain import at, require_length
from halfpint._codec.stored.games import enter, is_next, start
from halfpint._codec.stored.plays import move_of
from halfpint._codec.stored.rules import placement_of, sticker_of
from halfpint._kernel import table_as_laid


def rebuild_view(saved: SimpleNamespace) -> hp.View:
    game = start(saved.players, saved.first_dealer, saved.rules)
    with at("seat"):
        view = hp.view_for(game, saved.seat)
    view = _after_numbers(view, saved.rounds_without_cards)
    for position, past in enumerate(saved.history):
        with at("history", position):
            placements = [placement_of(placed, saved.rules) for placed in past.placements]
            view = _after_cards(view, past, hand=past.dealt_hand, placements=placements)
        view = _after_numbers(view, saved.rounds_without_cards)
    return view if saved.phase in (hp.Phase.DEALING, hp.Phase.OVER) else _in_round(view, saved)


def _after_numbers(before: hp.View, rounds: tuple[SimpleNamespace, ...]) -> hp.View:
    if not is_next(before, rounds):
        return before
    # Any game that fits will do, since the view of it is the same.
    return hp.view_for(enter(hp.sample_game(before, seed=0), rounds), before.seat)


def _after_cards(before: hp.View, round: SimpleNamespace, *trick: Any, **told: Any) -> hp.View:
    plays = [play for finished in round.tricks for play in finished.plays]
    return hp.view_from_table(
        before,
        before.seat,
        table=table_as_laid(round.table, round.turned_up),
        predictions=round.predictions,
        bets=round.bets,
        plays=[move_of(play, before.rules) for play in (*plays, *trick)],
        **told,
    )


def _in_round(before: hp.View, saved: SimpleNamespace) -> hp.View:
    for name in "placements", "chosen_stickers", "sealed":
        require_length(getattr(saved, name), saved.players, name)
    stickers = [
        placement_of(placed, saved.rules) or (sticker_of(chosen, saved.rules) if chosen else None)
        for placed, chosen in zip(saved.placements, saved.chosen_stickers, strict=True)
    ]
    return _after_cards(
        before,
        saved,
        *saved.trick,
        hand=saved.hand,
        placements=stickers if saved.phase in (hp.Phase.BETTING, hp.Phase.PLAYING) else None,
        sealed=None if saved.seat is None else saved.sealed[saved.seat],
        to_act=saved.to_act,
    )
