"""A seat's choices beside the best ones."""

from pathlib import Path
from random import Random

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import halfpint as hp
from halfpint import analysis, bots, records, simulation, testing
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
    review = analysis.review(GAME, seat, progress=lambda *call: calls.append(call))
    assert [(each.view.turn, each.played.action) for each in review.choices] == expected
    assert calls == [(done, len(expected)) for done in range(len(expected) + 1)]
    for choice in review.choices:
        assert choice.view.seat == review.seat == seat
        assert choice.best.action in choice.view.legal_actions
        assert 0 <= choice.cost <= 1


def check_laws(choice):
    hints = analysis.hints(choice.view)
    assert choice.played in hints
    assert (choice.best.value, choice.best.points) == (hints[0].value, hints[0].points)
    assert choice.cost == pytest.approx(choice.best.value - choice.played.value)
    assert choice.cost >= 0
    if choice.played == hints[0]:
        assert (choice.best, choice.mattered) == (choice.played, False)


@settings(max_examples=settings().max_examples // 20 + 1)
@given(seed=st.integers(0, 2**64), players=st.integers(2, 7), stickers=st.booleans())
def test_the_review_gives_the_hints_figures_and_never_blames_the_top_hint(seed, players, stickers):
    rules = hp.Rules(rounds=2, stickers=hp.HOUSE_STICKERS if stickers else ())
    game, rng, hinted = hp.new_game(players, seed=seed, rules=rules), Random(seed), []
    while game.to_act:
        view = hp.view_for(game, rng.choice(game.to_act))
        if view.seat == 0 and len(view.legal_actions) > 1:
            hinted.append(analysis.hints(view)[0])
            game = hp.apply(game, hinted[-1].action)
        else:
            game = hp.apply(game, rng.choice(view.legal_actions))
    review = analysis.review(game, 0)
    assert [(each.played, each.best) for each in review.choices] == [(h, h) for h in hinted]
    assert review.mattered() == ()
    for choice in analysis.review(game, 1).choices:
        check_laws(choice)


@pytest.mark.parametrize(
    ("name", "round"), [("lower-chance", None), ("overstates", 10), ("stickers", 5)]
)
def test_the_saved_games_are_reviewed_by_the_laws(name, round):
    game = records.load(Path(__file__).parent / "cases" / f"review-{name}.json", hp.Game)
    choices = analysis.review(game, 0, round=round).choices
    assert choices
    for choice in choices:
        check_laws(choice)


@settings(max_examples=5)
@given(game=testing.games(rules=st.just(RULES), without_cards=True), data=st.data())
def test_a_view_is_enough(game, data):
    seat = data.draw(st.integers(0, game.players - 1))
    assert analysis.review(hp.view_for(game, seat)) == analysis.review(game, seat)


def test_rounds_without_cards_are_passed_over():
    pad = hp.ScorePad(2, first_dealer=1).with_round([1, 1], [1, 0], [1, 2])
    view = hp.view_from_table(
        pad, 0, table=TABLE, hand="1R 8G 13R", predictions=[1, 1], bets=[1, 0], plays=["4Y", "13R"]
    )
    review = analysis.review(view)
    assert [each.played.action for each in review.choices] == [hp.Predict(0, 1), hp.Play(0, "13R")]
    assert {each.round for each in review.choices} == {2}
    assert analysis.review(view, round=1).choices == ()


def test_a_round_is_judged_as_in_the_whole():
    first, second = (analysis.review(GAME, 1, round=each).choices for each in (1, 2))
    assert first + second == analysis.review(GAME, 1).choices
    assert {choice.round for choice in second} == {2}


def test_cards_that_the_seat_never_saw_change_nothing():
    deals = [hp.Deal(TABLE, ["1R 8G 13R", other]) for other in ("4Y 3B 5B", "4Y 12B 12G")]
    one, other = (
        analysis.review(played(opened(two_players(), deal, [1, 1]), "4Y,13R"), 0) for deal in deals
    )
    assert one == other
    assert len(one.choices) == 2


def test_throwing_away_a_sure_win_costs_everything():
    deal = hp.Deal(TABLE, ["5R 5G 5B", "4Y 4B 4G"])
    game = opened(two_players(rounds=1, brawl_tricks=1), deal, [1, 1])
    right, wrong = (
        analysis.review(played(game, f"4Y 4B 4G,{cards}"), 0) for cards in ("5R 5G 5B", "5R")
    )
    assert (right.choices[-1].cost, right.choices[-1].mattered) == (0, False)
    assert right.choices[-1].best == right.choices[-1].played
    [worst] = wrong.mattered(1)
    assert (worst.best.action, worst.cost, worst.error) == (hp.Play(0, "5R 5G 5B"), 1, 0)
    assert worst.points_cost == 40


def test_those_that_mattered_are_the_costliest_in_playing_order():
    choices = analysis.review(GAME, 0).choices[:4]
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
        ({"game": GAME.pad}, "invalid_argument"),
        ({"game": hp.view_for(GAME, 1)}, "invalid_argument"),
        ({"game": hp.view_for(GAME, None)}, "no_legal_action"),
        ({"seat": None}, "invalid_seat"),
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
