"""The manual's OpenSpiel adapter."""

import importlib
import random
from pathlib import Path

import pytest

import halfpint as hp

pytestmark = pytest.mark.integration
EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


@pytest.fixture
def pyspiel(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLES)
    return importlib.import_module("open_spiel_game").pyspiel


def states(game, rng):
    state = game.new_initial_state()
    while not state.is_terminal():
        state = state.child(rng.choice(state.legal_actions()))
        if state.game is not None:
            yield state


@pytest.mark.parametrize(("players", "rounds"), [(2, 1), (4, 2), (7, 1)])
def test_open_spiels_own_check(pyspiel, players, rounds):
    game = pyspiel.load_game("halfpint", {"players": players, "rounds": rounds})
    pyspiel.random_sim_test(game, num_sims=3, serialize=True, verbose=False)


def test_an_information_state_is_what_the_seat_knows_and_nothing_else(pyspiel):
    game, rng, views = pyspiel.load_game("halfpint(players=3,rounds=2)"), random.Random(1), {}
    for state in states(game, rng):
        for seat in range(3):
            twin = state.resample_from_infostate(seat, rng.random)
            assert twin.information_state_string(seat) == state.information_state_string(seat)
            for child in (twin.child(action) for action in twin.legal_actions()):
                view = hp.view_for(child.game, seat)
                assert views.setdefault(child.information_state_string(seat), view) == view


def test_ismcts_plays_a_game(pyspiel):
    import numpy as np
    from open_spiel_game import ismcts_against_random

    assert ismcts_against_random(np.random.RandomState(1)) in (0, 0.5, 1)
