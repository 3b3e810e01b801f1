"""The inputs of the sections about a round as a position, each as ``(rules, input)``."""

from itertools import product

from tests import model
from tests.generators.kit import wire
from tests.generators.kit.choices import random_options, random_stickers, rules_of
from tests.generators.kit.steps import play
from tests.model import round_notation

DUEL = "table 9G / hands 2R 5R | 3B 6B"
THREE = "table 9G / hands 2R 5R | - | 3B 6B"
EMPTY = "table 9G / hands - | - / leader -"
DECLARE = {"declare_table_cards": True}
OPTIONS = "declare_table_cards", "last_wins_ties", "brawl_tricks", "trick_points"


def written(text, *steps, stickers=(), **options):
    state = wire.write_position(round_notation.read(text))
    beside = {"options": options, "stickers": wire.write_stickers(stickers)}
    return {"state": state} | beside | {"steps": list(steps)}


def random_rounds(rng, count):
    """The rules that a round brings in, its input, and the model's positions on the way."""
    for number in range(count):
        players, table_size = 2 + number % 6, rng.randint(1, 5)
        sizes = [rng.randint(1, min(8 - table_size, 9 - players, 4)) for _ in range(players)]
        cards = rng.sample(model.DECK[10:][: table_size + sum(sizes) + 5], table_size + sum(sizes))
        stickers = random_stickers(rng, cards) * 2 if number % 3 == 1 else []
        table, *hands = ([cards.pop() for _ in range(size)] for size in (table_size, *sizes))
        options, seats = random_options(rng, OPTIONS, 0.3), range(players)
        predictions = [rng.randrange(3) for _ in seats]
        bets = [rng.choice([other if other != seat else None for other in seats]) for seat in seats]
        start = model.Position(table, hands, rng.choice(seats), [], *[None] * 3, predictions, bets)
        round = model.Round(start, wire.read_rules({"options": options}), stickers)
        positions, steps = [round.position], []
        while round.to_act:
            move = rng.choice(round.legal_moves(round.to_act[0]))
            round.apply(move)
            positions.append(round.position)
            steps.append(wire.write_move(move))
        beside = {"options": options, "stickers": wire.write_stickers(stickers)}
        yield rules_of(options, stickers), beside, positions, steps


def round_states(rng):
    for rules, text in [
        ("D1", "table 9G / hands 2R / leader 0"),
        ("D1", "table 9G / hands " + " | ".join(f"{n}R" for n in range(1, 9)) + " / leader 0"),
        ("D1", f"{DUEL} / leader 2"),
        ("C1", "table 2R / hands 2R | 3B / leader 0"),
        ("C1", "table 9G / hands 2R | 2R / leader 0"),
        ("C1", f"{DUEL} / leader 0 / trick 6B"),
        ("D3", "table / hands 2R | 3B / leader 0"),
        ("D3", "table 1G 2G 3G 4G 5G 6G / hands 2R | 3B / leader 0"),
        ("D3", "table 1G 2G 3G 4G 5G / hands 2R | 3B 4B 5B 6B / leader 0"),
        ("D3", "table 1G 2G 3G 4G 5G / hands 2R 5R | 3B / leader 0 / won 1 1"),
        ("D3", "table 1G 2G 3G 4G 5G / hands 2R 5R | 3B / leader 0 / won 1 0"),
        ("D3", "table 1G 2G 3G 4G 5G / hands 2R 5R | 3B / leader 0 / won 1 0 / trick 7R"),
        ("P1", f"{DUEL} / leader 0 / predictions 7 0"),
        ("P1", f"{DUEL} / leader 0 / predictions 1 -"),
        ("P2", f"{DUEL} / leader 0 / bets 0 0"),
        ("P2", f"{DUEL} / leader 0 / bets 2 0"),
        ("S7", f"{DUEL} / leader 0 / won 1 0 0"),
        ("D1", f"{DUEL} / leader 0 / won 1 0 / streak 2 1"),
        ("T9", f"{DUEL} / leader 0 / won 1 0 / streak 0 0"),
        ("T9", f"{DUEL} / leader 0 / won 1 0 / streak 0 8"),
        ("H10", f"{DUEL} / leader 0 / won 1 0 / points 0 5"),
        ("H10", f"{DUEL} / leader 0 / won 1 0 / points -5 0"),
        ("T2", f"{THREE} / leader 1"),
        ("T8", f"{DUEL} / leader -"),
        ("T8", EMPTY),
        ("T9", f"{DUEL} / leader 0 / streak 0 1"),
        ("T9", f"{DUEL} / leader 0 / won 2 1 / streak 0 2"),
        ("T9", f"{DUEL} / leader 0 / won 2 1 / streak 1 1"),
        ("T9", f"{DUEL} / leader 0 / won 2 0 / streak 0 1"),
        ("T9", f"{DUEL} / leader 0 / won 3 1 / streak 0 3"),
        ("T9", "table 9G / hands 2R | 3B / leader - / won 3 3"),
        ("T9", "table 9G / hands 2R | 3B / leader - / won 3 3 / streak 1 3"),
        ("T9", f"{EMPTY} / won 3 1 / streak 0 3"),
        ("T9", f"{EMPTY} / won 3 1 / streak 0 2 / predictions 3 0"),
        ("T7", f"{THREE} / leader 2 / won 0 1 1 / streak 1 1"),
        ("T7", f"{THREE} / leader 2 / won 0 1 1 / streak 2 1"),
        ("T2", f"{DUEL} / leader 0 / trick 7R | 8R"),
        ("T2", f"{THREE} / leader 0 / trick 7R | - | 8R"),
        ("T3", f"{DUEL} / leader 0 / trick 7R 8R"),
        ("T4", f"{DUEL} / leader 0 / trick 9R + 9G"),
        ("T7", "table 9G / hands - | 3B / leader 0 / trick 7R / won 2 0"),
    ]:
        yield rules, written(text)
    # Which streak, if any, the counts and the leader leave.
    for leader, won in product("01-", ["1 0", "2 1", "3 0", "3 1", "4 1", "2 3", "5 0"]):
        yield "T7 T9", written(f"{DUEL} / leader {leader} / won {won}")
    for leader, won in product("02", ["0 1 0", "1 1 1", "0 2 2"]):
        yield "T7", written(f"{THREE} / leader {leader} / won {won}")
    yield "T9", written(f"{EMPTY} / won 7 0 / streak 0 7", brawl_tricks=7)
    for won in "2 1", "3 0", "3 1", "3 3", "5 1":
        yield "T8 T9", written(f"{EMPTY} / won {won} / predictions 3 1 / bets 1 -")
    wrong = (
        play(7, "2R"),
        play(2, "2R"),
        play(1, "3B"),
        play(0, ""),
        play(0, "3B"),
        play(0, "2R 5R"),
    )
    twice = play(0, "2R", "2R")
    plays = play(0, "5R"), play(1, "3B"), play(0, "2R"), play(1, "6B")
    yield "T2 T3 T8", written(f"{DUEL} / leader 0", *wrong, *plays, *wrong[:2], twice)
    yield "T9 S5", written(f"{DUEL} / leader 0 / won 2 1 / streak 0 2", *plays[:3])
    yield "T9", written(f"{DUEL} / leader 0 / won 2 1", *plays[:2])
    points = [(model.parse("3B")[0], ("trick_points", 20))]
    text = f"{DUEL} / leader 0 / won 1 0 / points -5 0 / predictions 0 1 / bets 1 0"
    yield "S2 S4 H10", written(text, *plays, stickers=points)
    for rules, beside, positions, steps in random_rounds(rng, 24):
        begin = rng.randrange(len(steps) // 2 + 1)
        state = {"state": wire.write_position(positions[begin])}
        yield f"T2 T5 T7 T8 {rules}", state | beside | {"steps": steps[begin:]}


def case(text, **options):
    return "C2 C3", {"text": text, "options": options, "stickers": []}


def state_notation(rng):
    for text in [
        f"{DUEL} / leader 0",
        "Leader: 1 / HANDS k12,4b|g7 / table=9g / Trick r9",
        "\ufeff/ table9G//hands2R|3B/leader0 /\r\n",
        "table : 9G 2Y; / hands = 5R;2R\t|\u00a03B / leader,1",
        "table 9G / hands 2R | | 3B / leader 0 / trick",
        "table 9G / hands 2R | - | 3B | 4B / leader 3 / trick 8K | 7R | -",
        "table 9G / hands 2R | - | 3B | 4B / leader 0 / trick 8K | - | 7R",
        "table 9G / hands 2R | 3B | 4B | - / leader 2 / trick 8K 8Y | - | 7R",
        f"{DUEL} / leader 0 / won 0 0 / points 0 0 / bets - -",
        f"{DUEL} / leader 0 / predictions 0 0 / bets - 0",
        f"{DUEL} / bets 1|0 / predictions 2 | 06 / points -20, 0 / streak 0 1 / won 2;1 / leader 0",
        f"{DUEL} / leader 0 / won 2 0",
        f"{THREE} / leader 2 / won 0 1 0 / streak 1 1",
        f"{DUEL} / leader - / won 0 3",
        f"{EMPTY} / won 2 1 / streak 0 2",
        f"{DUEL} / leader {'0' * 16}",
        f"{DUEL} / leader 0".ljust(10_000),
        # Outside the grammar.
        f"{DUEL} / leader 0".ljust(10_001),
        f"{DUEL} / leader {'0' * 17}",
        "",
        DUEL,
        "hands 2R | 3B / leader 0",
        "table 9G / leader 0",
        "tableg9 / hands 2R | 3B / leader 0",
        "9G / hands 2R | 3B / leader 0",
        "table 9G hands 2R | 3B leader 0",
        "table 9G | 8G / hands 2R | 3B / leader 0",
        "table 9G / hands 2R | 3X / leader 0",
        "table 9G / hands 2R - | 3B / leader 0",
        "table 9G / hands 2R + 9G | 3B / leader 0",
        f"{DUEL} / leader",
        f"{DUEL} / leader 0 1",
        f"{DUEL} / leader 0 / won 1 0 / streak 0",
        f"{DUEL} / leader 0 / won 1 0 / streak 0 1 1",
        "table 9G / hands 2X / leader 5",
        f"{DUEL} / leader := 0",
        f"{DUEL} / leader +1",
        f"{DUEL} / leader 1.0",
        f"{DUEL} / leader \uff11",
        f"{DUEL} / leader 0 / LEADER 0",
        f"{DUEL} / leader 0 / dealer 1",
        f"{DUEL} / leader 0 / won one 0",
        # In the grammar, but no state.
        "table - / hands 2R | 3B / leader 0",
        "table 9G / hands 2R | 2R / leader 0",
        f"{DUEL} / leader 1 / won 2 0",
        f"{DUEL} / leader 0 / predictions 1",
    ]:
        yield case(text)
    for trick in "9R", "9R + 9G", "r9 y9+b9 g9", "9R + 9K", "9R + 9G + 9B", "- + 9G":
        yield case(f"table 9G 9B / hands 2R | 3B / leader 1 / trick {trick}", **DECLARE)
    yield case("table 9G / hands 2R | 3B / leader 1 / trick 9R")
    for rules, beside, positions, _ in random_rounds(rng, 24):
        yield f"C2 C3 {rules}", {"text": round_notation.write(rng.choice(positions))} | beside


def state_lines(rng):
    for text in [
        "table 9G\nhands 2R 5R | 3B 6B\nleader 0\n",
        "\ufeffLeader: 1\r\n\r\n  HANDS k12,4b|g7;\r\n\ttable=9g\r\nTrick r9",
        "table 9G\rhands 2R | 3B\rleader0",
        "table 9G /\nhands 2R | 3B\n/ leader 0\n,bets 1 0",
        # Within a part, a line break is a separator.
        "table\n9G\nhands 2R\nb3 |\nk4\nleader\n0",
        # A stray bar is an empty hand.
        "table 9G\nhands 2R | 3B |\nleader 0",
        "table 9G\nhands | 2R | 3B\nleader 1",
        # Outside the grammar.
        "table 9G\nhands 2R | 3B leader 0",
        "table 9G\nhands 2R | 3B\u2028leader 0",
        "table 9G\nhands 2R | 3B\fleader 0",
        "table 9G\nhands 2R | 3B\nleaders 0",
        "table 9G\nhands 2R | 3B\nleader 0\nleader 0",
        "table 9G\nhands 2R | 3B\nleader 0\ndealer 1",
    ]:
        yield case(text)
    for _, beside, positions, _ in random_rounds(rng, 6):
        text = round_notation.write(rng.choice(positions)).replace(" / ", "\n")
        yield "C2 C3", {"text": text} | beside
