"""From the kit's JSON to this library's values."""

from __future__ import annotations

from collections.abc import Iterator

import halfpint as hp
from halfpint._codec import EFFECT, OPTIONS
from halfpint.conformance._kit import Json

_ACTIONS: dict[str, type[hp.Action]] = {
    "predict": hp.Predict,
    "place_sticker": hp.PlaceSticker,
    "skip_sticker": hp.SkipSticker,
    "bet": hp.Bet,
    "play": hp.Play,
}


def read_rules(given: Json) -> hp.Rules:
    rules: hp.Rules = OPTIONS.read(given["options"])
    return rules


def read_stickers(given: Json) -> list[hp.Placement]:
    return [
        hp.Placement(placed["card"], hp.Sticker("any", 0, EFFECT.read(placed["effect"])))
        for placed in given["stickers"]
    ]


def read_entry(entry: Json) -> Json:
    names = "predictions", "bets", "tricks_won", "brawler", "sticker_points"
    return {name: entry[name] for name in names}


def read_placements(given: Json, rules: hp.Rules) -> Json:
    placed = given["placements"]
    return {"placements": placed and [each and _placement(each, rules) for each in placed]}


def take_step(game: hp.Game, step: Json, turn: int | None = None) -> hp.Game:
    if step["type"] == "deal":
        return hp.apply_deal(game, hp.Deal(**_fields(step)))
    if step["type"] == "round":
        return hp.apply_round(game, **read_entry(step), **read_placements(step, game.rules))
    return hp.apply(game, _ACTIONS[step["type"]](**_fields(step)), turn=turn)


def games_on_the_way(given: Json) -> Iterator[hp.Game]:
    """The game of a position at its start, and after each step."""
    players, dealer, rules = given["players"], given["first_dealer"], read_rules(given)
    if given["seed"] is None:
        game = hp.new_manual_game(players, first_dealer=dealer, rules=rules)
    else:
        game = hp.new_game(players, seed=int(given["seed"]), first_dealer=dealer, rules=rules)
    yield game
    for step in given["steps"]:
        game = take_step(game, step)
        yield game


def read_position(given: Json) -> hp.Game:
    return list(games_on_the_way(given))[-1]


def pads_on_the_way(given: Json) -> Iterator[hp.ScorePad]:
    """A pad at its start, and after each round."""
    pad = hp.ScorePad(
        given["players"], rules=read_rules(given), first_dealer=given.get("first_dealer")
    )
    yield pad
    for entry in given["rounds"]:
        pad = pad.with_round(**read_entry(entry))
        yield pad


def take_pad_step(pad: hp.ScorePad, step: Json) -> hp.ScorePad:
    match step["type"]:
        case "predictions":
            return pad.with_predictions(**_fields(step))
        case "bets":
            return pad.with_bets(**_fields(step))
        case "tricks":
            return pad.with_tricks(**_fields(step))
        case "round":
            return pad.with_round(**_fields(step))
        case "correct":
            return pad.with_changes(step["round"], **step["changes"])
        case "rules":
            return pad.with_rules(read_rules(step))
    return pad.without_last_round()


def read_state(given: Json) -> hp.RoundState:
    trick = [hp.Play(**_fields(step)) for step in given["state"]["trick"]]
    beside = {"trick": trick, "rules": read_rules(given), "stickers": read_stickers(given)}
    return hp.RoundState(**given["state"] | beside)


def take_play(state: hp.RoundState, step: Json) -> hp.RoundState:
    return state.play(hp.Play(**_fields(step)))


def _placement(placed: Json, rules: hp.Rules) -> hp.Placement | hp.Sticker:
    sheet = {sticker.id: sticker for sticker in rules.stickers}
    sticker = sheet.get(placed["sticker"]) or hp.Sticker(placed["sticker"], 0, hp.WinTies())
    return hp.Placement(placed["card"], sticker) if placed["card"] else sticker


def _fields(tagged: Json) -> Json:
    return {key: value for key, value in tagged.items() if key != "type"}
