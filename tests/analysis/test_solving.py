"""The points that a seat can make sure of with open hands."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import halfpint as hp
from halfpint import analysis, testing

PUZZLE = hp.RoundState.parse(
    "table 9G / hands 4B 9R 13R | 2R 2G 12K | 5Y 9B 11G / leader 0 / predictions 1 1 1 / bets 1 2 0"
)


def brute_force(state, seat):
    if state.to_play is None:
        return state.scores[seat].total
    choose = max if state.to_play == seat else min
    return choose(brute_force(state.play(action), seat) for action in state.legal_actions)


def check(state, seat):
    solutions = analysis.solve(state, seat)
    assert {each.action: each.points for each in solutions} == {
        action: brute_force(state.play(action), seat) for action in state.legal_actions
    }
    points = [each.points for each in solutions]
    assert points == sorted(points, reverse=True)
    for each in solutions:
        end = state
        for play in each.line:
            end = end.play(play)
            assert brute_force(end, seat) == each.points
        assert (each.line[0], end.to_play) == (each.action, None)


@pytest.mark.parametrize("seat", range(3))
def test_a_puzzle_agrees_with_brute_force(seat):
    check(PUZZLE, seat)


@settings(max_examples=25)
@given(game=testing.games(phase=hp.Phase.PLAYING), data=st.data())
def test_the_end_of_any_round_agrees_with_brute_force(game, data):
    state = hp.round_state(game)
    while sum(map(len, state.hands)) > 6 and state.legal_actions:
        state = state.play(data.draw(st.sampled_from(state.legal_actions)))
    check(state, data.draw(st.integers(0, game.players - 1)))


def test_a_penalty_can_make_the_sure_points_negative():
    tab = hp.Sticker("tab", 0, hp.TrickPoints(-50))
    options = {"rules": hp.Rules(stickers=[tab]), "stickers": [hp.Placement("2R", tab)]}
    state = hp.RoundState("9G", ["13R", "2R"], leader=0, predictions=[0, 0], **options)
    assert [each.points for each in analysis.solve(state, 0)] == [-40]


def test_a_spent_budget_is_a_coded_error():
    with pytest.raises(analysis.OutOfBudgetError) as caught:
        analysis.solve(PUZZLE, 0, budget=5)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, error.reason, error.budget) == ("out_of_budget", "positions", 5)


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ({"state": hp.new_game(2, seed=1)}, "invalid_argument"),
        ({"state": hp.RoundState("9G", ["1R", "2R"], leader=0)}, "invalid_round"),
        ({"seat": 3}, "invalid_seat"),
        ({"seat": None}, "invalid_seat"),
        ({"budget": 0}, "invalid_argument"),
        ({"budget": 1e6}, "invalid_argument"),
    ],
)
def test_bad_arguments_are_refused(arguments, code):
    with pytest.raises(hp.HalfPintError) as caught:
        analysis.solve(**{"state": PUZZLE, "seat": 0, **arguments})
    assert caught.value.code == code
