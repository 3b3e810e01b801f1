"""This library's answers to the kit's cases, through its public API."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

import halfpint as hp
from halfpint.conformance._kit import Json
from halfpint.conformance._reading import (
    games_on_the_way,
    pads_on_the_way,
    read_entry,
    read_placements,
    read_position,
    read_rules,
    read_state,
    read_stickers,
    take_pad_step,
    take_play,
    take_step,
)
from halfpint.conformance._writing import (
    write_action,
    write_cards,
    write_event,
    write_pad,
    write_pad_in_progress,
    write_play,
    write_scores,
    write_state,
    write_state_in_play,
    write_view,
)

S = TypeVar("S")
T = TypeVar("T")


def answer(section: str, given: Json) -> Json:
    try:
        return _ANSWERS[section](given)
    except hp.HalfPintError as error:
        return {"error": error.code}


def _notation(given: Json) -> Json:
    cards = hp.parse_cards(given["text"])
    return {"cards": write_cards(cards), "indices": [card.index for card in cards]}


def _deals(given: Json) -> Json:
    deal = hp.deal_round(
        given["players"],
        seed=int(given["seed"]),
        round=given["round"],
        first_dealer=given["first_dealer"],
        rules=read_rules(given),
    )
    return {
        "turned_up": str(deal.turned_up),
        "table": write_cards(deal.table),
        "hands": [write_cards(hand) for hand in deal.hands],
    }


def _rankings(given: Json) -> Json:
    found = hp.classify(given["cards"], stickers=read_stickers(given))
    return {"kind": found and found.kind.name.lower(), "strength": found and found.strength}


def _plays(given: Json) -> Json:
    rules, stickers = read_rules(given), read_stickers(given)
    plays = hp.legal_plays(given["hand"], given["table"], rules=rules, stickers=stickers)
    return {"plays": [write_play(play) for play in plays]}


def _tricks(given: Json) -> Json:
    trick = [
        hp.Combination(cards, stickers=read_stickers(given)) for cards in given["combinations"]
    ]
    return {
        "winner": hp.trick_winner(trick, rules=read_rules(given)),
        "sticker_points": hp.sticker_points(trick),
    }


def _scores(given: Json) -> Json:
    scores = hp.score_round(**read_entry(given), rules=read_rules(given))
    return {"scores": write_scores(scores)}


def _pads(given: Json) -> Json:
    return write_pad(list(pads_on_the_way(given))[-1])


def _actions(given: Json) -> Json:
    actions = hp.legal_actions(read_position(given), given["seat"])
    return {"actions": [write_action(action) for action in actions]}


def _refusals(given: Json) -> Json:
    take_step(read_position(given), given["attempt"], given["turn"])
    return {"error": None}


def _views(given: Json) -> Json:
    return write_view(hp.view_for(read_position(given), given["seat"]))


def _games(given: Json) -> Json:
    states = list(games_on_the_way(given))
    trace = [[game.phase.value, game.turn, list(game.to_act)] for game in states[1:]]
    return {"trace": trace} | write_pad(states[-1].pad)


def _perft(given: Json) -> Json:
    counts = [0] * given["depth"]

    def count(game: hp.Game, depth: int) -> None:
        actions = hp.legal_actions(game, game.to_act[0]) if game.to_act else ()
        counts[depth] += len(actions)
        if depth + 1 < len(counts):
            for action in actions:
                count(hp.apply(game, action), depth + 1)

    count(read_position(given), 0)
    return {"counts": counts}


def _events(given: Json) -> Json:
    events = hp.events_for(read_position(given), given["seat"], since=given["since"])
    return {"events": [write_event(event) for event in events]}


def _previews(given: Json) -> Json:
    view = hp.view_for(read_position(given), given["seat"])
    seen = hp.preview(view, given["cards"], given["table_cards"])
    return {
        "table_cards": write_cards(seen.table_cards),
        "strength": seen.combination.strength,
        "winning": seen.winning,
    }


def _take_backs(given: Json) -> Json:
    return write_view(hp.view_for(hp.take_back(read_position(given), given["seat"]), given["seat"]))


def _runs(given: Json) -> Json:
    pads = list(pads_on_the_way(given))
    standings = [[pad.standing(seat) for seat in range(pad.players)] for pad in pads[1:]]
    return {
        "runs": [[each.run for each in by_seat] for by_seat in standings],
        "gunfight_counts": [[each.gunfight_count for each in by_seat] for by_seat in standings],
    } | write_pad(pads[-1])


def _pad_steps(given: Json) -> Json:
    pad = hp.ScorePad(given["players"], rules=read_rules(given), first_dealer=given["first_dealer"])
    return {"trace": _trace(pad, given["steps"], take_pad_step, write_pad_in_progress)}


def _round_states(given: Json) -> Json:
    state = read_state(given)
    trace = _trace(state, given["steps"], take_play, write_state_in_play)
    return {"start": write_state_in_play(state), "trace": trace}


def _state_notation(given: Json) -> Json:
    rules, stickers = read_rules(given), read_stickers(given)
    state = hp.RoundState.parse(given["text"], rules=rules, stickers=stickers)
    return {"state": write_state(state), "text": str(state)}


def _without_cards(given: Json) -> Json:
    start = next(games_on_the_way(given))
    told = len(hp.events_for(start, None))

    def write(game: hp.Game) -> Json:
        nonlocal told
        events = [write_event(event) for event in hp.events_for(game, None, since=told)]
        told += len(events)
        return {
            "view": write_view(hp.view_for(game, None)),
            "events": events,
            "take_backs": [_attempt(hp.take_back, game, seat)[1] for seat in range(game.players)],
        }

    return {"trace": _trace(start, given["steps"], take_step, write)}


def _table_views(given: Json) -> Json:
    told = {key: given[key] for key in ("seat", "table", "hand", "predictions", "bets", "plays")}
    *_, pad = pads_on_the_way(given)
    return write_view(hp.view_from_table(pad, **told, **read_placements(given, pad.rules)))


def _attempt(take: Callable[[T, S], T], value: T, step: S) -> tuple[T, str | None]:
    """The value after a step, or as it was and the code of the refusal."""
    try:
        return take(value, step), None
    except hp.HalfPintError as error:
        return value, error.code


def _trace(
    value: T, steps: list[Json], take: Callable[[T, Json], T], write: Callable[[T], Json]
) -> list[Json]:
    """The value after each step, of which any may be refused."""
    trace = []
    for step in steps:
        value, refusal = _attempt(take, value, step)
        trace.append({"refusal": refusal} | write(value))
    return trace


_ANSWERS: dict[str, Callable[[Json], Json]] = {
    "notation": _notation,
    "deals": _deals,
    "rankings": _rankings,
    "plays": _plays,
    "tricks": _tricks,
    "scores": _scores,
    "pads": _pads,
    "actions": _actions,
    "refusals": _refusals,
    "views": _views,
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
