"""Telling a game as events. They are worked out from a view, so they can hold no other secret."""

from __future__ import annotations

from collections.abc import Iterator
from typing import cast

from halfpint._core.cards import Card
from halfpint._core.checks import MAX_COUNT, check_number
from halfpint._core.dealing import hand_size
from halfpint._core.stickers import Placement
from halfpint._core.tricks import TrickPlay
from halfpint._core.tuning import remembered_by_identity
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
from halfpint._match.history import FinishedRound, played_by
from halfpint._match.public_parts import Phase, as_shown, is_past, stickers_of
from halfpint._match.views import View, view_for


def events_for(game: Game, seat: int | None, *, since: int = 0) -> tuple[Event, ...]:
    """The game's events as a seat may know them.

    Each move only adds to the list, which has the same length for every viewer.

    :param game: Any game.
    :param seat: The viewer, or ``None`` for a spectator.
    :param since: How many to leave out: a client that has seen ``n`` catches up with ``since=n``.
    :returns: :doc:`The events </spec/events>`, oldest first.
    :raises InvalidArgumentError: The game is no :class:`Game`, or ``since`` is out of range.
    :raises InvalidSeatError: The game has no such seat.

    >>> [type(event).__name__ for event in hp.events_for(hp.new_game(4, seed=7), None)]
    ['RoundDealt']
    """
    view = view_for(game, seat)
    since = check_number(since, "since", 0, MAX_COUNT)
    happy_hour = bool(view.rules.stickers)
    events: list[Event] = []
    for past in view.history:
        if not events and since and since >= (count := _count(past, happy_hour)):
            since -= count
        else:
            events += _finished_round(past, happy_hour, view.seat, view._dealt_in(past))
    if view.result is not None:
        events.append(GameEnded(view.result))
    elif view.turned_up is not None:
        events += _round_so_far(view, happy_hour, view.seat, view.dealt_hand)
        events += _plays(view.trick, view.placements)
    return tuple(events[since:])


@remembered_by_identity
def _count(past: FinishedRound, happy_hour: bool) -> int:
    """Catching up then need not tell again the rounds that have been seen."""
    return len(list(_finished_round(past, happy_hour, None, ())))


def _finished_round(
    past: FinishedRound, happy_hour: bool, viewer: int | None, hand: tuple[Card, ...]
) -> Iterator[Event]:
    yield from _round_so_far(past, happy_hour, viewer, hand)
    if past.brawler is not None:
        yield BrawlWon(past.brawler)
    for seat, placed in enumerate(past.placements):
        if placed and not placed.card._bit & played_by(seat, past.plays):
            yield StickerRevealed(seat, placed)
    yield RoundScored(past.round, past.scores, past.line.totals)


def _round_so_far(
    round: FinishedRound | View, happy_hour: bool, viewer: int | None, hand: tuple[Card, ...]
) -> Iterator[Event]:
    """Up to the last finished trick."""
    placements, table = round.placements, round.table
    if isinstance(round, View):
        phase, chosen = round.phase, round.chosen_stickers
    else:
        phase, chosen = Phase.OVER, stickers_of(placements)
    turned_up = cast(Card, round.turned_up)
    yield RoundDealt(round.round, round.dealer, turned_up, table, hand_size(len(table)), hand)
    if is_past(Phase.PREDICTING, phase):
        yield PredictionsShown(as_shown(round.predictions))
    if is_past(Phase.STICKERING, phase) and happy_hour:
        yield StickersShown(chosen, None if viewer is None else placements[viewer])
    if is_past(Phase.BETTING, phase):
        yield BetsShown(as_shown(round.bets))
    for trick in round.tricks:
        yield from _plays(trick.plays, placements)
        yield TrickWon(trick.winner, trick.combination, trick.sticker_points)


def _plays(
    plays: tuple[TrickPlay, ...], placements: tuple[Placement | None, ...]
) -> Iterator[Event]:
    for play in plays:
        placed = placements[play.seat]
        if placed and placed.card in play.cards:
            yield StickerRevealed(play.seat, placed)
        yield CardsPlayed(play.seat, play.cards, play.table_cards, play.combination)
