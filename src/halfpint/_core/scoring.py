"""Section S: the points of one round."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from attrs import frozen

from halfpint._core.checks import MAX_POINTS, check_length, check_list, check_number, check_type
from halfpint._core.errors import InvalidRoundError
from halfpint._core.predicting import check_bet, check_prediction
from halfpint._core.rules import DEFAULT_RULES, MAX_TRICKS, Rules
from halfpint._core.seats import MAX_PLAYERS, check_players, check_seat
from halfpint._core.stickers import MAX_PLACEMENTS
from halfpint._core.tricks import ends_in_brawl

_MAX_STICKER_POINTS = MAX_POINTS * MAX_PLACEMENTS * MAX_TRICKS


@frozen
class Score:
    """One seat's points for one round, item by item."""

    #: Points for tricks (S1).
    tricks: int
    #: Points for a hit (S3).
    prediction: int
    #: Points for the bet (S4).
    bet: int
    #: The brawler's bonus (S5).
    brawl: int
    #: Points from stickers, which may be negative (H10).
    stickers: int
    #: Whether the prediction was met exactly (S2).
    hit: bool
    #: Whether the round earns a mark on the pad: a hit or a brawl (S2, S6).
    mark: bool

    @property
    def total(self) -> int:
        """The sum of the points."""
        return self.tricks + self.prediction + self.bet + self.brawl + self.stickers


_score = lru_cache(512)(Score)
_NOTHING = Score(0, 0, 0, 0, 0, False, False)


class Outcome(NamedTuple):
    """What happened in a round, by seat, checked and ready to score."""

    predictions: tuple[int | None, ...]
    bets: tuple[int | None, ...]
    tricks_won: tuple[int, ...]
    brawler: int | None
    sticker_points: tuple[int, ...]


def score_round(
    predictions: Iterable[int | None] | None,
    bets: Iterable[int | None] | None,
    tricks_won: Iterable[int],
    *,
    brawler: int | None = None,
    sticker_points: Iterable[int] | None = None,
    rules: Rules = DEFAULT_RULES,
) -> tuple[Score, ...]:
    """Score one round, by seat (S1 to S6).

    ``bets[s]`` is the seat that ``s`` bet against. Any bet may be ``None``, and after a brawl any
    prediction; so may the whole list. ``sticker_points`` are what each seat's tricks gave it in
    Happy Hour. Trick counts that no round could produce are refused.

    >>> scores = hp.score_round([2, 0, 1], [2, 0, None], [2, 0, 2])
    >>> [score.total for score in scores]
    [80, 10, 20]
    """
    counts = check_list(tricks_won, "tricks_won", MAX_PLAYERS)
    players = check_players(len(counts))
    check_type(rules, Rules, "rules")
    outcome = check_outcome(players, rules, predictions, bets, counts, brawler, sticker_points)
    return scores_of(outcome, rules)


def scores_of(outcome: Outcome, rules: Rules) -> tuple[Score, ...]:
    predictions, bets, tricks_won, brawler, sticker_points = outcome
    if brawler is not None:
        scores = [_NOTHING] * len(tricks_won)
        for_tricks = tricks_won[brawler] * rules.trick_points
        scores[brawler] = _score(for_tricks, 0, 0, rules.brawl_points, 0, False, True)
        return tuple(scores)
    scores = []
    for seat, won in enumerate(tricks_won):
        hit = predictions[seat] == won
        target = bets[seat]
        bet_won = target is not None and predictions[target] != tricks_won[target]
        for_hit = rules.prediction_points[won] if hit else 0
        for_bet = rules.bet_points if bet_won else 0
        scores.append(
            _score(won * rules.trick_points, for_hit, for_bet, 0, sticker_points[seat], hit, hit)
        )
    return tuple(scores)


def check_outcome(
    players: int,
    rules: Rules,
    predictions: Iterable[int | None] | None,
    bets: Iterable[int | None] | None,
    tricks_won: Iterable[int],
    brawler: int | None,
    sticker_points: Iterable[int] | None,
) -> Outcome:
    predicted = tuple(
        None if tricks is None else check_prediction(tricks)
        for tricks in _by_seat(predictions, "predictions", players)
    )
    targets = tuple(
        None if against is None else check_bet(seat, against, players, f"bets[{seat}]")
        for seat, against in enumerate(_by_seat(bets, "bets", players))
    )
    counts = tuple(
        check_number(count, "tricks_won", 0, MAX_TRICKS, InvalidRoundError)
        for count in check_length(tricks_won, "tricks_won", players, InvalidRoundError)
    )
    if brawler is not None:
        brawler = check_seat(brawler, players, "brawler")
    _check_counts(counts, brawler, rules.brawl_tricks)
    if brawler is None and None in predicted:
        raise InvalidRoundError("no_prediction", seat=predicted.index(None))
    return Outcome(predicted, targets, counts, brawler, _check_extra(sticker_points, counts, rules))


def _by_seat(values: Iterable[int | None] | None, name: str, players: int) -> Iterable[int | None]:
    if values is None:
        return (None,) * players
    return check_length(values, name, players, InvalidRoundError)


def _check_counts(counts: tuple[int, ...], brawler: int | None, run: int) -> None:
    if not 1 <= sum(counts) <= MAX_TRICKS:
        raise InvalidRoundError("total", limit=MAX_TRICKS, count=sum(counts))
    if _can_happen((), counts, brawler, run):
        return
    if brawler is None:
        raise InvalidRoundError("missed_brawl", tricks=counts, run=run)
    raise InvalidRoundError("false_brawl", tricks=counts, seat=brawler, run=run)


def _can_happen(
    winners: tuple[int, ...], counts: tuple[int, ...], brawler: int | None, run: int
) -> bool:
    """Whether ``winners`` can go on to a round with these counts and this brawler."""
    complete = len(winners) == sum(counts)
    if winners and ends_in_brawl(winners, run):
        return complete and winners[-1] == brawler
    if complete:
        return brawler is None
    return any(
        _can_happen((*winners, seat), counts, brawler, run)
        for seat, count in enumerate(counts)
        if winners.count(seat) < count
    )


def _check_extra(
    sticker_points: Iterable[int] | None, counts: tuple[int, ...], rules: Rules
) -> tuple[int, ...]:
    if sticker_points is None:
        return (0,) * len(counts)
    name, limit = "sticker_points", _MAX_STICKER_POINTS
    extra = tuple(
        check_number(points, name, -limit, limit, InvalidRoundError)
        for points in check_length(sticker_points, name, len(counts), InvalidRoundError)
    )
    for seat, points in enumerate(extra):
        if points and not rules.stickers:
            raise InvalidRoundError("no_stickers")
        if points and not counts[seat]:
            raise InvalidRoundError("no_trick", seat=seat)
    return extra
