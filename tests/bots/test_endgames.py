"""No sure mistakes: what can be worked out from a view is played, and hinted, exactly."""

from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import halfpint as hp
from halfpint import analysis, bots, records, testing
from halfpint.bots._chances import Appraisal
from halfpint.bots._endgame import Endgame
from tests.bots.endgames import endgames, hidden_sizes, worked_out

THINKERS = [bots.HeuristicBot(), bots.SearchBot()]


def case(name):
    game = records.load(Path(__file__).parent / "cases" / f"bot-sure-{name}.json", hp.Game)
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
    view = case(name)
    moves = [bot.choose(view, Random(1)) for bot in THINKERS] + [analysis.hints(view)[0].action]
    assert set(moves) <= {hp.Play(view.seat, cards) for cards in right}


def test_a_near_sure_win_is_counted():
    view = case("win")
    check_against_every_case(view)
    # Against five of the 55 unseen cards, the pair only shares the win.
    assert analysis.hints(view)[-1].value == pytest.approx((50 + 5 / 2) / 55)


def test_a_sure_loss_is_exact_and_playing_on_is_not():
    goes_on, loses = analysis.hints(case("loss"))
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


@settings(max_examples=30)
@given(game=testing.games(phase=hp.Phase.PLAYING), rng=st.randoms(use_true_random=True))
def test_whatever_is_played_ends_within_the_bounds(game, rng):
    """Hands of any size and stickers too: the stand-ins for hidden plays leave nothing out."""
    claims, round = [], game.round
    while game.phase is hp.Phase.PLAYING:
        view = hp.view_for(game, game.to_act[0])
        position, endgame = rng.randrange(len(view.legal_actions)), Endgame(view, 4)
        if len(view.hand) <= 3 and endgame.within_reach(endgame.start):
            appraisal = Appraisal(view.pad, view.seat)
            last = len(view.legal_actions[position].cards) == len(view.hand)
            claims.append((endgame.endings(), endgame.bounds(appraisal)[position], appraisal, last))
        game = hp.apply(game, view.legal_actions[position])
    line = game.pad.rounds[round - 1]
    outcome = line.predictions, line.bets, line.tricks_won, line.brawler, line.sticker_points
    for endings, bounds, appraisal, last in claims:
        [ending] = [each for each in endings if each == outcome]
        assert appraisal[ending] <= bounds.best
        # Random play may throw away what was sure, unless it has no more choices.
        assert bounds.worst <= appraisal[ending] or not last
