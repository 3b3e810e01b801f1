"""Chi-squared tests of the seeded shuffle. The seeds are fixed, so the outcome never varies."""

from collections import Counter
from functools import cache
from itertools import pairwise, permutations, product

import pytest

import halfpint as hp

pytestmark = pytest.mark.rule("D2", "D6")

DEALS = 100_000
CARDS = range(65)
#: Two table cards, so that the first two draws can be told apart, and 44 draws in all.
RULES = hp.Rules(table_sizes=[2] * 65)
#: In standard deviations. A fair shuffle strays further about once in 16,000 tests.
LIMIT = 4


@cache
def deals():
    return [hp.deal_round(7, seed=seed, rules=RULES) for seed in range(DEALS)]


def deviation(observations, cells, *, per_deal=1):
    """How far the counts are from uniform, as a standard normal score (Wilson and Hilferty)."""
    counts, cells = Counter(observations), list(cells)
    assert counts.keys() <= set(cells)
    expected, freedom = counts.total() / len(cells), len(cells) - 1
    chi_squared = sum((counts[cell] - expected) ** 2 / expected for cell in cells)
    # The cards of one hand are distinct, which makes their counts vary less.
    chi_squared *= freedom / (len(cells) - per_deal)
    variance = 2 / (9 * freedom)
    return ((chi_squared / freedom) ** (1 / 3) - 1 + variance) / variance**0.5


def test_every_card_is_turned_up_equally_often():
    assert abs(deviation((deal.turned_up.index for deal in deals()), CARDS)) < LIMIT


def test_every_order_of_the_first_two_cards_is_equally_likely():
    firsts = (
        (deal.turned_up.index, card.index)
        for deal in deals()
        for card in deal.table
        if card != deal.turned_up
    )
    assert abs(deviation(firsts, permutations(CARDS, 2))) < LIMIT


@pytest.mark.parametrize("seat", range(7))
def test_every_card_reaches_a_seat_equally_often(seat):
    held = (card.index for deal in deals() for card in deal.hands[seat])
    assert abs(deviation(held, CARDS, per_deal=6)) < LIMIT


def test_the_longest_deal_is_fair_to_its_last_hand():
    rules = hp.Rules(table_sizes=[1] * 65)
    hands = (hp.deal_round(7, seed=seed, rules=rules).hands[0] for seed in range(DEALS))
    assert abs(deviation((c.index for hand in hands for c in hand), CARDS, per_deal=7)) < LIMIT


def test_neighbouring_seeds_are_independent():
    pairs = list(pairwise(deal.turned_up.index for deal in deals()))[::2]
    assert abs(deviation(pairs, product(CARDS, CARDS))) < LIMIT


def test_the_rounds_of_a_game_are_independent():
    pairs = (
        (deal.turned_up.index, hp.deal_round(2, seed=seed, round=2).turned_up.index)
        for seed, deal in enumerate(deals())
    )
    assert abs(deviation(pairs, product(CARDS, CARDS))) < LIMIT


def test_these_tests_would_notice_a_slight_bias():
    # One deal in 200 turns up the first card of the deck instead.
    biased = (deal.turned_up.index if seed % 200 else 0 for seed, deal in enumerate(deals()))
    assert deviation(biased, CARDS) > LIMIT
