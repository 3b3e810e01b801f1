"""V4: replaying a game, and taking a move back."""

import pytest

import halfpint as hp
from halfpint import Bet, Predict
from tests.helpers.games import (
    after,
    dealt,
    played,
    predicted,
    ready,
    states_of_random_game,
    varied_games,
)

TABLE = "1K 3K 7B 8G 12Y"
HANDS = ["2R 5G 9R", "4R 10R 13R"]
WHOLE_ROUND = "9R | 4R | 2R | 10R | 13R | 5G"


def reason(go_back, game, seat):
    with pytest.raises(hp.CannotTakeBackError) as raised:
        go_back(game, seat)
    assert raised.value.seat == seat
    return raised.value.reason


def test_a_replay_has_every_state_but_those_of_moves_out_of_seat_order():
    for games in varied_games():
        again = list(hp.replay(games[-1]))
        assert len(again) == len(games)
        for replayed, game in zip(again, games, strict=True):
            assert replayed == game or (any(game.sealed) and replayed.turn == game.turn)


def test_a_replay_ends_in_the_game_whatever_its_phase():
    for games in varied_games():
        for made, game in list(enumerate(games))[::7]:
            again = list(hp.replay(game))
            assert (len(again), again[0], again[-1]) == (made + 1, games[0], game)


def test_a_sampled_game_is_dealt_by_hand_until_its_seed_takes_over():
    *_, game = (each for each in states_of_random_game(2, 5, rounds=3) if each.round == 2)
    game = hp.sample_game(hp.view_for(game, 0), seed=1)
    while game.round < 3:
        game = hp.apply(game, hp.legal_actions(game, game.to_act[0])[0])
    again = list(hp.replay(game))
    assert again[-1] == game
    assert [each.round for each in again if each.phase is hp.Phase.DEALING] == [1, 2]
    assert {each.seed for each in again if each.round == 1} == {None}
    assert again[-2].seed == game.seed


def test_a_seed_deals_by_the_games_own_table_sizes():
    game = hp.new_game(2, seed=3, first_dealer=1, rules=hp.Rules(table_sizes=[5] * 65))
    assert list(hp.replay(game)) == [game]


@pytest.mark.rule("V4")
def test_a_sealed_move_goes_and_the_others_stay():
    start = hp.new_game(4, seed=1)
    game = after(start, Predict(3, 1), Predict(1, 2), Predict(0, 0))
    assert hp.take_back(game, 1) == after(start, Predict(3, 1), Predict(0, 0))
    assert hp.take_back(game, 1).to_act == (1, 2)
    assert hp.take_back(game, 3) == after(start, Predict(1, 2), Predict(0, 0))
    assert reason(hp.take_back, game, 2) == "no_move"


@pytest.mark.rule("V4")
def test_sealed_moves_that_were_shown_stay():
    betting = predicted(dealt(TABLE, HANDS))
    for game in betting, after(betting, Bet(0, 1), Bet(1, 0)):
        assert [reason(hp.take_back, game, seat) for seat in (0, 1)] == ["uncovered"] * 2
    assert reason(hp.take_back, after(betting, Bet(0, 1)), 1) == "uncovered"


@pytest.mark.rule("V4")
def test_only_the_latest_play_goes():
    start = ready(dealt(TABLE, HANDS))
    led, answered = played(start, "9R"), played(start, "9R | 4R")
    assert (hp.take_back(led, 0), hp.take_back(answered, 1)) == (start, led)
    assert reason(hp.take_back, led, 1) == reason(hp.take_back, answered, 0) == "played_since"


@pytest.mark.rule("V4")
def test_a_rounds_last_play_goes_only_while_no_new_hand_is_dealt():
    for rounds in 1, 2:
        before = played(ready(dealt(TABLE, HANDS, rounds=rounds)), WHOLE_ROUND.removesuffix("| 5G"))
        assert hp.take_back(played(before, "5G"), 0) == before
    assert reason(hp.take_back, played(before.with_seed(1), "5G"), 0) == "uncovered"
    dealt_again = hp.apply_deal(played(before, "5G"), hp.Deal(TABLE, HANDS))
    assert reason(hp.take_back, dealt_again, 0) == "uncovered"


@pytest.mark.rule("V4", "H3")
def test_a_play_that_uncovered_a_stickers_card_stays():
    start = dealt(TABLE, HANDS, stickers=hp.HOUSE_STICKERS, brawl_tricks=1)
    game = ready(start, stickers={0: ("blackout", "2R")})
    assert hp.take_back(played(game, "9R"), 0) == game
    assert reason(hp.take_back, played(game, "2R"), 0) == "uncovered"
    assert reason(hp.take_back, played(game, "9R | 4R"), 1) == "uncovered"
    assert hp.take_back(played(game, "2R | 4R"), 1) == played(game, "2R")


def test_rewinding_goes_to_the_last_real_choice_of_the_round():
    start = dealt(TABLE, HANDS, rounds=1)
    playing = ready(start)
    assert reason(hp.rewind, start, 0) == "no_choice"
    assert hp.rewind(playing, 0) == start  # With two players the bet is forced.
    assert hp.rewind(playing, 1) == after(start, Predict(0, 0))
    assert hp.rewind(played(playing, "9R | 4R"), 0) == playing
    assert hp.rewind(played(playing, WHOLE_ROUND), 0) == played(playing, "9R | 4R")
    next_round = played(ready(dealt(TABLE, HANDS)), WHOLE_ROUND).with_seed(1)
    assert reason(hp.rewind, next_round, 0) == "no_choice"
