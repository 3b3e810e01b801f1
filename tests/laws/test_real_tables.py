"""Rounds without cards and views from a table, in any game."""

import attrs
from hypothesis import given
from hypothesis import strategies as st

import halfpint as hp
from halfpint import testing
from tests.helpers.games import told_at_the_table

#: All that a view holds, but for what needs the cards of earlier rounds.
KNOWN_AT_A_TABLE = [
    name
    for name in dir(hp.View)
    if name[0] != "_" and name not in ("turn", "history", "dealt_hands")
]


@given(testing.games(manual=False), st.data())
def test_a_view_from_the_table_is_the_true_one_in_this_round_and_the_standings(game, data):
    view = hp.view_for(game, data.draw(st.none() | st.integers(0, game.players - 1)))
    earlier = game.round - 1
    before = attrs.evolve(
        game.pad, first_dealer=game.first_dealer, rounds=game.pad.rounds[:earlier]
    )
    if game.rules.stickers:
        before = hp.game_from_pad(before, placements=game.placements_by_round[:earlier])
    told = told_at_the_table(
        view, before, hand=data.draw(st.sampled_from([view.hand, view.dealt_hand]))
    )
    for name in KNOWN_AT_A_TABLE:
        assert getattr(told, name) == getattr(view, name), name


@given(testing.games(without_cards=True), st.data())
def test_a_game_with_rounds_without_cards_can_be_replayed_sampled_and_told(game, data):
    seat = data.draw(st.none() | st.integers(0, game.players - 1))
    view, events = hp.view_for(game, seat), hp.events_for(game, seat)
    *_, last = hp.replay(game)
    assert last == game
    sample = hp.sample_game(view, seed=1)
    *_, last = hp.replay(sample)
    assert (hp.view_for(sample, seat), hp.events_for(last, seat)) == (view, events)
    scored = [event.totals for event in events if isinstance(event, hp.RoundScored)]
    assert scored == [line.totals for line in game.pad.rounds]
    since = data.draw(st.integers(0, len(events)))
    assert hp.events_for(game, seat, since=since) == events[since:]


@given(testing.table_views())
def test_a_view_from_the_table_can_be_sampled_and_played_on(view):
    game = hp.sample_game(view, seed=1)
    assert hp.view_for(game, view.seat) == view
    assert {finished.round for finished in view.history} <= {view.round}
    for action in view.legal_actions[:1]:
        assert hp.apply(game, action) != game
