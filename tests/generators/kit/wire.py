"""Between the kit's JSON and the model's plain data."""

from tests import model
from tests.model import knowledge
from tests.model.match import require_seat

COLOURS = ["red", "yellow", "green", "blue", "black"]
PARAMETERS = {
    "shift_value": "by",
    "set_value": "value",
    "set_colour": "colour",
    "trick_points": "points",
}


EVENT_FACTS = {
    "round_dealt": "round dealer turned_up table hand_size hand",
    "predictions_shown": "predictions",
    "stickers_shown": "stickers own",
    "bets_shown": "bets",
    "sticker_revealed": "seat sticker card",
    "cards_played": "seat cards table_cards strength",
    "trick_won": "seat cards strength sticker_points",
    "brawl_won": "seat",
    "round_scored": "round scores totals",
    "game_ended": "result",
}


def names(cards):
    return model.name(cards).split()


def write_card(card):
    return card and model.name([card])


def read_cards(words):
    return model.parse(" ".join(words))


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
    return model.Rules(**given["options"] | {"stickers": tuple(sheet)})


def read_stickers(given):
    return [(*model.parse(each["card"]), read_effect(each["effect"])) for each in given["stickers"]]


def write_stickers(stickers):
    return [{"card": write_card(card), "effect": write_effect(*does)} for card, does in stickers]


def read_move(step):
    seat = step["seat"]
    match step["type"]:
        case "predict":
            return "predict", seat, step["tricks"]
        case "skip_sticker":
            return "skip", seat
        case "bet":
            return "bet", seat, step["against"]
    require_seat(seat)  # before the notation
    if step["type"] == "place_sticker":
        return "sticker", seat, step["sticker"], *model.parse(step["card"])
    cards, table_cards = read_cards(step["cards"]), read_cards(step["table_cards"])
    return "play", seat, tuple(sorted(cards)), tuple(sorted(table_cards))


def write_move(move):
    match move:
        case "predict", seat, tricks:
            return {"type": "predict", "seat": seat, "tricks": tricks}
        case "skip", seat:
            return {"type": "skip_sticker", "seat": seat}
        case "sticker", seat, sticker, card:
            named = write_card(card)
            return {"type": "place_sticker", "seat": seat, "sticker": sticker, "card": named}
        case "bet", seat, against:
            return {"type": "bet", "seat": seat, "against": against}
    kind, seat, cards, used = move
    return {"type": kind, "seat": seat} | write_cards(cards, used)


def write_cards(cards, table_cards):
    return {"cards": names(cards), "table_cards": names(table_cards)}


def write_trick(trick):
    return [
        {"seat": seat} | write_cards(cards, used) | {"strength": strength}
        for seat, cards, used, strength in trick
    ]


def read_entry(entry):
    return model.Entry(*(entry[name] for name in model.Entry._fields))


def read_placed(placements):
    return placements and [
        each and (each["sticker"], each["card"] and model.parse(each["card"])[0])
        for each in placements
    ]


def write_scores(scores):
    items = "tricks", "prediction", "bet", "brawl", "stickers", "hit", "mark"
    return [{item: getattr(score, item) for item in items} for score in scores]


def write_result(result):
    return result and dict(zip(["winners", "totals", "reason"], result, strict=True))


def write_view(match, viewer):
    return {
        "phase": match.phase,
        "round": match.round,
        "turn": match.turn,
        "dealer": match.dealer,
        "turned_up": write_card(match.turned_up),
        "table": names(match.table),
        "hand": names(knowledge.hand(match.hands, viewer)),
        "hand_sizes": [len(hand) for hand in match.hands],
        "to_act": match.to_act,
        "predictions": knowledge.predictions(match, viewer),
        "bets": knowledge.bets(match, viewer),
        "trick": write_trick(match.trick),
        "tricks_won": match.tricks_won,
        "stickers": write_stickers(knowledge.stickers(match, viewer)),
    }


def write_event(kind, *facts):
    writers = {"scores": write_scores, "result": write_result}
    writers |= dict.fromkeys(["turned_up", "own", "card"], write_card)
    writers |= dict.fromkeys(["table", "hand", "cards", "table_cards"], names)
    return {"type": kind} | {
        key: writers[key](fact) if key in writers else fact
        for key, fact in zip(EVENT_FACTS[kind].split(), facts, strict=True)
    }


def read_position(state):
    cards = {
        "table": read_cards(state["table"]),
        "hands": [read_cards(hand) for hand in state["hands"]],
        "trick": [read_move(step) for step in state["trick"]],
    }
    return model.Position(**state | cards)


def write_position(position):
    return position._asdict() | {
        "table": names(position.table),
        "hands": [names(hand) for hand in position.hands],
        "trick": [write_move(move) for move in position.trick],
    }


def write_round(round):
    return {
        "state": write_position(round.position),
        "to_play": round.to_act[0] if round.to_act else None,
        "legal_actions": sum(len(round.legal_moves(seat)) for seat in round.to_act),
        "winning_seat": round.winning_seat,
        "brawler": round.brawler,
        "scores": round.scores and write_scores(round.scores),
    }
