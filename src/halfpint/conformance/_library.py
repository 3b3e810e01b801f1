"""This library's answers to the kit's cases, through its public API."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

import attrs

import halfpint as hp

Json: TypeAlias = dict[str, Any]

_EFFECTS: dict[str, type[hp.Effect]] = {
    "shift_value": hp.ShiftValue,
    "set_value": hp.SetValue,
    "set_colour": hp.SetColour,
    "any_colour": hp.AnyColour,
    "win_ties": hp.WinTies,
    "raise_kind": hp.RaiseKind,
    "trick_points": hp.TrickPoints,
}
_ACTIONS: dict[str, type[hp.Action]] = {
    "predict": hp.Predict,
    "place_sticker": hp.PlaceSticker,
    "skip_sticker": hp.SkipSticker,
    "bet": hp.Bet,
    "play": hp.Play,
}
_TYPE_NAMES = {kind: name for table in (_EFFECTS, _ACTIONS) for name, kind in table.items()}
_COLOURS = {colour.name.lower(): colour for colour in hp.Colour}


def answer(section: str, given: Json) -> Json:
    try:
        return _SECTIONS[section](given)
    except hp.HalfPintError as error:
        return {"error": error.code}


def _names(cards: tuple[hp.Card, ...]) -> list[str]:
    return [str(card) for card in cards]


def _fields(tagged: Json) -> Json:
    return {
        key: _COLOURS[value] if key == "colour" else value
        for key, value in tagged.items()
        if key != "type"
    }


def _tagged(value: hp.Effect | hp.Action) -> Json:
    tagged: Json = {"type": _TYPE_NAMES[type(value)]}
    for name, field in attrs.asdict(value, recurse=False).items():
        if isinstance(field, hp.Colour):
            tagged[name] = field.name.lower()
        elif isinstance(field, hp.Card):
            tagged[name] = str(field)
        elif not name.startswith("_"):
            tagged[name] = _names(field) if isinstance(field, tuple) else field
    return tagged


def _effect(effect: Json) -> hp.Effect:
    return _EFFECTS[effect["type"]](**_fields(effect))


def _rules(given: Json) -> hp.Rules:
    sheet = [
        hp.Sticker(sticker["id"], sticker["min_prediction"], _effect(sticker["effect"]))
        for sticker in given["options"].get("stickers", ())
    ]
    return hp.Rules(**given["options"] | {"stickers": sheet})


def _in_force(given: Json) -> list[hp.Placement]:
    return [
        hp.Placement(placed["card"], hp.Sticker("any", 0, _effect(placed["effect"])))
        for placed in given["stickers"]
    ]


def _step(game: hp.Game, step: Json, turn: int | None = None) -> hp.Game:
    if step["type"] == "deal":
        return hp.apply_deal(game, hp.Deal(**_fields(step)))
    return hp.apply(game, _ACTIONS[step["type"]](**_fields(step)), turn=turn)


def _states(given: Json) -> Iterator[hp.Game]:
    players, dealer, rules = given["players"], given["first_dealer"], _rules(given)
    if given["seed"] is None:
        game = hp.new_manual_game(players, first_dealer=dealer, rules=rules)
    else:
        game = hp.new_game(players, seed=int(given["seed"]), first_dealer=dealer, rules=rules)
    yield game
    for step in given["steps"]:
        game = _step(game, step)
        yield game


def _position(given: Json) -> hp.Game:
    return list(_states(given))[-1]


def _entry(entry: Json) -> Json:
    names = "predictions", "bets", "tricks_won", "brawler", "sticker_points"
    return {name: entry[name] for name in names}


def _pad(pad: hp.ScorePad) -> Json:
    result = pad.result and {
        "winners": list(pad.result.winners),
        "totals": list(pad.result.totals),
        "reason": pad.result.reason.value,
    }
    return {"totals": [list(line.totals) for line in pad.rounds], "result": result}


def _play(play: hp.LegalPlay | hp.TrickPlay) -> Json:
    return {
        "cards": _names(play.cards),
        "table_cards": _names(play.table_cards),
        "strength": play.combination.strength,
    }


def _notation(given: Json) -> Json:
    cards = hp.parse_cards(given["text"])
    return {"cards": _names(cards), "indices": [card.index for card in cards]}


def _deals(given: Json) -> Json:
    deal = hp.deal_round(
        given["players"],
        seed=int(given["seed"]),
        round=given["round"],
        first_dealer=given["first_dealer"],
        rules=_rules(given),
    )
    return {
        "turned_up": str(deal.turned_up),
        "table": _names(deal.table),
        "hands": [_names(hand) for hand in deal.hands],
    }


def _rankings(given: Json) -> Json:
    found = hp.classify(given["cards"], stickers=_in_force(given))
    return {"kind": found and found.kind.name.lower(), "strength": found and found.strength}


def _plays(given: Json) -> Json:
    rules, stickers = _rules(given), _in_force(given)
    plays = hp.legal_plays(given["hand"], given["table"], rules=rules, stickers=stickers)
    return {"plays": [_play(play) for play in plays]}


def _tricks(given: Json) -> Json:
    trick = [hp.Combination(cards, stickers=_in_force(given)) for cards in given["combinations"]]
    return {
        "winner": hp.trick_winner(trick, rules=_rules(given)),
        "sticker_points": hp.sticker_points(trick),
    }


def _scores(given: Json) -> Json:
    scores = hp.score_round(**_entry(given), rules=_rules(given))
    return {"scores": [attrs.asdict(score) for score in scores]}


def _pads(given: Json) -> Json:
    pad = hp.ScorePad(given["players"], rules=_rules(given))
    for entry in given["rounds"]:
        pad = pad.with_round(**_entry(entry))
    return _pad(pad)


def _actions(given: Json) -> Json:
    return {
        "actions": [_tagged(each) for each in hp.legal_actions(_position(given), given["seat"])]
    }


def _refusals(given: Json) -> Json:
    _step(_position(given), given["attempt"], given["turn"])
    return {"error": None}


def _views(given: Json) -> Json:
    view = hp.view_for(_position(given), given["seat"])
    return {
        "phase": view.phase.value,
        "round": view.round,
        "turn": view.turn,
        "dealer": view.dealer,
        "turned_up": view.turned_up and str(view.turned_up),
        "table": _names(view.table),
        "hand": _names(view.hand),
        "hand_sizes": list(view.hand_sizes),
        "to_act": list(view.to_act),
        "predictions": list(view.predictions),
        "bets": list(view.bets),
        "trick": [{"seat": play.seat} | _play(play) for play in view.trick],
        "tricks_won": list(view.tricks_won),
        "stickers": [
            {"card": str(placed.card), "effect": _tagged(placed.sticker.effect)}
            for placed in view.stickers
        ],
    }


def _games(given: Json) -> Json:
    states = list(_states(given))
    trace = [[game.phase.value, game.turn, list(game.to_act)] for game in states[1:]]
    return {"trace": trace} | _pad(states[-1].pad)


def _perft(given: Json) -> Json:
    counts = [0] * given["depth"]

    def count(game: hp.Game, depth: int) -> None:
        actions = hp.legal_actions(game, game.to_act[0]) if game.to_act else ()
        counts[depth] += len(actions)
        if depth + 1 < len(counts):
            for action in actions:
                count(hp.apply(game, action), depth + 1)

    count(_position(given), 0)
    return {"counts": counts}


_SECTIONS: dict[str, Callable[[Json], Json]] = {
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
}
