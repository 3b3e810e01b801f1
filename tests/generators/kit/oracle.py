"""The naive model's answers to the kit's cases.

The model starts from well-formed values and has no views, so the notation's grammar, the checks on
malformed input and section V are read off the specification here.
"""

import pickle
import re

from tests import model
from tests.model.match import require

COLOURS = ["red", "yellow", "green", "blue", "black"]
SEPARATORS = "[,;\ufeff\\s]"
CARD = "(1[0-3]|[1-9])([RYGBKrygbk])|([RYGBKrygbk])(1[0-3]|[1-9])"
PARAMETERS = {
    "shift_value": "by",
    "set_value": "value",
    "set_colour": "colour",
    "trick_points": "points",
}


def answer(section, given):
    try:
        return globals()[section](given)
    except model.Refused as refusal:
        return {"error": refusal.code}


def names(cards):
    return model.name(cards).split()


def read_cards(words):
    found = [re.fullmatch(CARD, word) for word in words]
    require(all(found), "bad_notation")
    cards = model.parse(" ".join((m[1] or m[4]) + (m[2] or m[3]).upper() for m in found))
    require_distinct(cards)
    return cards


def require_distinct(cards):
    require(len(set(cards)) == len(cards), "duplicate_card")


def read_effect(effect):
    if effect["type"] == "set_colour":
        return "set_colour", COLOURS.index(effect["colour"])
    return effect["type"], *(value for key, value in effect.items() if key != "type")


def write_effect(kind, *parameters):
    if not parameters:
        return {"type": kind}
    (value,) = parameters
    return {"type": kind, PARAMETERS[kind]: COLOURS[value] if kind == "set_colour" else value}


def read_rules(given):
    sheet = [
        (sticker["id"], sticker["min_prediction"], read_effect(sticker["effect"]))
        for sticker in given["options"].get("stickers", ())
    ]
    return model.Rules(**given["options"] | {"stickers": sheet})


def read_stickers(given):
    return [(*model.parse(each["card"]), read_effect(each["effect"])) for each in given["stickers"]]


def write_stickers(stickers):
    return [{"card": model.name([card]), "effect": write_effect(*does)} for card, does in stickers]


def read_move(step):
    seat = step["seat"]
    require(0 <= seat <= 6 and 0 <= step.get("against", 0) <= 6, "invalid_seat")
    match step["type"]:
        case "predict":
            return "predict", seat, step["tricks"]
        case "skip_sticker":
            return "skip", seat
        case "place_sticker":
            return "sticker", seat, step["sticker"], *read_cards([step["card"]])
        case "bet":
            return "bet", seat, step["against"]
    cards, table_cards = read_cards(step["cards"]), read_cards(step["table_cards"])
    require_distinct(cards + table_cards)
    return "play", seat, tuple(sorted(cards)), tuple(sorted(table_cards))


def write_move(move):
    match move:
        case "predict", seat, tricks:
            return {"type": "predict", "seat": seat, "tricks": tricks}
        case "skip", seat:
            return {"type": "skip_sticker", "seat": seat}
        case "sticker", seat, sticker, card:
            named = model.name([card])
            return {"type": "place_sticker", "seat": seat, "sticker": sticker, "card": named}
        case "bet", seat, against:
            return {"type": "bet", "seat": seat, "against": against}
    _, seat, cards, used = move
    return {"type": "play", "seat": seat} | write_cards(cards, used)


def write_cards(cards, table_cards):
    return {"cards": names(cards), "table_cards": names(table_cards)}


def start(given):
    seed = given["seed"] and int(given["seed"])
    return model.Match(given["players"], read_rules(given), seed, given["first_dealer"])


def take_step(match, step, turn=None):
    if step["type"] != "deal":
        match.apply(read_move(step), turn)
        return
    table, hands = read_cards(step["table"]), [read_cards(hand) for hand in step["hands"]]
    require_distinct(sum(hands, table))
    require(model.is_deal(len(hands), table, hands), "invalid_deal")
    (turned_up,) = read_cards([step["turned_up"]])
    require(turned_up in table, "invalid_deal")
    match.deal(sorted(table, key=lambda card: card != turned_up), hands)


def position(given):
    match = start(given)
    for step in given["steps"]:
        take_step(match, step)
    return match


def score_entry(entry, rules):
    predictions, bets, won = entry["predictions"], entry["bets"], entry["tricks_won"]
    brawler, extra = entry["brawler"], entry["sticker_points"]
    seats = range(len(won))
    require(all(tricks in (None, *range(7)) for tricks in predictions), "invalid_prediction")
    for seat in seats:
        require(bets[seat] in (None, *seats), "invalid_seat")
        require(bets[seat] != seat, "self_bet")
    require(brawler in (None, *seats), "invalid_seat")
    require(model.is_possible_round(won, brawler, rules), "invalid_round")
    require(brawler is not None or None not in predictions, "invalid_round")
    require(all(rules.stickers and won[seat] for seat in seats if extra[seat]), "invalid_round")
    return model.score_round(predictions, bets, won, brawler, rules, extra)


def write_pad(pad, players, rules):
    result = model.result(pad, players, rules)
    return {
        "totals": [model.totals(pad[: end + 1], players, rules) for end in range(len(pad))],
        "result": result and dict(zip(["winners", "totals", "reason"], result, strict=True)),
    }


def notation(given):
    cards = read_cards(filter(None, re.split(SEPARATORS, given["text"])))
    return {"cards": names(cards), "indices": [model.DECK.index(card) for card in cards]}


def deals(given):
    players, round = given["players"], given["round"]
    dealer = (given["first_dealer"] + round - 1) % players
    table, hands = model.deal(players, int(given["seed"]), round, dealer, read_rules(given))
    return {
        "turned_up": model.name(table[:1]),
        "table": names(sorted(table)),
        "hands": [names(hand) for hand in hands],
    }


def rankings(given):
    strength = model.strength(read_cards(given["cards"]), read_stickers(given))
    return {"kind": strength and model.kind_of(strength), "strength": strength}


def plays(given):
    hand, table = read_cards(given["hand"]), read_cards(given["table"])
    found = model.legal_plays(hand, table, read_rules(given), read_stickers(given))
    return {"plays": [write_cards(*cards) | {"strength": strength} for strength, *cards in found]}


def tricks(given):
    played, stickers = [read_cards(cards) for cards in given["combinations"]], read_stickers(given)
    return {
        "winner": model.trick_winner(played, read_rules(given), stickers),
        "sticker_points": model.sticker_points(played, stickers),
    }


def scores(given):
    items = "tricks", "prediction", "bet", "brawl", "stickers", "hit", "mark"
    scored = score_entry(given, read_rules(given))
    return {"scores": [{item: getattr(score, item) for item in items} for score in scored]}


def pads(given):
    pad, players, rules = [], given["players"], read_rules(given)
    for entry in given["rounds"]:
        require(not model.result(pad, players, rules), "game_over")
        pad.append(score_entry(entry, rules))
    return write_pad(pad, players, rules)


def actions(given):
    return {"actions": [write_move(move) for move in position(given).legal_moves(given["seat"])]}


def refusals(given):
    take_step(position(given), given["attempt"], given["turn"])
    return {"error": None}


def views(given):
    match, viewer = position(given), given["seat"]

    def known(values, sealed_phase):  # V1, V2
        shown = match.phase != sealed_phase
        return [value if shown or seat == viewer else None for seat, value in enumerate(values)]

    stickers = match.stickers
    if match.phase in ("betting", "playing"):  # H3
        stickers = stickers[: len(stickers) - len(match.sealed)] + [
            (card, effect)
            for seat, (card, effect) in sorted(match.sealed.items())
            if seat == viewer or card not in match.hands[seat]
        ]
    return {
        "phase": match.phase,
        "round": match.round,
        "turn": match.turn,
        "dealer": match.dealer,
        "turned_up": match.turned_up and model.name([match.turned_up]),
        "table": names(match.table),
        "hand": [] if viewer is None else names(match.hands[viewer]),
        "hand_sizes": [len(hand) for hand in match.hands],
        "to_act": match.to_act,
        "predictions": known(match.predictions, "predicting"),
        "bets": known(match.bets, "betting"),
        "trick": [
            {"seat": seat} | write_cards(cards, used) | {"strength": strength}
            for seat, cards, used, strength in match.trick
        ],
        "tricks_won": match.tricks_won,
        "stickers": write_stickers(stickers),
    }


def games(given):
    match, trace = start(given), []
    for step in given["steps"]:
        take_step(match, step)
        trace.append([match.phase, match.turn, list(match.to_act)])
    return {"trace": trace} | write_pad(match.pad, match.players, match.rules)


def perft(given):
    counts, level = [], [position(given)]
    while True:
        branches = [
            (match, move)
            for match in level
            if match.to_act
            for move in match.legal_moves(match.to_act[0])
        ]
        counts.append(len(branches))
        if len(counts) == given["depth"]:
            return {"counts": counts}
        level = [after(match, move) for match, move in branches]


def after(match, move):
    copy = pickle.loads(pickle.dumps(match))
    copy.apply(move)
    return copy
