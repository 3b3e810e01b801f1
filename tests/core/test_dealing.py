from collections import Counter

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import halfpint as hp
from tests.helpers.games import states_of_random_game, text

SEEDS = st.integers(0, 2**256 - 1)


@pytest.mark.rule("D1", "D2", "D3")
@given(st.integers(2, 7), SEEDS, st.integers(1, 1000))
def test_the_turned_up_card_sets_the_shape(players, seed, round):
    deal = hp.deal_round(players, seed=seed, round=round)
    assert deal.turned_up in deal.table
    assert len(deal.table) == hp.Rules().table_sizes[deal.turned_up.index]
    assert [len(hand) + len(deal.table) for hand in deal.hands] == [8] * players
    cards = [*deal.table, *(card for hand in deal.hands for card in hand)]
    assert len(set(cards)) == len(cards)


@pytest.mark.rule("D4")
def test_each_table_size_is_on_13_cards():
    sizes = hp.Rules().table_sizes
    assert Counter(sizes) == dict.fromkeys(range(1, 6), 13)
    assert sizes[:6] == (2, 3, 4, 5, 1, 3)
    assert len(hp.deal_round(4, seed=7, rules=hp.Rules(table_sizes=[5] * 65)).table) == 5


@pytest.mark.rule("D5")
def test_the_deal_passes_to_the_left():
    *_, game = states_of_random_game(3, 5, rounds=4)
    assert [past.dealer for past in game.history] == [2, 0, 1, 2]
    assert (game.first_dealer, game.dealer) == (2, 2)
    assert hp.new_game(3, seed=0, first_dealer=1).first_dealer == 1
    assert hp.new_manual_game(3).dealer == 0


@pytest.mark.rule("D6")
def test_the_example_deal():
    deal = hp.deal_round(4, seed=7)
    assert (text(deal.table), text(deal.hands[0])) == ("3G", "2K 4B 4K 5R 5Y 8B 11G")
    assert text(deal.hands[1]) == "1G 6Y 8G 10Y 10B 12Y 13R"
    assert hp.new_game(4, seed=7).deals == (deal,)


@pytest.mark.rule("D6")
def test_hands_are_drawn_from_the_dealers_left():
    first, second = (hp.deal_round(3, seed=1, first_dealer=dealer).hands for dealer in (0, 1))
    assert second == (first[2], first[0], first[1])


@pytest.mark.rule("D6")
def test_a_game_gets_the_deals_of_deal_round():
    *_, game = states_of_random_game(5, 13, rounds=6)
    assert game.deals == tuple(
        hp.deal_round(5, seed=13, round=round, first_dealer=3) for round in range(1, 7)
    )


@pytest.mark.rule("D7")
@pytest.mark.parametrize("size", range(1, 6))
@pytest.mark.parametrize("players", [2, 7])
def test_a_supplied_deal_may_have_any_shape(size, players):
    hands = [hp.DECK[8 * seat :][: 8 - size] for seat in range(players)]
    deal = hp.Deal(hp.DECK[::-1][:size], hands)
    game = hp.apply_deal(hp.new_manual_game(players), deal)
    assert (str(game.turned_up), game.table) == ("13K", hp.DECK[-size:])
    assert game.hands == tuple(hands)


def test_a_deal_keeps_its_turned_up_card_when_rebuilt():
    deal = hp.Deal("9G 2R 9B 4K 5K", ["1R 1G 7B", "13K 12K 3Y"])
    assert attrs.evolve(deal) == deal != hp.Deal(deal.table, deal.hands)
    assert repr(deal) == "Deal('9G 2R 4K 5K 9B', ['1R 1G 7B', '3Y 12K 13K'])"


def test_the_limits_themselves_are_accepted():
    assert hp.deal_round(7, seed=2**256 - 1, round=1000) != hp.deal_round(7, seed=0, round=1000)


def test_random_seeds_are_128_bits_from_the_system(monkeypatch):
    assert hp.random_seed() != hp.random_seed()
    monkeypatch.setattr("os.urandom", lambda count: b"\xff" * count)
    assert hp.random_seed() == 2**128 - 1
