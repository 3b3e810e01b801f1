"""What the endgame searches call sure is sure, however soon their budget runs out."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import halfpint as hp
from halfpint import testing
from halfpint._kernel import Outcome
from halfpint._search.counting import count_cases
from halfpint._search.endgame import Bounds, Endgame
from halfpint._search.payoffs import Payoffs
from tests.bots.obvious_moves import TABLE, two_players, view_after


@settings(max_examples=30)
@given(game=testing.games(phase=hp.Phase.PLAYING), rng=st.randoms(use_true_random=True))
def test_whatever_is_played_ends_within_the_bounds(game, rng):
    """Hands of any size and stickers too: the stand-ins for hidden plays leave nothing out."""
    claims, round = [], game.round
    while game.phase is hp.Phase.PLAYING:
        view = hp.view_for(game, game.to_act[0])
        position, endgame = rng.randrange(len(view.legal_actions)), Endgame(view)
        if len(view.hand) <= 3 and endgame.is_small(endgame.start):
            payoffs = Payoffs(view, view.seat)
            last = len(view.legal_actions[position].cards) == len(view.hand)
            claims.append((endgame.outcomes(), endgame.bounds(payoffs)[position], payoffs, last))
        game = hp.apply(game, view.legal_actions[position])
    line = game.pad.rounds[round - 1]
    ending = Outcome(*[getattr(line, name) for name in Outcome._fields])
    for outcomes, bounds, payoffs, last in claims:
        assert ending in outcomes or not outcomes
        assert payoffs[ending] <= bounds.best
        # Random play may throw away what was sure, unless it has no more choices.
        assert bounds.worst <= payoffs[ending] or not last


@pytest.mark.parametrize(
    ("search", "unknown"),
    [
        (lambda endgame, payoffs: endgame.bounds(payoffs)[:1], [Bounds()]),
        (lambda endgame, payoffs: endgame.outcomes(), set()),
        (count_cases, None),
    ],
)
def test_a_search_that_is_cut_short_claims_nothing(search, unknown):
    view = view_after(two_players(rounds=1), TABLE, ["1R 5G 8B", "4Y 4B 7G"], [1, 1], "4Y 4B")
    *cut, whole = [
        search(Endgame(view, steps=steps), Payoffs(view, 0)) for steps in range(0, 1000, 25)
    ]
    assert cut[0] == unknown != whole
    assert all(each in (unknown, whole) for each in cut)
