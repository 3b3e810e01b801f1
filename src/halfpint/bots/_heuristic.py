"""A fast bot that rates its moves without search."""

from __future__ import annotations

from functools import lru_cache
from math import inf
from random import Random
from typing import cast

from attrs import frozen

from halfpint import Action, Phase, Placement, PlaceSticker, View
from halfpint._checks import check_type
from halfpint._kernel import first_leader, mask_of, progress_of
from halfpint.bots._base import choices_in
from halfpint.bots._chances import Appraisal
from halfpint.bots._endgame import Endgame, not_ruled_out
from halfpint.bots._hands import Hand, Table, hand_of, table_of
from halfpint.bots._judge import Forecaster, Judge
from halfpint.bots._policy import best_of, rate_bets, rate_sticker
from halfpint.bots._stakes import Prospects, prospects_on

#: With up to this many cards in the other hands, it works out what is sure; with one more if the
#: game may end.
_REACH = 2
#: What a sticker is worth unused, as a share of a trick, with rounds enough to use them all.
_KEEPING_A_STICKER = 0.1
#: A sticker that changes nothing stays on the sheet.
_A_HAIR = 1e-9

_remembered_judge = lru_cache(8)(Judge)


@frozen
class HeuristicBot:
    """Rates each move by the points that it is likely to bring, and takes the best.

    It weighs its own hit, the opponents' hits, brawls and gunfights by the standings. Near the end
    of a round it works out what is sure, and passes over any play that can only do worse than
    another. It draws nothing from ``rng``, so a view always gets the same move.

    >>> from random import Random
    >>> from halfpint import bots
    >>> deal = hp.Deal("9G 2R 6B 11K 12K", ["1R 3G 4B", "13K 12R 3Y"])
    >>> view = hp.view_for(hp.apply_deal(hp.new_manual_game(2), deal), 0)
    >>> bots.HeuristicBot().choose(view, Random(1))
    Predict(seat=0, tricks=0)
    """

    def choose(self, view: View, rng: Random) -> Action:
        """Make a move.

        :param view: the view of a seat that is to act.
        :param rng: a random generator, which is left as it is.
        :returns: one of ``view.legal_actions``.
        :raises NoLegalActionError: if the view has no legal action.
        :raises InvalidArgumentError: if an argument is of the wrong type.
        """
        actions = choices_in(view)
        check_type(rng, Random, "rng")
        if len(actions) == 1:
            return actions[0]
        ratings = rate_actions(view)
        if view.phase is Phase.PLAYING:
            for position in _ruled_out(view, actions[0].seat):
                ratings[position] = -inf
        return actions[best_of(ratings)]


def _ruled_out(view: View, seat: int) -> list[int]:
    """The positions of the plays that can only do worse than another."""
    may_end = view.round == view.rules.rounds or bool(view.pad.near_gunfight)
    endgame = Endgame(view, _REACH + may_end)
    if not endgame.within_reach(endgame.start) and not may_end:
        return []
    sound = not_ruled_out(endgame.bounds(Appraisal(view.pad, seat)))
    return [position for position, each in enumerate(sound) if not each]


def _placement_by(action: Action, view: View) -> Placement | None:
    if not isinstance(action, PlaceSticker):
        return None
    sticker = next(each for each in view.rules.stickers if each.id == action.sticker)
    return Placement(action.card, sticker)


def hand_after(action: Action, view: View, table: Table) -> Hand:
    """The viewer's hand, with the sticker that this action places, if any."""
    stickers = (*view.stickers, *filter(None, [_placement_by(action, view)]))
    return Hand(action.seat, mask_of(view.hand), table, stickers)


def rate_actions(view: View) -> list[float]:
    """The worth in points of each legal action, of which there must be one."""
    seat, phase, rules = view.legal_actions[0].seat, view.phase, view.rules
    predictions = cast("tuple[int, ...]", view.predictions)
    if phase is Phase.BETTING:
        return rate_bets(predictions, seat, len(view.hand), rules)
    table, prospects = table_of(view), prospects_on(view.pad)
    if phase is Phase.STICKERING:
        return _rate_stickers(view, seat, table, prospects)
    hand = hand_of(view, table)
    if phase is Phase.PREDICTING:
        position = (seat - first_leader(view.dealer, view.players)) % view.players
        return Forecaster(table, prospects, seat, position).expert(hand)
    judge, held = (
        _remembered_judge(table, prospects, seat, predictions, view.bets),
        mask_of(view.hand),
    )
    return judge.expert(hand.playable(held), hand, held, progress_of(view))


def _rate_stickers(view: View, seat: int, table: Table, prospects: Prospects) -> list[float]:
    stakes, tricks = prospects.stakes(seat, view.predictions, view.bets), view.predictions[seat]
    chances_to_use = min((prospects.rounds_left - 1) / max(len(view.unused_stickers[seat]), 1), 1)
    keeping = _KEEPING_A_STICKER * chances_to_use * view.rules.trick_points
    ratings = []
    for action in view.legal_actions:
        placed, hand = _placement_by(action, view), hand_after(action, view, table)
        rating = rate_sticker(hand, placed, table, seat, stakes, cast("int", tricks))
        ratings.append(rating if placed else rating + keeping + _A_HAIR)
    return ratings
