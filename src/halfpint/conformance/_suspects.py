"""Which rules a wrong element points to."""

from __future__ import annotations

from halfpint import Phase
from halfpint.conformance._comparing import Difference
from halfpint.conformance._kit import Case
from halfpint.conformance._locating import Departure

# The rules that decide an element of an output, by its key.
_OF_ELEMENT = {
    "turned_up": "D6",
    "table": "D4 D6",
    "hands": "D5 D6",
    "tricks": "S1 S5",
    "prediction": "S2 S3 S5",
    "bet": "S4 S5",
    "brawl": "S5",
    "hit": "S2 S5",
    "mark": "S2 S6",
    "stickers": "H3 H10",
    "sticker_points": "H10",
    "winner": "T5 T6 H8 H9",
    "winners": "G5 G6",
    "reason": "G2 G3 G6",
    "result": "G1 G2 G3 G6",
    "predictions": "V1 V2",
    "bets": "V1 V2",
    "hand": "V2 V3",
    "own": "H3",
    "runs": "S6",
    "gunfight_counts": "S6 G3",
    "dealer": "D5 S10",
}
_OF_STEP = {
    "deal": "D7",
    "predict": "P1",
    "place_sticker": "H2 H12",
    "skip_sticker": "H12",
    "bet": "P2",
    "play": "T3 T4",
    "round": "S7",
    **dict.fromkeys(["predictions", "bets", "tricks"], "S8"),
    **dict.fromkeys(["correct", "remove", "rules"], "S9"),
}


def suspects_of(case: Case, failure: Difference) -> list[str]:
    """Those of the case's rules that decide the wrong element or its step or, failing that, all."""
    deciding = [_OF_ELEMENT.get(str(part), "") for part in reversed(failure.path)]
    if case.section == "pad_steps" and failure.step is not None:
        deciding.append(_OF_STEP[case.input["steps"][failure.step]["type"]])
    named = ([rule for rule in case.rules if rule in rules.split()] for rules in deciding)
    return next(filter(None, named), case.rules)


def suspects_at(departure: Departure) -> list[str]:
    """The rules that say what follows from the last step, whether or not the case names them."""
    game, path = departure.game, departure.difference.path
    step = departure.steps[-1]["type"] if departure.steps else "deal"
    element = path[0] if path else None
    stickered = ["H1", "H5"] if game.stickers else []
    match element, step:
        case "dealer", _:
            return ["D5"]
        case "turned_up" | "table" | "hand" | "hand_sizes", _ if game.phase is Phase.PREDICTING:
            return ["D7" if game.seed is None else "D6"]
        case "to_act", "bet" if game.phase is Phase.PLAYING:
            return ["T1"]
        case "to_act", "play":
            return ["T2" if game.trick else "T7"]
        case "round" | "phase", "play":
            return ["T8", "T9", "G1", "G2"]
        case "tricks_won", _:
            return ["T5", "T6", *stickered]
        case "trick", _ if len(path) == 1:
            return ["T2"]
        case "trick" | None, "play":
            return [*stickered, "T3", "T4"]
    return _OF_STEP[step].split()
