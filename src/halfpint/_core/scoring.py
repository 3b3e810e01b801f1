"""Section S: the points of one round."""

from __future__ import annotations

from typing import NamedTuple

from attrs import frozen

from halfpint._core.fields import check_flag, check_whole, checked
from halfpint._core.rules import Rules
from halfpint._core.tuning import remembered


@frozen
class Score:
    """One seat's points for one round, item by item.

    :raises InvalidArgumentError: if a field is of the wrong type.
    """

    #: Points for tricks (S1).
    tricks: int = checked(check_whole)
    #: Points for a hit (S3).
    prediction: int = checked(check_whole)
    #: Points for the bet (S4).
    bet: int = checked(check_whole)
    #: The brawler's bonus (S5).
    brawl: int = checked(check_whole)
    #: Points from stickers, which may be negative (H10).
    stickers: int = checked(check_whole)
    #: Whether the prediction was met exactly (S2).
    hit: bool = checked(check_flag)
    #: Whether the round earns a mark on the pad: a hit or a brawl (S2, S6).
    mark: bool = checked(check_flag)

    @property
    def total(self) -> int:
        """The sum of the points."""
        return self.tricks + self.prediction + self.bet + self.brawl + self.stickers


_score = remembered(512)(Score)
_NOTHING = Score(0, 0, 0, 0, 0, hit=False, mark=False)


class Outcome(NamedTuple):
    """What happened in a round, by seat, checked and ready to score."""

    predictions: tuple[int | None, ...]
    bets: tuple[int | None, ...]
    tricks_won: tuple[int, ...]
    brawler: int | None
    sticker_points: tuple[int, ...]


def scores_of(outcome: Outcome, rules: Rules) -> tuple[Score, ...]:
    predictions, bets, tricks_won, brawler, sticker_points = outcome
    hits = [predictions[seat] == won for seat, won in enumerate(tricks_won)]  # S2
    scores = []
    for seat, won in enumerate(tricks_won):
        for_tricks = won * rules.trick_points  # S1
        if brawler is None:
            hit, against = hits[seat], bets[seat]
            for_hit = rules.prediction_points[won] if hit else 0  # S3
            for_bet = 0 if against is None or hits[against] else rules.bet_points  # S4
            score = _score(for_tricks, for_hit, for_bet, 0, sticker_points[seat], hit, hit)
        elif seat == brawler:  # S5: tricks and the bonus. S6: no hit, but a mark.
            score = _score(for_tricks, 0, 0, rules.brawl_points, 0, False, True)
        else:  # S5: no points. S6: no mark.
            score = _NOTHING
        scores.append(score)
    return tuple(scores)


def pauses_runs(outcome: Outcome, rules: Rules) -> bool:
    """S6: whether the runs that this round does not add to pause, instead of ending."""
    return outcome.brawler is not None and not rules.brawl_ends_runs
