"""Rounds entered by hand: what a score-keeper may write down."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeVar

from attrs import frozen

from halfpint._core.basics.predicting import check_bet, check_prediction
from halfpint._core.basics.rules import DEFAULT_RULES, MAX_TRICKS, Rules
from halfpint._core.basics.stickers import MAX_PLACEMENTS
from halfpint._core.checks import MAX_POINTS, check_length, check_list, check_number, check_type
from halfpint._core.errors import InvalidPredictionError, InvalidRoundError, InvalidSeatError
from halfpint._core.scoring.points import Outcome, Score, scores_of
from halfpint._core.seats import MAX_PLAYERS, check_players, check_seat
from halfpint._core.tricks.progress import possible_streaks

MAX_STICKER_POINTS = MAX_POINTS * MAX_PLACEMENTS * MAX_TRICKS

T = TypeVar("T")


@frozen(init=False)
class PendingRound:
    """What has been entered of a round that is not scored yet.

    :raises InvalidArgumentError: if ``predictions`` is no list, or too long.
    :raises InvalidPlayersError: if there are fewer than two predictions.
    :raises InvalidPredictionError: if a prediction is not 0 to 6.
    :raises InvalidRoundError: if there are not as many bets as predictions.
    :raises InvalidSeatError: if a bet names no seat.
    :raises SelfBetError: if a seat bets against itself.
    """

    #: The predictions by seat, with ``None`` for one that is still missing.
    predictions: tuple[int | None, ...]
    #: The seat that each seat bet against, or ``None``. All of it is ``None`` before the betting.
    bets: tuple[int | None, ...] | None

    def __init__(
        self, predictions: Iterable[int | None], bets: Iterable[int | None] | None = None
    ) -> None:
        entries = check_list(predictions, "predictions", MAX_PLAYERS)
        players = check_players(len(entries))
        self.__attrs_init__(
            check_predictions(entries, players), None if bets is None else check_bets(bets, players)
        )


def score_round(
    predictions: Iterable[int | None] | None,
    bets: Iterable[int | None] | None,
    tricks_won: Iterable[int],
    *,
    brawler: int | None = None,
    sticker_points: Iterable[int] | None = None,
    rules: Rules = DEFAULT_RULES,
) -> tuple[Score, ...]:
    """Score one round (S1 to S6). Each list has an entry for each seat.

    :param predictions: the tricks predicted. After a brawl any of them, or all, may be ``None``.
    :param bets: the seat that each seat bet against. Any of them, or all, may be ``None``.
    :param tricks_won: the number of tricks won.
    :param brawler: the seat that won a brawl (T9), if one did.
    :param sticker_points: what each seat's tricks gave it in Happy Hour (H10); ``None`` for all 0.
    :param rules: the rules to score by.
    :returns: the scores by seat.
    :raises InvalidArgumentError: if ``tricks_won`` or ``rules`` is of the wrong type or too long.
    :raises InvalidPlayersError: if ``tricks_won`` has fewer than two entries.
    :raises InvalidPredictionError: if a prediction is not 0 to 6.
    :raises InvalidSeatError: if a bet or ``brawler`` names no seat.
    :raises SelfBetError: if a seat bets against itself.
    :raises InvalidRoundError: if no round could have produced these entries.

    >>> scores = hp.score_round([2, 0, 1], [2, 0, None], [2, 0, 2])
    >>> [score.total for score in scores]
    [80, 10, 20]
    """
    counts = check_list(tricks_won, "tricks_won", MAX_PLAYERS)
    players = check_players(len(counts))
    check_type(rules, Rules, "rules")
    outcome = check_outcome(players, rules, predictions, bets, counts, brawler, sticker_points)
    return scores_of(outcome, rules)


def check_outcome(
    players: int,
    rules: Rules,
    predictions: Iterable[int | None] | None,
    bets: Iterable[int | None] | None,
    tricks_won: Iterable[int],
    brawler: int | None,
    sticker_points: Iterable[int] | None,
) -> Outcome:
    """Check a whole round, in the order of S7."""
    predicted = check_predictions(predictions, players)
    against = check_bets(bets, players)
    counts = check_tricks_won(tricks_won, players)
    if brawler is not None:
        brawler = check_seat(brawler, players, "brawler")
    _check_possible(counts, brawler, rules)
    if brawler is None:
        require_predictions(predicted)
    points = check_sticker_points(sticker_points, players)
    for seat in range(players):
        if points[seat] and not rules.stickers:
            raise InvalidRoundError("stickers_off", seat=seat)
    if (idle := points_without_a_trick(points, counts)) is not None:
        raise InvalidRoundError("no_trick", seat=idle)
    return Outcome(predicted, against, counts, brawler, points)


def require_predictions(predictions: tuple[int | None, ...]) -> None:
    if None in predictions:
        raise InvalidRoundError("no_prediction", seat=predictions.index(None))


def check_predictions(
    predictions: Iterable[int | None] | None, players: int
) -> tuple[int | None, ...]:
    checked = []
    for seat, tricks in enumerate(by_seat_or_none(predictions, "predictions", players)):
        try:
            checked.append(None if tricks is None else check_prediction(tricks))
        except InvalidPredictionError as error:
            raise InvalidPredictionError("entry", seat=seat, **error.facts) from None
    return tuple(checked)


def check_bets(bets: Iterable[int | None] | None, players: int) -> tuple[int | None, ...]:
    checked = []
    for seat, against in enumerate(by_seat_or_none(bets, "bets", players)):
        name = f"bets[{seat}]"
        try:
            checked.append(None if against is None else check_bet(seat, against, players, name))
        except InvalidSeatError as error:
            raise InvalidSeatError("bet", seat=seat, **error.facts) from None
    return tuple(checked)


def by_seat_or_none(values: Iterable[T] | None, name: str, players: int) -> tuple[T | None, ...]:
    if values is None:
        return (None,) * players
    return check_length(values, name, players, InvalidRoundError)


def check_tricks_won(tricks_won: Iterable[int], players: int) -> tuple[int, ...]:
    return _check_numbers(tricks_won, "tricks_won", players, 0, MAX_TRICKS)


def _check_numbers(
    values: Iterable[int], name: str, players: int, low: int, high: int
) -> tuple[int, ...]:
    checked = []
    for seat, value in enumerate(check_length(values, name, players, InvalidRoundError)):
        try:
            checked.append(check_number(value, name, low, high, InvalidRoundError))
        except InvalidRoundError as error:
            raise InvalidRoundError("entry", seat=seat, **error.facts) from None
    return tuple(checked)


def _check_possible(counts: tuple[int, ...], brawler: int | None, rules: Rules) -> None:
    if not 1 <= sum(counts) <= MAX_TRICKS:
        raise InvalidRoundError("total", limit=MAX_TRICKS, count=sum(counts))
    if brawler in (streak.brawler(rules) for streak in possible_streaks(counts, rules)):
        return
    if brawler is None:
        raise InvalidRoundError("missed_brawl", tricks=counts, run=rules.brawl_tricks)
    raise InvalidRoundError("false_brawl", tricks=counts, seat=brawler, run=rules.brawl_tricks)


def check_sticker_points(points: Iterable[int] | None, players: int) -> tuple[int, ...]:
    if points is None:
        return (0,) * players
    return _check_numbers(
        points, "sticker_points", players, -MAX_STICKER_POINTS, MAX_STICKER_POINTS
    )


def points_without_a_trick(points: tuple[int, ...], tricks_won: tuple[int, ...]) -> int | None:
    """H10: the first seat that has sticker points although it won no trick."""
    return next((seat for seat, won in enumerate(tricks_won) if points[seat] and not won), None)
