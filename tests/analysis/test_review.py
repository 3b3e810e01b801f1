"""A seat's choices beside the best ones."""

import attrs
import pytest

import halfpint as hp
from halfpint import analysis, bots, simulation
from tests.bots.obvious_moves import TABLE, opened, two_players

RULES = hp.Rules(rounds=2, table_sizes=[5] * 65, stickers=hp.HOUSE_STICKERS[:2])
GAME = simulation.play_game([bots.RandomBot()] * 3, seed=3, rules=RULES)


def played(game, plays):
    for cards in plays.split(","):
        game = hp.apply(game, hp.Play(game.to_act[0], cards))
    return game


@pytest.mark.parametrize("seat", [0, 2])
def test_each_real_choice_is_listed_with_its_move(seat):
    game, expected, calls = hp.new_game(3, seed=3, rules=RULES), [], []
    for action in GAME.actions:
        if action.seat == seat and len(hp.legal_actions(game, seat)) > 1:
            expected.append((game.turn, action))
        game = hp.apply(game, action)
    review = analysis.review(GAME, seat, samples=4, progress=lambda *call: calls.append(call))
    assert [(each.view.turn, each.played.action) for each in review.choices] == expected
    assert calls == [(done, len(expected)) for done in range(len(expected) + 1)]
    for choice in review.choices:
        assert choice.view.seat == review.seat == seat
        assert choice.best.action in choice.view.legal_actions
        assert 0 <= choice.cost <= 1


def test_a_round_is_judged_as_in_the_whole():
    first, second = (analysis.review(GAME, 1, round=each, samples=4).choices for each in (1, 2))
    assert first + second == analysis.review(GAME, 1, samples=4).choices
    assert {choice.round for choice in second} == {2}


def test_cards_that_the_seat_never_saw_change_nothing():
    deals = [hp.Deal(TABLE, ["1R 8G 13R", other]) for other in ("4Y 3B 5B", "4Y 12B 12G")]
    one, other = (
        analysis.review(played(opened(two_players(), deal, [1, 1]), "4Y,13R"), 0, samples=8)
        for deal in deals
    )
    assert one == other
    assert len(one.choices) == 2


def test_throwing_away_a_sure_win_costs_everything():
    deal = hp.Deal(TABLE, ["5R 5G 5B", "4Y 4B 4G"])
    game = opened(two_players(rounds=1, brawl_tricks=1), deal, [1, 1])
    right, wrong = (
        analysis.review(played(game, f"4Y 4B 4G,{cards}"), 0, samples=8)
        for cards in ("5R 5G 5B", "5R")
    )
    assert (right.choices[-1].cost, right.choices[-1].mattered) == (0, False)
    assert right.choices[-1].best == right.choices[-1].played
    [worst] = wrong.mattered(1)
    assert (worst.best.action, worst.cost, worst.error) == (hp.Play(0, "5R 5G 5B"), 1, 0)
    assert worst.points_cost == 40


def test_those_that_mattered_are_the_costliest_in_playing_order():
    choices = analysis.review(GAME, 0, samples=2).choices[:4]
    costs = [0.2, 0.9, 0.1, 0.3]
    review = analysis.Review(
        0,
        tuple(
            attrs.evolve(choice, cost=cost, mattered=cost != 0.9)
            for choice, cost in zip(choices, costs, strict=True)
        ),
    )
    assert [choice.cost for choice in review.mattered()] == [0.2, 0.1, 0.3]
    assert [choice.cost for choice in review.mattered(2)] == [0.2, 0.3]


def test_a_game_without_a_move_has_no_choices():
    assert analysis.review(hp.new_manual_game(2), 0) == analysis.Review(0, ())


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ({"game": hp.view_for(GAME, 0)}, "invalid_argument"),
        ({"seat": 3}, "invalid_seat"),
        ({"round": 3}, "invalid_argument"),
        ({"samples": 1}, "invalid_argument"),
        ({"seed": -1}, "invalid_seed"),
        ({"progress": True}, "invalid_argument"),
    ],
)
def test_bad_arguments_are_refused(arguments, code):
    with pytest.raises(hp.HalfPintError) as caught:
        analysis.review(**{"game": GAME, "seat": 0, **arguments})
    assert caught.value.code == code


def test_a_negative_limit_is_refused():
    with pytest.raises(hp.InvalidArgumentError, match="limit"):
        analysis.Review(0, ()).mattered(-1)
