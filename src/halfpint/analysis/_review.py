"""Looking back on a seat's choices."""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter
from random import Random

from attrs import frozen

from halfpint import Action, Game, Phase, View, replay, view_for
from halfpint._checks import MAX_COUNT, check_number, check_seat, check_seed, check_type, wrong_type
from halfpint.analysis._hints import Hint, best_among, chance_noise, hint_from
from halfpint.bots._guessing import RUN
from halfpint.bots._rollouts import MAX_SAMPLES
from halfpint.bots._trials import Trial, Trials

#: The most moves that are tried beside the one that was made.
_SHORTLIST = 4
#: A difference is clear once it is this many standard errors.
_CLEAR = 2.0
#: The least cost that matters: in the chance of winning, and else in tricks' worth of points.
_LEAST_COST, _LEAST_TRICKS = 0.01, 1.5


@frozen
class Choice:
    """One move of a seat beside the best one, judged from what the seat knew then."""

    #: The view in which the seat chose.
    view: View
    #: The move that it made.
    played: Hint
    #: The best move; the same as :attr:`played` if none was found to be better.
    best: Hint
    #: The chance of winning the game that was given away, from 0 to 1.
    cost: float
    #: The standard error of :attr:`cost`.
    error: float
    #: Whether the cost is clearly more than noise, and at least 1%. Where the chances cannot be
    #: told apart, as in a game that is all but decided, the same for a clear loss of points.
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
    game: Game,
    seat: int,
    *,
    round: int | None = None,
    seed: int = 0,
    samples: int = 32,
    progress: Callable[[int, int], object] | None = None,
) -> Review:
    """Set each of a seat's choices beside the best one, judged only from its view at the time.

    A move is thus not blamed for bad luck. It is compared, as in :func:`hints`, with the four
    that :class:`~halfpint.bots.HeuristicBot` likes best, or with all where cases are counted.

    :param game: a game, finished or not.
    :param seat: whose choices to judge.
    :param round: one round to judge, from 1, instead of all. Its choices come out the same.
    :param seed: decides which deals are sampled.
    :param samples: the most deals for a choice, from 2 to 1,000,000.
    :param progress: called with the choices judged and the number of all: at the start, and after
        each.
    :returns: the review.
    :raises InvalidSeatError: if there is no such seat.
    :raises InvalidSeedError: if the seed is not a whole number from 0 to 2**256 - 1.
    :raises InvalidArgumentError: if another argument is of the wrong type or out of range.

    >>> from halfpint import analysis
    >>> game = hp.apply(hp.new_game(4, seed=7), hp.Predict(0, 6))
    >>> [choice] = analysis.review(game, 0).mattered()
    >>> choice.played.action.tricks, choice.best.action.tricks, round(choice.cost, 1)
    (6, 2, 0.1)
    """
    seat = check_seat(seat, check_type(game, Game, "game").players)
    if round is not None:
        round = check_number(round, "round", 1, game.round)
    seed, samples = check_seed(seed), check_number(samples, "samples", 2, MAX_SAMPLES)
    if progress is not None and not callable(progress):
        raise wrong_type(progress, "Callable", "progress")
    report = progress or (lambda done, total: None)
    moves = [(view, move) for view, move in _choices(game, seat) if round in (None, view.round)]
    report(0, len(moves))
    choices = []
    for view, move in moves:
        choices.append(_judge(view, move, Random(f"{seed}:{view.turn}"), samples))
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


def _judge(view: View, move: Action, rng: Random, samples: int) -> Choice:
    trials = Trials(view)
    played = trials.all[view.legal_actions.index(move)]
    shortlist = trials.all if trials.counted else trials.shortlist(_SHORTLIST)

    def contenders(running: list[Trial]) -> list[Trial]:
        top = max(running, key=attrgetter("chance"))
        others = [each for each in running[1:] if each is top or _may_be_better(each, top)]
        settled = others == [top] and top.chance - played.chance > 2 * _CLEAR * chance_noise(
            top, played
        )
        return [] if settled and len(top.worths) > RUN else others and [played, *others]

    running = [played, *[trial for trial in shortlist if trial is not played]]
    # Little depends on a bet.
    budget = min(samples, 2 * RUN) if view.phase is Phase.BETTING else samples
    running = trials.run(running, rng, budget, contenders)
    best = best_among(running)
    if (best.chance, best.points) == (played.chance, played.points) and played.sound:
        best = played
    cost, error = max(best.chance - played.chance, 0.0), chance_noise(best, played)
    if best is played:
        error = 0.0
    points_error = best.noise_against(played, attrgetter("points"))
    least_points = max(_LEAST_TRICKS * view.rules.trick_points, _CLEAR * points_error)
    mattered = cost > max(_LEAST_COST, _CLEAR * error) or best.points - played.points > least_points
    return Choice(view, hint_from(played), hint_from(best), cost, error, mattered)


def _may_be_better(trial: Trial, top: Trial) -> bool:
    if trial.worths == top.worths:
        return len(trial.worths) < 3 * RUN
    return top.chance - trial.chance <= 1.2 * chance_noise(top, trial)
