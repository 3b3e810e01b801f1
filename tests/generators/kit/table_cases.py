"""The inputs of the sections about a game at a real table, each as ``(rules, input)``."""

from itertools import product, zip_longest

from tests.generators.kit import oracle
from tests.generators.kit.choices import random_options, rules_of
from tests.generators.kit.pad_cases import entry, random_entry
from tests.generators.kit.steps import (
    DUEL,
    SEAT_ONE_PLAYS_ON,
    SHEET,
    manual,
    place,
    predict,
    random_game,
    ready,
    skip,
    then,
)

HITS, BRAWL = entry([2, 1], [1, 0], [2, 1]), entry([None, None], [None, None], [3, 0], 0)


def placements(*texts):
    """From texts such as ``"seven 7R"``, or ``"seven"`` if the card is secret."""
    return [text and dict(zip_longest(["sticker", "card"], text.split())) for text in texts]


def by_numbers(entered, *placed):
    return {"type": "round"} | entered | {"placements": placements(*placed) or None}


def without_cards(rng):
    hits, brawl = by_numbers(HITS), by_numbers(BRAWL)
    played = then(ready(DUEL, rounds=4), *SEAT_ONE_PLAYS_ON)
    yield "D5 D8 G1 V4", then(played, hits, brawl, hits, hits, DUEL)
    yield "D5 D8 T1", manual(hits, *ready(DUEL)["steps"], hits)
    yield "D8 G2", manual(hits, hits, by_numbers(HITS | {"bets": [0, 0]}), gunfight_run=2)
    yield "D6 D8", manual(hits) | {"seed": "7"}
    spoilt = [{"predictions": [7, 1]}, {"bets": [0, 0]}, {"tricks_won": [3, 0]}, {"brawler": 2}]
    yield "D8 S7", manual(*(by_numbers(HITS | each, None) for each in spoilt), hits)
    yield "D8 H4", manual(by_numbers(HITS, "seven 7R", None), by_numbers(HITS, None, None))
    yield (
        "D8 H1 H2 H10 H12",
        manual(
            by_numbers(HITS, "seven 7R"),
            by_numbers(HITS, "seven 7R", "higher 7R"),
            by_numbers(HITS, "absent 7R", "higher 2R"),
            by_numbers(HITS, "seven 7R", "seven 7R"),
            by_numbers(HITS | {"sticker_points": [20, 0]}, "higher 9Y", "bonus 2R"),
            by_numbers(HITS | {"predictions": [0, 0]}, "higher 7R", "absent 2R"),
            by_numbers(BRAWL, "seven 2R", "higher 9Y"),
            *(DUEL, predict(0, 2), predict(1, 2), place(0, "seven", "7R"), skip(0), skip(1)),
            stickers=SHEET,
        ),
    )
    for players in range(3, 8):
        options = {"rounds": 3} | random_options(rng, ["gunfight_run", "brawl_ends_runs"], 0.5)
        steps = [by_numbers(random_entry(rng, players, options)) for _ in range(3)]
        yield f"D5 D8 G4 {rules_of(options)}", manual(*steps, players=players, **options)


def table_views(rng):
    told = {"players": 3, "first_dealer": 2, "options": {}, "seat": 1}
    told |= {"rounds": [entry([2, 0, 1], [2, 0, 1], [2, 0, 2])], "predictions": [1, 1, 0]}
    told |= {"bets": [1, 2, 0], "placements": None}

    def case(rules, *plays, table="9G 4K 4B 12Y 1R", hand="2R 9R 13K", **changes):
        cards = {"table": table.split(), "hand": hand.split()}
        return f"V6 {rules}", told | cards | {"plays": [each.split() for each in plays]} | changes

    trick, nobody, declare = ("9R", "3G", "12B"), [None] * 3, {"declare_table_cards": True}
    yield case("P1", predictions=nobody, bets=nobody)
    yield case("P1 V2", predictions=[2, 0, None], bets=nobody)
    yield case("P2 V2", bets=[1, 2, None])
    yield case("D5 T1")
    for hand in "2R 9R 13K", "2R 13K":
        yield case("T5 T7", *trick, "5Y", hand=hand)
    yield case("V1", *trick, hand="", seat=None)
    yield case("T4", "9R 4K", "3G")
    yield case("T4", "9R", "3G 4K", "4R 4K", options=declare)
    yield case("T4", "9R", "3G", "4R 4K", options=declare)
    yield case("C3 T4", "4K 9R 4B 9Y 9G", hand="", seat=None, table="4K 4B 1R 2R", options=declare)
    yield case("C3 T4", "13K 12Y 11B 10G 9G", table="10G 9G 11B 12Y 1R", options=declare)
    yield case("T2", "9R", "7R 7G 7B", "12B", "5Y", "2R")
    for rounds, plays in product([1, 2], [trick, (*trick, "5Y")]):
        options = {"brawl_tricks": 1, "rounds": rounds}
        yield case("T9", *plays, options=options, rounds=[], first_dealer=0)
    happy = {"options": {"stickers": SHEET}}
    yield case("H12", bets=nobody, **happy)
    yield case("H12", bets=nobody, placements=nobody, **happy)
    yield case("H12", **happy)
    yield case("H12", "9R", **happy)
    for placed in "seven 13K", "seven 5Y", "seven", "higher 2R", "absent 2R":
        yield case("H2 H3", *trick, placements=placements("bonus", placed, None), **happy)
    for placed in "seven 3G", "seven 8B", "seven", "seven 9G", "seven 2R":
        yield case("H3 H6", *trick, placements=placements(None, None, placed), **happy)
        yield case("H3", "9R", "7R 7G 7B", placements=placements(None, None, placed), **happy)
    yield case("H3", "9R", "7B 7R", placements=placements(None, None, "seven"), **happy)
    yield case("H4", placements=placements(None, "seven 2R", None))
    for rounds, placed in product([1, 2], ["seven", "seven 8B"]):
        options = happy["options"] | {"brawl_tricks": 1, "rounds": rounds}
        first = {"rounds": [], "first_dealer": 0, "placements": placements(None, None, placed)}
        yield case("H3 T9", *trick, options=options, **first)
    # One fault each.
    yield case("D3", table="")
    yield case("D3", table="9G 4K 4B 12Y 1R 1G", hand="2R 9R")
    yield case("V3", seat=None)
    yield case("C1", hand="2R 9R 9G")
    yield case("P1", predictions=[1, 7, 0])
    yield case("P2", bets=[1, 1, 0])
    yield case("P1", predictions=[1, 1, None])
    yield case("P2", "9R", bets=[1, 2, None])
    yield case("D3", hand="2R 9R")
    yield case("D3", *trick, hand="2R")
    yield case("D3", hand="2R 9R 13K 5Y")
    for plays in ["5Y"], ["9R", "2R"], ["9R", "3G", "3G"], ["9G"], ["9R", "3G 8B"]:
        yield case("T3", *plays)
    yield case("D3", "9R", "7R 7Y 7G 7B")
    for number in range(18):
        options = {"rounds": 1} | random_options(rng, ["dealer_leads", "last_wins_ties"], 0.3)
        yield f"V6 T2 T5 T7 {rules_of(options)}", midway(rng, 2 + number % 6, options)


def midway(rng, players, options):
    """What one seat of a random game has seen after some plays."""
    given, seat = random_game(rng, players, options), rng.randrange(players)
    match = oracle.position(given | {"steps": given["steps"][: 2 * players]})
    view = oracle.views(given | {"steps": [], "seat": seat})
    plays = [step["cards"] for step in given["steps"][2 * players :]]
    return {key: given[key] for key in ("players", "first_dealer", "options")} | {
        "seat": seat,
        "rounds": [],
        "predictions": match.predictions,
        "bets": match.bets,
        "placements": None,
        "table": sorted(view["table"], key=lambda card: card != view["turned_up"]),
        "hand": view["hand"],
        "plays": plays[: rng.randint(1, len(plays))],
    }
