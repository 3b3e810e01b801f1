"""The inputs of the section ``refusals``, each as ``(rules, input)``."""

from itertools import product

from tests import model
from tests.generators.kit import oracle
from tests.generators.kit.steps import (
    DUEL,
    ON_THE_TABLE,
    RULES_OF_PHASE,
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
    predict,
    random_deal,
    ready,
    second_round,
    skip,
    then,
)


def case(rules, given, attempt, turn=None):
    return rules, given | {"attempt": attempt, "turn": turn}


def refusals(rng):
    predicting = manual(DUEL, predict(1, 0))
    stickering = manual(DUEL, predict(0, 1), predict(1, 0), skip(1), stickers=SHEET)
    betting = then(predicting, predict(0, 1), bet(1, 0))
    playing, declaring = ready(DUEL), ready(DUEL, declare_table_cards=True)
    over = then(ready(DUEL, rounds=1), *SEAT_ONE_PLAYS_ON)
    used = then(
        ready(DUEL, place(0, "higher", "7R"), skip(1), stickers=SHEET),
        *SEAT_ONE_PLAYS_ON,
        *(DUEL, predict(0, 0), predict(1, 2)),
    )

    # Every kind of step in every phase, by a seat that is to act, a waiting one and an absent one.
    for given in manual(), predicting, stickering, betting, playing, over:
        rules = RULES_OF_PHASE[oracle.position(given).phase]
        yield case(f"{rules} D7", given, DUEL)
        for seat in 0, 1, 2:
            steps = predict(seat, 6), skip(seat), place(seat, "seven", "7R"), bet(seat, 1)
            for step in (*steps, play(seat, "7R")):
                yield case(rules + " D1" * (seat == 2), given, step)
    for given, turn, seat in product([betting, over], [0, 1, 2], [0, 2]):
        yield case("P2", given, bet(seat, 1), turn)
    for given in playing, over:
        for rules, step in [
            ("D1", predict(7, 7)),
            ("D1", predict(-1, 0)),
            ("D1", bet(0, 7)),
            ("P1", predict(0, 7)),
            ("P1", predict(0, -1)),
            ("C2", play(0, "7X")),
            ("C1", play(0, "7R 7R")),
            ("C1", play(0, "9B", "9B")),
        ]:
            yield case(rules, given, step)
    for against in 0, 2:
        yield case("P2", betting, bet(0, against))
    for given, cards, table_cards in product(
        [playing, declaring], ["", "7G 7R", "7R 2R", "9B"], ["", "9K 9B", "9B", "8K"]
    ):
        yield case("T3 T4", given, play(0, cards, table_cards))
    for seat, cards in (0, "3G"), (0, ""), (1, "7R"), (2, "4Y"):
        yield case("T2", then(ready(THREE), play(0, "2R")), play(seat, cards))
    yield case("K2 T3", then(playing, play(0, "7R")), play(1, "2R 3G"))
    yield case("T3", then(playing, play(0, "7R 7G"), play(1, "2R")), play(0, "7R"))
    for given, sticker, card in product(
        [stickering, used], ["absent", "higher", "bonus"], ["7R", "9B"]
    ):
        yield case("H2 H12", given, place(0, sticker, card))
    yield case("H12", used, place(1, "higher", "2R"))
    for dealt in [
        THREE,
        deal("9B 1B 5K 9K", "7R 7G 7B", "2R 3G 9Y"),
        deal("9B 1B 5K 9K 11G", "7R 7G 7B", "2R 3G"),
        deal("9B 1B 5K 9K 11G 12G", "7R 7G", "2R 3G"),
        deal("", "1R 2R 3R 4R 5R 6R 7R 8R", "1G 2G 3G 4G 5G 6G 7G 8G", turned_up="9B"),
        DUEL | {"turned_up": "7R"},
        deal("9B 1B 5K 9K 11G", "7R 7G 7B", "2R 3G 9B"),
    ]:
        yield case("D3 D7", manual(), dealt)
    yield from malformed_deals(over)

    for given, turn in product([predicting, playing], [0, 2, 3]):
        yield case("P1 T2", given, play(0, "7R") if given is playing else predict(0, 0), turn)
    for given in playing, over:
        for rules, step in [
            ("D1", bet(0, -1)),
            ("D1", bet(6, 6)),
            ("D1", skip(7)),
            ("D1 C2", play(7, "7X")),
            ("D1 C2", place(-1, "seven", "7X")),
            ("C2", place(0, "seven", "7X")),
            ("C1 C2", play(0, "7R 7R", "7X")),
            ("C1 C2", play(0, "7X", "9B 9B")),
            ("C1", play(0, "7R", "9B 9B")),
        ]:
            yield case(rules, given, step)
    yield case("C2", playing, play(0, "r7 7g"))
    seven = ready(random_deal(rng, 7))
    yield case("D1 P2", seven | {"steps": seven["steps"][:8]}, bet(6, 5))
    yield case("D1 P2", seven | {"steps": seven["steps"][:8]}, bet(0, 6))
    # What a play may be goes by the faces, of table cards too.
    for dealt, cards in (ON_THE_TABLE, "7G 10K"), (ON_THE_TABLE, "7G 12Y"):
        for sticker in "twelve", "plus":
            given = played(second_round(sticker, dealt, declare_table_cards=True), "2Y")
            yield case("H1 H5 T3", given, play(0, cards.split()[1], "7R"))
    stickered = ready(DUEL, skip(0), place(1, "seven", "2R"), stickers=SHEET)
    yield case(
        "H5 T3",
        ready(DUEL, place(0, "twelve", "7R"), skip(1), stickers=SHEET_OF_ALL),
        play(0, "7R 7G"),
    )
    yield case("H5", played(stickered, "7G"), play(1, "7R"))
    yield case("T3", played(playing, "7R", "2R", "7G"), play(1, "2R"))


def malformed_deals(over):
    """They are refused as such, whatever the game waits for."""
    table, eight = "9B 1B 5K 9K 11G", [model.name(model.DECK[n::8][:3]) for n in range(8)]
    for dealt in [
        deal(table, "7R 7G 7B", "2R 3G 7B"),
        deal(table, "7R 7G 7G", "2R 3G 9Y"),
        deal(table, "9B 7G 7B", "2R 3G 9Y"),
        DUEL | {"table": ["1B", "5K", "9B", "9B", "11G"]},
        deal(table, "7R 7G 7B", "2R 3G 9X"),
        deal(table, "7R 7G", "2R 3G 9Y"),
        deal(table, "7R 7G 7B", "2R 3G 9Y 4Y"),
        DUEL | {"turned_up": "13K"},
    ]:
        for given in manual(), over:
            yield case("D3 D7", given, dealt)
    yield case("D7", manual(), deal(table, "7R 7G 7B"))
    yield case("D7", manual(players=7), deal("10R 11R 12R 13R 13K", *eight))
    yield case("D7", manual(players=3), DUEL)
    yield case("D7", manual(players=3), deal(table, "7R 7G 7B", "2R 3G 9Y", "4Y 12Y 7R"))
    yield case("D7", over, THREE)
    yield case("D7", manual(DUEL), THREE)
    yield case("D6 D7", manual() | {"seed": "0"}, DUEL)
