"""The inputs of the sections about who knows what. Each function yields ``(rules, input)``."""

from itertools import product

from tests.generators.kit.choices import random_options, rules_of
from tests.generators.kit.steps import (
    DUEL,
    IN_THE_OTHER_HAND,
    ON_THE_TABLE,
    SEAT_ONE_PLAYS_ON,
    SHEET,
    SHEET_OF_ALL,
    THREE,
    bet,
    deal,
    manual,
    place,
    play,
    played,
    played_out,
    predict,
    random_game,
    random_positions,
    ready,
    second_round,
    skip,
    sticker_games,
    stickered_twice,
    then,
)


def views(rng):
    def seen_by(seats, given, rules=""):
        for seat in seats:
            happy = " H3" * ("stickers" in given["options"])
            yield "V1 V3 " + "V2 " * (seat is not None) + rules + happy, given | {"seat": seat}

    everyone = None, 0, 1
    yield from seen_by([0], manual(), "D7")
    yield from seen_by(everyone, manual(DUEL, predict(1, 2)), "P1")
    yield from seen_by(everyone, manual(DUEL, predict(1, 2), predict(0, 1), bet(1, 0)), "P2")
    stickering = place(1, "seven", "9Y"), place(0, "bonus", "7R")
    for rounds in 1, 2:
        placed = ready(DUEL, *stickering, stickers=SHEET, brawl_tricks=1, rounds=rounds)
        yield from seen_by(everyone, then(placed, play(0, "7G"), play(1, "2R")))
    yield from seen_by(everyone, placed | {"steps": placed["steps"][:4]})
    yield from seen_by(everyone, placed)
    yield from seen_by(everyone, then(placed, play(0, "7R")))
    for _, given in random_positions(rng, 8):
        yield from seen_by([rng.choice([None, *range(given["players"])])], given)

    # Every viewer, while all but one of three seats have sealed their move.
    moves = ready(THREE)["steps"]
    for late, (rule, start) in product(range(3), [("P1", 1), ("P2", 4)]):
        sealed = [move for move in moves[start:][:3] if move["seat"] != late]
        yield from seen_by([None, 0, 1, 2], manual(*moves[:start], *sealed, players=3), rule)
    yield from seen_by(everyone, manual(DUEL, predict(0, 0)), "P1")
    yield from seen_by(everyone, manual() | {"seed": "0"}, "D6")
    # An old sticker is known to all, and a new one on the same card is not.
    stickering = place(1, "plus", "7R"), place(0, "wild", "12Y")
    twice = second_round("twelve", IN_THE_OTHER_HAND, *stickering)
    for left_out in 3, 2, 0:
        steps = twice["steps"][: len(twice["steps"]) - left_out]
        yield from seen_by(everyone, twice | {"steps": steps}, "H1 H12")
    yield from seen_by(everyone, played(twice, "7R"), "H1 H5")
    yield from seen_by(everyone, played(twice, "2Y", "12Y"), "H1")
    for sticker in SHEET_OF_ALL[:6]:
        yield from seen_by([None], played(second_round(sticker["id"], ON_THE_TABLE), "7B"), "H1 T4")
    weak = then(ready(DUEL, declare_table_cards=True), play(0, "7R", ""), play(1, "9Y", "9B"))
    yield from seen_by([None], then(weak, play(1, "3G")), "T4")
    for given in stickered_twice():
        yield from seen_by([None], played(given, "7R"), "H1 H5 H12")


def events(rng):
    def told_to(seats, given, rules="", since=0):
        for seat in seats:
            happy = " H3" * ("stickers" in given["options"])
            named = "V1 V3 " + "V2 " * (seat is not None) + rules + happy
            yield named, given | {"seat": seat, "since": since}

    everyone = None, 0, 1
    stickering = place(1, "seven", "9Y"), place(0, "bonus", "7R")
    whole = played(ready(DUEL, *stickering, stickers=SHEET), "7R 7G 7B", "2R", "3G", "9Y")
    for end in range(len(whole["steps"]) + 1):
        yield from told_to([everyone[end % 3]], whole | {"steps": whole["steps"][:end]}, "P1 P2")
    yield from told_to(everyone, whole, "H10")
    for since in 1, 5, 14, 15, 99:
        yield from told_to([1], whole, since=since)
    # A brawl leaves both stickers in the hands, or one; the last round's hand stays as dealt.
    for rounds, lead in (1, "7G"), (2, "7R"):
        placed = ready(DUEL, *stickering, stickers=SHEET, brawl_tricks=1, rounds=rounds)
        yield from told_to(everyone, played(placed, lead, "2R"), "T9 S5 H10")
    kept = ready(DUEL, place(1, "seven", "2R"), stickering[1], stickers=SHEET, brawl_tricks=1)
    yield from told_to([None], played(kept, "7G", "9Y"), "T9")
    for sticker, dealt in ("bonus", ON_THE_TABLE), ("twelve", IN_THE_OTHER_HAND):
        given = second_round(sticker, dealt, skip(1), place(0, "ties", "12Y"))
        yield from told_to([0, 1], played(given, dealt["hands"][1][0], "7G"), "H1", since=10)
    games = [*sticker_games(rng, 4, rounds=3)]
    for players in range(2, 8):
        options = {"rounds": 3, "gunfight_run": 2} | random_options(rng, ["brawl_ends_runs"], 0.5)
        games.append(random_game(rng, players, options, cautious=players > 5))
    for given in games:
        viewer = rng.choice([None, *range(given["players"])])
        yield from told_to([viewer], given, "T4 T5 G4 " + rules_of(given["options"]))


def take_backs(rng):
    stickering = place(1, "seven", "9Y"), place(0, "bonus", "7B")
    happy = played(ready(DUEL, *stickering, stickers=SHEET[::2]), "7R 7G", "2R", "7B", "3G", "9Y")
    for end, seat in product(range(len(happy["steps"]) + 1), [0, 1]):
        yield "V4 H3", happy | {"steps": happy["steps"][:end], "seat": seat}
    # Not the latest sealed move, and not in the order of the seats.
    for seat in range(3):
        yield "V4", manual(THREE, predict(2, 1), predict(0, 2), players=3) | {"seat": seat}
    # A round's last play shows new hands only if a seed deals them.
    whole = then(ready(DUEL), *SEAT_ONE_PLAYS_ON)
    for given in whole, then(whole, DUEL), whole | {"options": {"rounds": 1}}:
        yield "V4", given | {"seat": 1}
    seeded = played_out(manual(rounds=2, brawl_tricks=1) | {"seed": "7"})
    for end in 6, 7, 12:
        given = seeded | {"steps": seeded["steps"][:end]}
        yield "V4 D6", given | {"seat": seeded["steps"][5 if end < 12 else -1]["seat"]}
    # A brawl shows the stickers that it leaves in a hand.
    brawl = ready(DUEL, *stickering, stickers=SHEET[::2], brawl_tricks=1)
    yield "V4 H3", played(brawl, "7R", "2R") | {"seat": 1}


def previews(rng):
    def case(rules, given, seat, cards, table_cards=""):
        asked = {"seat": seat, "cards": cards.split(), "table_cards": table_cards.split()}
        return f"V5 {rules}", given | asked

    equals = deal("9B 1B 5K 9K 11G", "7R 7G 2Y", "7Y 7K 9Y", "7B 13R 2R")
    for options in {}, {"last_wins_ties": True}:
        led = played(ready(equals, **options), "7R")
        for seat, cards in (1, "7Y"), (1, "9Y"), (2, "7B"), (2, "2R"), (0, "7G"):
            yield case("T4 T5 T6", led, seat, cards)
    for cards, table_cards in ("", ""), ("7Y", ""), ("7G 2Y", ""), ("7G", "9B"), ("7G 7G", ""):
        yield case("T3", led, 0, cards, table_cards)
    declaring = played(ready(equals, declare_table_cards=True), "7R 7G")
    for table_cards in "", "9B", "9K 9B", "1B", "9R", "9Y":
        yield case("T4", declaring, 1, "9Y", table_cards)
    yield case("T4", manual(DUEL), 1, "9Y")
    yield case("T3", manual(), 1, "9Y")
    yield case("G1", then(ready(DUEL, rounds=1), *SEAT_ONE_PLAYS_ON), 1, "9Y")
    # A sticker counts once all are placed.
    placed = ready(
        equals,
        place(1, "ties", "7K"),
        place(2, "twelve", "2R"),
        skip(0),
        stickers=SHEET_OF_ALL[:5:4],
    )
    yield case("H12", placed | {"steps": placed["steps"][:6]}, 2, "2R")
    yield case("H12", placed | {"steps": placed["steps"][:7]}, 2, "2R")
    yield case("H8", played(placed, "7R"), 1, "7K")
    yield case(
        "H8",
        played(placed, "7R", "7K") | {"options": placed["options"] | {"last_wins_ties": True}},
        2,
        "7B",
    )
