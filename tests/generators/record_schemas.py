"""Writes the JSON Schema of each record format: ``python -m tests.generators.record_schemas``.

Every object is a named, titled definition, since code generators name their types after those.
"""

import json
from pathlib import Path

import halfpint as hp
from halfpint import records

FOLDER = Path(__file__).parents[2] / "src" / "halfpint" / "records" / "schemas"
SAFE = 2**53 - 1
MAX_LIST = 100_000
#: What card notation ignores around a card.
PADDING = r"[\s,;\u001c-\u001f\u0085\ufeff]*"
VALUE, LETTER = "([1-9]|1[0-3])", "[RYGBKrygbk]"

FLAG, TEXT = {"type": "boolean"}, {"type": "string"}


def ref(name):
    return {"$ref": f"#/$defs/{name}"}


def number(low=-SAFE, high=SAFE):
    return {"type": "integer", "minimum": low, "maximum": high}


def words(choices):
    return {"type": "string", "enum": list(choices)}


def names_of(enum):
    return words(member.name.lower() for member in enum)


def nullable(schema):
    return {"anyOf": [schema, {"type": "null"}]}


def listed(schema, low=0, high=None):
    sizes = {"minItems": low, "maxItems": high}
    return {"type": "array", "items": schema} | {key: size for key, size in sizes.items() if size}


def by_seat(schema):
    return listed(schema, hp.MIN_PLAYERS, hp.MAX_PLAYERS)


def said(description, schema):
    # Beside a bare reference, a description would make generators write the type a second time.
    return {"description": description} | ({"allOf": [schema]} if "$ref" in schema else schema)


def keys(optional=(), /, **properties):
    """An object with exactly these keys. One given as ``None`` is not in this format."""
    present = {name: schema for name, schema in properties.items() if schema is not None}
    return {
        "type": "object",
        "properties": present,
        "required": [name for name in present if name not in optional],
        "additionalProperties": False,
    }


def union(name, /, **members):
    """The union, and a definition for each member, which its key ``type`` tells apart."""
    return {name: {"oneOf": [ref(tag) for tag in members]}} | {
        tag: keys(type={"type": "string", "const": tag}, **fields)
        for tag, fields in members.items()
    }


SEAT, CARD, CARDS, ROUND = ref("seat"), ref("card"), ref("cards"), ref("round")
PREDICTION, STICKER_ID, KIND = ref("prediction"), ref("sticker_id"), ref("kind")
PLAYERS, TRICKS, COUNT = number(hp.MIN_PLAYERS, hp.MAX_PLAYERS), number(0, 7), number(0)
POINTS, TOTALS, SEATS = number(0, 1_000_000), by_seat(number()), listed(SEAT)
PREDICTIONS, BETS = by_seat(nullable(PREDICTION)), by_seat(nullable(SEAT))
PLACEMENTS, RESULT = by_seat(nullable(ref("placement_by_id"))), nullable(ref("result"))
RANKING = {"kind": KIND, "cards": CARDS, "strength": COUNT, "wins_ties": FLAG}
PLAYED = {"cards": said("From the hand.", CARDS), "table_cards": CARDS}
STANDINGS = {
    "totals": TOTALS,
    "standings": said("Best first.", by_seat(ref("standing"))),
    "near_gunfight": said("The seats one hit from a gunfight.", SEATS),
}
SCORING = {"rounds": listed(ref("pad_round"), 0, hp.MAX_ROUNDS)} | STANDINGS
WINNING = said("Whether it would be the best of the trick so far.", FLAG)
WINNING_SEAT = said("Who has the best play of the current trick so far.", nullable(SEAT))


def basics():
    return {
        "seat": number(0, hp.MAX_PLAYERS - 1),
        "round": number(1, hp.MAX_ROUNDS),
        "prediction": number(0, hp.MAX_PREDICTION),
        "card": said(
            'Written as "7R". Loading takes any spelling of the notation.',
            TEXT
            | {"pattern": f"^{PADDING}({VALUE}{LETTER}|{LETTER}{VALUE}){PADDING}$"}
            | {"maxLength": 10_000},
        ),
        "cards": listed(CARD) | {"uniqueItems": True},
        "colour": names_of(hp.Colour),
        "kind": names_of(hp.Kind),
        "phase": names_of(hp.Phase),
        "ending": names_of(hp.Ending),
        "ranking": keys(**RANKING),
        "combination": keys(**RANKING, stickers=listed(ref("placement"))),
    }


def stickers():
    return {
        "sticker_id": TEXT | {"minLength": 1},
        "sticker": keys(id=STICKER_ID, min_prediction=PREDICTION, effect=ref("effect")),
        "placement": keys(card=CARD, sticker=ref("sticker")),
        "placement_by_id": keys(card=CARD, sticker=STICKER_ID),
        "face": keys(
            card=CARD,
            value=number(1, 13),
            colour=said("null for any colour.", nullable(ref("colour"))),
            wins_ties=FLAG,
            raises=COUNT,
            points=number(),
        ),
    } | union(
        "effect",
        shift_value={"by": number(-12, 12)},
        set_value={"value": number(1, 13)},
        set_colour={"colour": ref("colour")},
        any_colour={},
        win_ties={},
        raise_kind={},
        trick_points={"points": number(-1_000_000, 1_000_000)},
    )


def games(since):
    game = keys(
        players=PLAYERS,
        first_dealer=SEAT,
        seed=said(
            "Deals the rounds to come; null if the caller deals.",
            nullable(TEXT | {"pattern": "^[0-9]{1,78}$"}),
        ),
        rules=ref("rules"),
        deals=listed(ref("deal"), 0, hp.MAX_ROUNDS),
        actions=said("Every move shown so far, in order.", listed(ref("action"), 0, MAX_LIST)),
        sealed=said("The moves that wait to be shown.", listed(ref("action"), 0, 6)),
    )
    return {
        "game": said("A game with all its secrets.", game),
        "rules": keys(
            rounds=ROUND,
            table_sizes=said("By card index.", listed(number(1, hp.MAX_TABLE), 65, 65)),
            declare_table_cards=FLAG,
            last_wins_ties=FLAG,
            brawl_tricks=number(1, hp.MAX_ROUNDS),
            trick_points=POINTS,
            prediction_points=listed(POINTS, 7, 7),
            bet_points=POINTS,
            brawl_points=POINTS,
            gunfight_run=nullable(number(1, hp.MAX_ROUNDS)),
            brawls_count_for_gunfight=FLAG,
            brawl_ends_runs=since(2, FLAG),
            run_points=POINTS,
            stickers=listed(ref("sticker"), 0, 50),
        ),
        "deal": keys(
            turned_up=CARD, table=listed(CARD, 1, hp.MAX_TABLE), hands=by_seat(listed(CARD, 3, 7))
        ),
    } | union(
        "action",
        predict={"seat": SEAT, "tricks": PREDICTION},
        place_sticker={"seat": SEAT, "sticker": TEXT, "card": CARD},
        skip_sticker={"seat": SEAT},
        bet={"seat": SEAT, "against": SEAT},
        play={
            "seat": SEAT,
            "cards": CARDS,
            "table_cards": said("Empty unless the rules have declare_table_cards.", CARDS),
        },
    )


#: What the whole view and the light one have alike.
SEEN = {
    "seat": said("null for a spectator.", nullable(SEAT)),
    "players": PLAYERS,
    "phase": ref("phase"),
    "round": ROUND,
    "turn": said("Send this back with a move.", COUNT),
    "to_act": SEATS,
    "dealer": SEAT,
    "turned_up": nullable(CARD),
    "table": CARDS,
    "hand": CARDS,
    "hand_sizes": by_seat(TRICKS),
    "predictions": PREDICTIONS,
    "bets": BETS,
    "tricks_won": by_seat(TRICKS),
    "chosen_stickers": said(
        "The sticker that each seat was shown to use in this round.", by_seat(nullable(STICKER_ID))
    ),
    "placements": said("Where those went, as far as the viewer knows.", PLACEMENTS),
    "unused_stickers": by_seat(listed(STICKER_ID)),
    "result": RESULT,
}


def tricks_of(play, trick):
    return {
        "trick": said("The current trick so far.", listed(ref(play))),
        "tricks": said("The round's finished tricks.", listed(ref(trick))),
    }


def trick_of(play):
    return keys(plays=listed(ref(play), 1, hp.MAX_PLAYERS), winner=SEAT, sticker_points=number())


def views(since):
    view = keys(
        **SEEN,
        first_dealer=SEAT,
        sealed=said("Only ever the viewer's own move.", by_seat(nullable(ref("action")))),
        legal_actions=listed(ref("legal_action")),
        **tricks_of("trick_play", "trick"),
        winning_seat=since(2, WINNING_SEAT),
        stickers=said("All known to be in force, oldest first.", listed(ref("placement_by_id"))),
        faces=said("What each stickered card counts as.", listed(ref("face"))),
        history=listed(ref("finished_round"), 0, hp.MAX_ROUNDS),
        pad=ref("scoring"),
        rules=ref("rules"),
    )
    return {
        "view": said("What one seat, or a spectator, knows.", view),
        "legal_action": said(
            "An action to offer and, for a play, what it counts as.",
            keys(action=ref("action"), play=nullable(ref("legal_play"))),
        ),
        "legal_play": keys(**PLAYED, combination=ref("ranking"), winning=since(2, WINNING)),
        "trick_play": keys(seat=SEAT, **PLAYED, combination=ref("ranking")),
        "trick": trick_of("trick_play"),
        "finished_round": keys(
            round=ROUND,
            dealer=SEAT,
            turned_up=CARD,
            table=CARDS,
            dealt_hand=said("The viewer's own.", CARDS),
            predictions=by_seat(PREDICTION),
            bets=by_seat(SEAT),
            placements=PLACEMENTS,
            tricks=listed(ref("trick"), 1, 7),
            brawler=nullable(SEAT),
        ),
        "scoring": keys(**SCORING),
    }


def light_views():
    view = keys(
        **SEEN,
        rounds=said("The length of the game.", ROUND),
        sealed=said("The viewer's own move, while it waits to be shown.", nullable(ref("action"))),
        choices=ref("choices"),
        **tricks_of("light_play", "light_trick"),
        winning_seat=WINNING_SEAT,
        faces=said("What the stickered cards in sight count as.", listed(ref("face"))),
        **STANDINGS,
    )
    choices = keys(
        predictions=listed(PREDICTION),
        stickers=said("Each may go on any hand card. One may always skip.", listed(STICKER_ID)),
        bets=SEATS,
        plays=listed(ref("play_group")),
        declare_table_cards=said("Whether a play's action names its table cards.", FLAG),
    )
    plays = said(
        'One for each play, as in "7R 7G 7B". Its cards that are not in the hand are table cards.',
        listed(TEXT, 1),
    )
    return {
        "light_view": said("A view without the past rounds and the rules.", view),
        "choices": said("The viewer's legal moves.", choices),
        "play_group": keys(kind=KIND, winning=WINNING, combinations=plays),
        "light_play": keys(seat=SEAT, **PLAYED, kind=KIND),
        "light_trick": trick_of("light_play"),
    }


def round_states():
    state = keys(
        notation=said("The state on one line, without its stickers and rules.", TEXT),
        table=CARDS,
        hands=by_seat(CARDS),
        leader=said("null once the round is over, as is to_play.", nullable(SEAT)),
        to_play=nullable(SEAT),
        legal_actions=listed(ref("legal_action")),
        trick=listed(ref("trick_play")),
        winning_seat=WINNING_SEAT,
        tricks_won=by_seat(TRICKS),
        streak=nullable(ref("streak")),
        brawler=nullable(SEAT),
        sticker_points=TOTALS,
        predictions=nullable(by_seat(PREDICTION)),
        bets=BETS,
        scores=nullable(by_seat(ref("score"))),
        stickers=listed(ref("placement")),
        rules=ref("rules"),
    )
    return {
        "round_state": said("The play of one round, with open hands and no past.", state),
        "streak": said("Who has won how many tricks in a row.", keys(seat=SEAT, tricks=TRICKS)),
        "preview": keys(**PLAYED, combination=ref("combination"), winning=WINNING),
    }


def pads(since):
    return {
        "pad": keys(
            players=PLAYERS,
            rules=ref("rules"),
            first_dealer=since(2, nullable(SEAT)),
            dealer=since(2, said("Of the round to be scored next.", nullable(SEAT))),
            **SCORING,
            pending=since(2, nullable(ref("pending_round"))),
            result=RESULT,
        ),
        "pending_round": since(
            2,
            said(
                "What has been entered of the next round.",
                keys(predictions=PREDICTIONS, bets=nullable(BETS)),
            ),
        ),
        "pad_round": keys(
            predictions=PREDICTIONS,
            bets=BETS,
            tricks_won=by_seat(TRICKS),
            brawler=nullable(SEAT),
            sticker_points=TOTALS,
            scores=by_seat(ref("score")),
            totals=TOTALS,
            counted=said("false if a correction has ended the game earlier.", FLAG),
        ),
        "score": keys(
            **dict.fromkeys(["tricks", "prediction", "bet", "brawl", "stickers"], number()),
            hit=FLAG,
            mark=FLAG,
            total=number(),
        ),
        "standing": keys(
            seat=SEAT,
            place=number(1, hp.MAX_PLAYERS),
            total=number(),
            **dict.fromkeys(["run_points", "run", "longest_run", "gunfight_count"], COUNT),
            brawls=COUNT,
        ),
        "result": keys(
            winners=listed(SEAT, 1, hp.MAX_PLAYERS), totals=TOTALS, reason=ref("ending")
        ),
    }


def events():
    return {"events": listed(ref("event"), 0, MAX_LIST)} | union(
        "event",
        round_dealt={
            "round": ROUND,
            "dealer": SEAT,
            "turned_up": CARD,
            "table": CARDS,
            "hand_size": number(3, 7),
            "hand": CARDS,
        },
        predictions_shown={"predictions": by_seat(PREDICTION)},
        stickers_shown={
            "stickers": by_seat(nullable(ref("sticker"))),
            "own": nullable(ref("placement")),
        },
        bets_shown={"bets": by_seat(SEAT)},
        sticker_revealed={"seat": SEAT, "placement": ref("placement")},
        cards_played={"seat": SEAT, **PLAYED, "combination": ref("combination")},
        trick_won={"seat": SEAT, "combination": ref("combination"), "sticker_points": number()},
        brawl_won={"seat": SEAT},
        round_scored={"round": ROUND, "scores": by_seat(ref("score")), "totals": TOTALS},
        game_ended={"result": ref("result")},
    )


def errors():
    wrapped = {
        "card_fact": keys(card=CARD),
        "phase_fact": keys(phase=ref("phase")),
        "error_fact": keys(error=ref("error")),
        "integer_fact": keys(integer=TEXT | {"pattern": "^-?[0-9]{1,100}$"}),
    }
    plain = [{"type": kind} for kind in ("string", "number", "boolean", "null")]
    # quicktype overflows its stack on a list of its own type, but passes over this keyword.
    nested = {"type": "array", "unevaluatedItems": ref("fact")}
    return {
        "error": keys(
            code=TEXT,
            reason=TEXT,
            message=said("In English; ignored on loading.", TEXT),
            facts={"type": "object", "additionalProperties": ref("fact")},
        ),
        "fact": {"anyOf": [ref("single_fact"), listed({"anyOf": [ref("single_fact"), nested]})]},
        "single_fact": {"anyOf": [*plain, *map(ref, wrapped)]},
        **wrapped,
    }


def envelope(type, format):
    return keys(
        ("names", "metadata"),
        format={"type": "integer", "const": format},
        type={"type": "string", "const": type},
        names=nullable(ref("names")),
        metadata=nullable(ref("metadata")),
        data=ref(type),
    )


#: Elsewhere a definition's title is its name in CamelCase. These would hide a type of JavaScript.
TITLES = {"pad": "ScorePad", "error": "HalfPintError", "event": "GameEvent", "events": "GameEvents"}


def schema(format):
    def since(first, part):
        return part if format >= first else None

    types = ["game", "view", "pad", "rules", "deal", "action", "event", "events", "error"]
    types += since(2, ["round_state", "preview", "light_view"]) or []
    parts = {f"{type}_record": envelope(type, format) for type in types}
    parts |= {"names": by_seat(TEXT | {"maxLength": 1_000}), "metadata": {"type": "object"}}
    parts |= games(since) | views(since) | pads(since)
    parts |= since(2, light_views() | round_states()) or {}
    parts |= events() | errors() | stickers() | basics()
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "HalfpintRecord",
        "oneOf": [ref(f"{type}_record") for type in types],
        "$defs": {
            name: {"title": TITLES.get(name, name.title().replace("_", ""))} | part
            for name, part in parts.items()
            if part is not None
        },
    }


def laid_out(part, margin=""):
    """A line for each key, down to what fits on one."""
    line = json.dumps(part)
    if not isinstance(part, dict) or len(margin) + len(line) <= 120:
        return line
    inner = margin + "  "
    lines = [f"{inner}{json.dumps(key)}: {laid_out(value, inner)}" for key, value in part.items()]
    return "{\n" + ",\n".join(lines) + f"\n{margin}}}"


def texts():
    formats = range(1, records.FORMAT + 1)
    return {FOLDER / f"record-{format}.json": laid_out(schema(format)) + "\n" for format in formats}


if __name__ == "__main__":
    for path, text in texts().items():
        path.write_text(text, encoding="utf-8")
