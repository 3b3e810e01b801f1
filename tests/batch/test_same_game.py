"""The batch is held to the library, move by move."""

import copy
import random

import attrs
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import halfpint as hp
from halfpint import encoding

pytestmark = pytest.mark.integration

# Each number of players compiles an observation of its own.
PLAYERS = range(2, 8) if settings().max_examples > 100 else (4, 7)
NO_POINTS = dict.fromkeys(["trick_points", "bet_points", "brawl_points", "run_points"], 0)
points = st.sampled_from([0, 0, 1, 10, 1_000_000])
OPTIONS = {
    "rounds": st.integers(1, 4),
    "table_sizes": st.lists(st.integers(1, 5), min_size=5, max_size=5).map(lambda five: five * 13),
    "declare_table_cards": st.booleans(),
    "dealer_leads": st.booleans(),
    "last_wins_ties": st.booleans(),
    "brawl_tricks": st.sampled_from([1, 2, 2, 3, 7, 1000]),
    "trick_points": points,
    "prediction_points": st.lists(points, min_size=7, max_size=7),
    "bet_points": points,
    "brawl_points": points,
    "brawl_ends_runs": st.booleans(),
    "gunfight_run": st.sampled_from([None, 1, 2, 2, 3, 1000]),
    "brawls_count_for_gunfight": st.booleans(),
    "run_points": points,
}
seeds = st.integers(1, 256).flatmap(lambda bits: st.integers(2 ** (bits - 1) - 1, 2**bits - 1))


def steered(view, rng):
    """Low predictions, which hit and lead to gunfights; and weak or strong plays, for brawls."""
    legal = view.legal_actions
    favourites = legal[:2] if view.phase is hp.Phase.PREDICTING else (legal[0], legal[-1])
    return rng.choice([*favourites, rng.choice(legal)])


def assert_alike(batch, games, observed=True):
    seats, masks, strengths = batch.to_act, batch.action_masks(), batch.play_strengths()
    observations = batch.observations() if observed else np.zeros((len(games), 0))
    assert batch.totals.tolist() == [list(game.pad.totals) for game in games]
    assert batch.round.tolist() == [game.round for game in games]
    for index, game in enumerate(games):
        winners = game.result.winners if game.result else ()
        assert tuple(batch.winners[index].nonzero()[0]) == winners
        if game.result:
            assert seats[index] == -1
            assert not any(rows[index].any() for rows in (masks, strengths, observations))
            continue
        view = hp.view_for(game, game.to_act[0])
        assert seats[index] == view.seat
        assert tuple(masks[index].tolist()) == encoding.action_mask(view)
        assert tuple(strengths[index].tolist()) == encoding.play_strengths(view)
        if observed:
            assert np.array_equal(observations[index], np.float32(encoding.observation(view)))


def play_alike(batch, games, rng, moves=10**6):
    """Play on in both, and give the library's games."""
    observed = batch.players in PLAYERS
    while moves and any(game.to_act for game in games):
        assert_alike(batch, games, observed)
        ids, moves = [rng.choice([-1, 0, 999]) for _ in games], moves - 1
        for index, game in enumerate(games):
            if game.to_act:
                view = hp.view_for(game, game.to_act[0])
                action = steered(view, rng)
                ids[index], games[index] = (
                    encoding.encode_action(view, action),
                    hp.apply(game, action),
                )
        batch.step(ids)
    assert_alike(batch, games, observed)
    assert [batch.game(index) for index in range(len(games))] == games
    return games


def both(make, players, seeds, rules):
    dealers = [seed % players for seed in seeds]
    games = [
        hp.new_game(players, seed=seed, rules=rules, first_dealer=dealer)
        for seed, dealer in zip(seeds, dealers, strict=True)
    ]
    return make(players, seeds, rules=rules, first_dealer=dealers), games


def test_every_option_is_drawn():
    assert {field.name for field in attrs.fields(hp.Rules)} == {*OPTIONS, "stickers"}


@settings(max_examples=settings().max_examples // 2)
@given(
    st.integers(2, 7),
    st.builds(hp.Rules, **OPTIONS),
    st.tuples(seeds, seeds),
    st.integers(0, 60),
    st.integers(0, 10**6),
)
def test_any_rules_and_seeds_with_a_reset_at_any_point(make, players, rules, seeds, moves, luck):
    rng = random.Random(luck)
    batch, games = both(make, players, seeds, rules)
    play_alike(batch, games, rng, moves)
    batch.reset([1], [luck], first_dealer=1)
    play_alike(batch, [games[0], hp.new_game(players, seed=luck, rules=rules, first_dealer=1)], rng)


@settings(max_examples=min(settings().max_examples // 2, 150))
@given(st.integers(2, 7), st.builds(hp.Rules, **OPTIONS), seeds, st.integers(0, 60))
def test_going_on_from_played_and_sampled_games(make, players, rules, seed, moves):
    rng = random.Random(seed)
    game = hp.new_game(players, seed=seed, rules=rules, first_dealer=seed % players)
    while game.to_act and (moves := moves - 1) > 0:  # Sealed moves come in any order.
        game = hp.apply(game, steered(hp.view_for(game, rng.choice(game.to_act)), rng))
    games = [game, hp.sample_game(hp.view_for(game, 1), seed=seed), game]
    batch = make.from_games(games)
    play_alike(batch, games, rng, 5)
    batch = copy.copy(batch)
    batch.reset([0], [seed])
    play_alike(batch, [hp.new_game(players, seed=seed, rules=rules), *games[1:]], rng)


def test_going_on_from_a_pad_and_a_deal_by_hand(make):
    pad = hp.ScorePad(2, rules=hp.Rules(rounds=4)).with_round([1, 0], [1, 0], [1, 2])
    manual = hp.game_from_pad(pad.with_round(None, None, [0, 3], brawler=1))
    deal = hp.Deal("9G 2R 6B 11K 12K", ["1R 3G 4B", "13K 12R 3Y"])
    ended = hp.game_from_pad(
        manual.pad.with_round([1, 0], [1, 0], [1, 2]).with_round([1, 0], [1, 0], [2, 2])
    )
    games = [hp.apply_deal(manual, deal).with_seed(1), manual.with_seed(2), ended]
    play_alike(make.from_games(games), games, random.Random(1))


def milestones(game):
    yield game.result.decided_by
    if game.result.reason is hp.Ending.GUNFIGHT:
        counts = [standing.gunfight_count for standing in game.pad.standings]
        yield f"{min(counts.count(game.rules.gunfight_run), 2)} in the gunfight"
    for before, past in zip((None, *game.history), game.history, strict=False):
        if before and past.brawler is not None and any(score.hit for score in before.scores):
            yield "brawl after a hit"
        for trick in past.tricks:
            if [play.combination.strength for play in trick.plays].count(
                trick.combination.strength
            ) > 1:
                yield "tied trick"


@pytest.mark.rule("T6", "S6", "G2", "G3", "G5", "G6")
@pytest.mark.parametrize("flag", [False, True])
def test_brawls_gunfights_and_ties(make, flag):
    reached = set()
    for options in [
        {"rounds": 4, "gunfight_run": 2, "brawls_count_for_gunfight": True},
        {"rounds": 3, "gunfight_run": 2},
        {"rounds": 1, "gunfight_run": 1},
        {"rounds": 2, **NO_POINTS, "prediction_points": [0] * 7},
    ]:
        flags = {"last_wins_ties": flag, "brawl_ends_runs": flag}
        rules = hp.Rules(brawl_tricks=2, table_sizes=[5] * 65, **flags, **options)
        for game in play_alike(*both(make, 4, range(12), rules), random.Random(1)):
            reached.update(milestones(game))
    gunfights = {"1 in the gunfight", "2 in the gunfight"}
    assert reached == {*hp.Decider, *gunfights, "brawl after a hit", "tied trick"}


@pytest.mark.rule("D6")
def test_deals_for_seeds_of_every_length_and_more_games_than_lanes(make):
    seeds = [0, 2**256 - 1, *(10**digits for digits in range(78))]
    assert_alike(*both(make, 7, seeds, hp.Rules()))


def test_a_game_of_1000_rounds_with_the_longest_seed_and_the_most_points(make):
    most = dict.fromkeys(NO_POINTS, 10**6) | {"prediction_points": [10**6] * 7}
    rules = hp.Rules(rounds=1000, gunfight_run=None, brawl_tricks=1, **most)
    batch, rng = make(2, [2**256 - 1], rules=rules), np.random.default_rng(1)
    while batch.round[0] < 1000:
        batch.step(batch.random_actions(rng))
    (game,) = play_alike(batch, [batch.game(0)], random.Random(1))
    assert game.round == 1000
    assert sum(game.result.totals) > 2 * 10**9


def test_the_longest_rounds_fit(make):
    rules = hp.Rules(rounds=2, table_sizes=[1] * 65, brawl_tricks=8)
    batch = make(7, [1, 2], rules=rules)
    while (batch.to_act >= 0).any():
        singles = batch.action_masks()[:, [1, 2, 4, 8, 16, 32, 64, 256, 263]].argmax(1)
        batch.step(np.array([1, 2, 4, 8, 16, 32, 64, 256, 263])[singles])
    assert [len(batch.game(index).actions) for index in range(2)] == [2 * 7 * 9] * 2


@pytest.mark.parametrize("moves", [0, 4, 8])
def test_random_actions_are_legal_and_uniform(make, moves):
    batch = make(4, [3] * 4000, rules=hp.Rules(declare_table_cards=True))
    for _ in range(moves):
        batch.step(batch.action_masks().argmax(1))
    legal = batch.action_masks()[0].nonzero()[0]
    ids, counts = np.unique(batch.random_actions(np.random.default_rng(1)), return_counts=True)
    assert ids.tolist() == legal.tolist()
    assert np.abs(counts - counts.mean()).max() < 4 * counts.mean() ** 0.5
