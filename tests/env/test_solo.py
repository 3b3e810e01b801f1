import copy
import pickle
import random

import pytest

import halfpint as hp
from halfpint import bots, encoding, simulation
from halfpint._bot_moves import generators_for

pytestmark = pytest.mark.integration
THREE = [bots.RandomBot()] * 3
SHORT = hp.Rules(rounds=2)
FULL = hp.Rules(rounds=2, stickers=hp.HOUSE_STICKERS, declare_table_cards=True)


@pytest.fixture
def make():
    from halfpint.env import SoloEnv

    def make(opponents=THREE, *, seed=7, rules=SHORT, **options):
        solo = SoloEnv(opponents, rules=rules, **options)
        solo.reset(seed=seed)
        return solo

    return make


def play(solo):
    """Step at random to the end; give the sum of the rewards."""
    rng, earned, ended = random.Random(1), 0, False
    while not ended:
        seen, reward, ended, truncated, info = solo.step(
            rng.choice(solo.action_masks().nonzero()[0])
        )
        view = hp.view_for(solo.game, solo.view.seat)
        assert seen.tolist() == pytest.approx(encoding.observation(view))
        assert (
            tuple(info["action_mask"]) == tuple(solo.action_masks()) == encoding.action_mask(view)
        )
        assert (ended, truncated) == (solo.game.result is not None, False)
        earned += reward
    return earned


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("count", [1, 3, 6])
@pytest.mark.parametrize("options", [{}, {"rules": FULL, "reward": "points"}])
def test_gymnasiums_own_check(count, options):
    import gymnasium
    from gymnasium.utils.env_checker import check_env

    opponents = [bots.RandomBot()] * count
    check_env(
        gymnasium.make("halfpint.env:halfpint/Solo-v1", opponents=opponents, **options).unwrapped
    )


def test_gymnasium_makes_it_without_arguments():
    import gymnasium

    solo = gymnasium.make("halfpint.env:halfpint/Solo-v1")
    solo.reset(seed=7)
    solo.step(256)
    view, generators = solo.unwrapped.view, generators_for(7, 4)
    dealt = hp.new_game(4, seed=7, first_dealer=view.first_dealer)
    for seat in {0, 1, 2, 3} - {view.seat}:
        move = bots.HeuristicBot().choose(hp.view_for(dealt, seat), generators[seat])
        assert view.predictions[seat] == move.tricks


@pytest.mark.filterwarnings("ignore:.*render_mode")
def test_asking_gymnasium_for_pixels_is_a_type_error_as_stable_baselines_expects():
    import gymnasium

    with pytest.raises(TypeError, match="renders text"):
        gymnasium.make("halfpint.env:halfpint/Solo-v1", render_mode="rgb_array")


def test_rewards(make):
    for seed in range(4):
        solo = make(seed=seed, rules=FULL, reward="points")
        assert play(solo) == solo.game.result.totals[solo.view.seat]
    wins = [(play(solo := make(seed=seed)), solo.view) for seed in range(12)]
    assert all(
        won == (view.seat in view.result.winners) / len(view.result.winners) for won, view in wins
    )
    assert {0, 1} <= {won for won, _ in wins}


def test_the_seed_draws_seat_and_dealer_and_fixes_all_later_episodes(make):
    def episodes(solo):
        return [(play(solo), solo.game, solo.view.seat, solo.reset()[0].tolist()) for _ in range(2)]

    assert episodes(make()) == episodes(make()) != episodes(make(seed=None))
    assert make(seed=2**256 - 1).game.seed == 2**256 - 1
    solo, drawn = make(), set()
    for seed in range(80):
        solo.reset(seed=seed)
        drawn.add((solo.view.seat, solo.game.first_dealer))
    assert len(drawn) == 16


def test_opponents_sit_clockwise_from_the_learners_left(make):
    class Predicting:
        def __init__(self, tricks):
            self.tricks = tricks

        def choose(self, view, rng):
            return view.legal_actions[self.tricks]

    for seed in range(5):
        solo = make(map(Predicting, (1, 2, 3)), seed=seed)
        solo.step(256)
        seat, predictions = solo.view.seat, solo.game.predictions
        assert predictions[seat:] + predictions[:seat] == (0, 1, 2, 3)


def test_an_illegal_id_forfeits_and_says_why(make):
    solo = make()
    before = solo.game
    _, reward, ended, _, info = solo.step(1)
    assert (reward, ended, solo.game, solo.action_masks().any()) == (0, True, before, False)
    assert "1 is not legal now; choose one of: 256" in info["illegal_action"]
    with pytest.raises(hp.GameOverError):
        solo.step(256)
    solo.reset(seed=7)
    assert play(solo) == play(make())


@pytest.mark.parametrize("action", [269, -1, None, 256.0, "256", [256]])
def test_what_is_no_id_is_refused_and_changes_nothing(make, action):
    solo, twin = make(), make()
    with pytest.raises(hp.InvalidArgumentError):
        solo.step(action)
    assert (play(solo), solo.game) == (play(twin), twin.game)


def test_bad_arguments_are_refused(make):
    class Cheat:
        def choose(self, view, rng):
            return hp.Bet(view.seat, 0)

    for arguments, error in [
        ({"opponents": []}, hp.InvalidPlayersError),
        ({"opponents": [bots.RandomBot()] * 7}, hp.InvalidArgumentError),
        ({"opponents": [bots.RandomBot]}, hp.InvalidArgumentError),
        ({"opponents": bots.RandomBot()}, hp.InvalidArgumentError),
        ({"reward": "score"}, encoding.EncodingError),
        ({"seed": -1}, hp.InvalidSeedError),
    ]:
        with pytest.raises(error):
            make(**arguments)
    with pytest.raises(simulation.BotError):
        make([Cheat()]).step(256)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda solo: pickle.loads(pickle.dumps(solo))])
def test_a_copy_plays_on_alike(make, clone):
    solo = make()
    solo.step(256)
    twin = clone(solo)
    assert (play(twin), twin.game) == (play(solo), solo.game)


def test_the_human_mode_prints_the_ansi_account_once(make, capsys):
    play(make(render_mode="human"))
    play(solo := make(render_mode="ansi"))
    assert capsys.readouterr().out == solo.render() + "\n"
