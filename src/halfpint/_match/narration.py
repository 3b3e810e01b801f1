"""Telling a game as events. They are worked out from a view, so they can hold no other secret."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, cast

from halfpint._core.cards import Card, Mask, cards_in
from halfpint._core.checks import MAX_COUNT, check_number
from halfpint._core.rules import VISIBLE_CARDS
from halfpint._core.stickers import Placement
from halfpint._core.tricks import Trick, TrickPlay
from halfpint._match.events import (
    BetsShown,
    BrawlWon,
    CardsPlayed,
    Event,
    GameEnded,
    PredictionsShown,
    RoundDealt,
    RoundScored,
    StickerRevealed,
    StickersShown,
    TrickWon,
)
from halfpint._match.game import Game
from halfpint._match.state import (
    FinishedRound,
    Phase,
    Shown,
    leftovers_by_round,
    played_by_seat,
    plays_in,
)
from halfpint._match.views import View, view_for


class _Round(NamedTuple):
    """A round, finished or not, as the viewer knows it."""

    number: int
    dealer: int
    turned_up: Card
    table: tuple[Card, ...]
    held: Mask
    phase: Phase
    shown: Shown
    placements: tuple[Placement | None, ...]
    tricks: tuple[Trick, ...]
    trick: tuple[TrickPlay, ...]


def events_for(game: Game, seat: int | None, *, since: int = 0) -> tuple[Event, ...]:
    """The game's events as a seat may know them, leaving out the first ``since``.

    The list only ever grows, and has the same length for every seat and for spectators
    (``seat=None``). A client that has seen ``n`` events catches up with ``since=n``.

    >>> [type(event).__name__ for event in hp.events_for(hp.new_game(4, seed=7), None)]
    ['RoundDealt']
    """
    view = view_for(game, seat)
    return events_of(view, check_number(since, "since", 0, MAX_COUNT))


def events_of(view: View, since: int = 0) -> tuple[Event, ...]:
    held = {} if view.seat is None else leftovers_by_round(view._setting, view._own.leftovers)
    held[view.round] = view._own.hand
    events: list[Event] = []
    for past in view.history:
        if not events and since >= (count := _count(past, bool(view.rules.stickers))):
            since -= count
        else:
            events += _finished(view, past, held.get(past.round, 0))
    if view.result is not None:
        events.append(GameEnded(view.result))
    elif view.turned_up is not None:
        current = _Round(
            view.round,
            view.dealer,
            view.turned_up,
            view.table,
            view._own.hand,
            view.phase,
            view._shown,
            view.placements,
            view.tricks,
            view.trick,
        )
        events += _so_far(view, current)
    return tuple(events[since:])


def _count(past: FinishedRound, happy_hour: bool) -> int:
    """How many events a round has, so that catching up need not build those already seen."""
    always = len((RoundDealt, PredictionsShown, BetsShown, RoundScored))
    stickers = happy_hour + len(past.placements) - past.placements.count(None)
    tricks = sum([len(trick.plays) + 1 for trick in past.tricks])
    return always + stickers + tricks + (past.brawler is not None)


def _finished(view: View, past: FinishedRound, held: Mask) -> Iterator[Event]:
    chosen = tuple(placed.sticker if placed else None for placed in past.placements)
    shown = Shown(past.predictions, chosen, past.bets)
    whole = _Round(
        past.round,
        past.dealer,
        past.turned_up,
        past.table,
        held,
        Phase.OVER,
        shown,
        past.placements,
        past.tricks,
        (),
    )
    yield from _so_far(view, whole)
    if past.brawler is not None:
        yield BrawlWon(past.brawler)
    played = played_by_seat(plays_in(past.tricks), view.players)
    for seat, placed in enumerate(past.placements):
        if placed and not placed.card._bit & played[seat]:
            yield StickerRevealed(seat, placed)
    yield RoundScored(past.round, past.scores, past.line.totals)


def _so_far(view: View, round: _Round) -> Iterator[Event]:
    hand, own = 0, None
    if view.seat is not None:
        played = played_by_seat(plays_in(round.tricks, round.trick), view.players)
        hand, own = round.held | played[view.seat], round.placements[view.seat]
    size = VISIBLE_CARDS - len(round.table)
    yield RoundDealt(round.number, round.dealer, round.turned_up, round.table, size, cards_in(hand))
    if round.phase is Phase.PREDICTING:
        return
    yield PredictionsShown(cast(tuple[int, ...], round.shown.predictions))
    if round.phase is Phase.STICKERING:
        return
    if view.rules.stickers:
        yield StickersShown(round.shown.stickers, own)
    if round.phase is Phase.BETTING:
        return
    yield BetsShown(cast(tuple[int, ...], round.shown.bets))
    for trick in round.tricks:
        yield from _plays(trick.plays, round.placements)
        yield TrickWon(trick.winner, trick.combination, trick.sticker_points)
    yield from _plays(round.trick, round.placements)


def _plays(
    plays: tuple[TrickPlay, ...], placements: tuple[Placement | None, ...]
) -> Iterator[Event]:
    for play in plays:
        placed = placements[play.seat]
        if placed and placed.card in play.cards:
            yield StickerRevealed(play.seat, placed)
        yield CardsPlayed(play.seat, play.cards, play.table_cards, play.combination)
