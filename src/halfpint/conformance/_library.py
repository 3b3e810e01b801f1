"""This library's answers to the kit's cases, through its public API."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar, cast

import halfpint as hp
from halfpint.conformance import _reading as read
from halfpint.conformance._kit import Json
from halfpint.conformance._writing import (
    write,
    write_pad,
    write_pad_in_progress,
    write_state,
    write_state_in_play,
)

S = TypeVar("S")
T = TypeVar("T")


def answer(section: str, given: Json) -> Json:
    try:
        return cast(Json, write(_ANSWERS[section](given)))
    except hp.HalfPintError as error:
        return {"error": error.code}


def _notation(given: Json) -> Json:
    cards = hp.parse_cards(given["text"])
    return {"cards": cards, "indices": [card.index for card in cards]}


def _deals(given: Json) -> hp.Deal:
    told = {key: given[key] for key in ("players", "round", "first_dealer")}
    return hp.deal_round(**told, seed=int(given["seed"]), rules=read.rules(given))


def _rankings(given: Json) -> Json:
    found = hp.classify(given["cards"], stickers=read.stickers(given))
    return {"kind": found and found.kind, "strength": found and found.strength}


def _plays(given: Json) -> Json:
    rules, stickers = read.rules(given), read.stickers(given)
    return {"plays": hp.legal_plays(given["hand"], given["table"], rules=rules, stickers=stickers)}


def _tricks(given: Json) -> Json:
    stickers = read.stickers(given)
    trick = [hp.Combination(cards, stickers=stickers) for cards in given["combinations"]]
    winner = hp.trick_winner(trick, rules=read.rules(given))
    return {"winner": winner, "sticker_points": hp.sticker_points(trick)}


def _scores(given: Json) -> Json:
    return {"scores": hp.score_round(**read.entry(given), rules=read.rules(given))}


def _refusals(given: Json) -> Json:
    read.game_after(read.position(given), given["attempt"], given["turn"])
    return {"error": None}


def _games(given: Json) -> Json:
    games = list(read.games(given))
    trace = [[game.phase, game.turn, game.to_act] for game in games[1:]]
    return {"trace": trace} | write_pad(games[-1].pad)


def _perft(given: Json) -> Json:
    counts = [0] * given["depth"]

    def count(game: hp.Game, depth: int) -> None:
        actions = hp.legal_actions(game, game.to_act[0]) if game.to_act else ()
        counts[depth] += len(actions)
        if depth + 1 < len(counts):
            for action in actions:
                count(hp.apply(game, action), depth + 1)

    count(read.position(given), 0)
    return {"counts": counts}


def _events(given: Json) -> Json:
    return {"events": hp.events_for(read.position(given), given["seat"], since=given["since"])}


def _previews(given: Json) -> hp.Preview:
    view = hp.view_for(read.position(given), given["seat"])
    return hp.preview(view, given["cards"], given["table_cards"])


def _take_backs(given: Json) -> hp.View:
    return hp.view_for(hp.take_back(read.position(given), given["seat"]), given["seat"])


def _runs(given: Json) -> Json:
    pads = read.pads(given)
    standings = [[pad.standing(seat) for seat in range(pad.players)] for pad in pads[1:]]
    return {
        "runs": [[each.run for each in by_seat] for by_seat in standings],
        "gunfight_counts": [[each.gunfight_count for each in by_seat] for by_seat in standings],
    } | write_pad(pads[-1])


def _pad_steps(given: Json) -> Json:
    start = read.pads(given)[0]
    return {"trace": _trace(start, given["steps"], read.pad_after, write_pad_in_progress)}


def _round_states(given: Json) -> Json:
    start = read.round_state(given)
    trace = _trace(start, given["steps"], read.state_after, write_state_in_play)
    return {"start": write_state_in_play(start), "trace": trace}


def _state_notation(given: Json) -> Json:
    rules, stickers = read.rules(given), read.stickers(given)
    state = hp.RoundState.parse(given["text"], rules=rules, stickers=stickers)
    return {"state": write_state(state), "text": str(state)}


def _without_cards(given: Json) -> Json:
    start = next(read.games(given))
    told = len(hp.events_for(start, None))

    def show(game: hp.Game) -> Json:
        nonlocal told
        events = hp.events_for(game, None, since=told)
        told += len(events)
        take_backs = [_attempt(hp.take_back, game, seat)[1] for seat in range(game.players)]
        return {"view": hp.view_for(game, None), "events": events, "take_backs": take_backs}

    return {"trace": _trace(start, given["steps"], read.game_after, show)}


def _table_views(given: Json) -> hp.View:
    told = {key: given[key] for key in ("seat", "table", "hand", "predictions", "bets", "plays")}
    pad = read.pads(given)[-1]
    return hp.view_from_table(pad, **told, **read.placements(given, pad.rules))


def _attempt(take: Callable[[T, S], T], value: T, step: S) -> tuple[T, str | None]:
    """The value after a step, or as it was and the code of the refusal."""
    try:
        return take(value, step), None
    except hp.HalfPintError as error:
        return value, error.code


def _trace(
    value: T, steps: list[Json], take: Callable[[T, Json], T], show: Callable[[T], Json]
) -> list[Json]:
    """The value after each step, of which any may be refused."""
    trace = []
    for step in steps:
        value, refusal = _attempt(take, value, step)
        trace.append({"refusal": refusal} | show(value))
    return trace


_ANSWERS: dict[str, Callable[[Json], Any]] = {
    "notation": _notation,
    "deals": _deals,
    "rankings": _rankings,
    "plays": _plays,
    "tricks": _tricks,
    "scores": _scores,
    "pads": lambda given: write_pad(read.pads(given)[-1]),
    "actions": lambda given: {"actions": hp.legal_actions(read.position(given), given["seat"])},
    "refusals": _refusals,
    "views": lambda given: hp.view_for(read.position(given), given["seat"]),
    "games": _games,
    "perft": _perft,
    "events": _events,
    "previews": _previews,
    "take_backs": _take_backs,
    "runs": _runs,
    "pad_steps": _pad_steps,
    "round_states": _round_states,
    "state_notation": _state_notation,
    "leads": _games,
    "state_lines": _state_notation,
    "without_cards": _without_cards,
    "table_views": _table_views,
}
SECTIONS: tuple[str, ...] = tuple(_ANSWERS)
