"""The inputs of the sections that need a game. Each function yields ``(rules, input)``."""

from itertools import product

from tests import model
from tests.generators.kit import oracle
from tests.generators.kit.choices import RULE_OF_OPTION, random_options, random_sheet, rules_of

SHEET = [
    {"id": "seven", "min_prediction": 0, "effect": {"type": "set_value", "value": 7}},
    {"id": "higher", "min_prediction": 2, "effect": {"type": "raise_kind"}},
    {"id": "bonus", "min_prediction": 1, "effect": {"type": "trick_points", "points": 20}},
]
RULES_OF_PHASE = {
    "dealing": "D7",
    "predicting": "P1",
    "stickering": "H2 H12",
    "betting": "P2 P3",
    "playing": "T2 T3 T4",
    "over": "G1",
}


def deal(table, *hands, turned_up=None):
    cards = {
        "table": oracle.names(sorted(model.parse(table))),
        "hands": [each.split() for each in hands],
    }
    return {"type": "deal", "turned_up": turned_up or table.split()[0]} | cards


def predict(seat, tricks):
    return oracle.write_move(("predict", seat, tricks))


def place(seat, sticker, card):
    return {"type": "place_sticker", "seat": seat, "sticker": sticker, "card": card}


def skip(seat):
    return oracle.write_move(("skip", seat))


def bet(seat, against):
    return oracle.write_move(("bet", seat, against))


def play(seat, cards, table_cards=""):
    return {
        "type": "play",
        "seat": seat,
        "cards": cards.split(),
        "table_cards": table_cards.split(),
    }


def manual(*steps, players=2, **options):
    """A game without a seed, in which seat 0 leads first."""
    setup = {"players": players, "seed": None, "first_dealer": players - 1, "options": options}
    return setup | {"steps": list(steps)}


def then(given, *steps):
    return given | {"steps": [*given["steps"], *steps]}


def ready(dealt, *stickering, **options):
    """A round up to its first play, with predictions of 2."""
    seats = range(len(dealt["hands"]))
    predictions = [predict(seat, 2) for seat in seats]
    bets = [bet(seat, seats[seat - 1]) for seat in seats]
    return manual(dealt, *predictions, *stickering, *bets, players=len(seats), **options)


DUEL = deal("9B 1B 5K 9K 11G", "7R 7G 7B", "2R 3G 9Y")
THREE = deal("9B 1B 5K 9K 11G", "2R 3G 13Y", "7R 7G 7B", "4Y 9R 12Y")
SEAT_ONE_PLAYS_ON = play(0, "7R 7G 7B"), play(1, "2R"), play(1, "3G"), play(1, "9Y")


def random_game(rng, players, options, *, seeded=True, cautious=False):
    """A whole game. Cautious players predict 0, which leads to gunfights."""
    seed = str(rng.getrandbits(128)) if seeded else None
    given = {"players": players, "seed": seed, "first_dealer": rng.randrange(players)}
    given |= {"options": options, "steps": []}
    match = oracle.start(given)
    while match.phase != "over":
        if match.phase == "dealing":
            step = random_deal(rng, players)
        else:
            seat = rng.choice(match.to_act)
            if match.phase == "predicting":
                step = predict(seat, 0 if cautious else rng.choice([0, 0, 1, 1, 2, 2, 3, 6]))
            else:
                step = oracle.write_move(rng.choice(match.legal_moves(seat)))
        oracle.take_step(match, step)
        given["steps"].append(step)
    return given


def random_deal(rng, players):
    cards, size = rng.sample(model.DECK, len(model.DECK)), rng.randint(1, 5)
    hands = [cards[size + 7 * seat :][: 8 - size] for seat in range(players)]
    return deal(model.name(cards[:size]), *map(model.name, hands))


def random_positions(rng, games):
    """From short games: the first and last position, and one in each phase."""
    for number in range(games):
        options = {"rounds": 2} | random_options(rng, ["declare_table_cards"], 0.3)
        if number % 2:
            options["stickers"] = random_sheet(rng)
        given = random_game(rng, 2 + number * 5 // (games - 1), options, seeded=number % 3 > 0)
        ends = {}
        for end, (phase, _, _) in enumerate(oracle.games(given)["trace"], 1):
            ends.setdefault(phase, []).append(end)
        for phase in ends:
            yield phase, given | {"steps": given["steps"][: rng.choice(ends[phase])]}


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


def refusals(rng):
    def case(rules, given, attempt, turn=None):
        return rules, given | {"attempt": attempt, "turn": turn}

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


def games(rng):
    def one_round(dealt, *plays, **options):
        given = ready(dealt, rounds=1, **options)
        for cards in plays:
            given = then(given, play(oracle.position(given).to_act[0], cards))
        return given

    yield "T8", one_round(DUEL, "7R 7G 7B", "2R", "3G", "9Y")
    yield "T2 T7", one_round(THREE, "2R", "7R 7G 7B", "4Y", "9R", "3G", "12Y", "13Y")
    yield "T9 S5", one_round(DUEL, "7R", "9Y", "2R", "7G", "7B", "3G", brawl_tricks=2)
    high = deal("9B 1B 5K 9K 11G", "10R 12G 13B", "2R 3G 4Y")
    yield "T9 S5", one_round(high, "10R", "2R", "12G", "3G", "13B", "4Y")
    alone = deal("9B 1B 5K 9K", "7R 7Y 7G 7B", "2R 3G 4Y 13Y")
    yield "T8 T9 S5", one_round(alone, "7R 7Y 7G 7B", "2R", "3G", "4Y", "13Y")

    others = [name for name in RULE_OF_OPTION if name not in ("stickers", "rounds")]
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
