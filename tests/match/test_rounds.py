import pytest

import halfpint as hp
from halfpint import Bet, Phase, Play, Predict
from tests.helpers.games import after, dealt, played, predicted, ready, states_of_random_game, text

TABLE = "1K 3K 6B 8G 12Y"
HANDS = ["2R 2G 9R", "4R 10R 13R", "5R 7R 11R"]


@pytest.mark.rule("P1")
def test_predictions_are_sealed_until_all_are_in():
    game = dealt(TABLE, HANDS)
    assert hp.legal_actions(game, 1) == tuple(Predict(1, tricks) for tricks in range(7))
    game = after(game, Predict(2, 6), Predict(0, 0))
    assert (game.phase, game.turn, game.to_act, game.actions) == (Phase.PREDICTING, 0, (1,), ())
    assert (game.predictions, game.sealed) == ((0, None, 6), (Predict(0, 0), None, Predict(2, 6)))
    assert hp.legal_actions(game, 0) == ()
    game = after(game, Predict(1, 1))
    assert (game.phase, game.turn, game.to_act) == (Phase.BETTING, 1, (0, 1, 2))
    assert (game.predictions, game.sealed) == ((0, 1, 6), (None,) * 3)
    assert game.actions == (Predict(0, 0), Predict(1, 1), Predict(2, 6))


@pytest.mark.rule("P2", "P3")
def test_bets_are_sealed_and_may_lie_on_one_player():
    game = predicted(dealt(TABLE, HANDS))
    assert hp.legal_actions(game, 1) == (Bet(1, 0), Bet(1, 2))
    game = after(game, Bet(2, 0), Bet(1, 0))
    assert (game.bets, len(game.actions)) == ((None, 0, 0), 3)
    game = after(game, Bet(0, 2))
    assert (game.phase, game.turn, game.bets) == (Phase.PLAYING, 2, (2, 0, 0))
    assert game.actions[3:] == (Bet(0, 2), Bet(1, 0), Bet(2, 0))


@pytest.mark.rule("P3")
def test_with_two_players_the_one_bet_is_still_a_move():
    assert hp.legal_actions(predicted(hp.new_game(2, seed=1)), 0) == (Bet(0, 1),)


@pytest.mark.rule("T1")
def test_the_dealers_left_leads_every_round():
    *_, game = states_of_random_game(3, 4, rounds=4)
    assert [past.tricks[0].plays[0].seat for past in game.history] == [2, 0, 1, 2]


@pytest.mark.rule("T2", "T7")
def test_play_goes_clockwise_from_the_winner_past_empty_hands():
    game = played(ready(dealt(TABLE, HANDS)), "9R | 10R")
    assert [(play.seat, text(play.cards)) for play in game.trick] == [(0, "9R"), (1, "10R")]
    assert (game.to_act, game.hand_sizes, game.turn) == ((2,), (2, 2, 3), 4)
    game = played(game, "5R")
    assert (game.to_act, game.trick, game.tricks_won) == ((1,), (), (0, 1, 0))
    game = played(game, "4R | 7R | 2R 2G")
    assert (game.to_act, game.tricks_won) == ((1,), (1, 1, 0))
    game = played(game, "13R | 11R")
    assert [play.seat for play in game.history[0].tricks[2].plays] == [1, 2]


@pytest.mark.rule("T3")
def test_table_cards_are_never_used_up():
    game = ready(dealt(TABLE, ["3R 3G 9R", "3B 10R 13R"]))
    assert hp.legal_actions(game, 0) == tuple(Play(0, c) for c in ("9R", "3R", "3G", "3R 3G"))
    assert hp.legal_actions(game, 1) == ()
    game = played(game, "3R | 3B")
    assert [text(play.table_cards) for play in game.tricks[0].plays] == ["3K", "3K"]
    assert text(game.table) == TABLE
    assert hp.legal_actions(game, 0) == (Play(0, "9R"), Play(0, "3G"))


@pytest.mark.rule("T4")
def test_any_table_card_joins_by_itself():
    for card in hp.DECK[0], hp.DECK[1]:
        game = ready(dealt([card, "5K", "6B", "8G", "13Y"], ["1G 2G 9R", "3B 10R 12R"]))
        assert played(game, "1G").trick[0].table_cards == (card,)


@pytest.mark.rule("T4")
def test_a_declaring_player_may_choose_a_weaker_combination():
    game = ready(dealt(TABLE, ["3R 2G 9R", "3B 10R 13R"], declare_table_cards=True))
    assert hp.legal_actions(game, 0)[1::2] == (Play(0, "3R"), Play(0, "3R", "3K"))
    game = after(game, Play(0, "3R"), Play(1, "3B", "3K"))
    assert game.tricks_won == (0, 1)
    assert game.actions[-2:] == (Play(0, "3R"), Play(1, "3B", "3K"))


@pytest.mark.rule("T6")
@pytest.mark.parametrize(("last_wins_ties", "won"), [(False, (1, 0)), (True, (0, 1))])
def test_ties_in_a_match(last_wins_ties, won):
    game = ready(dealt(TABLE, ["2R 2G 9R", "9B 10R 13R"], last_wins_ties=last_wins_ties))
    assert played(game, "9R | 9B").tricks_won == won


@pytest.mark.rule("T8")
def test_a_player_left_alone_plays_on_and_the_round_is_scored():
    game = ready(dealt(TABLE, ["2R 2G 2B", "4R 10R 13R"]), [1, 0])
    game = played(game, "2R 2G 2B | 4R | 10R | 13R")
    (past,) = game.history
    assert (past.round, past.dealer, str(past.turned_up), text(past.table)) == (1, 1, "1K", TABLE)
    assert (past.predictions, past.bets, past.tricks_won) == ((1, 0), (1, 0), (1, 2))
    assert (past.brawler, past.placements) == (None, (None, None))
    assert past.scores == hp.score_round([1, 0], [1, 0], [1, 2])
    assert game.pad == hp.ScorePad(2).with_round([1, 0], [1, 0], [1, 2])


@pytest.mark.rule("T9")
def test_three_tricks_in_a_row_end_the_round_at_once():
    game = ready(dealt("1K 3K 6B 8G", ["9R 10G 13R 2B", "2R 4R 5G 7B"]))
    game = played(game, "9R | 2R | 10G | 4R | 13R")
    assert game.round == 1
    game = played(game, "5G")
    assert (game.round, game.history[0].brawler, game.pad.totals) == (2, 0, (70, 0))


@pytest.mark.rule("T9")
def test_a_brawl_counts_for_a_player_left_alone_and_on_the_last_trick():
    game = ready(dealt("1K 3K 6B 8G", ["2R 2G 2B 2K", "4R 10R 13R 5Y"]))
    assert played(game, "2R 2G 2B 2K | 4R | 10R | 13R | 5Y").history[0].brawler == 1


def test_a_manual_game_waits_between_rounds():
    game = played(ready(dealt(TABLE, HANDS, brawl_tricks=1)), "9R | 4R | 5R")
    assert (game.phase, game.round, game.turn, game.to_act) == (Phase.DEALING, 2, 5, ())
    assert (game.turned_up, game.table, game.tricks, game.trick) == (None, (), (), ())
    assert (game.hands, game.hand_sizes, game.seed) == (((),) * 3, (0,) * 3, None)
    assert game.predictions == game.bets == game.sealed == game.placements == (None,) * 3
    assert game.deals == (hp.Deal(TABLE, HANDS),)
    assert hp.apply_deal(game, hp.Deal(TABLE, HANDS)).turn == 5


def test_the_end_shows_the_last_round():
    game = ready(dealt(TABLE, HANDS, brawl_tricks=1, rounds=1), [1, 2, 3])
    game = played(game, "9R | 4R | 5R")
    assert (game.phase, game.round, game.turn, game.to_act) == (Phase.OVER, 1, 5, ())
    assert game.result == hp.Result((0,), (50, 0, 0), hp.Ending.POINTS)
    assert (text(game.table), game.predictions, game.bets) == (TABLE, (1, 2, 3), (1, 2, 0))
    assert (game.tricks, game.trick, game.hand_sizes) == (game.history[0].tricks, (), (2, 2, 2))
    assert (game.deals, len(game.actions)) == ((hp.Deal(TABLE, HANDS),), 9)
    assert hp.legal_actions(game, 0) == ()


@pytest.mark.parametrize(
    "options", [{}, {"stickers": hp.HOUSE_STICKERS, "declare_table_cards": True}]
)
def test_deals_actions_and_seed_rebuild_a_game(options):
    for game in list(states_of_random_game(3, 8, rounds=3, brawl_tricks=2, **options))[::3]:
        again = hp.new_manual_game(3, first_dealer=game.first_dealer, rules=game.rules)
        for action in (*game.actions, *filter(None, game.sealed)):
            if again.phase is Phase.DEALING:
                again = hp.apply_deal(again, game.deals[again.round - 1])
            again = hp.apply(again, action, turn=again.turn)
        assert again != game
        assert again.with_seed(8) == game
        assert hp.legal_actions(again.with_seed(8), 0) == hp.legal_actions(game, 0)


def test_games_differ_by_the_cards_that_a_brawl_left():
    first, second = (
        played(ready(dealt(TABLE, [f"9R 2R {card}", "4R 5R 7R"], brawl_tricks=1)), "9R | 4R")
        for card in ("10G", "10B")
    )
    assert first != second


@pytest.mark.rule("T1")
@pytest.mark.parametrize(("dealer_leads", "leaders"), [(False, [0, 1, 2]), (True, [2, 0, 1])])
def test_the_dealer_may_lead_and_the_deals_stay_the_same(dealer_leads, leaders):
    game = hp.new_game(
        3, seed=7, first_dealer=2, rules=hp.Rules(rounds=3, dealer_leads=dealer_leads)
    )
    while game.result is None:
        game = hp.apply(game, hp.legal_actions(game, game.to_act[0])[0])
    assert [past.plays[0].seat for past in game.history] == leaders
    assert game.deals == tuple(hp.deal_round(3, seed=7, round=n, first_dealer=2) for n in (1, 2, 3))
