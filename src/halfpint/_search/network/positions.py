"""From a view, or from a rollout's state, to the inputs of the features."""

from collections.abc import Sequence
from functools import lru_cache

from halfpint import DECK, MAX_VALUE, Card, Colour, LegalPlay, Placement, TrickPlay, View, card_face
from halfpint._kernel import (
    Progress,
    cards_in,
    first_leader,
    mask_of,
    plays_of,
    progress_of,
    stickers_on,
)
from halfpint._search.features import cards, seats
from halfpint._search.features.inputs import UNKNOWN, Position, Table
from halfpint._search.network.pads import standings_of

Stickers = tuple[Placement, ...]

_PRINTED = tuple(map(card_face, DECK))


def position_of(view: View, stickers: Stickers | None = None) -> Position:
    """What a view of an unfinished round knows, with its own stickers or with these."""
    stickers = view.stickers if stickers is None else stickers
    plays = plays_of(mask_of(view.hand), mask_of(view.table), stickers, view.rules)
    progress = progress_of(view)
    return position_in(
        view, view.seat, plays, view.predictions, view.bets, progress, view.plays, stickers
    )


def position_in(
    view: View,
    seat: int | None,
    plays: Sequence[LegalPlay],
    predictions: Sequence[int | None],
    bets: Sequence[int | None],
    progress: Progress,
    history: Sequence[TrickPlay],
    stickers: Stickers | None = None,
) -> Position:
    """What a seat would know at another moment of the view's round.

    ``plays`` are those of the cards that it holds, in the order of ``legal_actions``, and
    ``history`` is all that has been played in the round.
    """
    rules, players, best = view.rules, view.players, progress.best
    table, values, unseen = _read_table(view.table, view.stickers if stickers is None else stickers)
    hand, masks, unseen = 0, [play._hand_mask for play in plays], unseen[:]
    for mask in masks:
        hand |= mask
    for card in cards_in(hand | progress.played):
        unseen[values[card.index]] -= 1
    in_trick = [play.seat for play in progress.trick]
    to_play, leader = UNKNOWN, first_leader(view.dealer, players, rules)
    if progress.to_play is not None:
        to_play = progress.to_play
        leader = in_trick[0] if in_trick else to_play
    position = Position(
        standings=standings_of(view.pad),
        table=table,
        viewer=seat or 0,
        spectator=seat is None,
        predicting=None in predictions,
        to_play=to_play,
        leader=leader,
        winning=UNKNOWN if best is None else best.seat,
        best=0 if best is None else best.combination.strength,
        streak_seat=UNKNOWN if progress.streak.seat is None else progress.streak.seat,
        streak=progress.streak.tricks,
        hand_sizes=list(progress.hand_sizes),
        waiting=[
            to_play != UNKNOWN and size > 0 and each not in in_trick
            for each, size in enumerate(progress.hand_sizes)
        ],
        tricks_won=list(progress.tricks_won),
        predictions=[UNKNOWN if each is None else each for each in predictions],
        bets=[UNKNOWN if each is None else each for each in bets],
        unseen=unseen,
        turns=len(history),
        turn_seats=[play.seat for play in history],
        turn_strengths=[play.combination.strength for play in history],
        hand=hand,
        plays=len(plays),
        play_cards=masks,
        play_sizes=[mask.bit_count() for mask in masks],
        play_strengths=[play.combination.strength for play in plays],
        play_takes=[progress.would_win(play.combination, rules) for play in plays],
        play_percentiles=[0.0] * len(plays),
        play_shares_beaten=[0.0] * len(plays),
        play_chances=[0.0] * len(plays),
    )
    cards.rate_plays(position)
    seats.read_turns(position)
    return position


@lru_cache(64)
def _read_table(table: tuple[Card, ...], stickers: Stickers) -> tuple[Table, list[int], list[int]]:
    """The table; the value that each card counts as; and how many of each value lie elsewhere."""
    faces = list(_PRINTED)
    for card in {placed.card for placed in stickers}:
        faces[card.index] = card_face(card, stickers=stickers_on(mask_of([card]), stickers))
    values = [face.value for face in faces]
    shown = [values[card.index] for card in table]
    colours = [faces[card.index].colour for card in table]
    counts = [shown.count(value) for value in range(MAX_VALUE + 1)]
    found = Table(counts, max(map(colours.count, Colour)) + colours.count(None))
    cards.read_table(found)
    return found, values, [values.count(value) - count for value, count in enumerate(counts)]
