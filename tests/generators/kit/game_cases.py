"""The inputs of the sections about legal moves. Each function yields ``(rules, input)``."""

from itertools import product

from tests import model
from tests.generators.kit import oracle
from tests.generators.kit.choices import DEFAULTS, random_options, random_sheet, rules_of
from tests.generators.kit.steps import (
    DUEL,
    IN_THE_OTHER_HAND,
    ON_THE_TABLE,
    RULES_OF_PHASE,
    SEAT_ONE_PLAYS_ON,
    SHEET,
    SHEET_OF_ALL,
    THREE,
    again,
    deal,
    manual,
    place,
    played,
    played_out,
    predict,
    random_deal,
    random_game,
    random_positions,
    ready,
    second_round,
    skip,
    sticker_games,
    stickered_twice,
    then,
)

# A port answers the sections of its release, so later options come in later sections only.
LATER_OPTIONS = "brawl_ends_runs", "dealer_leads"


def actions(rng):
    stickering = manual(DUEL, predict(0, 1), predict(1, 2), stickers=SHEET)
    for seat in 0, 1:
        yield "H2 H12", stickering | {"seat": seat}
        yield "T1", ready(DUEL) | {"seat": seat}
        yield "P1", manual(DUEL, predict(0, 1)) | {"seat": seat}
    yield "P3", manual(DUEL, predict(0, 1), predict(1, 1)) | {"seat": 0}
    yield "H12", manual(DUEL, predict(0, 0), predict(1, 0), stickers=SHEET[1:]) | {"seat": 0}
    for phase, given in random_positions(rng, 10):
        seat = rng.choice(oracle.position(given).to_act or [0])
        happy = " H1" * ("stickers" in given["options"])
        yield RULES_OF_PHASE[phase] + happy, given | {"seat": seat}

    # Each seat has a sheet of its own, and this round's prediction unlocks it.
    first = ready(DUEL, place(0, "bonus", "7R"), skip(1), stickers=SHEET)
    for seat, tricks in product([0, 1], [0, 2]):
        second = then(first, *SEAT_ONE_PLAYS_ON, DUEL, predict(0, tricks), predict(1, tricks))
        yield "H2 H12", second | {"seat": seat}
    for sticker, dealt in product(SHEET_OF_ALL[:6], [ON_THE_TABLE, IN_THE_OTHER_HAND]):
        for declared in {}, {"declare_table_cards": True}:
            given = second_round(sticker["id"], dealt, **declared)
            yield "H1 H5 T4", given | {"seat": 1}
    # Sticker moves go by the printed card, although its face is now the highest.
    given = second_round("twelve", IN_THE_OTHER_HAND)
    yield "C3 H5 H12", given | {"steps": given["steps"][:-4], "seat": 1}


def games(rng):
    def one_round(dealt, *plays, **options):
        return played(ready(dealt, rounds=1, **options), *plays)

    yield "T8", one_round(DUEL, "7R 7G 7B", "2R", "3G", "9Y")
    yield "T2 T7", one_round(THREE, "2R", "7R 7G 7B", "4Y", "9R", "3G", "12Y", "13Y")
    yield "T9 S5", one_round(DUEL, "7R", "9Y", "2R", "7G", "7B", "3G", brawl_tricks=2)
    high = deal("9B 1B 5K 9K 11G", "10R 12G 13B", "2R 3G 4Y")
    yield "T9 S5", one_round(high, "10R", "2R", "12G", "3G", "13B", "4Y")
    alone = deal("9B 1B 5K 9K", "7R 7Y 7G 7B", "2R 3G 4Y 13Y")
    yield "T8 T9 S5", one_round(alone, "7R 7Y 7G 7B", "2R", "3G", "4Y", "13Y")

    others = [name for name in DEFAULTS if name not in ("stickers", "rounds", *LATER_OPTIONS)]
    for number in range(24):
        players, style = 2 + number % 6, number // 6
        options = {} if style == 0 else {"rounds": 4} | random_options(rng, others, 0.3)
        if style == 2:
            options["gunfight_run"] = 2
        if style == 3:
            options["stickers"] = random_sheet(rng)
        seeded = style == 0 or number % 3 > 0
        given = random_game(rng, players, options, seeded=seeded, cautious=style == 2)
        match = oracle.position(given)
        rules = "D5 P1 P2 T1 T2 T5 T7 T8 G4 " + ("D6 " if seeded else "D7 ")
        rules += "G2 " if match.result[2] == "gunfight" else "G1 G5 "
        rules += "T9 " * any(score.brawler for line in match.pad for score in line)
        yield rules + rules_of(options, match.stickers), given

    # A sticker of the first round acts in the second, on the table and in another hand.
    for sticker, dealt in product(SHEET_OF_ALL, [ON_THE_TABLE, IN_THE_OTHER_HAND]):
        given = played_out(second_round(sticker["id"], dealt, rounds=2))
        yield f"T5 G4 H1 {rules_of(stickers=oracle.position(given).stickers)}", given
    for given in sticker_games(rng, 8, rounds=5):
        yield "T5 G4 " + rules_of(given["options"], oracle.position(given).stickers), given
    yield "D4 D6 H5", game_that_turns_up_a_sticker(rng)
    # Two tricks at the end of one round and one at the start of the next are no brawl.
    yield (
        "T9",
        played(
            again(then(ready(DUEL, rounds=2), *SEAT_ONE_PLAYS_ON), high),
            *["4Y", "10R", "12G", "2R", "13B", "3G"],
        ),
    )
    low = deal("9B 1B 5K 9K 11G", "2R 3G 13B", "4Y 10R 12G")
    yield (
        "T9",
        played(
            again(then(ready(DUEL, rounds=2), *SEAT_ONE_PLAYS_ON), low),
            *["10R", "2R", "4Y", "13B", "3G", "12G"],
        ),
    )
    for given in stickered_twice():
        yield f"T5 G4 H1 {rules_of(stickers=oracle.position(given).stickers)}", played_out(given)


def leads(rng):
    for number in range(8):
        options = {"rounds": 3} | ({"dealer_leads": True} if number else {})
        given = random_game(rng, 2 + number % 6, options, seeded=number % 3 < 2)
        yield "T1 D5 " + ("D6" if given["seed"] else "D7"), given


def game_that_turns_up_a_sticker(rng):
    """The size of the second table goes by the printed card."""
    while True:
        seed = rng.getrandbits(32)
        (_, hands), (table, _) = (model.deal(2, seed, n, n % 2, model.Rules()) for n in (1, 2))
        if table[0] in hands[0] and table[0][0] <= 10:
            break
    given = manual(rounds=2, stickers=SHEET_OF_ALL) | {"seed": str(seed)}
    sticker = place(0, "plus", model.name(table[:1]))
    return played_out(then(given, predict(0, 0), predict(1, 0), sticker, skip(1)))


def perft(rng):
    def case(rules, given, depth):
        return f"{rules} {rules_of(given['options'])}", given | {"depth": depth}

    tricks = "T2 T3 T4 T5 T7 T8"
    yield case("P1 P2 P3", manual(THREE, players=3), 6)
    yield case("P1", manual(DUEL, stickers=SHEET), 4)
    yield case(tricks, ready(DUEL), 7)
    yield case(tricks, ready(DUEL, declare_table_cards=True), 7)
    yield case(tricks, ready(THREE), 10)
    yield case(tricks, ready(THREE, brawl_tricks=2), 10)
    ties = deal("2R 6G 10B 13K", "4R 4G 8R 12Y", "4B 4K 8G 12B")
    yield case(f"{tricks} T6 T9", ready(ties), 9)
    yield case(f"{tricks} T9", ready(ties, last_wins_ties=True), 9)
    stickering = place(0, "higher", "7B"), place(1, "seven", "3G")
    yield case(f"{tricks} H6 H9", ready(DUEL, *stickering, stickers=SHEET), 7)
    for players in range(2, 8):
        yield case("T2 T3 T4", ready(random_deal(rng, players)), 3)
