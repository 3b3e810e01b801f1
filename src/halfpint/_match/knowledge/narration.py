"""Telling a game as events. They are worked out from a view, so they can hold no other secret."""

from __future__ import annotations

from collections.abc import Iterator
from typing import cast

from halfpint._core.basics.cards import Card
from halfpint._core.basics.dealing import hand_size
from halfpint._core.checks import MAX_COUNT, check_number
from halfpint._core.scoring.lines import PadRound
from halfpint._core.tricks.winning import TrickPlay
from halfpint._match.knowledge.events import (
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
from halfpint._match.knowledge.viewing import view_for
from halfpint._match.state.game import Game
from halfpint._match.state.history import FinishedRound, Placements, played_by
from halfpint._match.state.public import Phase, as_shown, is_past, stickers_of
from halfpint._match.state.view import View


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
    with_cards = {finished.round: finished for finished in view.history}
    events: list[Event] = []
    for round, line in enumerate(view.pad.rounds, 1):
        finished, placements = with_cards.get(round), view.placements_by_round[round - 1]
        if finished and not events and since >= (count := _count(finished, happy_hour)):
            since -= count  # A round that has been seen need not be told again.
            continue
        if finished:
            events += _round_so_far(finished, happy_hour, view.seat, view._dealt_in(finished))
        events += _round_end(round, line, placements, finished.plays if finished else ())
    if view.result is not None:
        events.append(GameEnded(view.result))
    elif view.turned_up is not None:
        events += _round_so_far(view, happy_hour, view.seat, view.dealt_hand)
        events += _plays(view.trick, view.placements)
    return tuple(events[since:])


def _count(finished: FinishedRound, happy_hour: bool) -> int:
    """How many events tell a round. Each of its stickers is revealed once."""
    count = 5 if happy_hour else 4  # The deal, each sealed phase, and the score.
    for trick in finished.tricks:
        count += len(trick.plays) + 1
    return count + sum(map(bool, finished.placements)) + (finished.line.brawler is not None)


def _round_end(
    round: int, line: PadRound, placements: Placements, plays: tuple[TrickPlay, ...]
) -> Iterator[Event]:
    """What follows the last trick. It is all that a round without cards has."""
    if line.brawler is not None:
        yield BrawlWon(line.brawler)
    for seat, placed in enumerate(placements):
        if placed and not placed.card._bit & played_by(seat, plays):
            yield StickerRevealed(seat, placed)
    yield RoundScored(round, line.scores, line.totals)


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


def _plays(plays: tuple[TrickPlay, ...], placements: Placements) -> Iterator[Event]:
    for play in plays:
        placed = placements[play.seat]
        if placed and placed.card in play.cards:
            yield StickerRevealed(play.seat, placed)
        yield CardsPlayed(play.seat, play.cards, play.table_cards, play.combination)
