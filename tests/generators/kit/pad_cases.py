"""The inputs of the sections about the pad. Each function yields ``(rules, input)``."""

from itertools import product

from tests import model
from tests.generators.kit import oracle, wire
from tests.generators.kit.choices import ENDING, SCORING, random_options, random_sheet, rules_of
from tests.generators.kit.steps import SHEET

RULE_OF_PAD_STEP = {
    "round": "S7",
    **dict.fromkeys(["predictions", "bets", "tricks"], "S8"),
    **dict.fromkeys(["correct", "remove", "rules"], "S9"),
}


def entry(predictions, bets, tricks_won, brawler=None, sticker_points=None):
    return {
        "predictions": predictions,
        "bets": bets,
        "tricks_won": tricks_won,
        "brawler": brawler,
        "sticker_points": sticker_points or [0] * len(tricks_won),
    }


def random_entry(rng, players, options):
    rules, seats, winners = wire.read_rules({"options": options}), range(players), []
    for _ in range(rng.randint(1, 7)):
        if model.brawler_of(winners, rules) is None:
            winners.append(rng.choice([*seats, *winners[-1:]]))
    won = [winners.count(seat) for seat in seats]
    return entry(
        [min(tricks, 6) if rng.random() < 0.6 else rng.randrange(7) for tricks in won],
        [rng.choice([other if other != seat else None for other in seats]) for seat in seats],
        won,
        model.brawler_of(winners, rules),
        [rng.choice([-70, 0, 20]) if tricks and rules.stickers else 0 for tricks in won],
    )


def scores(rng):
    def case(entered, **options):
        rules = "S1 S2 S3 S4" if entered["brawler"] is None else "S1 S5 S6"
        return rules + " H10" * ("stickers" in options), entered | {"options": options}

    for tricks in range(7):
        yield case(entry([tricks, 0], [1, 0], [tricks, 1]), brawl_tricks=8)
    yield case(entry([4, 1, 0], [1, 2, 0], [4, 1, 0], 0))
    yield case(entry([None, None], [None, None], [1, 3], 1))
    for number in range(80):
        options = random_options(rng, SCORING, 0.15)
        if number >= 65:
            options["stickers"] = random_sheet(rng)
        yield case(random_entry(rng, 2 + number % 6, options), **options)
    for won, brawler in [
        ([0, 0], None),
        ([4, 4], None),
        ([3, 0], None),
        ([5, 1], None),
        ([4, 1], None),
        ([2, 1], 0),
        ([4, 0], 0),
        ([5, 1], 0),
        ([6, 1], 0),
        ([3, 3], 0),
        ([3, 4], 0),
    ]:
        yield "T8 T9 S7", entry([1, 1], [1, 0], won, brawler) | {"options": {}}
    for rules, entered in [
        ("P1", entry([7, 1], [0, 0], [0, 0])),
        ("P1", entry([None, 1], [1, 0], [1, 1])),
        ("P2", entry([1, 1], [0, 0], [0, 0])),
        ("D1", entry([1, 1], [2, 0], [1, 1])),
        ("D1", entry([1, 1], [1, 0], [3, 1], 2)),
        ("H10", entry([1, 1], [1, 0], [1, 1], None, [20, 0])),
    ]:
        yield f"{rules} S7", entered | {"options": {}}
    yield case(entry([0, 1], [1, 0], [0, 1], None, [20, 0]), stickers=random_sheet(rng))

    for rules, entered in [
        ("P1", entry([1, -1], [1, 0], [1, 1])),
        ("P1 S5", entry([1, 7], [1, 0], [3, 0], 0)),
        ("P2", entry([1, 1], [1, 1], [1, 1])),
        ("P2 S5", entry([1, 1], [0, 0], [3, 0], 0)),
        ("D1", entry([1, 1], [1, -1], [1, 1])),
        ("D1 T8", entry([1, 1], [2, 0], [8, 1])),
        ("D1", entry([1, 1], [1, 0], [1, 3], -1)),
        ("D1 T8", entry([1, 1], [1, 0], [8, 0], 2)),
        ("D1 T8", entry([1, 1], [1, 0], [-1, 2], 2)),
        ("D1 T8", entry([1, 1], [1, 0], [7, 7], 2)),
        ("T8", entry([1, 1], [1, 0], [-1, 2])),
        ("T8", entry([1, 1, 1], [1, 0, 0], [3, 3, 2])),
        ("T9", entry([1, 1, 1], [1, 0, 0], [5, 1, 1])),
        ("T9", entry([1, 1, 1], [1, 0, 0], [4, 3, 0], 0)),
        ("T9", entry([1, 1], [1, 0], [5, 2], 0)),
        ("H10", entry([1, 1], [1, 0], [1, 1], None, [0, -5])),
    ]:
        yield f"{rules} S7", entered | {"options": {}}
    yield case(entry([6, 0], [1, 0], [7, 0]), brawl_tricks=8)
    yield case(entry([1, 0], [1, 0], [1, 0], 0), brawl_tricks=1)
    yield case(entry([0, 1], [1, 0], [1, 1], None, [-500, 1]), stickers=SHEET)
    yield case(entry([0, 1], [1, 0], [3, 1], 0, [20, 20]), stickers=SHEET)
    yield case(entry([0, 1], [1, 0], [3, 0], 0, [0, 20]), stickers=SHEET)
    for option in "trick_points", "bet_points", "brawl_points":
        yield case(entry([1, 0], [1, 0], [1, 1]), **{option: 0})
        yield case(entry([1, 0], [1, 0], [1, 3], 1), **{option: 0})


def line(word):
    """A letter for each seat: h for a hit, - for a miss, B for a brawl."""
    nobody = [None] * len(word)
    if "B" in word:
        return entry(nobody, nobody, [3 * (each == "B") for each in word], word.index("B"))
    return entry([int(each == "h") for each in word], nobody, [1] * len(word))


def pad_of(written, **options):
    """The rounds are written as entries, or as words for ``line``."""
    rounds = [line(word) for word in written.split()] if isinstance(written, str) else written
    return {"players": len(rounds[0]["tricks_won"]), "options": options, "rounds": rounds}


def random_pad(rng, players, options):
    given = {"players": players, "options": options, "rounds": []}
    while not (result := oracle.pads(given)["result"]):
        given["rounds"].append(random_entry(rng, players, options))
    ending = "G2" if result["reason"] == "gunfight" else "G1 G5"
    return f"G4 {ending} {rules_of(options)}", given


def pads(rng):
    for rules, words, options in [
        ("G1", "-- " * 9, {}),
        ("G1 G5", "-- " * 10, {}),
        ("G1", "-- " * 11, {}),
        ("G2", "-B -B -B h- h- h- h- h-", {}),
        ("G2", "h- h- h- h- -- h-", {}),
        ("G2", "h- " * 6, {}),
        ("G2", "h- " * 6, {"gunfight_run": 6}),
        ("G1 G2", "h- " * 10, {"gunfight_run": None}),
        ("G3", "hh hh B- hh hh hh", {}),
        ("G3", "hh hh hh hh B-", {}),
        ("G3", "hh hh hh hh B-", {"brawls_count_for_gunfight": True}),
        ("G3", "hh hh -B h- h- h-", {"brawls_count_for_gunfight": True}),
        ("S6", "hh B- hh -h h-", {}),
        ("G5", "B- -h -h", {"rounds": 3, "run_points": 20}),
        ("G5", "h-h", {"rounds": 1}),
        ("G6", "-B " * 5 + "h- " * 5, {}),
        ("G5 G6", "-h -- " + "hh " * 5, {}),
        ("G5 G6", "--B " * 5 + "hh- " * 5, {}),
        ("G5 G6", "B- -- -h -- -h -- hh hh hh", {"gunfight_run": 3, "brawl_points": 10}),
    ]:
        yield f"G4 {rules}", pad_of(words, **options)
    for players in [*range(2, 8)] * 5:
        yield random_pad(rng, players, random_options(rng, SCORING + ENDING, 0.25))

    level = dict.fromkeys(["trick_points", "brawl_points", "run_points"], 0)
    level["prediction_points"] = [0] * 7
    for rules, words, options in [
        # With equal totals only the number of brawls counts: not the first, the last, or the hits.
        ("G5", "B- -B -B", {"rounds": 3}),
        ("G5", "B- B- -B -h", {"rounds": 4}),
        ("G5", "B- -B -h", {"rounds": 3}),
        ("G5", "B-- -B- B-- -B- --B", {"rounds": 5}),
        ("G5 G6", "--B --B --B B-- -B- -B- hh-", {"gunfight_run": 1}),
        ("G3 G6", "-B", {"gunfight_run": 1, "brawls_count_for_gunfight": True}),
    ]:
        yield rules, pad_of(words, **level | options)
    yield "G4 G5", pad_of("B- -h -h -h", rounds=4)
    yield "G4", pad_of("h- h- h- -- h- h- -- h- -h -h")
    yield "G4", pad_of("h- -- h- h- B- B- B- h- h- h-")
    yield "G4", pad_of("h- h-", run_points=0)
    yield (
        "G4 S1",
        pad_of("h- h- -h " * 3 + "B-", trick_points=999_999, run_points=999_999, bet_points=1),
    )
    # Totals go below 0, come back, and the least negative one wins.
    debts = [entry([1, 0], [1, 0], [1, 1], None, points) for points in ([-500, -90], [300, -70])]
    yield "G4 G5 H10", pad_of(debts, rounds=2, stickers=SHEET)
    yield "G4 H10", pad_of([debts[0], line("hh"), *debts[1:] * 2], stickers=SHEET)
    right = entry([1, 1, 1], [1, 0, 0], [1, 1, 1])
    for field, length in product(["predictions", "bets", "tricks_won", "sticker_points"], [2, 4]):
        yield "S7", pad_of([right, right | {field: [*right[field], 0][:length]}])
    yield "G1 S7", pad_of([line("hh"), entry([1, 7], [0, 0], [9, 9])], rounds=1)


def runs(rng):
    patterns = [
        "hh B- hh",
        "hh hh -B hh hh hh",
        "h- -B -B -B h- -- h-",
        "-B -B B- -B -h",
        "h- h- h- h- B- h-",
        "h- h- h- h- -B -- h-",
        "hh- hh- --B hh- B-- hh- hh-",
        "B- B- B- B- -B B-",
        "h- h- h- h- -h -h -h -h B- -B",
    ]
    for words, ends, count in product(patterns, [True, False], [False, True]):
        options = {} if ends else {"brawl_ends_runs": False}
        options |= {"brawls_count_for_gunfight": True} if count else {}
        given = pad_of(words, **options)
        while "error" in oracle.answer("runs", given):
            given["rounds"].pop()
        yield "S6 G2 G3 G4", given
    for players in [*range(2, 8)] * 3:
        options = {"brawl_tricks": 2, "brawl_ends_runs": False}
        yield random_pad(rng, players, options | random_options(rng, ENDING[1:], 0.4))


def pad_steps(rng):
    def case(rules, *steps, players=2, first_dealer=None, **options):
        given = {"players": players, "first_dealer": first_dealer, "options": options}
        rules += "".join(f" {RULE_OF_PAD_STEP[step['type']]}" for step in steps)
        return rules + " D5 S10" * (first_dealer is not None), given | {"steps": list(steps)}

    def predictions(*by_seat):
        return {"type": "predictions", "predictions": list(by_seat) or None}

    def bets(*by_seat):
        return {"type": "bets", "bets": list(by_seat) or None}

    def tricks(*won, brawler=None, points=None):
        outcome = {"tricks_won": list(won), "brawler": brawler, "sticker_points": points}
        return {"type": "tricks"} | outcome

    def whole(words):
        return [{"type": "round"} | line(word) for word in words.split()]

    def correct(round, **changes):
        return {"type": "correct", "round": round, "changes": changes}

    def rules(**options):
        return {"type": "rules", "options": options}

    remove = {"type": "remove"}
    yield case("P1 P2 S2 S4", predictions(2, 0), bets(1, 0), tricks(2, 1), tricks(2, 1))
    yield case("P1 P2 S2 S4", bets(1, None), predictions(0, 0), predictions(1, 0), tricks(1, 1))
    yield case("P1 P2 S4", predictions(1, 0), bets(1, 0), bets(None, 0), bets(), tricks(1, 1))
    yield case(
        "P1", predictions(1, None), tricks(1, 1), predictions(), predictions(1, 1), tricks(1, 1)
    )
    yield case("S5", tricks(3, 0, brawler=0), predictions(None, 2), tricks(1, 3, brawler=1))
    yield case("P1 P2", predictions(1, 0), bets(1, 0), *whole("-h"), tricks(1, 1))
    yield case(
        "P1 P2", predictions(1, 0), bets(1, 0), {"type": "round"} | entry(None, None, [1, 1])
    )
    wrong = predictions(7, 0), predictions(7), predictions(0, -1), bets(0, 5), bets(5, 1), bets(0)
    yield case("P1 P2 D1", *wrong, predictions(1, 1), bets(1, 0), *wrong, tricks(1, 1))
    wrong = (
        tricks(0, 0),
        tricks(3, 0),
        tricks(1),
        tricks(1, 1, brawler=2),
        tricks(1, 1, points=[1, 0]),
    )
    yield case("T8 T9 H10", predictions(1, 1), bets(1, 0), *wrong, tricks(1, 1))
    wrong = [tricks(0, 1, points=points) for points in ([5, 0], [0], [0, None], [None, 0], [0, -5])]
    yield case("H10", predictions(0, 1), *wrong, stickers=SHEET)
    # A missing prediction is the last thing but the sticker points to be noticed.
    missing = entry([None, 1], [0, 0], [1, 1]), entry([None, 1], [1, 0], [1, 1], 2)
    yield case("P1 P2", *({"type": "round"} | each for each in missing))
    late = predictions(7), bets(0, 0), tricks(1, 1), *whole("hh")
    yield case("G1", *whole("h-"), *late, remove, *whole("-h"), rounds=1, first_dealer=0)
    yield case(
        "G4", remove, *whole("h- hh"), bets(1, 0), remove, remove, remove, remove, first_dealer=1
    )
    yield case(
        "G4",
        *whole("h-- -h- --h B--"),
        predictions(1, 1, 1),
        remove,
        remove,
        players=3,
        first_dealer=2,
    )
    # A correction ends the game early, and the later rounds wait uncounted.
    hit, miss = correct(2, predictions=[1, 0]), correct(2, predictions=[0, 0])
    for then in [
        [miss],
        [*late, miss],
        [remove, remove, remove],
        [correct(4, tricks_won=[0, 3], brawler=1), correct(3, bets=[0, 0]), miss],
        [rules(gunfight_run=None), rules(rounds=1), rules()],
    ]:
        yield case("G2 G4", *whole("h- -- -h --"), hit, *then, gunfight_run=2, first_dealer=0)
        yield case("G2 G4", *whole("h- -- -h --"), predictions(2, 2), hit, *then, gunfight_run=2)
    wrong = correct(0, bets=[1, 0]), correct(3, predictions=[7, 7]), correct(1, predictions=[7, 7])
    fields = correct(1, bets=[1, 0]), correct(1, tricks_won=[1, 2]), correct(1, bets=None)
    brawls = (
        correct(2, brawler=None),
        correct(2, predictions=[2, 0], tricks_won=[2, 1], brawler=None),
    )
    yield case("S2 S4 S5", wrong[0], *whole("h- B-"), *wrong, *fields, *brawls, correct(1))
    points = (
        correct(1, sticker_points=[5, -50]),
        correct(1, bets=[1, 0]),
        rules(),
        correct(1, sticker_points=None),
    )
    yield case("H10", *whole("h-"), *points, rules(), stickers=SHEET)
    changes = (
        rules(brawl_ends_runs=False),
        rules(brawl_tricks=2),
        rules(brawl_tricks=4),
        rules(trick_points=1),
    )
    yield case("S1 S6 T9", *whole("hh B- hh"), *changes, *whole("hh"), run_points=7)
    for players in [*range(2, 8)] * 2:
        options, steps = random_options(rng, SCORING + ENDING, 0.25), []
        for _ in range(4):
            made = random_entry(rng, players, options)
            parts = [predictions(*made["predictions"]), bets(*made["bets"])]
            steps += [*rng.sample(parts, 2), tricks(*made["tricks_won"], brawler=made["brawler"])]
            steps += rng.choice([[], [remove], [correct(rng.randint(1, 2), **made)]])
        dealer = rng.randrange(players)
        yield case(
            "G4 " + rules_of(options), *steps, players=players, first_dealer=dealer, **options
        )
