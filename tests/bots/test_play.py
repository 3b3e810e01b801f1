"""The two thinking bots play well."""

from random import Random

import pytest

import halfpint as hp
from halfpint import bots, simulation
from tests.bots.obvious_moves import OBVIOUS, TABLE, two_players

thinkers = pytest.mark.parametrize(
    "bot", [bots.HeuristicBot(), bots.SearchBot(samples=48)], ids=["heuristic", "search"]
)


#: The network alone gets this wrong, and the hidden cards are too many for its endgame search.
NEED_SEARCH = {"prefers its own gunfight to a brawl"}


@pytest.mark.parametrize(
    ("bot", "name"),
    [(bots.SearchBot(), name) for name in OBVIOUS]
    + [(bots.HeuristicBot(), name) for name in OBVIOUS if name not in NEED_SEARCH],
    ids=str,
)
def test_obvious_plays(bot, name):
    view, right = OBVIOUS[name]
    plays = [hp.Play(view.seat, cards) for cards in right]
    assert set(plays) < set(view.legal_actions)
    assert bot.choose(view, Random(1)) in plays


@thinkers
@pytest.mark.parametrize(("hand", "right"), [("1R 3G 4B", {0}), ("12R 11G 1B", {1, 2})])
def test_predicts_by_its_hand(bot, hand, right):
    deal = hp.Deal(TABLE, [hand, "5R 5G 7B", "8R 8G 10B", "13R 13G 7R"])
    game = hp.apply_deal(hp.new_manual_game(4), deal)
    assert bot.choose(hp.view_for(game, 0), Random(1)).tricks in right


@thinkers
def test_bets_against_an_impossible_prediction(bot):
    deal = hp.Deal(TABLE, ["1R 3G 4B", "5R 5G 7B", "8R 8G 10B", "13R 13G 7R"])
    game = hp.apply_deal(hp.new_manual_game(4), deal)
    for seat, tricks in enumerate([0, 1, 5, 1]):
        game = hp.apply(game, hp.Predict(seat, tricks))
    assert bot.choose(hp.view_for(game, 0), Random(1)) == hp.Bet(0, 2)


@thinkers
@pytest.mark.parametrize(("points", "card"), [(200, "12R"), (-200, "1R")])
def test_puts_a_bonus_on_a_winner_and_a_penalty_on_a_loser(bot, points, card):
    game = two_players(stickers=[hp.Sticker("tab", 0, hp.TrickPoints(points))])
    game = hp.apply_deal(game, hp.Deal(TABLE, ["1R 7Y 12R", "5R 3G 7B"]))
    game = hp.apply(hp.apply(game, hp.Predict(0, 1)), hp.Predict(1, 1))
    assert bot.choose(hp.view_for(game, 0), Random(1)) == hp.PlaceSticker(0, "tab", card)


def test_places_a_sticker_that_wins_ties_where_a_tie_is_likely():
    game = hp.new_manual_game(4, rules=hp.Rules(stickers=[hp.Sticker("last", 0, hp.WinTies())]))
    game = hp.apply_deal(
        game, hp.Deal(TABLE, ["1R 11G 12R", "5R 5G 7B", "8R 8G 10B", "13R 13G 7R"])
    )
    for seat in range(4):
        game = hp.apply(game, hp.Predict(seat, 2))
    move = bots.HeuristicBot().choose(hp.view_for(game, 0), Random(1))
    assert move in [hp.PlaceSticker(0, "last", card) for card in ("11G", "12R")]


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (2, hp.Rules()),
        (4, hp.Rules()),
        (7, hp.Rules()),
        (4, hp.Rules(stickers=hp.HOUSE_STICKERS)),
        (3, hp.Rules(declare_table_cards=True, last_wins_ties=True, gunfight_run=None)),
        (4, hp.Rules(brawl_tricks=2, brawls_count_for_gunfight=True)),
        (3, hp.Rules(brawl_ends_runs=False)),
    ],
)
def test_the_heuristic_beats_random_play(players, rules):
    seats = [bots.HeuristicBot(), *[bots.RandomBot()] * (players - 1)]
    assert simulation.simulate(seats, games=5, seed=1, rules=rules).win_rates[0].value >= 0.8


def test_a_beginner_lies_between_random_play_and_full_skill():
    lineup = [bots.RandomBot(), bots.HeuristicBot(skill=0), bots.HeuristicBot()]
    summary = simulation.simulate(lineup, games=12, seed=1, paired=True)
    random, beginner, best = (each.value for each in summary.totals)
    assert random < beginner < best
