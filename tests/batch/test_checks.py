"""Bad input is refused and changes nothing; what is handed out is the caller's own."""

import contextlib
import copy
import itertools
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import halfpint as hp
from halfpint.encoding import EncodingError

pytestmark = pytest.mark.integration
FILLED = {
    "observations": (np.float32, 765),
    "action_masks": (np.bool_, 269),
    "play_strengths": (np.int32, 256),
}


def advance(batch, moves, seed=1):
    rng = np.random.default_rng(seed)
    for _ in range(moves):
        batch.step(batch.random_actions(rng))
    return batch


@pytest.fixture
def batch(make):
    """Three games that wait for their first bet, and must be as they were after the test."""
    games = advance(make(4, [7, 8, 9]), 4)
    before = pickle.dumps(games)
    yield games
    assert pickle.dumps(games) == before


def refusal(function, *arguments, **keywords):
    with pytest.raises(hp.HalfPintError) as caught:
        function(*arguments, **keywords)
    return caught.value


@pytest.mark.parametrize("wrong", [0, 1, 256, 266, 269, 320, -1, -57, 2**32 + 263, -(2**63)])
def test_an_illegal_id_names_its_game(batch, wrong):
    error = refusal(batch.step, [263, 264, wrong])
    assert (error.reason, error.game, error.id, error.legal) == (
        "game_id",
        2,
        wrong,
        (263, 264, 265),
    )


def test_an_unsigned_id_does_not_wrap_around(batch):
    assert refusal(batch.step, np.array([263, 2**64 - 1, 263], np.uint64)).id == 2**64 - 1


def test_every_id_outside_the_mask_is_refused_in_every_phase(make):
    batch, rng = make(4, [7], rules=hp.Rules(rounds=1)), np.random.default_rng(1)
    while batch.to_act[0] >= 0:
        for wrong in (~batch.action_masks()[0]).nonzero()[0][:: batch.to_act[0] + 1]:
            assert refusal(batch.step, [wrong]).reason == "game_id"
        batch.step(batch.random_actions(rng))


@pytest.mark.parametrize(
    ("ids", "actual"),
    [
        ([263, 263], "int64[2]"),
        ([[263]] * 3, "int64[3, 1]"),
        ([263.0] * 3, "float64[3]"),
        ([True] * 3, "bool[3]"),
        ([263, 263, 2**70], "object[3]"),
        ([263, 263, [263]], "list"),
        (263, "int"),
        (None, "NoneType"),
        ("263", "str"),
    ],
)
def test_ids_of_the_wrong_form(batch, ids, actual):
    error = refusal(batch.step, ids)
    assert (error.reason, error.expected, error.actual) == ("array", "int[3]", actual)


@pytest.mark.parametrize("dtype", ["i2", "u8", ">i4"])
def test_any_integers_will_do(batch, dtype):
    ids = np.array([265, 0, 264, 0, 263], dtype)[::-2]
    ids.flags.writeable = False
    twin = copy.copy(batch)
    twin.step(ids)
    assert [twin.game(index).bets[0] for index in range(3)] == [1, 2, 3]


@pytest.mark.parametrize("method", FILLED)
def test_a_buffer_is_filled_whole_and_no_further(make, method):
    (dtype, width), games = FILLED[method], make(4, range(3), rules=hp.Rules(rounds=1))
    while (games.to_act >= 0).all():
        advance(games, 1)
    whole = np.ones((5, width), dtype)
    out = whole[1:4]
    assert getattr(games, method)(out=out) is out
    assert np.array_equal(out, getattr(games, method)())
    assert whole[[0, 4]].all()


@pytest.mark.parametrize("method", FILLED)
def test_unfit_buffers(batch, method):
    dtype, width = FILLED[method]
    read_only = np.zeros((3, width), dtype)
    read_only.flags.writeable = False
    for reason, out in [
        ("array", np.zeros((2, width), dtype)),
        ("array", np.zeros((3, width - 1), dtype)),
        ("array", np.zeros(3 * width, dtype)),
        ("array", np.zeros((3, width), np.float64)),
        ("array", np.zeros((3, width), ">f4")),
        ("array", read_only.tolist()),
        ("buffer", read_only),
        ("buffer", np.zeros((3, width), dtype, order="F")),
        ("buffer", np.zeros((6, width), dtype)[::2]),
    ]:
        error = refusal(getattr(batch, method), out=out)
        assert (error.reason, np.any(out)) == (reason, False)
        assert reason == "buffer" or error.actual != error.expected


@pytest.mark.parametrize(
    ("indices", "seeds", "reason", "facts"),
    [
        ([0, 3], [1, 2], "no_game", {"game": 3, "games": 3}),
        ([-1], [1], "no_game", {"game": -1, "games": 3}),
        ([1, 1], [1, 2], "repeated_game", {"game": 1}),
        ([0, 1], [1], "length", {"name": "seeds", "count": 2}),
        ([0], itertools.count(), "length", {"name": "seeds", "count": 1}),
        ([0, 1], [1, -1], "range", {}),
        ([0, 1], np.array([1.0, 2.0]), "range", {}),
        ([0.0], [1], "array", {"actual": "float64[1]"}),
        ([True, False], [1], "array", {"actual": "bool[2]"}),
        (0, [1], "array", {"actual": "int"}),
    ],
)
def test_a_refused_reset(batch, indices, seeds, reason, facts):
    error = refusal(batch.reset, indices, seeds)
    assert error.reason == reason
    assert error.facts.items() >= facts.items()


def test_a_reset_by_numbers_by_mask_or_of_nothing(batch):
    batch.reset([], [])
    one, other = copy.copy(batch), copy.copy(batch)
    one.reset(np.array([2, 0], np.uint8), [2**200, 5])
    other.reset([True, False, True], iter([5, 2**200]))
    expected = [hp.new_game(4, seed=5), batch.game(1), hp.new_game(4, seed=2**200)]
    assert [one.game(i) for i in range(3)] == [other.game(i) for i in range(3)] == expected


def test_other_bad_arguments(make, batch):
    assert {refusal(batch.game, index).reason for index in (3, -1, 1.0, None)} == {"number"}
    assert refusal(batch.random_actions, 1).reason == "type"
    assert refusal(make, 8, [1]).code == "invalid_players"
    assert refusal(make, 4, 1000).reason == refusal(make, 4, [1], rules=None).reason == "type"
    assert refusal(make, 4, itertools.count()).reason == "too_many"
    assert refusal(make, 4, [1, 2**256]).__notes__ == ["seeds[1]"]
    assert refusal(make, 4, [1], rules=hp.Rules(stickers=hp.HOUSE_STICKERS)).reason == "stickers"


def test_a_batch_of_no_games(make):
    empty = advance(make(4, []), 1)
    empty.step([])
    assert (len(empty), empty.observations().shape, empty.totals.shape) == (0, (0, 765), (0, 4))


def test_arrays_handed_out_are_the_callers_own(batch):
    arrays = [getattr(batch, method)() for method in FILLED]
    for array in batch.to_act, batch.round, batch.totals, batch.winners, *arrays:
        array[...] = 99


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda b: pickle.loads(pickle.dumps(b))]
)
def test_a_copy_plays_on_alike_and_alone(make, batch, clone):
    twin, original = advance(clone(batch), 50), advance(advance(make(4, [7, 8, 9]), 4), 50)
    assert [twin.game(i) for i in range(3)] == [original.game(i) for i in range(3)]
    assert np.array_equal(twin.observations(), original.observations())


def test_threads_that_share_a_batch_leave_true_games(make):
    games = make(4, range(500), rules=hp.Rules(rounds=3))

    def play(seed):
        rng = np.random.default_rng(seed)
        while (games.to_act >= 0).any():
            with contextlib.suppress(EncodingError):  # The other thread has moved meanwhile.
                games.step(games.random_actions(rng))

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(play, range(2)))
    for index in range(0, 500, 50):
        assert games.game(index).result.totals == tuple(games.totals[index])


@pytest.mark.parametrize(
    ("dealer", "code"),
    [
        *[(seat, "invalid_seat") for seat in (4, -1, None, "0", 1.0, [0, 4], np.array([0.0, 1.0]))],
        *[(seats, "invalid_argument") for seats in ([0], [0, 1, 2], itertools.count())],
    ],
)
def test_a_wrong_first_dealer(make, batch, dealer, code):
    assert refusal(make, 4, [1, 2], first_dealer=dealer).code == code
    assert refusal(batch.reset, [0, 1], [1, 2], first_dealer=dealer).code == code


def test_first_dealers_from_numpy(make):
    assert make(4, [1], first_dealer=np.int8(3)).game(0).dealer == 3
    assert make(4, [1, 2], first_dealer=np.array([1, 2])).game(1).dealer == 2


def test_games_that_cannot_share_a_batch(make):
    game, happy_hour = hp.new_game(4, seed=1), hp.Rules(stickers=hp.HOUSE_STICKERS)
    for games, reason, facts in [
        ([], "number", {"name": "len(games)"}),
        (game, "type", {"name": "games"}),
        ([game, hp.view_for(game, 0)], "type", {"name": "games[1]"}),
        ([game, hp.new_game(3, seed=1)], "mixed_games", {"game": 1, "name": "players"}),
        ([game, hp.new_game(4, seed=1, rules=happy_hour)], "mixed_games", {"name": "rules"}),
        ([game, game, hp.new_manual_game(4)], "no_seed", {"game": 2}),
        ([hp.new_game(4, seed=1, rules=happy_hour)], "stickers", {}),
    ]:
        error = refusal(make.from_games, games)
        assert error.reason == reason
        assert error.facts.items() >= facts.items()
