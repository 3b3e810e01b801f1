"""Section S: the points of one round."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from attrs import field, frozen

from halfpint._core.basics.rules import Rules
from halfpint._core.fields import FLAG, WHOLE_NUMBER, to_int
from halfpint._core.tricks.progress import Progress
from halfpint._core.tricks.setup import RoundSetup


@frozen
class Score:
    """One seat's points for one round, item by item.

    :raises InvalidArgumentError: if a field is of the wrong type.
    """

    #: Points for tricks (S1).
    tricks: int = field(converter=to_int, validator=WHOLE_NUMBER)
    #: Points for a hit (S3).
    prediction: int = field(converter=to_int, validator=WHOLE_NUMBER)
    #: Points for the bet (S4).
    bet: int = field(converter=to_int, validator=WHOLE_NUMBER)
    #: The brawler's bonus (S5).
    brawl: int = field(converter=to_int, validator=WHOLE_NUMBER)
    #: Points from stickers, which may be negative (H10).
    stickers: int = field(converter=to_int, validator=WHOLE_NUMBER)
    #: Whether the prediction was met exactly (S2).
    hit: bool = field(validator=FLAG)
    #: Whether the round earns a mark on the pad: a hit or a brawl (S2, S6).
    mark: bool = field(validator=FLAG)

    @property
    def total(self) -> int:
        """The sum of the points."""
        return self.tricks + self.prediction + self.bet + self.brawl + self.stickers


#: There are few distinct scores, and the validators are slow.
_cached_score: Callable[[int, int, int, int, int, bool, bool], Score] = lru_cache(512)(Score)
_NOTHING = Score(0, 0, 0, 0, 0, hit=False, mark=False)


class Outcome(NamedTuple):
    """What happened in a round, by seat, checked and ready to score."""

    predictions: tuple[int | None, ...]
    bets: tuple[int | None, ...]
    tricks_won: tuple[int, ...]
    brawler: int | None
    sticker_points: tuple[int, ...]


def outcome_of(setup: RoundSetup, end: Progress) -> Outcome:
    return Outcome(setup.predictions, setup.bets, end.tricks_won, end.brawler, end.sticker_points)


def scores_of(outcome: Outcome, rules: Rules) -> tuple[Score, ...]:
    return tuple([score_of(seat, outcome, rules) for seat in range(len(outcome.tricks_won))])


def score_of(seat: int, outcome: Outcome, rules: Rules) -> Score:
    predictions, bets, tricks_won, brawler, sticker_points = outcome
    won, against = tricks_won[seat], bets[seat]
    for_tricks = won * rules.trick_points  # S1
    if seat == brawler:  # S5: tricks and the bonus. S6: no hit, but a mark.
        return _cached_score(for_tricks, 0, 0, rules.brawl_points, 0, False, True)
    if brawler is not None:  # S5: no points. S6: no mark.
        return _NOTHING
    hit = predictions[seat] == won  # S2
    for_hit = rules.prediction_points[won] if hit else 0  # S3
    bet_won = against is not None and predictions[against] != tricks_won[against]  # S4
    for_bet = rules.bet_points if bet_won else 0
    return _cached_score(for_tricks, for_hit, for_bet, 0, sticker_points[seat], hit, hit)


def pauses_runs(outcome: Outcome, rules: Rules) -> bool:
    """S6: whether the runs that this round does not add to pause, instead of ending."""
    return outcome.brawler is not None and not rules.brawl_ends_runs
