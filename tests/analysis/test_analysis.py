"""Hints and the chances of each number of tricks."""

from statistics import fmean, stdev

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import halfpint as hp
from halfpint import analysis, bots, simulation, testing
from tests.bots.obvious_moves import OBVIOUS, TABLE, two_players, view_after

VIEW = hp.view_for(hp.new_game(3, seed=2), 0)
both = pytest.mark.parametrize("function", [analysis.hints, analysis.trick_chances])


@given(game=testing.games())
def test_each_legal_action_gets_a_hint_and_the_best_comes_first(game):
    assume(game.to_act)
    view = hp.view_for(game, game.to_act[-1])
    hints = analysis.hints(view, samples=2)
    assert sorted((hint.action for hint in hints), key=view.legal_actions.index) == list(
        view.legal_actions
    )
    values = [hint.value for hint in hints]
    assert values == sorted(values, reverse=True)
    assert all(0 <= hint.value <= 1 and 0 <= hint.error <= 0.5 for hint in hints)


@pytest.mark.parametrize("name", OBVIOUS)
def test_the_best_hint_is_the_obvious_play(name):
    view, right = OBVIOUS[name]
    assert analysis.hints(view)[0].action in [hp.Play(view.seat, cards) for cards in right]


def test_a_sure_win_and_a_sure_loss_have_no_error():
    # Whoever takes this trick wins the game.
    view = view_after(
        two_players(rounds=1, brawl_tricks=1), TABLE, ["5R 5G 5B", "4Y 4B 4G"], [1, 1], "4Y 4B 4G"
    )
    best, *others = analysis.hints(view)
    assert best == analysis.Hint(hp.Play(0, "5R 5G 5B"), 1, 0)
    assert {(hint.value, hint.error) for hint in others} == {(0, 0)}


def test_the_error_is_the_spread_between_seeds():
    view, _ = OBVIOUS["takes the trick that it needs"]
    runs = [analysis.hints(view, seed=seed, samples=20) for seed in range(40)]
    hints = [hint for run in runs for hint in run if hint.action == view.legal_actions[-1]]
    spread = stdev(hint.value for hint in hints)
    assert fmean(hint.error for hint in hints) == pytest.approx(spread, rel=0.3)


@given(game=testing.games(), data=st.data())
def test_chances_are_distributions_over_what_can_still_happen(game, data):
    assume(game.phase is not hp.Phase.DEALING)
    view = hp.view_for(game, data.draw(st.sampled_from([None, *range(game.players)])))
    by_seat = analysis.trick_chances(view, samples=3)
    assert len(by_seat) == game.players
    for seat, chances in enumerate(by_seat):
        won = game.tricks_won[seat]
        most = won + game.hand_sizes[seat] + any(play.seat == seat for play in game.trick)
        assert len(chances) == 8
        assert sum(chances) == pytest.approx(1)
        assert sum(chances[won : most + 1]) == pytest.approx(1)


def test_the_chances_for_a_last_card_agree_with_counting_the_unseen_cards():
    # With nothing at stake, earlier moves say nothing about seat 0's last card.
    nothing = dict.fromkeys(["trick_points", "bet_points", "brawl_points", "run_points"], 0)
    game = two_players(gunfight_run=None, prediction_points=[0] * 7, **nothing)
    hands = ["1R 1G 4G", "3Y 3B 8R"]
    view = view_after(game, TABLE, hands, [0, 0], "3Y 3B,1R 1G")
    unseen = set(hp.DECK) - {*view.table, *hp.parse_cards("1R 1G 8R 3Y 3B")}
    mine = hp.best_combination("8R", TABLE)
    beaten = fmean(hp.best_combination(card, TABLE) <= mine for card in unseen)
    assert analysis.trick_chances(view, samples=1500)[1][2] == pytest.approx(beaten, abs=0.04)


def test_a_sealed_sticker_counts_for_its_owner():
    game = two_players(stickers=[hp.Sticker("up", 0, hp.SetValue(12))])
    game = hp.apply_deal(game, hp.Deal(TABLE, ["1R 3G 4B", "5R 5G 7B"]))
    game = hp.apply(hp.apply(game, hp.Predict(0, 1)), hp.Predict(1, 1))
    plain, stickered = (
        analysis.trick_chances(hp.view_for(hp.apply(game, move), 0))[0][0]
        for move in (hp.SkipSticker(0), hp.PlaceSticker(0, "up", "1R"))
    )
    assert stickered < plain / 2


def test_after_the_game_the_counts_are_sure():
    game = simulation.play_game([bots.RandomBot()] * 3, seed=1)
    by_seat = analysis.trick_chances(hp.view_for(game, None))
    assert tuple(chances.index(1) for chances in by_seat) == game.tricks_won


@both
def test_the_seed_decides_the_result(function):
    first = function(VIEW, seed=1, samples=10)
    assert function(VIEW, seed=1, samples=10) == first != function(VIEW, seed=2, samples=10)


@both
@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ({"view": hp.new_game(2, seed=1)}, "invalid_argument"),
        ({"samples": 0}, "invalid_argument"),
        ({"samples": 1_000_001}, "invalid_argument"),
        ({"samples": 2.0}, "invalid_argument"),
        ({"seed": -1}, "invalid_seed"),
        ({"seed": None}, "invalid_seed"),
    ],
)
def test_bad_arguments_are_refused(function, arguments, code):
    with pytest.raises(hp.HalfPintError) as caught:
        function(**{"view": VIEW, **arguments})
    assert caught.value.code == code


def test_there_is_nothing_to_analyse_before_the_deal():
    view = hp.view_for(hp.new_manual_game(2), 0)
    with pytest.raises(bots.NoLegalActionError):
        analysis.hints(view)
    with pytest.raises(hp.WrongPhaseError):
        analysis.trick_chances(view)


def test_one_sample_gives_no_error_and_is_refused():
    with pytest.raises(hp.InvalidArgumentError, match="from 2"):
        analysis.hints(VIEW, samples=1)
