"""Steps and positions, written out or random, from which the cases about games are built."""

from tests import model
from tests.generators.kit import oracle, wire
from tests.generators.kit.choices import random_options, random_sheet

SHEET = [
    {"id": "seven", "min_prediction": 0, "effect": {"type": "set_value", "value": 7}},
    {"id": "higher", "min_prediction": 2, "effect": {"type": "raise_kind"}},
    {"id": "bonus", "min_prediction": 1, "effect": {"type": "trick_points", "points": 20}},
]
SHEET_OF_ALL = [
    {"id": name, "min_prediction": 0, "effect": wire.write_effect(*effect)}
    for name, *effect in [
        ("twelve", "set_value", 12),
        ("plus", "shift_value", 3),
        ("black", "set_colour", 4),
        ("wild", "any_colour"),
        ("ties", "win_ties"),
        ("higher", "raise_kind"),
        ("bonus", "trick_points", 20),
        ("tab", "trick_points", -500),
    ]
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
        "table": wire.names(sorted(model.parse(table))),
        "hands": [each.split() for each in hands],
    }
    return {"type": "deal", "turned_up": turned_up or table.split()[0]} | cards


def predict(seat, tricks):
    return wire.write_move(("predict", seat, tricks))


def place(seat, sticker, card):
    return {"type": "place_sticker", "seat": seat, "sticker": sticker, "card": card}


def skip(seat):
    return wire.write_move(("skip", seat))


def bet(seat, against):
    return wire.write_move(("bet", seat, against))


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


def played(given, *plays):
    """Each play is made by the seat whose turn it is."""
    for cards in plays:
        given = then(given, play(oracle.position(given).to_act[0], cards))
    return given


def played_out(given):
    """Each seat makes its last legal move, so its strongest play, until nobody is to act."""
    while (match := oracle.position(given)).to_act:
        given = then(given, wire.write_move(match.legal_moves(match.to_act[0])[-1]))
    return given


def again(given, dealt, *stickering):
    """The next round, up to its first play."""
    return then(given, *ready(dealt, *stickering)["steps"])


DUEL = deal("9B 1B 5K 9K 11G", "7R 7G 7B", "2R 3G 9Y")
THREE = deal("9B 1B 5K 9K 11G", "2R 3G 13Y", "7R 7G 7B", "4Y 9R 12Y")
ON_THE_TABLE = deal("7R 1K 3K 5K 13G", "7G 10K 12Y", "7B 10Y 2Y")
IN_THE_OTHER_HAND = deal("1K 3K 5K 9B 13G", "7G 10K 12Y", "7R 10Y 2Y")
SEAT_ONE_PLAYS_ON = play(0, "7R 7G 7B"), play(1, "2R"), play(1, "3G"), play(1, "9Y")


def random_game(rng, players, options, *, seeded=True, cautious=False, deck=model.DECK):
    """A whole game. Cautious players predict 0, which leads to gunfights."""
    seed = str(rng.getrandbits(128)) if seeded else None
    given = {"players": players, "seed": seed, "first_dealer": rng.randrange(players)}
    given |= {"options": options, "steps": []}
    match = oracle.start(given)
    while match.phase != "over":
        if match.phase == "dealing":
            step = random_deal(rng, players, deck)
        else:
            seat = rng.choice(match.to_act)
            if match.phase == "predicting":
                step = predict(seat, 0 if cautious else rng.choice([0, 0, 1, 1, 2, 2, 3, 6]))
            else:
                step = wire.write_move(rng.choice(match.legal_moves(seat)))
        oracle.take_step(match, step)
        given["steps"].append(step)
    return given


def random_deal(rng, players, deck=model.DECK):
    cards, size = rng.sample(deck, len(deck)), rng.randint(1, 5)
    hands = [cards[size + 7 * seat :][: 8 - size] for seat in range(players)]
    return deal(model.name(cards[:size]), *map(model.name, hands))


def sticker_games(rng, games, rounds):
    """Games with so few cards that stickered ones come back, on the table and in other hands."""
    for number in range(games):
        players = 2 + number % 2
        options = {"rounds": rounds, "stickers": random_sheet(rng)}
        options |= random_options(rng, ["declare_table_cards", "last_wins_ties"], 0.3)
        deck = model.DECK[15:][: 5 + 7 * players]
        yield random_game(rng, players, options, seeded=False, deck=deck)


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


def second_round(first_sticker, dealt, *stickering, **options):
    """In the first round, seat 0 has put a sticker of the sheet on 7R. Seat 1 leads the second."""
    first = ready(DUEL, place(0, first_sticker, "7R"), skip(1), stickers=SHEET_OF_ALL, **options)
    return again(played_out(first), dealt, *stickering or [skip(0), skip(1)])


def stickered_twice():
    """Second rounds in which seat 1 has put a sticker on 7R, which had one of that effect."""
    ids = [sticker["id"] for sticker in SHEET_OF_ALL]
    for first, second in *zip(ids, ids, strict=True), ("bonus", "tab"), ("tab", "bonus"):
        yield second_round(first, IN_THE_OTHER_HAND, place(1, second, "7R"), skip(0), rounds=2)
