import copy
import hashlib
import pickle
import random

import pytest

import halfpint as hp
from halfpint import encoding
from tests.helpers.games import states_of_random_game

pytestmark = pytest.mark.integration
SHORT = hp.Rules(rounds=2)
FULL = hp.Rules(rounds=2, stickers=hp.HOUSE_STICKERS, declare_table_cards=True)


@pytest.fixture
def make():
    from halfpint.env import env

    def make(*players, seed=7, rules=SHORT, **options):
        table = env(*players, rules=rules, **options)
        table.reset(seed=seed)
        return table

    return make


def play(table, steps=10_000, seed=1):
    """Step at random; give each agent's sum of rewards."""
    rng, rewards = random.Random(seed), dict.fromkeys(table.possible_agents, 0)
    for agent in table.agent_iter(steps):
        seen, reward, terminated, _, _ = table.last()
        rewards[agent] += reward
        table.step(None if terminated else rng.choice(seen["action_mask"].nonzero()[0]))
    return tuple(rewards.values())


@pytest.mark.filterwarnings(
    "error",
    # The final observation rightly has an empty mask.
    "ignore:Action mask numpy array is all zeros",
    # PettingZoo 1.24 excuses only its own games for an observation that carries a mask.
    "ignore:Observation (space for each agent probably|is not a NumPy array)",
)
@pytest.mark.parametrize("players", range(2, 8))
@pytest.mark.parametrize("options", [{}, {"rules": FULL, "reward": "points"}])
def test_pettingzoos_own_checks(make, players, options):
    from pettingzoo.test import api_test, seed_test

    api_test(make(players, **options))
    seed_test(lambda: make(players, seed=None, **options))


def test_winners_share_one_reward(make):
    pointless = hp.Rules(
        rounds=1,
        brawl_tricks=8,
        trick_points=0,
        bet_points=0,
        run_points=0,
        prediction_points=[0] * 7,
    )
    table = make(4, rules=pointless)
    assert play(table) == (0.25,) * 4
    table = make(4)
    assert play(table) == tuple(seat in table.game.result.winners for seat in range(4))


def test_rewards_in_points_add_up_to_the_totals(make):
    table = make(3, rules=FULL, reward="points")
    assert play(table) == table.game.result.totals


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
@pytest.mark.parametrize("steps", [1, 4, 7, 12])
def test_a_copy_plays_on_alike_and_alone(make, clone, steps):
    table = make(3, rules=FULL)
    play(table, steps)
    before, twin = table.game, clone(table)
    rewards = play(twin)
    assert (table.game, len(table.agents)) == (before, 3)
    assert (play(table), table.game) == (rewards, twin.game)


def test_only_the_selected_agent_has_a_mask(make):
    table = make(3, rules=FULL)
    while table.game.result is None:
        ready = [agent for agent in table.agents if table.observe(agent)["action_mask"].any()]
        assert ready == [table.agent_selection]
        play(table, 1)
    assert not any(table.observe(agent)["action_mask"].any() for agent in table.agents)


def test_nothing_shows_a_sealed_move(make):
    from gymnasium.utils.env_checker import data_equivalence

    def visible(table):
        seen = [table.observe(agent) for agent in table.agents]
        return seen, table.rewards, table.infos, table.render()

    table, phases = make(3, rules=FULL, render_mode="ansi"), set()
    while table.game.round == 1:
        if len(table.game.to_act) > 1:
            phases.add(table.game.phase)
            legal = table.last()[0]["action_mask"].nonzero()[0]
            one, other = copy.deepcopy(table), copy.deepcopy(table)
            one.step(legal[0])
            other.step(legal[-1])
            assert data_equivalence(visible(one), visible(other))
        play(table, 1)
    assert len(phases) == 3


def test_a_seed_fixes_all_later_games_and_no_seed_fixes_none(make):
    def seeds(table):
        return [table.reset() or table.game.seed for _ in range(3)]

    assert make(4).game == hp.new_game(4, seed=7, rules=SHORT)
    assert seeds(make()) == seeds(make())
    unseeded = make(seed=None)
    assert len({*seeds(copy.deepcopy(unseeded)), *seeds(unseeded), *seeds(make())}) == 9


def test_a_reset_among_the_final_steps_starts_afresh(make):
    table = make(3)
    while len(table.agents) == 3:
        play(table, 1)
    table.reset(seed=7)
    assert play(table) == play(make(3))


@pytest.mark.parametrize("action", [0, 1, 269, -1, None, 256.0, "256"])
def test_an_illegal_action_changes_nothing(make, action):
    table = make()
    with pytest.raises(hp.HalfPintError):
        table.step(action)
    assert play(table) == play(make())


def test_moves_after_the_end_are_refused(make):
    table = make(2)
    while table.game.result is None:
        play(table, 1)
    with pytest.raises(hp.GameOverError):
        table.step(256)
    play(table)
    with pytest.raises(hp.GameOverError):
        table.step(None)


def test_bad_arguments_are_refused(make):
    for options, words in [
        ({"reward": "score"}, "one of 'win', 'points', not 'score'"),
        ({"render_mode": "rgb_array"}, "render_mode must be one of"),
        ({"rules": None}, "Rules"),
        ({"seed": -1}, "seed"),
    ]:
        with pytest.raises(hp.HalfPintError, match=words):
            make(**options)
    with pytest.raises(hp.InvalidPlayersError):
        make(8)
    with pytest.raises(hp.HalfPintError, match="'player_0', 'player_1', not 'player_2'"):
        make(2).observe("player_2")


def test_the_state_is_every_seats_observation(make):
    table = make(3, rules=FULL)
    while table.game.result is None:
        views = [hp.view_for(table.game, seat) for seat in range(3)]
        expected = [number for view in views for number in encoding.observation(view)]
        assert table.state().tolist() == pytest.approx(expected)
        assert table.state() in table.state_space
        play(table, 1)


def test_the_first_dealer_is_given_or_drawn_from_the_seed(make):
    table = make(first_dealer=2)
    assert table.game == hp.new_game(4, seed=7, first_dealer=2, rules=SHORT)
    table.reset(options={"first_dealer": 3})
    assert table.game.first_dealer == 3
    table.reset()
    assert table.game.first_dealer == 2
    table = make(first_dealer=None)
    drawn = [table.reset(seed=seed % 20) or table.game.first_dealer for seed in range(40)]
    assert (drawn[:20], set(drawn)) == (drawn[20:], {0, 1, 2, 3})


def test_playing_on_from_any_game(make):
    table = make(3, reward="points")
    for game in list(states_of_random_game(3, 5, rounds=2))[:-1:4]:
        table.reset(seed=1, options={"game": game})
        assert (table.game, table.agent_selection) == (game, f"player_{game.to_act[0]}")
        earned = zip(game.pad.totals, play(table), strict=True)
        assert tuple(map(sum, earned)) == table.game.result.totals
    table.reset(seed=9, options={"game": hp.new_manual_game(3, rules=SHORT)})
    assert table.game == hp.new_game(3, seed=9, rules=SHORT)


def test_a_refused_reset_changes_nothing(make):
    table, twin = make(), make()
    play(over := make())
    for options, words in [
        ({"game": hp.new_game(3, seed=1, rules=SHORT)}, "same players"),
        ({"game": hp.new_game(4, seed=1)}, "same rules"),
        ({"game": over.game}, "ended in round"),
        ({"game": over.view("player_0")}, "type Game"),
        ({"first_dealer": 4}, "first_dealer"),
    ]:
        with pytest.raises(hp.HalfPintError, match=words):
            table.reset(seed=1, options=options)
    assert (play(table), table.reset(), table.game) == (play(twin), twin.reset(), twin.game)


def test_seeded_episodes_are_those_of_release_1_0(make):
    digest = hashlib.sha256()
    for table in make(4), make(3, rules=FULL, reward="points"):
        for _ in range(2):
            rng = random.Random(1)
            for agent in table.agent_iter():
                seen, *rest = table.last()
                legal = seen["action_mask"].nonzero()[0].tolist()
                digest.update(repr((agent, seen["observation"].tolist(), legal, rest)).encode())
                table.step(legal[int(rng.random() * len(legal))] if legal else None)
            table.reset()
    assert digest.hexdigest()[:16] == "394f08753f38a580"


@pytest.mark.parametrize("rules", [SHORT, FULL])
def test_the_human_mode_prints_the_ansi_account_once(make, capsys, rules):
    play(make(2, rules=rules, render_mode="human"))
    table = make(2, rules=rules, render_mode="ansi")
    play(table)
    assert capsys.readouterr().out.splitlines() == table.render().splitlines()
    assert "player_1" in table.render()
    with pytest.warns(UserWarning, match="render_mode"):
        assert make().render() is None
