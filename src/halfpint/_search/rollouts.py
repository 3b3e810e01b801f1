"""Monte Carlo search: playing the round out on sampled deals, with the network in every seat."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from math import fsum, inf, sqrt
from random import Random

from halfpint import View
from halfpint._kernel import Progress, progress_of
from halfpint._search.budget import Budget, OutOfStepsError
from halfpint._search.determinization import deals
from halfpint._search.hands import Hand, Move
from halfpint._search.network import policy, position_in
from halfpint._search.network.pads import standings_of
from halfpint._search.payoffs import Payoff, Payoffs, outcome_of
from halfpint._search.policy import action_logits

#: The most plays that are tried, and how far their logits may lie below the best.
_MOST_PLAYS, _LOGIT_MARGIN = 4, 3.0
#: With up to so many cards in all hands, rollouts are short enough to try unlikely plays too.
FEW_CARDS = 10
#: The steps allowed for each sample if the round can change the chance of winning by
#: ``_HIGH_STAKES`` or more. With less at stake a search pays less, and gets fewer.
_STEPS_PER_SAMPLE, _HIGH_STAKES = 120, 0.6
#: The steps that the network takes, beside one for each move.
_STEPS_PER_POSITION = 8
#: A play must beat the policy's by so many standard errors, and so many more for each logit.
_MIN_Z, _Z_PER_LOGIT = 0.4, 0.3
#: After every so many deals, the plays that trail by a standard error are dropped.
_BATCH = 8
#: What the points of a hit count beside the chance of winning. They settle a decided game.
_POINTS_WEIGHT = 0.01


def best_play(view: View, seat: int, samples: int, rng: Random) -> int:
    """Its position among the legal actions. All plays are tried on the same deals."""
    logits, rules = action_logits(view, seat), view.rules
    # Plays with equal logits differ only in colour, so one stands for all.
    ranked = [logits.index(logit) for logit in sorted(set(logits), reverse=True)[:_MOST_PLAYS]]
    margin = inf if sum(view.hand_sizes) <= FEW_CARDS else _LOGIT_MARGIN
    first, *others = plays = [play for play in ranked if logits[play] > max(logits) - margin]
    if not others:
        return first
    per_point = _POINTS_WEIGHT / max(rules.trick_points + rules.prediction_points[1], 1)
    gains: dict[int, list[float]] = {play: [] for play in plays}
    share = min(standings_of(view.pad).scales[seat] / _HIGH_STAKES, 1)
    rollouts = Rollouts(view, seat, round(samples * _STEPS_PER_SAMPLE * share))
    for count, payoffs in enumerate(islice(rollouts.sample(plays, rng), samples), 1):
        values = [each.chance + per_point * each.points for each in payoffs]
        for play, value in zip(plays, values, strict=True):
            gains[play].append(value - values[0])
        if count % _BATCH == 0:
            plays[:] = [play for play in plays if _z_score(gains[play]) > -1]
            if plays == [first]:
                break

    def lead(play: int) -> float:
        needed = _MIN_Z + _Z_PER_LOGIT * min(logits[first] - logits[play], _LOGIT_MARGIN)
        return 0 if play == first else _z_score(gains[play]) - needed

    return max(plays, key=lead)


def _z_score(values: list[float]) -> float:
    """How far their sum lies above 0, in units of what random signs would give."""
    return fsum(values) / (sqrt(fsum([value * value for value in values])) or 1)


class Rollouts:
    """The rest of a view's round, in which each seat plays as the network would with its cards."""

    def __init__(self, view: View, seat: int, steps: int) -> None:
        self._view, self._seat, self._budget = view, seat, Budget(steps)

    def sample(self, plays: Sequence[int], rng: Random) -> Iterator[list[Payoff]]:
        """Deal after deal while the budget lasts: the payoffs of the plays then in ``plays``."""
        view, seat = self._view, self._seat
        payoffs = Payoffs(view, seat)
        with suppress(OutOfStepsError):
            for hands in deals(view, seat, rng):
                ends = [self.play_out(hands, hands[seat].moves[play]) for play in plays]
                yield [payoffs[outcome_of(view, end)] for end in ends]

    def play_out(self, hands: list[Hand], move: Move) -> Progress:
        view, progress, history = self._view, progress_of(self._view), self._view.plays
        self._budget.spend(1)
        while True:
            self._budget.check()
            progress, history = progress.after(move.play, view.rules), (*history, move.play)
            if (seat := progress.to_play) is None:
                return progress
            move, *others = moves = hands[seat].moves_with(progress.unplayed(hands[seat].cards))
            if others:
                self._budget.spend(_STEPS_PER_POSITION + len(moves))
                plays = [each.legal_play for each in moves]
                logits = policy(
                    position_in(view, seat, plays, view.predictions, view.bets, progress, history)
                )
                move = moves[logits.index(max(logits))]
