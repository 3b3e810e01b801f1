"""The compiled features and network are held to the pure ones."""

import random
import runpy
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import halfpint as hp
from halfpint import bots, encoding, simulation
from halfpint._search import network
from halfpint._search.features import seats
from halfpint._search.network.outputs import move_features
from tests.batch.test_same_game import OPTIONS, steered

pytestmark = pytest.mark.integration
RNG = np.random.default_rng(1)


def assert_same_features(work, view):
    position = network.position_of(view)
    expected = [seats.seat_features(position, seat) for seat in range(view.players)]
    assert np.allclose(work["seat_rows"][: view.players], expected, atol=0.01)
    assert np.allclose(work["position_row"], seats.position_features(position), atol=0.01)
    column, rows = move_features(position)
    expected = np.zeros_like(work["move_rows"][: len(rows)])
    expected[:, column : column + len(rows[0])] = rows
    assert np.allclose(work["move_rows"][: work["moves"]], expected, atol=0.01)
    ids = [encoding.encode_action(view, action) for action in view.legal_actions]
    assert work["ids"][: work["moves"]].tolist() == ids
    assert np.allclose(work["logits"][: work["moves"]], network.policy(position), 0.01, 0.3)


@settings(max_examples=min(settings().max_examples // 4, 80))
@given(
    st.integers(2, 7),
    st.just(hp.Rules(rounds=3)) | st.builds(hp.Rules, **OPTIONS),
    st.integers(0, 10**6),
)
def test_features_and_logits_are_those_of_the_view(make, players, rules, seed):
    batch, rng = make(players, [seed], rules=rules), random.Random(seed)
    game = batch.game(0)
    while game.to_act:
        view = hp.view_for(game, game.to_act[0])
        assert batch.action_masks()[0, batch.bot_actions(RNG)[0]]
        if len(view.legal_actions) > 1:
            assert_same_features(batch._workspace[0], view)
        action = steered(view, rng)
        batch.step([encoding.encode_action(view, action)])
        game = hp.apply(game, action)
    assert batch.bot_actions(RNG).tolist() == [0]


@pytest.mark.parametrize("players", [2, 4, 7])
def test_nearly_all_moves_are_the_heuristic_bots(make, players):
    batch, same = make(players, range(16 // players)), []
    games = [batch.game(index) for index in range(len(batch))]
    while (batch.to_act >= 0).any():
        ids = batch.bot_actions(RNG)
        for index, game in enumerate(games):
            if game.to_act:
                view = hp.view_for(game, game.to_act[0])
                action = encoding.decode_action(view, int(ids[index]))
                same.append(action == bots.HeuristicBot().choose(view, random.Random(1)))
                games[index] = hp.apply(game, action)
        batch.step(ids)
    assert np.mean(same) >= 0.95


def test_a_reset_forgets_what_the_network_knew_of_the_old_deal(make):
    batch = make(4, range(50))
    batch.bot_actions(RNG)
    batch.reset(range(50), range(50, 100))
    assert np.array_equal(batch.bot_actions(RNG), make(4, range(50, 100)).bot_actions(RNG))


def test_a_loaded_game_has_the_features_of_one_that_was_played(make):
    played = make(3, [5])
    while played.to_act[0] >= 0:
        loaded = make.from_games([played.game(0)])
        assert loaded.bot_actions(RNG) == played.bot_actions(RNG)
        if played.action_masks().sum() > 1:
            for rows in "position_row", "seat_rows":
                assert np.array_equal(loaded._workspace[rows], played._workspace[rows])
        played.step(played.bot_actions(RNG))


def test_the_manuals_rollout_bot_plays_a_game():
    bot = runpy.run_path(Path(__file__).parents[2] / "docs/examples/rollout_bot.py")["RolloutBot"]()
    assert (
        simulation.simulate(
            [bot, bots.RandomBot()], games=1, seed=1, rules=hp.Rules(rounds=2)
        ).games
        == 1
    )
