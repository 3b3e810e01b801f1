"""Monte Carlo search: playing the round out on sampled deals, with the network in every seat."""

from __future__ import annotations

from collections.abc import Hashable
from contextlib import suppress
from itertools import islice
from math import fsum, sqrt
from random import Random

from halfpint import View
from halfpint._kernel import Progress, progress_of
from halfpint._search.budget import Budget, OutOfStepsError
from halfpint._search.determinization import deals
from halfpint._search.hands import Hand, Move
from halfpint._search.network import policy, position_in
from halfpint._search.payoffs import Payoffs, outcome_of
from halfpint._search.policy import logits

#: The most plays that are tried, and how far their logits may lie below the best.
_MOST_PLAYS, _DOUBT = 3, 3.0
#: The steps allowed for each sample, and those that asking the network takes beside one a move.
_STEPS_PER_SAMPLE, _STEPS_PER_POSITION = 60, 8
#: A play must beat the network's choice by so many standard errors, and so many more per logit.
_CLEAR, _CLEAR_PER_LOGIT = 0.4, 0.25
#: The plays are compared after every so many deals.
_BATCH = 8
#: What the points of a hit count beside the chance of winning. They settle a decided game.
_WORTH_OF_POINTS = 0.01


def best_play(view: View, seat: int, samples: int, rng: Random) -> int:
    """Its position among the legal actions. All plays are tried on the same deals."""
    liking = logits(view, seat)
    # Plays that the network cannot tell apart differ only in colour, so one stands for all.
    ranked = [liking.index(logit) for logit in sorted(set(liking), reverse=True)[:_MOST_PLAYS]]
    first, *others = [play for play in ranked if liking[play] >= max(liking) - _DOUBT]
    gains: dict[int, list[float]] = {play: [] for play in others}

    def lead(play: int) -> float:
        return _z_score(gains[play]) - _CLEAR - _CLEAR_PER_LOGIT * (liking[first] - liking[play])

    rollouts = Rollouts(view, seat, Budget(samples * _STEPS_PER_SAMPLE))
    with suppress(OutOfStepsError):
        for count, hands in enumerate(islice(deals(view, seat, rng), samples * bool(gains)), 1):
            baseline, *found = [rollouts.value(hands, play) for play in (first, *gains)]
            for so_far, value in zip(gains.values(), found, strict=True):
                so_far.append(value - baseline)
            if count % _BATCH == 0:
                gains = {play: each for play, each in gains.items() if _z_score(each) > -1}
                if not gains:
                    break
    return max([play for play in gains if lead(play) > 0], key=lead, default=first)


def _z_score(values: list[float]) -> float:
    """How far their sum lies above 0, in units of what random signs would give."""
    return fsum(values) / (sqrt(fsum([value * value for value in values])) or 1)


class Rollouts:
    """The rest of a view's round, in which each seat plays as the network would with its cards."""

    def __init__(self, view: View, seat: int, budget: Budget) -> None:
        self._view, self._seat, self._budget = view, seat, budget
        self._payoffs, self._plays = Payoffs(view, seat), view.plays
        self._per_point = _WORTH_OF_POINTS / max(
            view.rules.trick_points + view.rules.prediction_points[1], 1
        )
        self._choices: dict[Hashable, int] = {}

    def value(self, hands: list[Hand], play: int) -> float:
        self._budget.check()
        end = self.play_out(hands, hands[self._seat].moves[play])
        payoff = self._payoffs[outcome_of(self._view, end)]
        return payoff.chance + self._per_point * payoff.points

    def play_out(self, hands: list[Hand], move: Move) -> Progress:
        view, progress, plays, line = self._view, progress_of(self._view), self._plays, []
        while True:
            progress, plays = progress.after(move.play, view.rules), (*plays, move.play)
            line.append(move.play.combination.strength)
            if (seat := progress.to_play) is None:
                return progress
            moves = hands[seat].moves_with(held := progress.left_of(hands[seat].cards))
            key = held, progress.played, *line
            if len(moves) > 1 and key not in self._choices:
                self._budget.spend(_STEPS_PER_POSITION + len(moves))
                legal = [each.legal_play for each in moves]
                position = position_in(
                    view, seat, legal, view.predictions, view.bets, progress, plays
                )
                liking = policy(position)
                self._choices[key] = liking.index(max(liking))
            move = moves[self._choices[key] if len(moves) > 1 else 0]
