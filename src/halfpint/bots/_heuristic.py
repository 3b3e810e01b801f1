"""A fast bot that rates its moves without search."""

from __future__ import annotations

from random import Random
from typing import cast

from attrs import frozen

from halfpint import Action, Phase, Placement, PlaceSticker, View
from halfpint._checks import check_type
from halfpint._kernel import mask_of
from halfpint.bots._base import choices_in
from halfpint.bots._hands import Hand, Table
from halfpint.bots._policy import best_of, rate_bets, rate_plays, rate_predictions, rate_sticker
from halfpint.bots._round import round_of
from halfpint.bots._stakes import Prospects


@frozen
class HeuristicBot:
    """Rates each move by the points that it is likely to bring, and takes the best.

    It weighs its own hit, the opponents' hits, brawls and gunfights by the standings. It draws
    nothing from ``rng``, so a view always gets the same move.

    >>> from random import Random
    >>> from halfpint import bots
    >>> deal = hp.Deal("9G 2R 6B 11K 12K", ["1R 3G 4B", "13K 12R 3Y"])
    >>> view = hp.view_for(hp.apply_deal(hp.new_manual_game(2), deal), 0)
    >>> bots.HeuristicBot().choose(view, Random(1))
    Predict(seat=0, tricks=0)
    """

    def choose(self, view: View, rng: Random) -> Action:
        """A legal action, or :exc:`NoLegalActionError` if there is none."""
        actions = choices_in(view)
        check_type(rng, Random, "rng")
        return actions[best_of(rate_actions(view)) if len(actions) > 1 else 0]


def table_of(view: View) -> Table:
    return Table(mask_of(view.table), view.players, view.rules, view.stickers)


def placement_by(action: Action, view: View) -> Placement | None:
    if not isinstance(action, PlaceSticker):
        return None
    sticker = next(each for each in view.rules.stickers if each.id == action.sticker)
    return Placement(action.card, sticker)


def rate_actions(view: View) -> list[float]:
    """The worth in points of each legal action, of which there must be one."""
    seat, phase, held = view.legal_actions[0].seat, view.phase, mask_of(view.hand)
    predictions = cast("tuple[int, ...]", view.predictions)
    if phase is Phase.BETTING:
        return rate_bets(predictions, seat, held.bit_count(), view.rules)
    table, stickers = table_of(view), view.stickers
    stakes = Prospects(view.pad).stakes(seat, predictions, view.bets)
    hand = Hand(held, table, stickers)
    if phase is Phase.PREDICTING:
        return rate_predictions(hand, table, seat, stakes)
    if phase is Phase.PLAYING:
        round = round_of(view, table)
        return rate_plays(hand.options, hand, held, round, seat, stakes, predictions)
    ratings = []
    for action in view.legal_actions:
        placed = placement_by(action, view)
        changed = Hand(held, table, (*stickers, placed)) if placed else hand
        ratings.append(rate_sticker(changed, placed, table, seat, stakes, predictions[seat]))
    return ratings
