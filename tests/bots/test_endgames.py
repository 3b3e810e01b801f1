"""No sure mistakes: what can be worked out from a view is played, and hinted, exactly."""

from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import halfpint as hp
from halfpint import analysis, bots, records
from tests.bots.endgames import endgames, hidden_sizes, worked_out

THINKERS = [bots.HeuristicBot(), bots.HeuristicBot(skill=0), bots.SearchBot()]


def case(name):
    game = records.load(Path(__file__).parent / "cases" / f"{name}.json", hp.Game)
    return hp.view_for(game, game.to_act[0])


def check_against_every_case(view):
    chances, sure = worked_out(view)
    for bot in THINKERS:
        assert bot.choose(view, Random(1)) in (sure or view.legal_actions)
    assert chances[bots.SearchBot().choose(view, Random(1))] == max(chances.values())
    hints = analysis.hints(view)
    assert chances[hints[0].action] == max(chances.values())
    assert {hint.action: hint.value for hint in hints} == pytest.approx(chances)
    assert {(hint.exact, hint.error) for hint in hints} == {(True, 0)}


@pytest.mark.parametrize(
    ("name", "right"), [("win", ["12R", "12K"]), ("loss", ["1Y"]), ("hit", ["13Y 13G"])]
)
def test_the_saved_cases_are_played_right(name, right):
    view = case(f"bot-sure-{name}")
    moves = [bot.choose(view, Random(1)) for bot in THINKERS] + [analysis.hints(view)[0].action]
    assert set(moves) <= {hp.Play(view.seat, cards) for cards in right}


def test_a_near_sure_win_is_counted():
    view = case("bot-sure-win")
    check_against_every_case(view)
    # Against five of the 55 unseen cards, the pair only shares the win.
    assert analysis.hints(view)[-1].value == pytest.approx((50 + 5 / 2) / 55)


def test_a_sure_loss_is_exact_and_playing_on_is_not():
    goes_on, loses = analysis.hints(case("bot-sure-loss"))
    assert (loses.value, loses.exact) == (0, True)
    assert 0 < goes_on.value < 1
    assert not goes_on.exact


@settings(max_examples=settings().max_examples // 2)
@given(seed=st.integers(0, 2**64))
def test_an_endgame_with_one_hidden_card_is_played_as_counting_every_case_says(seed):
    for view in endgames(seed, most_hidden=1):
        check_against_every_case(view)


def test_so_is_one_with_two_hidden_cards():
    views = (view for seed in range(100) for view in endgames(seed, most_hidden=2))
    check_against_every_case(
        next(
            view
            for view in views
            if sum(hidden_sizes(view)) == 2
            and len(view.hand) == 2
            and 0 < analysis.hints(view)[0].value < 1
        )
    )


def test_an_endgame_with_too_many_cases_is_estimated_instead():
    view = case("slow-endgame")
    hints = analysis.hints(view)
    assert len(hints) == len(view.legal_actions)
    assert not any(hint.exact and 0 < hint.value < 1 for hint in hints)
    assert all(bot.choose(view, Random(1)) in view.legal_actions for bot in THINKERS)
    assert len(analysis.hit_chances(view)) == view.players
