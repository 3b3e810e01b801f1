"""From the kit's JSON to this library's values."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate
from typing import cast

import halfpint as hp
from halfpint._codec.objects import tag_of
from halfpint._codec.stored.games import ACTION_KEYS
from halfpint._codec.stored.pads import ENTRY_KEYS
from halfpint._codec.stored.rules import EFFECT, OPTIONS
from halfpint.conformance._kit import Json

_ACTIONS = {tag_of(kind): kind for kind in ACTION_KEYS}


def rules(given: Json) -> hp.Rules:
    return cast(hp.Rules, OPTIONS.read(given["options"]))


def stickers(given: Json) -> list[hp.Placement]:
    return [
        hp.Placement(placed["card"], hp.Sticker("any", 0, EFFECT.read(placed["effect"])))
        for placed in given["stickers"]
    ]


def entry(given: Json) -> Json:
    return {name: given[name] for name in ENTRY_KEYS}


def placements(given: Json, rules: hp.Rules) -> Json:
    placed = given["placements"]
    return {"placements": placed and [each and _placement(each, rules) for each in placed]}


def action(step: Json) -> hp.Action:
    """Not through the codec: it is for the rules to refuse a step, with their own code."""
    return cast(hp.Action, _ACTIONS[step["type"]](**_fields(step)))


def game_after(game: hp.Game, step: Json, turn: int | None = None) -> hp.Game:
    if step["type"] == "deal":
        return hp.apply_deal(game, hp.Deal(**_fields(step)))
    if step["type"] == "round":
        return hp.apply_round(game, **entry(step), **placements(step, game.rules))
    return hp.apply(game, action(step), turn=turn)


def games(given: Json) -> Iterator[hp.Game]:
    """The game of a position at its start, and after each step."""
    players, dealer, options = given["players"], given["first_dealer"], rules(given)
    if given["seed"] is None:
        game = hp.new_manual_game(players, first_dealer=dealer, rules=options)
    else:
        game = hp.new_game(players, seed=int(given["seed"]), first_dealer=dealer, rules=options)
    return accumulate(given["steps"], game_after, initial=game)


def position(given: Json) -> hp.Game:
    return list(games(given))[-1]


def pads(given: Json) -> list[hp.ScorePad]:
    """A pad at its start, and after each round."""
    pad = hp.ScorePad(given["players"], rules=rules(given), first_dealer=given.get("first_dealer"))
    rounds = map(entry, given.get("rounds", ()))
    return list(accumulate(rounds, lambda pad, round: pad.with_round(**round), initial=pad))


def pad_after(pad: hp.ScorePad, step: Json) -> hp.ScorePad:
    match step["type"]:
        case "predictions" | "bets" | "tricks" | "round" as name:
            return cast(hp.ScorePad, getattr(pad, f"with_{name}")(**_fields(step)))
        case "correct":
            return pad.with_changes(step["round"], **step["changes"])
        case "rules":
            return pad.with_rules(rules(step))
    return pad.without_last_round()


def round_state(given: Json) -> hp.RoundState:
    trick = {"trick": [action(step) for step in given["state"]["trick"]]}
    return hp.RoundState(**given["state"] | trick, rules=rules(given), stickers=stickers(given))


def state_after(state: hp.RoundState, step: Json) -> hp.RoundState:
    return state.play(hp.Play(**_fields(step)))


def _placement(placed: Json, rules: hp.Rules) -> hp.Placement | hp.Sticker:
    sheet = {sticker.id: sticker for sticker in rules.stickers}
    sticker = sheet.get(placed["sticker"]) or hp.Sticker(placed["sticker"], 0, hp.WinTies())
    return hp.Placement(placed["card"], sticker) if placed["card"] else sticker


def _fields(tagged: Json) -> Json:
    return {key: value for key, value in tagged.items() if key != "type"}
