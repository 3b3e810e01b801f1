"""The methods that weigh moves: bots, hints, chances, review, solving and ranking."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Annotated, Any, TypeAlias, TypedDict

import halfpint as hp
from halfpint import analysis, bots, text
from halfpint._checks import check_list, read_cards
from halfpint._codec.codecs import TEXT, choice, converted, either, list_of, number, stating
from halfpint._codec.hints import codec_of
from halfpint._codec.stored.basics import SEED
from halfpint._codec.stored.light_views import LIGHT_VIEW
from halfpint._codec.stored.rules import PLACEMENT_BY_ID
from halfpint.engine._call import Call
from halfpint.engine._errors import InvalidRequestError
from halfpint.engine._methods import Audience, method
from halfpint.engine._params import CARDS, Columns, GameId, Options, Seat, Viewer, by_seat, stored

MAX_SAMPLES = 200
MAX_BUDGET = 1_000_000

_BOTS: dict[str, bots.Bot] = {
    "random": bots.RandomBot(),
    "heuristic": bots.HeuristicBot(),
    "search": bots.SearchBot(),
}
_SKILL = converted(
    stating(codec_of(float), minimum=0, maximum=1),
    read=lambda skill: bots.HeuristicBot(skill=skill),
)

State: TypeAlias = Annotated[
    hp.RoundState,
    either({dict: stored(hp.RoundState), str: converted(TEXT, read=hp.RoundState.parse)}),
    "A round state, or its notation.",
]
Budget: TypeAlias = Annotated[int, number(1, MAX_BUDGET), "The most positions to visit."]
Table: TypeAlias = Annotated[hp.CardsLike, CARDS, "Up to 5 table cards."]
Stickers: TypeAlias = Annotated[
    Sequence[dict[str, Any]],
    list_of(PLACEMENT_BY_ID, high=100),
    "Stickers on cards, from the sheet in the rules or else the house sheet.",
]
Samples: TypeAlias = Annotated[
    int | None, number(2, MAX_SAMPLES), "The most deals to try. More than 32 are never used."
]
SampleSeed: TypeAlias = Annotated[int, SEED, "Decides which deals are tried."]


class Hint(TypedDict):
    """What a legal action is worth."""

    action: hp.Action
    value: Annotated[float, "The chance of winning the game, from 0 to 1."]
    error: Annotated[float, "Its standard error from sampling; 0 if nothing was sampled."]
    points: Annotated[float, "The points to expect from this round."]
    exact: Annotated[bool, "Whether the chance is worked out, not estimated."]
    text: str


class Chances(TypedDict):
    """How the round may end."""

    tricks: Annotated[Sequence[Sequence[float]], "By seat, the chances of 0 to 7 tricks."]
    hits: Annotated[Sequence[float], "By seat, the chance of a hit."]


class ReviewedChoice(TypedDict):
    """A move beside the best one."""

    round: int
    phase: hp.Phase
    table: tuple[hp.Card, ...]
    hand: tuple[hp.Card, ...]
    view: Annotated[hp.View, LIGHT_VIEW, "All that the seat saw when it chose."]
    played: Hint
    best: Hint
    cost: Annotated[float, "The chance of winning that was given away."]
    error: Annotated[float, "Its standard error from sampling."]
    points_cost: Annotated[float, "The points that were given away."]
    text: Annotated[str, "What was chosen, and what was better."]
    situation: Annotated[list[str], "In words: the table, the hand and the round so far."]


class Review(TypedDict):
    """All of a seat's choices, and the costliest few of them, both in playing order."""

    choices: list[ReviewedChoice]
    mattered: list[ReviewedChoice]


class Solution(TypedDict):
    """What a seat can make sure of after one play."""

    action: hp.Action
    points: Annotated[int, "The round's points, whatever the others do."]
    line: Annotated[tuple[hp.Action, ...], "The best plays of all, from this one to the end."]


class RankedPlay(TypedDict):
    """A play that some cards allow."""

    cards: tuple[hp.Card, ...]
    table_cards: tuple[hp.Card, ...]
    combination: hp.Combination
    text: str


class SettledTrick(TypedDict):
    """A trick, and in words what each play counts as, which one wins and why."""

    trick: hp.Trick
    text: str


@method("bot.choose", Audience.HOST)
def choose(
    call: Call,
    game: GameId,
    seat: Seat,
    bot: Annotated[str, choice(tuple(_BOTS)), "Which bot."] = "heuristic",
    seed: Annotated[
        int | None, SEED, "If absent, the game's seed, its turn and the seat decide."
    ] = None,
    skill: Annotated[
        bots.Bot | None,
        _SKILL,
        "The heuristic bot's, from a beginner's to its best, which is the default.",
    ] = None,
) -> hp.Action:
    """Let a bot choose a seat's move from that seat's view. The move is not made."""
    if skill is not None and bot != "heuristic":
        raise InvalidRequestError("choice", name="bot", known=("heuristic",))
    view = call.view(game, seat)
    dealt_by = getattr(call.game_or_view(game).value, "seed", None)
    # Seeded by the position, so that saving and loading cannot change a bot's mind.
    rng = Random(f"{dealt_by}:{view.turn}:{seat}" if seed is None else seed)
    return (skill or _BOTS[bot]).choose(view, rng)


@method("analysis.hints", Audience.PLAYER)
def hints(
    call: Call, game: GameId, seat: Seat, samples: Samples = None, seed: SampleSeed = 0
) -> list[Hint]:
    """Weigh each legal action, best first. Equal chances are ordered by points."""
    view = call.view(game, seat)
    found = analysis.hints(view, samples=samples or MAX_SAMPLES, seed=seed)
    return [_hint(call, hint, view) for hint in found]


def _hint(call: Call, hint: analysis.Hint, view: hp.View) -> Hint:
    return {
        "action": hint.action,
        "value": hint.value,
        "error": hint.error,
        "points": hint.points,
        "exact": hint.exact,
        "text": text.hint(hint, view=view, **call.wording),
    }


@method("analysis.chances", Audience.PLAYER)
def chances(
    call: Call,
    game: GameId,
    seat: Viewer,
    samples: Annotated[int, number(2, MAX_SAMPLES), "Has no effect."] = MAX_SAMPLES,
    seed: Annotated[int, SEED, "Has no effect."] = 0,
) -> Chances:
    """Estimate how the round will end, from what a seat knows."""
    view = call.view(game, seat)
    return {"tricks": analysis.trick_chances(view), "hits": analysis.hit_chances(view)}


@method("analysis.review", Audience.PLAYER)
def review(
    call: Call,
    game: GameId,
    seat: Seat,
    round: Annotated[int | None, number(1, hp.MAX_ROUNDS), "Review this round alone."] = None,
    most: Annotated[int, number(1, 100), "How many choices may have mattered."] = 5,
    samples: Samples = None,
    seed: SampleSeed = 0,
) -> Review:
    """Set each of a seat's choices beside the best one that it could have seen."""
    view, samples = call.view(game, seat), samples or MAX_SAMPLES
    found = analysis.review(view, round=round, samples=samples, seed=seed, progress=call.progress)
    return {
        "choices": [_choice(call, each) for each in found.choices],
        "mattered": [_choice(call, each) for each in found.mattered(most)],
    }


def _choice(call: Call, made: analysis.Choice) -> ReviewedChoice:
    view = made.view
    verdict, *situation = text.choice(made, situation=True, **call.wording).split("\n")
    return {
        "round": view.round,
        "phase": view.phase,
        "table": view.table,
        "hand": view.hand,
        "view": view,
        "played": _hint(call, made.played, view),
        "best": _hint(call, made.best, view),
        "cost": made.cost,
        "error": made.error,
        "points_cost": made.points_cost,
        "text": verdict,
        "situation": situation,
    }


@method("analysis.solve", Audience.HOST)
def solve(call: Call, state: State, seat: Seat, budget: Budget = 100_000) -> list[Solution]:
    """Work out, with open hands, the points that each play makes sure of for a seat, best first."""
    found = analysis.solve(state, seat, budget=budget)
    return [{"action": each.action, "points": each.points, "line": each.line} for each in found]


@method("text.solutions", Audience.HOST)
def solutions(
    call: Call, state: State, seat: Seat, budget: Budget = 100_000, width: Columns = 80
) -> str:
    """Put what ``analysis.solve`` finds into words."""
    found = analysis.solve(state, seat, budget=budget)
    return text.solutions(found, state, seat, width=width, **call.wording)


@method("cards.rank", Audience.ANYONE)
def rank(
    call: Call,
    hand: Annotated[hp.CardsLike, CARDS, "Up to 7 cards, as a list or in notation."],
    table: Table = (),
    rules: Options = hp.DEFAULT_RULES,
    stickers: Stickers = (),
) -> list[RankedPlay]:
    """List the plays that a hand and a table allow, weakest first."""
    plays = hp.legal_plays(
        check_list(read_cards(hand), "hand", hp.MAX_TRICKS),
        check_list(read_cards(table), "table", hp.MAX_TABLE),
        rules=rules,
        stickers=[call.placed(each, rules) for each in stickers],
    )
    return [
        {
            "cards": play.cards,
            "table_cards": play.table_cards,
            "combination": play.combination,
            "text": text.describe(play, lang=call.lang),
        }
        for play in plays
    ]


@method("cards.trick", Audience.ANYONE)
def trick(
    call: Call,
    plays: Annotated[
        Sequence[hp.CardsLike],
        by_seat(CARDS),
        "The cards of each play, in order. The first is seat 0's.",
    ],
    table: Table = (),
    rules: Options = hp.DEFAULT_RULES,
    stickers: Stickers = (),
) -> SettledTrick:
    """Say what each play of a trick counts as, and which one wins."""
    placed = [call.placed(each, rules) for each in stickers]
    settled = hp.settle_trick(plays, table, rules=rules, stickers=placed)
    return {"trick": settled, "text": text.trick(settled, **call.wording)}
