"""Section D: deals."""

import hashlib

from tests.model.cards import DECK, require_distinct
from tests.model.refusing import require


def dealer_of(round, first_dealer, players):
    """D5."""
    return (first_dealer + round - 1) % players


def clockwise_from(seat, players):
    """D1."""
    return [(seat + step) % players for step in range(players)]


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
    for seat in clockwise_from(dealer + 1, players):
        hands[seat] = sorted(draw(8 - len(table)))  # D3
    return table, hands


def require_deal(table, hands, turned_up):
    """D1, D3, D7: what is wrong with a deal in any game."""
    require(2 <= len(hands) <= 7, "invalid_deal")
    require_distinct(table, *hands)
    require(turned_up in table and len(table) <= 5, "invalid_deal")
    require(all(len(table) + len(hand) == 8 for hand in hands), "invalid_deal")
