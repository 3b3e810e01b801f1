"""Looking back on a seat's choices."""

from __future__ import annotations

from collections.abc import Callable
from math import hypot
from operator import attrgetter

from attrs import frozen

from halfpint import Action, Game, View, replay, sample_game, view_for
from halfpint._checks import MAX_COUNT, check_number, check_seat, check_type, wrong_type
from halfpint._search.checks import NoLegalActionError, check_sampling
from halfpint.analysis._hints import Hint, hints

#: The least loss that matters in the chance of winning: if it is estimated, and if it is exact.
_LEAST_COST, _LEAST_EXACT_COST = 0.025, 0.01


@frozen
class Choice:
    """One move of a seat beside the best one, judged from what the seat knew then."""

    #: The view in which the seat chose.
    view: View
    #: The move that it made.
    played: Hint
    #: The top hint; or :attr:`played`, if that has the same chance and the same points.
    best: Hint
    #: The chance of winning the game that was given away, from 0 to 1.
    cost: float
    #: The standard error of :attr:`cost` that comes from sampling.
    error: float
    #: Whether the move cost at least 3% (1% if both chances are exact) and twice :attr:`error`;
    #: or else half the points of a hit on one trick, 15 by default.
    mattered: bool

    @property
    def round(self) -> int:
        """The round of the choice, counted from 1."""
        return self.view.round

    @property
    def points_cost(self) -> float:
        """The round points given away; negative if the best move is one that spends some."""
        return self.best.points - self.played.points


@frozen
class Review:
    """A seat's choices in a game, as :func:`review` judges them."""

    #: Whose choices these are.
    seat: int
    #: In playing order. A move that was the only legal one is no choice.
    choices: tuple[Choice, ...]

    def mattered(self, limit: int = 5) -> tuple[Choice, ...]:
        """Pick the few choices that are worth a look.

        :param limit: the most to pick.
        :returns: the costliest of those that :attr:`~Choice.mattered`, in playing order.
        :raises InvalidArgumentError: if ``limit`` is not a whole number from 0 up.
        """
        limit = check_number(limit, "limit", 0, MAX_COUNT)
        found = [choice for choice in self.choices if choice.mattered]
        found.sort(key=attrgetter("cost", "points_cost"), reverse=True)
        return tuple(sorted(found[:limit], key=attrgetter("view.turn")))


def review(
    game: Game | View,
    seat: int | None = None,
    *,
    round: int | None = None,
    seed: int = 0,
    samples: int = 32,
    progress: Callable[[int, int], object] | None = None,
) -> Review:
    """Set each of a seat's choices beside the best one, judged only from its view at the time.

    A move is thus not blamed for bad luck. The figures are those that :func:`hints` gives for that
    view with the same ``seed``, so the top hint is never blamed. Rounds without cards are passed
    over.

    :param game: a game, finished or not, or a seat's view of one.
    :param seat: whose choices to judge. A view says so itself.
    :param round: one round to judge, from 1, instead of all.
    :param seed: as for :func:`hints`.
    :param samples: as for :func:`hints`.
    :param progress: called with the choices judged and the number of all: at the start, and after
        each.
    :returns: every move for which the seat had another, each with the top hint.
    :raises InvalidSeatError: if a game has no such seat.
    :raises NoLegalActionError: if the view is a spectator's.
    :raises InvalidSeedError: if the seed is not a whole number from 0 to 2**256 - 1.
    :raises InvalidArgumentError: if a view is another seat's, or another argument is of the wrong
        type or out of range.

    >>> from halfpint import analysis
    >>> game = hp.apply(hp.new_game(4, seed=7), hp.Predict(0, 6))
    >>> [choice] = analysis.review(hp.view_for(game, 0)).mattered()
    >>> choice.played.action, choice.best.value > choice.played.value
    (Predict(seat=0, tricks=6), True)
    """
    if isinstance(game, View):
        if game.seat is None:
            raise NoLegalActionError("spectator")
        seat = check_number(game.seat if seat is None else seat, "seat", game.seat, game.seat)
        # Any game that gives this view gave the seat the same views before.
        game = sample_game(game, seed=0)
    players = check_type(game, Game, "game").players
    seat = check_seat(seat, players)
    if round is not None:
        round = check_number(round, "round", 1, game.round)
    check_sampling(seed, samples, least=2)
    if progress is not None and not callable(progress):
        raise wrong_type(progress, "Callable", "progress")
    report = progress or (lambda done, total: None)
    moves = [(view, move) for view, move in _choices(game, seat) if round in (None, view.round)]
    report(0, len(moves))
    choices = []
    for view, move in moves:
        choices.append(_judge(view, move, hints(view, seed=seed, samples=samples)))
        report(len(choices), len(moves))
    return Review(seat, tuple(choices))


def _choices(game: Game, seat: int) -> list[tuple[View, Action]]:
    """Each view in which the seat chose, and its move. Sealed moves count as made first."""
    views: dict[int, View] = {}
    for stage in replay(game):
        if seat in stage.to_act and stage.turn not in views:
            views[stage.turn] = view_for(stage, seat)
    moves = [move for move in (*game.actions, game.sealed[seat]) if move and move.seat == seat]
    pairs = zip(views.values(), moves, strict=False)
    return [(view, move) for view, move in pairs if len(view.legal_actions) > 1]


def _judge(view: View, move: Action, found: tuple[Hint, ...]) -> Choice:
    best, played = found[0], next(hint for hint in found if hint.action == move)
    if (played.value, played.points) == (best.value, best.points):
        best = played
    cost, rules = round(best.value - played.value, 12), view.rules
    error = 0.0 if best is played else hypot(best.error, played.error)
    least_cost = _LEAST_EXACT_COST if best.exact and played.exact else _LEAST_COST
    least_points = max((rules.trick_points + rules.prediction_points[1]) / 2, 1)
    mattered = cost >= max(least_cost, 2 * error) or best.points - played.points >= least_points
    return Choice(view, played, best, cost, error, mattered)
