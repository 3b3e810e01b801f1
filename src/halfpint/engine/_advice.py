"""The methods that weigh moves: bots, hints, chances, review, solving and ranking."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Annotated, Any, TypeAlias, TypedDict

import halfpint as hp
from halfpint import analysis, bots, text
from halfpint._checks import check_list, check_number, read_cards
from halfpint.engine._methods import Audience, Call, method
from halfpint.engine._params import CARDS, SEED, GameId, Options, Param, Seat, Viewer
from halfpint.engine._results import ActionData, CardsData, PhaseData, cards_data, data_of
from halfpint.engine._shapes import Shape, choice, list_of, number, record, ref
from halfpint.engine._stickers import PLACEMENT, placed

MAX_SAMPLES = 200
#: For hints, samples times legal actions.
MAX_PLAYOUTS = 10_000
MAX_BUDGET = 1_000_000

_BOTS: dict[str, bots.Bot] = {
    "random": bots.RandomBot(),
    "heuristic": bots.HeuristicBot(),
    "search": bots.SearchBot(),
}


def _read_state(data: object, name: str) -> Any:
    if isinstance(data, str):
        return hp.RoundState.parse(data)
    return record("round_state", hp.RoundState).read(data, name)


_SAMPLES = number(2, MAX_SAMPLES)
_STATE = Shape({"anyOf": [ref("round_state"), {"type": "string"}]}, _read_state)

SampleSeed: TypeAlias = Annotated[int, Param(SEED, "The seed of the sampling.")]


class Hint(TypedDict):
    """A legal action's chance of winning the game, its error, and the round's points to expect."""

    action: ActionData
    value: float
    error: float
    points: float
    exact: bool
    text: str


class Chances(TypedDict):
    """By seat, the chances of ending the round with 0 to 7 tricks, and of a hit."""

    tricks: list[list[float]]
    hits: list[float]


class ReviewedChoice(TypedDict):
    """A move beside the best one, with the chance of winning and the points that it gave away."""

    round: int
    phase: PhaseData
    table: CardsData
    hand: CardsData
    played: Hint
    best: Hint
    cost: float
    error: float
    points_cost: float
    text: str


class Review(TypedDict):
    """All of a seat's choices, and the costliest few of them, both in playing order."""

    choices: list[ReviewedChoice]
    mattered: list[ReviewedChoice]


class Solution(TypedDict):
    """The points that a play makes sure of, and the plays from it to the round's end."""

    action: ActionData
    points: int
    line: list[ActionData]


class RankedPlay(TypedDict):
    """A play that some cards allow."""

    cards: CardsData
    table_cards: CardsData
    combination: Annotated[Any, "combination"]
    text: str


@method("bot.choose", Audience.HOST)
def choose(
    call: Call,
    game: GameId,
    seat: Seat,
    bot: Annotated[str, Param(choice(_BOTS), "Which bot.")] = "heuristic",
    seed: Annotated[
        int | None, Param(SEED, "If absent, the game's seed, its turn and the seat decide.")
    ] = None,
) -> ActionData:
    """Let a bot choose a seat's move from that seat's view. The move is not made."""
    now = call.game(game)
    view = hp.view_for(now, seat)
    # Seeded by the position, so that saving and loading cannot change a bot's mind.
    rng = Random(f"{now.seed}:{now.turn}:{seat}" if seed is None else seed)
    return data_of(_BOTS[bot].choose(view, rng))


@method("analysis.hints", Audience.PLAYER)
def hints(
    call: Call,
    game: GameId,
    seat: Seat,
    samples: Annotated[
        int | None, Param(_SAMPLES, "How many deals to try. If absent, 100 or as many as allowed.")
    ] = None,
    seed: SampleSeed = 0,
) -> list[Hint]:
    """Weigh each legal action, best first. Samples times actions may be at most 10,000."""
    view = call.view(game, seat)
    most = MAX_PLAYOUTS // (len(view.legal_actions) or 1)
    samples = min(100, most) if samples is None else check_number(samples, "samples", 2, most)
    return [_hint(call, hint) for hint in analysis.hints(view, samples=samples, seed=seed)]


def _hint(call: Call, hint: analysis.Hint) -> Hint:
    return {
        "action": data_of(hint.action),
        "value": hint.value,
        "error": hint.error,
        "points": hint.points,
        "exact": hint.exact,
        "text": text.hint(hint, **call.wording),
    }


@method("analysis.chances", Audience.PLAYER)
def chances(
    call: Call,
    game: GameId,
    seat: Viewer,
    samples: Annotated[int, Param(_SAMPLES, "How many deals to try.")] = 200,
    seed: SampleSeed = 0,
) -> Chances:
    """Estimate how the round will end, from what a seat knows."""
    view = call.view(game, seat)
    return {
        "tricks": [list(row) for row in analysis.trick_chances(view, samples=samples, seed=seed)],
        "hits": list(analysis.hit_chances(view, samples=samples, seed=seed)),
    }


@method("analysis.review", Audience.PLAYER)
def review(
    call: Call,
    game: GameId,
    seat: Seat,
    samples: Annotated[int, Param(number(2, 64), "How many deals to try for each choice.")] = 64,
    round: Annotated[
        int | None, Param(number(1, hp.MAX_ROUNDS), "Review this round alone.")
    ] = None,
    seed: SampleSeed = 0,
    most: Annotated[int, Param(number(1, 100), "How many choices may have mattered.")] = 5,
) -> Review:
    """Set each of a seat's choices beside the best one that it could have seen."""
    found = analysis.review(
        call.game(game), seat, round=round, samples=samples, seed=seed, progress=call.progress
    )
    return {
        "choices": [_choice(call, each) for each in found.choices],
        "mattered": [_choice(call, each) for each in found.mattered(most)],
    }


def _choice(call: Call, made: analysis.Choice) -> ReviewedChoice:
    return {
        "round": made.view.round,
        "phase": made.view.phase.value,
        "table": cards_data(made.view.table),
        "hand": cards_data(made.view.hand),
        "played": _hint(call, made.played),
        "best": _hint(call, made.best),
        "cost": made.cost,
        "error": made.error,
        "points_cost": made.points_cost,
        "text": text.choice(made, **call.wording),
    }


@method("analysis.solve", Audience.HOST)
def solve(
    call: Call,
    state: Annotated[hp.RoundState, Param(_STATE, "A round state, or its one-line notation.")],
    seat: Seat,
    budget: Annotated[int, Param(number(1, MAX_BUDGET), "The most positions to visit.")] = 100_000,
) -> list[Solution]:
    """Work out, with open hands, the points that each play makes sure of for a seat, best first."""
    return [
        {"action": data_of(each.action), "points": each.points, "line": [*map(data_of, each.line)]}
        for each in analysis.solve(state, seat, budget=budget)
    ]


@method("cards.rank", Audience.ANYONE)
def rank(
    call: Call,
    hand: Annotated[hp.CardsLike, Param(CARDS, "Up to 7 cards, as a list or in notation.")],
    table: Annotated[hp.CardsLike, Param(CARDS, "Up to 5 cards.")] = (),
    rules: Options = hp.DEFAULT_RULES,
    stickers: Annotated[
        Sequence[dict[str, str]],
        Param(list_of(PLACEMENT, 100), "Stickers on cards, from the rules' or the house sheet."),
    ] = (),
) -> list[RankedPlay]:
    """List the plays that a hand and a table allow, weakest first."""
    plays = hp.legal_plays(
        check_list(read_cards(hand), "hand", hp.MAX_TRICKS),
        check_list(read_cards(table), "table", hp.MAX_TABLE),
        rules=rules,
        stickers=[placed(call, each, rules) for each in stickers],
    )
    return [
        {
            "cards": cards_data(play.cards),
            "table_cards": cards_data(play.table_cards),
            "combination": data_of(hp.TrickWon(0, play.combination, 0))["combination"],
            "text": text.describe(play, lang=call.lang),
        }
        for play in plays
    ]
