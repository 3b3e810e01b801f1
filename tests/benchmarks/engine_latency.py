"""The time for a move and the next light view through the engine, JSON text in and out, by round.

python -m tests.benchmarks.engine_latency [GAMES]
"""

import json
import statistics
import sys
import time
from collections import defaultdict
from random import Random

import halfpint as hp
from halfpint import engine, records

TABLES = {
    "4 players": (4, hp.DEFAULT_RULES),
    "7 players": (7, hp.DEFAULT_RULES),
    "4, Happy Hour": (4, hp.Rules(stickers=hp.HOUSE_STICKERS)),
    "7, Happy Hour": (7, hp.Rules(stickers=hp.HOUSE_STICKERS)),
}
ROUNDS = (1, 10)


def line(method, **params):
    return json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})


def time_game(players, rules, seed):
    """Each move's round and seconds. Only the engine sees the game, so nothing warms a cache."""
    host, rng = engine.Engine(), Random(seed)

    def call(method, **params):
        return json.loads(host.handle_json(line(method, **params)))["result"]

    status = call("game.start", players=players, seed=seed, rules=records.to_dict(rules)["data"])
    game = status["game"]
    view = call("game.light_view", game=game, seat=0)
    while status["result"] is None:
        action, number = random_action(view, rng), status["round"]
        move = line("game.move", game=game, action=action, seat=view["seat"], turn=status["turn"])
        start = time.process_time()
        status = json.loads(host.handle_json(move))["result"]
        seat = (status["to_act"] or [0])[0]
        reply = host.handle_json(line("game.light_view", game=game, seat=seat))
        yield number, time.process_time() - start
        view = json.loads(reply)["result"]


def random_action(view, rng):
    choices, seat = view["choices"], view["seat"]
    match view["phase"]:
        case "predicting":
            return {"type": "predict", "seat": seat, "tricks": rng.choice(choices["predictions"])}
        case "betting":
            return {"type": "bet", "seat": seat, "against": rng.choice(choices["bets"])}
        case "playing":
            plays = [each for group in choices["plays"] for each in group["combinations"]]
            cards = [card for card in rng.choice(plays).split() if card in view["hand"]]
            return {"type": "play", "seat": seat, "cards": cards, "table_cards": []}
    if not choices["stickers"]:
        return {"type": "skip_sticker", "seat": seat}
    sticker, card = rng.choice(choices["stickers"]), rng.choice(view["hand"])
    return {"type": "place_sticker", "seat": seat, "sticker": sticker, "card": card}


def main(games=30):
    print(f"{'microseconds':14} round  moves  median  99th percentile")
    for name, (players, rules) in TABLES.items():
        by_round = defaultdict(list)
        for seed in range(games):
            for number, seconds in time_game(players, rules, seed):
                by_round[number].append(seconds * 1e6)
        for number in ROUNDS:
            times = by_round[number]
            median, high = statistics.median(times), statistics.quantiles(times, n=100)[-1]
            print(f"{name:14} {number:5} {len(times):6} {median:7.0f} {high:16.0f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
