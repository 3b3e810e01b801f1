"""What every bot promises."""

import pickle
import random
from collections import Counter
from hashlib import sha256
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import halfpint as hp
from halfpint import analysis, bots, simulation, testing

BOTS = [bots.RandomBot(), bots.HeuristicBot(skill=0.5), bots.SearchBot(samples=2)]
every_bot = pytest.mark.parametrize("bot", BOTS, ids=lambda bot: type(bot).__name__)
VIEW = hp.view_for(hp.new_game(4, seed=7), 0)
MOVING = [hp.Phase.PREDICTING, hp.Phase.STICKERING, hp.Phase.BETTING, hp.Phase.PLAYING]
NO_POINTS = dict.fromkeys(["trick_points", "bet_points", "brawl_points", "run_points"], 0)


class OnlyRandom(Random):
    """Python keeps no other method's results the same from version to version."""

    def getrandbits(self, bits):
        raise AssertionError("a bot may only call random()")


@pytest.mark.parametrize("phase", MOVING)
@settings(max_examples=12)
@given(data=st.data())
def test_moves_are_legal_and_follow_from_the_view_and_the_generator(phase, data):
    game = data.draw(testing.games(phase=phase))
    view = hp.view_for(game, data.draw(st.sampled_from(game.to_act)))
    twin, before = pickle.loads(pickle.dumps(view)), random.getstate()
    for bot in BOTS:
        action = bot.choose(view, OnlyRandom(3))
        assert action in view.legal_actions
        assert bot.choose(twin, Random(3)) == action
    assert random.getstate() == before


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [
        hp.Rules(rounds=2, prediction_points=[0] * 7, **NO_POINTS),
        hp.Rules(rounds=2, prediction_points=[10**6] * 7, run_points=10**6),
        hp.Rules(rounds=2, trick_points=10**6),
        hp.Rules(rounds=2, prediction_points=[0] * 7, **NO_POINTS | {"brawl_points": 10**6}),
        hp.Rules(rounds=2, prediction_points=[0] * 6 + [10**6], **NO_POINTS),
        hp.Rules(rounds=1, stickers=[hp.Sticker(f"s{n}", 0, hp.ShiftValue(1)) for n in range(50)]),
        hp.Rules(rounds=2, brawl_tricks=1, brawls_count_for_gunfight=True),
        hp.Rules(rounds=2, brawl_tricks=7, table_sizes=[1] * 65),
        hp.Rules(rounds=2, brawl_tricks=1000, gunfight_run=1000),
        hp.Rules(rounds=1000, gunfight_run=1),
        hp.Rules(rounds=3, stickers=[hp.Sticker("tab", 0, hp.TrickPoints(-(10**6)))]),
    ],
    ids=repr,
)
@pytest.mark.parametrize("players", [2, 7])
def test_extreme_rules_are_played_to_the_end(players, rules):
    lineup = [bots.SearchBot(samples=2), *[bots.HeuristicBot()] * (players - 1)]
    game = simulation.play_game(lineup, seed=1, rules=rules)
    for choice in analysis.review(game, 1, round=game.round, samples=2).choices:
        assert 0 <= choice.played.value <= choice.best.value <= 1
        assert all(0 <= chance <= 1 for chance in analysis.hit_chances(choice.view))


@pytest.mark.parametrize(
    ("bot", "digest"),
    [
        (bots.RandomBot(), "7695ba6cfd1e"),
        (bots.HeuristicBot(skill=0.5), "11a60e0a8318"),
        (bots.SearchBot(samples=9), "964c7638cbd4"),
    ],
)
def test_a_game_is_the_same_on_every_python(bot, digest):
    game = hp.new_game(3, seed=5, rules=hp.Rules(rounds=2, stickers=hp.HOUSE_STICKERS))
    rng = Random(5)
    while game.to_act:
        game = hp.apply(game, bot.choose(hp.view_for(game, game.to_act[0]), rng))
    assert sha256(repr(game.actions).encode()).hexdigest()[:12] == digest


@every_bot
def test_a_bot_is_a_value(bot):
    twin = pickle.loads(pickle.dumps(bot))
    assert isinstance(bot, bots.Bot)
    assert (twin, hash(twin)) == (bot, hash(bot))


@every_bot
@pytest.mark.parametrize(
    ("view", "reason"),
    [
        (hp.view_for(hp.new_game(2, seed=1), None), "spectator"),
        (hp.view_for(hp.new_manual_game(2), 0), "waiting"),
        (hp.view_for(hp.apply(hp.new_game(2, seed=1), hp.Predict(0, 1)), 0), "waiting"),
        (hp.view_for(simulation.play_game([bots.RandomBot()] * 2, seed=1), 0), "over"),
    ],
)
def test_a_view_without_a_move_is_refused(bot, view, reason):
    with pytest.raises(bots.NoLegalActionError) as caught:
        bot.choose(view, Random(1))
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, error.reason) == ("no_legal_action", reason)


@every_bot
@pytest.mark.parametrize(
    ("view", "rng", "name"), [(hp.new_game(2, seed=1), Random(1), "view"), (VIEW, 7, "rng")]
)
def test_wrong_types_are_refused(bot, view, rng, name):
    with pytest.raises(hp.InvalidArgumentError) as caught:
        bot.choose(view, rng)
    assert caught.value.name == name


@pytest.mark.parametrize("samples", [0, -1, 1.5, True, "9", 1_000_001])
def test_an_impossible_budget_is_refused(samples):
    with pytest.raises(hp.InvalidArgumentError, match="samples"):
        bots.SearchBot(samples=samples)


@pytest.mark.parametrize("skill", [-0.1, 1.5, float("nan"), True, "1", None])
def test_an_impossible_skill_is_refused(skill):
    with pytest.raises(hp.InvalidArgumentError, match="skill must be a number from 0 to 1"):
        bots.HeuristicBot(skill=skill)


def test_full_skill_leaves_nothing_to_chance():
    rng = Random(1)
    bots.HeuristicBot().choose(VIEW, rng)
    assert rng.getstate() == Random(1).getstate()


def test_the_random_bot_is_uniform():
    rng = Random(1)
    counts = Counter(bots.RandomBot().choose(VIEW, rng) for _ in range(7000))
    assert all(900 < counts[action] < 1100 for action in VIEW.legal_actions)
