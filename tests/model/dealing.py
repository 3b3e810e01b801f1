"""Sections C and D: cards and deals."""

import hashlib

COLOURS = "RYGBK"  # C2
DECK = [(value, colour) for value in range(1, 14) for colour in range(5)]  # C1, C3


def name(cards):
    return " ".join(f"{value}{COLOURS[colour]}" for value, colour in cards)


def parse(text):
    return tuple((int(word[:-1]), COLOURS.index(word[-1])) for word in text.split())


def deal(players, seed, round, dealer, rules):
    """D6: the table, its turned-up card first, and the sorted hands by seat."""
    digest = hashlib.sha512(f"halfpint:{seed}:{round}".encode("ascii")).digest()
    n = int.from_bytes(digest, "big")
    left = list(DECK)

    def draw(count):
        nonlocal n
        drawn = []
        for _ in range(count):
            n, i = divmod(n, len(left))
            drawn.append(left.pop(i))
        return drawn

    table = draw(1)  # D2
    table += draw(rules.table_sizes[DECK.index(table[0])] - 1)  # D4
    hands = [None] * players
    for step in range(1, players + 1):
        hands[(dealer + step) % players] = sorted(draw(8 - len(table)))  # D3
    return table, hands


def is_deal(players, table, hands):
    """D3, D7."""
    cards = [*table, *(card for hand in hands for card in hand)]
    return (
        1 <= len(table) <= 5
        and len(hands) == players
        and all(len(table) + len(hand) == 8 for hand in hands)
        and len(set(cards)) == len(cards)
    )
