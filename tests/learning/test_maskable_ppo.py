"""``tox -e learning``: sb3-contrib takes ``SoloEnv`` as it is."""

import pytest
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.env_util import make_vec_env

import halfpint as hp
from halfpint import bots
from halfpint.env import SoloEnv

OPTIONS = {"opponents": [bots.RandomBot()] * 3, "rules": hp.Rules(rounds=2), "reward": "points"}


def test_stable_baselines_own_check():
    check_env(SoloEnv(**OPTIONS))


@pytest.mark.filterwarnings("ignore:.*render_mode")
def test_make_vec_env_takes_the_registered_name_alone():
    assert make_vec_env("halfpint/Solo-v1", 2).reset().shape == (2, 765)


@pytest.mark.filterwarnings("ignore:.*render_mode")
@pytest.mark.parametrize("copies", [None, 2])
def test_maskable_ppo_trains_and_never_forfeits(copies):
    def no_forfeit(scope, _):
        assert not any("illegal_action" in info for info in scope.get("infos", ()))
        return True

    env = make_vec_env(SoloEnv, copies, env_kwargs=OPTIONS) if copies else SoloEnv(**OPTIONS)
    model = MaskablePPO("MlpPolicy", env, n_steps=256, n_epochs=2, seed=1)
    before = model.policy.parameters_to_vector()
    model.learn(512, callback=no_forfeit)
    assert (model.policy.parameters_to_vector() != before).any()
    assert evaluate_policy(model, model.get_env(), 10, callback=no_forfeit)[0] > 0
