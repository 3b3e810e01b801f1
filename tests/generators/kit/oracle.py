"""The naive model's answers to the kit's cases: a function for each section. No rule is here."""

import pickle
from copy import deepcopy

from tests import model
from tests.generators.kit import wire
from tests.generators.kit.wire import names, read_cards, read_rules, read_stickers
from tests.model import dealing, knowledge, round_notation, scoring


def answer(section, given):
    try:
        return globals()[section](given)
    except model.Refused as refusal:
        return {"error": refusal.code}


def start(given):
    seed = given["seed"] and int(given["seed"])
    return model.Match(given["players"], read_rules(given), seed, given["first_dealer"])


def take_step(match, step, turn=None):
    if step["type"] == "deal":
        hands = [read_cards(hand) for hand in step["hands"]]
        match.deal(read_cards(step["table"]), hands, *model.parse(step["turned_up"]))
    elif step["type"] == "round":
        match.enter_round(wire.read_entry(step), wire.read_placed(step["placements"]))
    else:
        match.apply(wire.read_move(step), turn)


def position(given):
    match = start(given)
    for step in given["steps"]:
        take_step(match, step)
    return match


def write_pad(rounds, players, rules):
    return {
        "totals": [model.totals(rounds[: end + 1], players, rules) for end in range(len(rounds))],
        "result": wire.write_result(model.result(rounds, players, rules)),
    }


def filled_pad(given):
    pad = model.Pad(given["players"], read_rules(given))
    for entry in given["rounds"]:
        pad.enter_round(wire.read_entry(entry))
    return pad


def take_pad_step(pad, step):
    match step["type"]:
        case "predictions":
            pad.enter_predictions(step["predictions"])
        case "bets":
            pad.enter_bets(step["bets"])
        case "tricks":
            pad.enter_tricks(step["tricks_won"], step["brawler"], step["sticker_points"])
        case "round":
            pad.enter_round(wire.read_entry(step))
        case "remove":
            pad.remove_last_round()
        case "correct":
            pad.correct(step["round"], step["changes"])
        case "rules":
            pad.change_rules(read_rules(step))


def refusal_of(attempt, *arguments):
    try:
        attempt(*arguments)
    except model.Refused as refusal:
        return refusal.code
    return None


def notation(given):
    cards = model.parse(given["text"])
    return {"cards": names(cards), "indices": [model.DECK.index(card) for card in cards]}


def deals(given):
    players, round = given["players"], given["round"]
    dealer = dealing.dealer_of(round, given["first_dealer"], players)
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
    return {
        "plays": [wire.write_cards(*cards) | {"strength": strength} for strength, *cards in found]
    }


def tricks(given):
    played, stickers = [read_cards(cards) for cards in given["combinations"]], read_stickers(given)
    return {
        "winner": model.trick_winner(played, read_rules(given), stickers),
        "sticker_points": model.sticker_points(played, stickers),
    }


def scores(given):
    scored = model.score_entry(wire.read_entry(given), len(given["tricks_won"]), read_rules(given))
    return {"scores": wire.write_scores(scored)}


def pads(given):
    pad = filled_pad(given)
    return write_pad(pad.counted, pad.players, pad.rules)


def actions(given):
    moves = position(given).legal_moves(given["seat"])
    return {"actions": [wire.write_move(move) for move in moves]}


def refusals(given):
    take_step(position(given), given["attempt"], given["turn"])
    return {"error": None}


def views(given):
    return wire.write_view(position(given), given["seat"])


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


def events(given):
    known = knowledge.events(position(given), given["seat"], given["since"])
    return {"events": [wire.write_event(*event) for event in known]}


def runs(given):
    pad = filled_pad(given)
    rules, seats = pad.rules, range(pad.players)
    stages = [pad.counted[: end + 1] for end in range(len(pad.counted))]
    return {
        "runs": [[scoring.run(stage, seat, rules) for seat in seats] for stage in stages],
        "gunfight_counts": [
            [scoring.gunfight_count(stage, seat, rules) for seat in seats] for stage in stages
        ],
    } | write_pad(pad.counted, pad.players, rules)


def pad_steps(given):
    pad, trace = model.Pad(given["players"], read_rules(given), given["first_dealer"]), []
    for step in given["steps"]:
        refusal = refusal_of(take_pad_step, pad, step)
        pending = pad.pending and dict(zip(["predictions", "bets"], pad.pending, strict=True))
        trace.append(
            {
                "refusal": refusal,
                "pending": pending,
                "rounds": len(pad.entries),
                "counted": len(pad.counted),
                "totals": model.totals(pad.counted, pad.players, pad.rules),
                "result": wire.write_result(pad.result),
                "dealer": pad.dealer,
            }
        )
    return {"trace": trace}


def round_states(given):
    round = model.Round(wire.read_position(given["state"]), read_rules(given), read_stickers(given))
    start, trace = wire.write_round(round), []
    for step in given["steps"]:
        trace.append({"refusal": refusal_of(take_play, round, step)} | wire.write_round(round))
    return {"start": start, "trace": trace}


def take_play(round, step):
    round.apply(wire.read_move(step))


def state_notation(given):
    read = round_notation.read(given["text"])
    state = model.Round(read, read_rules(given), read_stickers(given)).position
    return {"state": wire.write_position(state), "text": round_notation.write(state)}


def take_backs(given):
    steps, seat = list(given["steps"]), given["seat"]
    moves = [place for place, step in enumerate(steps) if step["type"] != "deal"]
    del steps[moves[knowledge.move_to_take_back(position(given), seat)]]
    return views(given | {"steps": steps})


def previews(given):
    _, seat, cards, table_cards = wire.read_move(given | {"type": "play"})
    used, strength, winning = knowledge.preview(position(given), seat, cards, table_cards)
    return {"table_cards": names(used), "strength": strength, "winning": winning}


def without_cards(given):
    match, trace = start(given), []
    for step in given["steps"]:
        told = len(match.events)
        refusal = refusal_of(take_step, match, step)
        trace.append(
            {
                "refusal": refusal,
                "view": deepcopy(wire.write_view(match, None)),
                "events": [wire.write_event(*each) for each in knowledge.events(match, None, told)],
                "take_backs": [
                    refusal_of(knowledge.move_to_take_back, match, seat) for seat in match.seats
                ],
            }
        )
    return {"trace": trace}


def table_views(given):
    match = model.Match(given["players"], read_rules(given), None, given["first_dealer"])
    for entry in given["rounds"]:
        match.enter_round(wire.read_entry(entry))
    table, hand, *plays = map(read_cards, [given["table"], given["hand"], *given["plays"]])
    sealed, placed = (given["predictions"], given["bets"]), wire.read_placed(given["placements"])
    model.follow(match, model.Told(given["seat"], table, hand, *sealed, plays, placed))
    return wire.write_view(match, given["seat"])


leads, state_lines = games, state_notation
