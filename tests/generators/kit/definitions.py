"""The kit's values, as the definitions of a JSON Schema.

Every object is a definition with a title, and every choice a plain union of those: from
``if``, from ``allOf`` and from objects without a name, code generators make no usable types.
"""

from halfpint import Rules, _checks
from tests import model
from tests.generators.kit.wire import COLOURS

DEFINITIONS = {}
INTEGER, STRING, BOOLEAN = {"type": "integer"}, {"type": "string"}, {"type": "boolean"}


def define(name, schema, description=None):
    said = {"description": description} if description else {}
    DEFINITIONS[name] = {"title": name.title().replace("_", "")} | said | schema
    return {"$ref": f"#/$defs/{name}"}


def fields(**properties):
    schema = {"type": "object", "properties": properties, "required": list(properties)}
    return schema | {"additionalProperties": False}


def optional_fields(**properties):
    return {key: value for key, value in fields(**properties).items() if key != "required"}


def constant(text):
    return STRING | {"const": text}


def one_of(*schemas):
    return {"oneOf": list(schemas)}


def tagged(union, description=None, /, **members):
    """A union of objects that their ``type`` tells apart."""
    schemas = [
        define(f"{tag}_{union}", fields(type=constant(tag), **properties))
        for tag, properties in members.items()
    ]
    return define(union, one_of(*schemas), description)


def or_null(schema):
    return {"anyOf": [schema, {"type": "null"}]}


def list_of(schema, length=None):
    exactly = {"minItems": length, "maxItems": length} if length else {}
    return {"type": "array", "items": schema} | exactly


def between(low, high):
    return INTEGER | {"minimum": low, "maximum": high}


COUNT, ROUND = INTEGER | {"minimum": 0}, between(1, 1000)
INTEGERS, STRINGS, SOME_INTEGERS = list_of(INTEGER), list_of(STRING), list_of(or_null(INTEGER))
CARD = define("card", STRING | {"pattern": "^(1[0-3]|[1-9])[RYGBK]$"})
CARDS = define("cards", list_of(CARD))
PLAYERS = define("players", between(2, 7))
SEAT = define("seat", between(0, 6))
SEED = define(
    "seed",
    STRING | {"pattern": "^(0|[1-9][0-9]{0,77})$"},
    "In decimal, since a JSON number could be rounded (D6).",
)
STRENGTH = define("strength", between(1, 5_916_064), "K5.")
KIND = define("kind", STRING | {"enum": model.KINDS})
PHASES = ["dealing", "predicting", "stickering", "betting", "playing", "over"]
PHASE = define("phase", STRING | {"enum": PHASES})
EFFECT = tagged(
    "effect",
    shift_value={"by": between(-12, 12)},
    set_value={"value": between(1, 13)},
    set_colour={"colour": define("colour", STRING | {"enum": COLOURS})},
    any_colour={},
    win_ties={},
    raise_kind={},
    trick_points={"points": between(-1_000_000, 1_000_000)},
)
PLACEMENT = define("placement", fields(card=CARD, effect=EFFECT))
STICKERS = define("stickers", list_of(PLACEMENT), "The stickers in force, oldest first.")
STICKER = define("sticker", fields(id=STRING, min_prediction=between(0, 6), effect=EFFECT))


def option(name):
    """As the library declares it."""
    declared, default = _checks.OPTIONS[name], getattr(Rules(), name)
    if not declared.limits:
        return list_of(STICKER) if name == "stickers" else BOOLEAN
    number = between(*declared.limits)
    if isinstance(default, tuple):
        return list_of(number, len(default))
    return or_null(number) if declared.optional else number


OPTIONS = define(
    "options",
    optional_fields(**{name: option(name) for name in _checks.OPTIONS}),
    "An option that is left out has the specification's default.",
)
STEP = tagged(
    "step",
    "A deal or a move. Its values are loosely typed because a refusal may attempt a malformed one.",
    play={"seat": INTEGER, "cards": STRINGS, "table_cards": STRINGS},
    predict={"seat": INTEGER, "tricks": INTEGER},
    bet={"seat": INTEGER, "against": INTEGER},
    place_sticker={"seat": INTEGER, "sticker": STRING, "card": STRING},
    skip_sticker={"seat": INTEGER},
    deal={"turned_up": STRING, "table": STRINGS, "hands": list_of(STRINGS)},
)
PLAY_STEPS = list_of({"$ref": "#/$defs/play_step"})
POSITION = {
    "players": PLAYERS,
    "seed": or_null(SEED),
    "first_dealer": SEAT,
    "options": OPTIONS,
    "steps": list_of(STEP),
}
PLAY = {"cards": CARDS, "table_cards": CARDS, "strength": STRENGTH}
ENDING = define("ending", STRING | {"enum": ["points", "gunfight"]})
GAME_RESULT = define("game_result", fields(winners=list_of(SEAT), totals=INTEGERS, reason=ENDING))
RESULT = define("result", or_null(GAME_RESULT), "Null while the game goes on.")
ITEMS = dict.fromkeys(["tricks", "prediction", "bet", "brawl", "stickers"], INTEGER)
SCORES = list_of(define("score", fields(**ITEMS, hit=BOOLEAN, mark=BOOLEAN)))
ENTRY = {
    "predictions": SOME_INTEGERS,
    "bets": SOME_INTEGERS,
    "tricks_won": INTEGERS,
    "brawler": or_null(INTEGER),
    "sticker_points": INTEGERS,
}
LOOSE_ENTRY = ENTRY | dict.fromkeys(
    ["predictions", "bets", "sticker_points"], or_null(SOME_INTEGERS)
)
PAD = {"players": PLAYERS, "options": OPTIONS, "rounds": list_of(define("entry", fields(**ENTRY)))}
PAD_TOTALS = {"totals": list_of(INTEGERS), "result": RESULT}
PAD_STEP = tagged(
    "pad_step",
    predictions={"predictions": LOOSE_ENTRY["predictions"]},
    bets={"bets": LOOSE_ENTRY["bets"]},
    tricks={key: LOOSE_ENTRY[key] for key in ("tricks_won", "brawler", "sticker_points")},
    round=LOOSE_ENTRY,
    correct={"round": INTEGER, "changes": define("changes", optional_fields(**LOOSE_ENTRY))},
    remove={},
    rules={"options": OPTIONS},
)
PENDING = define("pending", fields(predictions=SOME_INTEGERS, bets=or_null(SOME_INTEGERS)))
AFTER_PAD_STEP = fields(
    refusal=or_null(STRING),
    pending=or_null(PENDING),
    rounds=COUNT,
    counted=COUNT,
    totals=INTEGERS,
    result=RESULT,
    dealer=or_null(SEAT),
)
VIEW = fields(
    phase=PHASE,
    round=ROUND,
    turn=COUNT,
    dealer=SEAT,
    turned_up=or_null(CARD),
    table=CARDS,
    hand=CARDS,
    hand_sizes=list_of(between(0, 7)),
    to_act=list_of(SEAT),
    predictions=list_of(or_null(between(0, 6))),
    bets=list_of(or_null(SEAT)),
    trick=list_of(define("trick_play", fields(seat=SEAT, **PLAY))),
    tricks_won=list_of(between(0, 7)),
    stickers=STICKERS,
)
# ``items`` never applies. It is there for generators that do not know ``prefixItems``.
MOMENT_PARTS = [PHASE, COUNT, list_of(SEAT)]
MOMENT = define(
    "moment",
    list_of({"anyOf": MOMENT_PARTS}, 3) | {"prefixItems": MOMENT_PARTS},
    "After a step: the phase, the turn and the seats to act.",
)
EVENT = tagged(
    "event",
    round_dealt={
        "round": ROUND,
        "dealer": SEAT,
        "turned_up": CARD,
        "table": CARDS,
        "hand_size": between(3, 7),
        "hand": CARDS,
    },
    predictions_shown={"predictions": list_of(between(0, 6))},
    stickers_shown={"stickers": list_of(or_null(STRING)), "own": or_null(CARD)},
    bets_shown={"bets": list_of(SEAT)},
    sticker_revealed={"seat": SEAT, "sticker": STRING, "card": CARD},
    cards_played={"seat": SEAT, **PLAY},
    trick_won={"seat": SEAT, "cards": CARDS, "strength": STRENGTH, "sticker_points": INTEGER},
    brawl_won={"seat": SEAT},
    round_scored={"round": ROUND, "scores": SCORES, "totals": INTEGERS},
    game_ended={"result": GAME_RESULT},
)
STATE = define(
    "state",
    fields(
        table=CARDS,
        hands=list_of(CARDS),
        leader=or_null(INTEGER),
        trick=PLAY_STEPS,
        tricks_won=or_null(INTEGERS),
        streak=or_null(INTEGERS),
        sticker_points=or_null(INTEGERS),
        predictions=or_null(SOME_INTEGERS),
        bets=or_null(SOME_INTEGERS),
    ),
    "A round as a position. An input may be one that is not possible.",
)
STATE_IN_PLAY = {
    "state": STATE,
    "to_play": or_null(SEAT),
    "legal_actions": COUNT,
    "winning_seat": or_null(SEAT),
    "brawler": or_null(SEAT),
    "scores": or_null(SCORES),
}
A_VIEW = {"$ref": "#/$defs/views_output"}
PLACED = list_of(or_null(define("placed", fields(sticker=STRING, card=or_null(CARD)))))
ROUND_STEP = define(
    "round_step", fields(type=constant("round"), **ENTRY, placements=or_null(PLACED)), "D8."
)
AFTER_STEP = fields(
    refusal=or_null(STRING), view=A_VIEW, events=list_of(EVENT), take_backs=list_of(or_null(STRING))
)
ERROR = define("error", fields(error=STRING))
DEFINITIONS["error"]["title"] = "Refused"  # Most languages have an Error of their own.
BESIDE = {"options": OPTIONS, "stickers": STICKERS}


def or_error(name, schema):
    return one_of(define(name, schema), ERROR)


#: By section, the schemas of its input and of its output.
SECTIONS = {
    "notation": (
        fields(text=STRING),
        or_error("cards_read", fields(cards=CARDS, indices=list_of(between(0, 64)))),
    ),
    "deals": (
        fields(players=PLAYERS, seed=SEED, round=ROUND, first_dealer=SEAT, options=OPTIONS),
        fields(turned_up=CARD, table=CARDS, hands=list_of(CARDS)),
    ),
    "rankings": (
        fields(cards=CARDS, stickers=STICKERS),
        fields(kind=or_null(KIND), strength=or_null(STRENGTH)),
    ),
    "plays": (
        fields(hand=CARDS, table=CARDS, **BESIDE),
        fields(plays=list_of(define("legal_play", fields(**PLAY)))),
    ),
    "tricks": (
        fields(combinations=list_of(CARDS), **BESIDE),
        fields(winner=between(0, 6), sticker_points=INTEGER),
    ),
    "scores": (fields(**ENTRY, options=OPTIONS), or_error("scored_round", fields(scores=SCORES))),
    "pads": (fields(**PAD), or_error("filled_pad", fields(**PAD_TOTALS))),
    "actions": (fields(**POSITION, seat=SEAT), fields(actions=list_of(STEP))),
    "refusals": (
        fields(**POSITION, attempt=STEP, turn=or_null(COUNT)),
        fields(error=or_null(STRING)),
    ),
    "views": (fields(**POSITION, seat=or_null(SEAT)), VIEW),
    "games": (fields(**POSITION), fields(trace=list_of(MOMENT), **PAD_TOTALS)),
    "perft": (fields(**POSITION, depth=INTEGER | {"minimum": 1}), fields(counts=list_of(COUNT))),
    "events": (fields(**POSITION, seat=or_null(SEAT), since=COUNT), fields(events=list_of(EVENT))),
    "previews": (
        fields(**POSITION, seat=SEAT, cards=CARDS, table_cards=CARDS),
        or_error("preview", fields(table_cards=CARDS, strength=STRENGTH, winning=BOOLEAN)),
    ),
    "take_backs": (fields(**POSITION, seat=SEAT), one_of(A_VIEW, ERROR)),
    "runs": (
        fields(**PAD),
        fields(runs=list_of(INTEGERS), gunfight_counts=list_of(INTEGERS), **PAD_TOTALS),
    ),
    "pad_steps": (
        fields(
            players=PLAYERS, first_dealer=or_null(SEAT), options=OPTIONS, steps=list_of(PAD_STEP)
        ),
        fields(trace=list_of(define("after_pad_step", AFTER_PAD_STEP))),
    ),
    "round_states": (
        fields(state=STATE, **BESIDE, steps=PLAY_STEPS),
        or_error(
            "round_played",
            fields(
                start=define("state_in_play", fields(**STATE_IN_PLAY)),
                trace=list_of(
                    define("after_play", fields(refusal=or_null(STRING), **STATE_IN_PLAY))
                ),
            ),
        ),
    ),
    "state_notation": (
        fields(text=STRING, **BESIDE),
        or_error("state_read", fields(state=STATE, text=STRING)),
    ),
    "without_cards": (
        fields(**POSITION | {"steps": list_of(one_of(STEP, ROUND_STEP))}),
        fields(trace=list_of(define("after_step", AFTER_STEP))),
    ),
    "table_views": (
        fields(
            **PAD,
            first_dealer=SEAT,
            seat=or_null(SEAT),
            table=CARDS,
            hand=CARDS,
            predictions=SOME_INTEGERS,
            bets=SOME_INTEGERS,
            placements=or_null(PLACED),
            plays=list_of(CARDS),
        ),
        one_of(A_VIEW, ERROR),
    ),
}
INPUTS = {name: define(f"{name}_input", given) for name, (given, _) in SECTIONS.items()}
OUTPUTS = {name: define(f"{name}_output", output) for name, (_, output) in SECTIONS.items()}
# A section that only brings in a later option or notation has the values of an earlier one.
for later, earlier in {"leads": "games", "state_lines": "state_notation"}.items():
    INPUTS[later], OUTPUTS[later] = INPUTS[earlier], OUTPUTS[earlier]
