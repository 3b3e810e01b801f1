"""Opponents of other styles than the library's own, for the ladder and the calibration."""

import halfpint as hp
from halfpint import bots

_RANDOM = bots.RandomBot()


def wants_a_trick(view):
    return view.tricks_won[view.seat] < view.predictions[view.seat]


class AlwaysOne:
    """Predicts one trick, and does everything else at random."""

    def choose(self, view, rng):
        if view.phase is hp.Phase.PREDICTING:
            return hp.Predict(view.seat, 1)
        return _RANDOM.choose(view, rng)


class HighCards:
    """The manual's: a trick for each high card, its strongest play until then, then its weakest."""

    def choose(self, view, rng):
        if view.phase is hp.Phase.PREDICTING:
            return hp.Predict(view.seat, min(sum(card.value >= 11 for card in view.hand), 2))
        if view.phase is hp.Phase.PLAYING:
            return view.legal_actions[-1 if wants_a_trick(view) else 0]
        return _RANDOM.choose(view, rng)


class Thrifty:
    """Wins a trick as cheaply as it can, and sheds its strongest losers when it wants none.

    It predicts a trick for each value that it can pair, and bets against the boldest prediction.
    Nothing in the library is fitted or tuned to it: keep it so.
    """

    def choose(self, view, rng):
        actions = view.legal_actions
        if view.phase is hp.Phase.PREDICTING:
            values = [card.value for card in (*view.hand, *view.table)]
            paired = {card.value for card in view.hand if values.count(card.value) > 1}
            return hp.Predict(view.seat, min(len(paired), 2))
        if view.phase is hp.Phase.BETTING:
            return max(actions, key=lambda bet: view.predictions[bet.against])
        if view.phase is not hp.Phase.PLAYING:
            return _RANDOM.choose(view, rng)
        if not view.trick:
            return actions[-1 if wants_a_trick(view) else 0]
        to_beat = max(play.combination.strength for play in view.trick)
        losers = sum(play.combination.strength <= to_beat for play in view.legal_plays)
        if wants_a_trick(view):
            return actions[losers if losers < len(actions) else 0]
        return actions[max(losers - 1, 0)]
