"""The strategies draw what they promise, and the whole range of it."""

import importlib
import sys
from itertools import product
from typing import get_args

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.errors import InvalidArgument

import halfpint as hp
from halfpint import testing


def drawn(strategy, count):
    values = []

    @settings(max_examples=count, derandomize=True)
    @given(strategy)
    def collect(value):
        values.append(value)

    collect()
    return values


def test_cards_cover_the_deck():
    assert set(drawn(testing.cards(), 200)) == set(hp.DECK)


@pytest.mark.parametrize(("low", "high"), [(0, 0), (2, 4), (65, 65)])
def test_card_sets_are_distinct_and_of_the_sizes_asked_for(low, high):
    sets = drawn(testing.card_sets(min_size=low, max_size=high), 30 if low == high else 100)
    assert {len(cards) for cards in sets} == set(range(low, high + 1))
    assert all(type(cards) is tuple and len(set(cards)) == len(cards) for cards in sets)


def test_deals_have_every_shape():
    deals = drawn(testing.deals(), 100)
    assert {len(deal.hands) for deal in deals} == set(range(2, 8))
    assert {len(deal.table) for deal in deals} == set(range(1, 6))


@pytest.mark.parametrize(("players", "counts"), [(7, {7}), (st.integers(2, 3), {2, 3})])
def test_players_is_a_number_or_a_strategy(players, counts):
    assert {len(deal.hands) for deal in drawn(testing.deals(players=players), 20)} == counts
    assert {game.players for game in drawn(testing.games(players=players), 20)} == counts


def test_sheets_are_valid_and_use_every_effect():
    sheets = drawn(testing.sheets(), 50)
    assert all(sheet and hp.Rules(stickers=sheet).stickers == sheet for sheet in sheets)
    assert {type(each.effect) for sheet in sheets for each in sheet} == set(get_args(hp.Effect))


def test_a_sheet_can_be_full():
    assert {len(sheet) for sheet in drawn(testing.sheets(min_size=50, max_size=50), 2)} == {50}


def test_every_option_of_the_rules_varies():
    rules = drawn(testing.rules(), 50)
    for option in attrs.fields(hp.Rules):
        assert len({getattr(each, option.name) for each in rules}) > 1, option.name


def test_an_option_can_be_fixed_or_drawn():
    rules = drawn(testing.rules(gunfight_run=None, rounds=st.integers(20, 21)), 30)
    assert {(each.gunfight_run, each.rounds) for each in rules} == {(None, 20), (None, 21)}


@pytest.mark.slow
def test_games_cover_every_phase_and_both_kinds_of_deal():
    games = drawn(testing.games(), 200)
    assert {game.phase for game in games} == set(hp.Phase)
    assert {game.seed is None for game in games} == {False, True}
    assert any(any(game.sealed) for game in games)


@pytest.mark.slow
def test_games_stop_in_the_middle_of_later_rounds():
    games = drawn(testing.games(phase=hp.Phase.PLAYING), 50)
    assert any(game.trick and game.history for game in games)


@pytest.mark.slow
def test_games_end_in_both_ways():
    games = drawn(testing.games(phase=hp.Phase.OVER), 80)
    assert {game.result.reason for game in games} == set(hp.Ending)


@pytest.mark.parametrize("phase", hp.Phase)
def test_games_in_one_phase(phase):
    assert {game.phase for game in drawn(testing.games(phase=phase), 10)} == {phase}


@pytest.mark.parametrize("manual", [False, True])
def test_games_with_given_rules_and_deals(manual):
    rules = hp.Rules(rounds=2, stickers=hp.HOUSE_STICKERS)
    games = drawn(testing.games(rules=rules, manual=manual), 10)
    assert {(game.rules, game.seed is None) for game in games} == {(rules, manual)}


@pytest.mark.slow
def test_round_states_are_open_or_over_with_and_without_scores():
    states = drawn(testing.round_states(rules=testing.rules(rounds=2)), 100)
    kinds = {(state.to_play is None, state.predictions is None) for state in states}
    assert kinds == set(product([False, True], repeat=2))
    for feature in "trick", "streak", "stickers", "scores":
        assert any(getattr(state, feature) for state in states), feature


@pytest.mark.parametrize("over", [False, True])
def test_round_states_as_asked_for(over):
    rules = hp.Rules(rounds=1)
    states = drawn(testing.round_states(players=3, rules=rules, over=over), 10)
    assert {(each.players, each.rules, each.to_play is None) for each in states} == {
        (3, rules, over)
    }


@pytest.mark.slow
def test_pads_are_in_every_condition():
    pads = drawn(testing.pads(rules=testing.rules(rounds=st.integers(1, 3))), 100)
    lines = [line for pad in pads for line in pad.rounds]
    for condition in [
        [pad.rounds for pad in pads],
        [pad.result for pad in pads],
        [pad.pending for pad in pads],
        [pad.pending.bets for pad in pads if pad.pending],
        [pad.first_dealer is None for pad in pads],
        [line.counted for line in lines],
        [line.brawler is None for line in lines],
        [None in line.bets for line in lines],
    ]:
        assert set(map(bool, condition)) == {False, True}


@pytest.mark.parametrize("pending", [False, True])
def test_pads_as_asked_for(pending):
    rules = hp.Rules(rounds=2)
    pads = drawn(testing.pads(players=3, rules=rules, pending=pending), 10)
    assert {(pad.players, pad.rules, bool(pad.pending)) for pad in pads} == {(3, rules, pending)}


def test_a_game_can_be_long():
    rules = hp.Rules(rounds=1000, gunfight_run=None)
    [game] = drawn(testing.games(players=2, rules=rules, phase=hp.Phase.OVER), 1)
    assert game.round == 1000


@pytest.mark.parametrize(
    ("strategy", "arguments", "code", "cause"),
    [
        (testing.card_sets, {"max_size": 66}, "invalid_argument", "max_size"),
        (testing.card_sets, {"min_size": 9}, "invalid_argument", "max_size"),
        (testing.sheets, {"min_size": -1}, "invalid_argument", "min_size"),
        (testing.deals, {"players": 8}, "invalid_players", "2 to 7"),
        (testing.rules, {"rounds": 0}, "invalid_rules", "rounds"),
        (testing.games, {"players": st.just(1)}, "invalid_players", "2 to 7"),
        (testing.games, {"rules": {}}, "invalid_argument", "rules"),
        (testing.games, {"phase": "over"}, "invalid_argument", "phase"),
        (testing.games, {"manual": 1}, "invalid_argument", "manual"),
        (testing.round_states, {"over": 1}, "invalid_argument", "over"),
        (testing.pads, {"pending": 1}, "invalid_argument", "pending"),
        (testing.pads, {"players": 1}, "invalid_players", "2 to 7"),
    ],
)
def test_impossible_requests_are_refused(strategy, arguments, code, cause):
    with pytest.raises(hp.HalfPintError, match=cause) as refusal:
        drawn(strategy(**arguments), 1)
    assert refusal.value.code == code


def test_a_phase_that_cannot_be_reached_is_refused():
    with pytest.raises(InvalidArgument, match="manual"):
        testing.games(phase=hp.Phase.DEALING, manual=False)
    with pytest.raises(InvalidArgument, match="stickers"):
        testing.games(phase=hp.Phase.STICKERING, rules=hp.Rules())


def test_a_misspelt_option_is_refused():
    with pytest.raises(TypeError, match="round"):
        testing.rules(round=3)


def test_without_hypothesis_the_import_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "hypothesis", None)
    monkeypatch.delitem(sys.modules, "halfpint.testing")
    with pytest.raises(ModuleNotFoundError, match="pip install hypothesis"):
        importlib.import_module("halfpint.testing")


def test_rounds_without_cards_come_before_and_after_played_ones_and_may_end_a_game():
    rules = hp.Rules(rounds=3, gunfight_run=None)
    games = drawn(
        testing.games(players=2, rules=rules, phase=hp.Phase.OVER, without_cards=True), 150
    )
    played = {tuple(finished.round for finished in game.history) for game in games}
    assert {(2,), (1, 3)} <= played
