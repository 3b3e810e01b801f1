"""Hints, and the arguments that they share with the chances."""

from statistics import fmean, stdev

import pytest
from hypothesis import assume, given, settings

import halfpint as hp
from halfpint import analysis, bots, testing
from tests.bots.obvious_moves import OBVIOUS, TABLE, opened, two_players, view_after

VIEW = hp.view_for(hp.new_game(3, seed=2), 0)
sampling = pytest.mark.parametrize(
    "function", [analysis.hints, analysis.trick_chances, analysis.hit_chances]
)


@settings(max_examples=15)
@given(game=testing.games())
def test_each_legal_action_gets_a_hint_and_only_an_exact_one_is_sure(game):
    assume(game.to_act)
    view = hp.view_for(game, game.to_act[-1])
    hints = analysis.hints(view)
    assert sorted((hint.action for hint in hints), key=view.legal_actions.index) == list(
        view.legal_actions
    )
    assert all(hint.exact or 0 < hint.value < 1 for hint in hints)
    assert all(hint.exact or hint.value == round(hint.value, 3) for hint in hints)
    values = [hint.value for hint in hints]
    assert values == sorted(values, reverse=True)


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
    assert best == analysis.Hint(hp.Play(0, "5R 5G 5B"), 1, 0, 40, True)
    assert {(hint.value, hint.error) for hint in others} == {(0, 0)}


def test_the_error_is_about_the_spread_between_seeds():
    view = view_after(two_players(rounds=1), TABLE, ["1R 7G 13B", "4Y 5B 8G"], [1, 1], "8G")
    runs = [analysis.hints(view, seed=seed) for seed in range(10)]
    hints = [hint for run in runs for hint in run if hint.action == hp.Play(0, "13B")]
    assert 0.5 < fmean(hint.error for hint in hints) / stdev(hint.value for hint in hints) < 2


def test_a_seat_whose_sheet_is_empty_is_told_to_skip():
    game = two_players(stickers=hp.HOUSE_STICKERS[:1])
    placed = [hp.Placement("5R", hp.HOUSE_STICKERS[0]), None]
    game = hp.apply_round(game, [1, 1], None, [1, 2], placements=placed).with_seed(1)
    game = hp.apply(hp.apply(game, hp.Predict(0, 1)), hp.Predict(1, 1))
    assert [hint.action for hint in analysis.hints(hp.view_for(game, 0))] == [hp.SkipSticker(0)]


def test_far_behind_the_points_decide():
    game = two_players(rounds=5, gunfight_run=None, brawl_tricks=4)
    deal = hp.Deal(TABLE, ["1R 3G 4B", "5R 7G 8B"])
    for _ in range(4):
        game = opened(game, deal, [1, 3])
        while game.to_act:
            game = hp.apply(game, hp.legal_actions(game, game.to_act[0])[0])
    assert game.pad.totals == (0, 480)
    hints = analysis.hints(hp.view_for(hp.apply_deal(game, deal), 0))
    points = [hint.points for hint in hints]
    assert points == sorted(points, reverse=True)
    assert hints[0].action.tricks <= 1
    assert points[0] > points[-1] + 5
    assert all(0 < hint.value < 0.01 and not hint.exact for hint in hints)


def test_a_hint_can_be_made_as_in_the_first_release():
    assert not analysis.Hint(hp.Predict(0, 1), 0.5, 0.1).exact


@sampling
def test_a_seed_and_samples_are_accepted(function):
    assert function(VIEW, seed=1, samples=1_000_000) == function(VIEW)


@sampling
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
    with pytest.raises(hp.WrongPhaseError):
        analysis.hit_chances(view)


def test_one_sample_is_refused_as_ever():
    with pytest.raises(hp.InvalidArgumentError, match="from 2"):
        analysis.hints(VIEW, samples=1)
