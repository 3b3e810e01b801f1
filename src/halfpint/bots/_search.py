"""A bot that tries its moves on sampled deals."""

from __future__ import annotations

from math import ceil, dist
from random import Random

from attrs import define, field, frozen

from halfpint import Action, Phase, Play, View
from halfpint._checks import check_number, check_type
from halfpint.bots._base import choices_in
from halfpint.bots._heuristic import rate_actions
from halfpint.bots._montecarlo import MAX_SAMPLES, Rollouts

#: The most moves that are tried, of those that the heuristic likes best.
_SHORTLIST = 6
#: The heuristic's rating counts for as much as this many samples.
_PRIOR_SAMPLES = 3
#: A move is dropped once it trails by this many standard errors.
_HOPELESS = 1.35
#: The samples between two looks at the race.
_BATCH = 8


def _samples(samples: int) -> int:
    return check_number(samples, "samples", 1, MAX_SAMPLES)


@frozen(kw_only=True)
class SearchBot:
    """Plays its most promising moves out on sampled deals, and takes the likeliest to win the game.

    It is :func:`halfpint.analysis.hints` in a hurry: it tries the six moves that
    :class:`HeuristicBot` likes best, and drops those that fall clearly behind. Its budget is in
    samples, not in seconds, so the same view and ``rng`` give the same move on a slower machine.

    >>> from random import Random
    >>> from halfpint import bots
    >>> view = hp.view_for(hp.new_game(4, seed=7), 0)
    >>> bots.SearchBot(samples=100).choose(view, Random(1))
    Predict(seat=0, tricks=2)
    """

    #: The most deals to sample for a move, from 1 to 1,000,000.
    samples: int = field(default=48, converter=_samples)

    def choose(self, view: View, rng: Random) -> Action:
        """A legal action, or :exc:`NoLegalActionError` if there is none."""
        actions = choices_in(view)
        check_type(rng, Random, "rng")
        candidates = _distinct(actions, rate_actions(view))
        if len(candidates) == 1:
            return actions[0]
        rollouts = Rollouts(view)
        per_point = rollouts.prospects.chance_per_point(actions[0].seat)
        entries = [
            _Entry(action, _PRIOR_SAMPLES * per_point * rating, []) for action, rating in candidates
        ]
        entries = _best_first(entries)[:_SHORTLIST]
        # Little depends on a bet.
        budget = ceil(self.samples / 3) if view.phase is Phase.BETTING else self.samples
        for sample in range(1, budget + 1):
            deal = rollouts.deal(rng)
            for entry in entries:
                entry.add(rollouts.value(deal, entry.action))
            if sample % _BATCH == 0:
                best, *others = _best_first(entries)
                entries = [best, *[entry for entry in others if entry.may_overtake(best)]]
                if len(entries) == 1:
                    break
        return _best_first(entries)[0].action


def _distinct(actions: tuple[Action, ...], ratings: list[float]) -> list[tuple[Action, float]]:
    """Of equally rated plays that differ only in their colours, the first stands for all."""
    found: dict[object, tuple[Action, float]] = {}
    for action, rating in zip(actions, ratings, strict=True):
        likeness = (
            tuple(card.value for card in action.cards) if isinstance(action, Play) else action
        )
        found.setdefault((likeness, rating), (action, rating))
    return list(found.values())


@define
class _Entry:
    """A move in the race."""

    action: Action
    total: float
    values: list[float]

    def add(self, value: float) -> None:
        self.total += value
        self.values.append(value)

    def may_overtake(self, best: _Entry) -> bool:
        # Both were tried on the same deals, so only the differences are noise.
        noise = dist(self.values, best.values)
        if not noise and len(self.values) < 3 * _BATCH:
            return True
        return best.total - self.total < _HOPELESS * noise


def _best_first(entries: list[_Entry]) -> list[_Entry]:
    return sorted(entries, key=lambda entry: -entry.total)
