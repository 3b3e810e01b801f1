"""The inputs of the sections about cards. Each function yields ``(rules, input)``."""

from itertools import combinations, permutations, product

from tests import model
from tests.generators.kit import wire
from tests.generators.kit.choices import (
    random_options,
    random_stickers,
    rules_of,
)

ANY_COLOUR, WIN_TIES, RAISE_KIND = ("any_colour",), ("win_ties",), ("raise_kind",)
#: Two of each effect, which differ if they can.
TWO_OF_EACH = [
    (("shift_value", 2), ("shift_value", -1)),
    (("set_value", 7), ("set_value", 9)),
    (("set_colour", 0), ("set_colour", 3)),
    (ANY_COLOUR,),
    (WIN_TIES,),
    (RAISE_KIND,),
    (("trick_points", 20), ("trick_points", -5)),
]
#: Two or three stickers of one effect for one card, in every order.
STACKS = [stack for two in TWO_OF_EACH for size in (2, 3) for stack in product(two, repeat=size)]
SEPARATORS = [
    *b",; \t\n\v\f\r\x1c\x1d\x1e\x1f\x85\xa0",
    *(0x1680, *range(0x2000, 0x200B), 0x2028, 0x2029, 0x202F, 0x205F, 0x3000, 0xFEFF),
]
#: Control characters, punctuation, and what looks like a space, a comma or a semicolon.
LOOK_ALIKES = [*b"\0\x7f\xad|/._", 0x37E, 0x180E, 0x200C, 0x2060, 0x2800, 0x3164, 0xFF0C, 0xFF1B]


def on(cards, *effects):
    return [(card, effect) for card in model.parse(cards) for effect in effects]


def close_cards(rng, count):
    """Cards of few values and colours, which make the rare kinds common."""
    width, colours = rng.choice([(2, 5), (3, 4), (5, 2), (6, 3), (9, 1), (13, 5)])
    low = rng.randint(1, 14 - width)
    return rng.sample(list(product(range(low, low + width), rng.sample(range(5), colours))), count)


def notation(rng):
    yield "C1 C2 C3", {"text": model.name(model.DECK)}
    good = [
        "",
        " ,; ",
        "7R",
        "r7",
        "13k,K12;b1 1Y",
        "\ufeff10G\r\n",
        "2Y\t3Y\u00a04Y\u20035Y\x1f6Y",
    ]
    twice = ["7R 7R", "7R r7"]
    bad = [
        "7",
        "R",
        "7X",
        "07R",
        "7 R",
        "7R8R",
        "7RR",
        "-7R",
        "7.0R",
        "\uff17R",
        "7\u212a",
        "7R 7R x",
    ]
    for text in good + twice + bad:
        yield "C2", {"text": text}
    for text in "0R", "14R":
        yield "C1 C2", {"text": text}
    for separator in map(chr, SEPARATORS):
        yield "C2", {"text": " 7R 8G  9B ".replace(" ", separator)}
    neighbours = {code + step for code in SEPARATORS for step in (-1, 1)} - {*SEPARATORS}
    for other in map(chr, sorted({*neighbours, *LOOK_ALIKES})):
        for text in f"7R{other}8G", f"{other}7R", f"7R{other}":
            yield "C2", {"text": text}


def deals(rng):
    def case(players, seed, round=1, first_dealer=0, **options):
        given = {"players": players, "seed": str(seed), "round": round}
        rules = "C3 D1 D2 D3 D4 D6" + " D5" * (round > 1 or first_dealer > 0)
        return rules, given | {"first_dealer": first_dealer, "options": options}

    yield case(4, 7)
    for seed in 0, 2**53 + 1, 2**64, 2**256 - 1:
        yield case(7, seed)
    yield case(7, 1, round=1000, first_dealer=6)
    for players in [*range(2, 8)] * 12:
        options = random_options(rng, ["table_sizes"], 0.15)
        yield case(
            players, rng.getrandbits(128), rng.randint(1, 12), rng.randrange(players), **options
        )


def ranking(cards, stickers=(), rules=""):
    cards = model.parse(cards) if isinstance(cards, str) else cards
    rules += " K1 K2" if model.strength(cards, stickers) is None else " K1 K3 K5"
    if len({model.face(card, stickers) for card in cards}) < len(cards):
        rules += " H11"
    given = {"cards": wire.names(cards), "stickers": wire.write_stickers(stickers)}
    return f"{rules} {rules_of(stickers=stickers)}", given


def rankings(rng):
    def shuffled(*groups):
        cards = [(value, c) for value, size in groups for c in rng.sample(range(5), size)]
        return ranking(rng.sample(cards, len(cards)))

    # Every strength but those of the flushes, which are sampled.
    values = range(1, 14)
    for size, value in product(range(1, 6), values):
        yield shuffled((value, size))
    for low, high in combinations(values, 2):
        yield shuffled((low, 2), (high, 2))
    for three, two in permutations(values, 2):
        yield shuffled((three, 3), (two, 2))
    for low in range(1, 10):
        yield ranking([(low + step, (low + step // 4) % 5) for step in range(5)])
        yield ranking([(low + step, low % 5) for step in range(5)])
    for colour in [*range(5)] * 10:
        yield ranking([(value, colour) for value in rng.sample(values, 5)])
    for cards in "10R 11G 12B 13K 1R", "12R 13G 1B 2K 3R", "10G 11G 12G 13G 1G", "1R 2G 3B 4K 5R":
        yield ranking(cards, rules="K4")
    for cards in "", "1R 2R 3R 4R", "1R 2R 3R 4R 5R 6R", "1R 1G 2R 2G 3R 3G", "1R 1G 1B 2R 2G 2B":
        yield ranking(cards)
    for sizes in (1, 1), (2, 1), (3, 1), (4, 1), (2, 2, 1), (3, 1, 1), (2, 1, 1, 1), (5, 1):
        yield shuffled(*zip(rng.sample(values, len(sizes)), sizes, strict=True))

    nine, blue = ("set_value", 9), ("set_colour", 3)
    for cards, stickers in [
        ("12R", on("12R", ("shift_value", 3), ("shift_value", -2))),
        ("2R", on("2R", ("shift_value", -3), ("shift_value", 2))),
        ("2R", on("2R", nine, ("shift_value", 1))),
        ("2R", on("2R", ("shift_value", 1), nine)),
        ("2R", on("3R", nine)),
        ("1R 2R 3R 4R 5G", on("5G", ANY_COLOUR, blue)),
        ("1R 2R 3R 4R 5G", on("5G", blue, ANY_COLOUR)),
        ("9R 10Y 11G 12B 13K", on("9R 10Y 11G 12B 13K", ANY_COLOUR)),
        ("1R 2R 3R 4B 5G", on("5G", ANY_COLOUR)),
        ("9R", on("9R", RAISE_KIND)),
        ("7R 7G", on("7R", RAISE_KIND, RAISE_KIND) + on("7G", RAISE_KIND)),
        ("7R 8G", on("7R", RAISE_KIND)),
        ("7R 7Y 7G 7B 7K", on("7R", RAISE_KIND)),
        ("1R 2R 3R 4R 6R", on("1R", *[RAISE_KIND] * 5)),
        ("9R 10R 11R 12R 13R", on("9R", RAISE_KIND)),
        ("2R 9R 8R 5R 3R", on("2R", nine)),
        ("2R 3R 9R 4R 4G", on("2R 3R", nine) + on("4G", ("set_colour", 0))),
        ("2R 3R 4R 9R 5R", on("2R 3R 4R", nine)),
        ("2R 3R 4R 9R 5R", on("2R 3R 4R 5R", nine)),
        ("2R 2G 9R 9G", on("2R 2G", nine)),
        ("2R 9R 9Y 9G 9B 9K", on("2R", nine)),
    ]:
        yield ranking(cards, stickers)
    kinds = "shift_value", "set_value", "set_colour", "any_colour", "raise_kind"
    for wanted in [True] * 80 + [False] * 15:
        while True:
            cards = close_cards(rng, rng.choice([2, 3, 4, 5, 5, 5, 5]))
            stickers = random_stickers(rng, cards, kinds)
            if (model.strength(cards, stickers) is not None) == wanted:
                break
        yield ranking(cards, stickers)
    for stack in STACKS:
        yield ranking("5G", on("5G", *stack))
        yield ranking("1R 2R 3R 5G 12R", on("5G", *stack))


def plays(rng):
    def case(hand, table, stickers=(), **options):
        given = {"hand": hand.split(), "table": table.split(), "options": options}
        rules = "C3 K1 K5 T3 T4 " + rules_of(stickers=stickers)
        return rules, given | {"stickers": wire.write_stickers(stickers)}

    yield case("2R", "9G 9B")
    yield case("9R", "9G 9B", declare_table_cards=True)
    yield case("1R 2G 3B 4K", "5Y 5K")
    yield case("3R 4G 5B 6K", "2Y 7K")
    yield case("1R 2G 3B 5K", "4R 4K", on("4K", WIN_TIES))
    yield case("1R 2G 3B 5K", "4R 4K", on("4K 1R", WIN_TIES))
    yield case("1R 2G 3B 5K", "4R 4K", on("4K", ("trick_points", 20)))
    yield case("1R 2G 3B 5K", "4R 4K", on("4K", RAISE_KIND))
    yield case("4R 4G", "13K", on("4R", WIN_TIES))
    yield case("9R 9Y 9G", "9B 9K 2R", on("2R", ("set_value", 9)))
    for number in range(80):
        cards, size = close_cards(rng, 8), 1 + number % 5
        stickers = random_stickers(rng, cards) if number >= 55 else ()
        options = random_options(rng, ["declare_table_cards"], 0.25)
        hand = cards[size:][: rng.choice([3, 7, 7])]
        yield case(model.name(sorted(hand)), model.name(sorted(cards[:size])), stickers, **options)
    # Both choices with 9K are raised to the top, and the longer comes first.
    yield case("9R", "9G 9K", on("9K", *[RAISE_KIND] * 9))
    for stack in STACKS:
        if len(stack) == 2:
            yield case("1R 2R 3R 4R 9Y", "5Y 5G", on("5G", *stack))


def tricks(rng):
    def case(played, stickers, options):
        strengths = [model.strength(cards, stickers) for cards in played]
        rules = "T5 " + "T6 " * (strengths.count(max(strengths)) > 1) + rules_of(stickers=stickers)
        given = {"combinations": [wire.names(cards) for cards in played], "options": options}
        return rules, given | {"stickers": wire.write_stickers(stickers)}

    for options, (played, stickers) in product(
        [{}, {"last_wins_ties": True}],
        [
            ("13R 13G 13B 12R 12G/1K 2K 3K 4K 6K", []),
            ("4R 4G/13K/4B 4K", []),
            ("9R 10R 11R 12R 13R/9G 10G 11G 12G 13G", []),
            ("4R/4G/4B", on("4G", WIN_TIES)),
            ("4R/5G", on("4R", WIN_TIES)),
            ("4R/4Y/4G/4B/4K", on("4Y 4B", WIN_TIES) + on("4G", WIN_TIES, WIN_TIES)),
            ("4R 4K/4G 4K", on("4K", WIN_TIES)),
            ("9R 9G/9B", on("9B", RAISE_KIND)),
            ("9R 9G/2R/9B 9G", on("9G 1K", ("trick_points", 20)) + on("2R", ("trick_points", -5))),
        ],
    ):
        yield case([model.parse(cards) for cards in played.split("/")], stickers, options)
    for number in range(100):
        pool, played = close_cards(rng, 9), []
        stickers = random_stickers(rng, pool) if number >= 60 else []
        size = rng.choice([1, 2, 5])
        while len(played) < 1 + number % 7:
            cards = sorted(rng.sample(pool, rng.randint(1, size)))
            if model.strength(cards, stickers):
                played.append(cards)
        yield case(played, stickers, random_options(rng, ["last_wins_ties"], 0.4))
    for stack in STACKS:
        yield case([model.parse(card) for card in ("5R", "5G", "5K")], on("5G", *stack), {})
