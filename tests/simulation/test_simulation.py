import itertools
import json
import logging
import multiprocessing
import pickle
import random
import subprocess
import sys
import threading
import weakref
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path
from statistics import fmean, pstdev

import attrs
import pytest

import halfpint as hp
from halfpint import records
from halfpint.bots import HeuristicBot, RandomBot
from halfpint.simulation import BotError, Measurement, _batches, play_game, simulate
from halfpint.simulation._statistics import Ratio

SHORT = hp.Rules(rounds=3, gunfight_run=2)
LINEUP = (HeuristicBot(), RandomBot(), RandomBot())


@attrs.frozen
class Scripted:
    move: object

    def choose(self, view, rng):
        return self.move(view)


QUICK = (Scripted(lambda view: view.legal_actions[0]), RandomBot(), RandomBot())


def failing_bot():
    # Local, so that Dask sends the class itself to workers that cannot import the tests.
    class Flaky:
        def choose(self, view, rng):
            if view.round == 2 and rng.random() < 0.05:
                raise KeyError("lost")
            return rng.choice(view.legal_actions)

    return Flaky()


def failure(lineup, **options):
    with pytest.raises(BotError) as caught:
        simulate(lineup, games=60, seed=3, rules=SHORT, **options)
    return caught.value


@pytest.fixture
def played(monkeypatch):
    """Each game that a simulation plays, with its bots by seat."""
    games = []

    def spy(bots, **options):
        games.append((bots, play_game(bots, **options)))
        return games[-1][1]

    monkeypatch.setattr(_batches, "play_game", spy)
    return games


@pytest.mark.parametrize("players", range(2, 8))
@pytest.mark.parametrize("options", [{}, {"stickers": hp.HOUSE_STICKERS}])
def test_a_game_is_finished_and_repeatable(players, options):
    rules = hp.Rules(rounds=2, declare_table_cards=players % 2 == 0, **options)
    state = random.getstate()
    game = play_game([RandomBot()] * players, seed=5, rules=rules)
    assert (game.phase, game.seed, game.rules) == (hp.Phase.OVER, 5, rules)
    assert game == play_game([RandomBot()] * players, seed=5, rules=rules)
    assert random.getstate() == state


def test_the_summary_agrees_with_the_games(played):
    rules = hp.Rules(rounds=3, gunfight_run=2, trick_points=0)
    summary = simulate(QUICK, games=205, seed=1, rules=rules)
    games = [game for _, game in played]
    seats = [bots.index(QUICK[0]) for bots, _ in played]
    assert summary.games == len({game.seed for game in games}) == 205
    assert seats == [number % 3 for number in range(205)]
    assert any(len(game.result.winners) > 1 for game in games)

    def mean(values):
        values = list(values)
        return pytest.approx(sum(values) / len(values))

    def win(game, seat):
        return (seat in game.result.winners) / len(game.result.winners)

    seated = list(zip(games, seats, strict=True))
    rounds = [past for game in games for past in game.history]
    tricks = [trick for past in rounds for trick in past.tricks]
    plays = [play for trick in tricks for play in trick.plays]
    assert summary.win_rates[0].value == mean(map(win, games, seats))
    assert summary.seat_win_rates[2].value == mean(win(game, 2) for game in games)
    assert summary.totals[0].value == mean(game.result.totals[seat] for game, seat in seated)
    assert summary.hit_rates[0].value == mean(
        past.scores[seat].hit for game, seat in seated for past in game.history
    )
    assert summary.rounds.value == mean(game.round for game in games)
    assert summary.brawl_rate.value == mean(past.brawler is not None for past in rounds)
    assert summary.gunfight_rate.value == mean(game.result.reason == "gunfight" for game in games)
    for kind in hp.Kind:
        assert summary.kinds_played[kind].value == mean(p.combination.kind is kind for p in plays)
        assert summary.kinds_won[kind].value == mean(t.combination.kind is kind for t in tricks)
    assert sum(rate.value for rate in summary.win_rates) == pytest.approx(1)


def test_a_paired_simulation_plays_each_deal_in_every_rotation(played):
    lineup = [RandomBot(), Scripted(lambda view: view.legal_actions[0]), HeuristicBot()]
    summary = simulate(lineup, games=12, seed=1, rules=SHORT, paired=True)
    assert summary.games == len(played) == 12
    assert [each.seats for each in summary.results] == [(0, 1, 2), (1, 2, 0), (2, 0, 1)] * 4
    seeds = [each.seed for each in summary.results]
    assert seeds == [seed for seed in dict.fromkeys(seeds) for _ in range(3)]
    for result, (seated, game) in zip(summary.results, played, strict=True):
        assert [seated[seat] for seat in result.seats] == lineup
        assert (result.seed, result.reason) == (game.seed, game.result.reason)
        assert result.totals == tuple(game.result.totals[seat] for seat in result.seats)
        assert {result.seats[bot] for bot in result.winners} == set(game.result.winners)


def test_paired_differences_have_their_intervals_over_deals():
    summary = simulate(QUICK, games=90, seed=1, rules=SHORT, paired=True)
    deals = [summary.results[first : first + 3] for first in range(0, 90, 3)]
    for found, lead in [
        (summary.total_differences[0][2], lambda game: game.totals[0] - game.totals[2]),
        (
            summary.win_differences[0][2],
            lambda game: ((0 in game.winners) - (2 in game.winners)) / len(game.winners),
        ),
    ]:
        leads = [fmean(map(lead, deal)) for deal in deals]
        mean, margin = fmean(leads), 1.959964 * pstdev(leads) / 30**0.5
        assert attrs.astuple(found) == pytest.approx((mean, mean - margin, mean + margin))


def test_pairing_takes_out_the_luck_of_the_cards():
    options = {"games": 40, "seed": 1, "rules": SHORT}
    paired = simulate([RandomBot()] * 2, paired=True, **options)
    unpaired = simulate([RandomBot()] * 2, **options)
    assert paired.total_differences[0][1] == paired.win_differences[0][1] == Measurement(0, 0, 0)
    assert unpaired.total_differences[0][1].low < unpaired.total_differences[0][1].high
    assert unpaired.results == ()


def test_neighbouring_seeds_share_no_game(played):
    for seed in (1, 2):
        simulate(LINEUP, games=5, seed=seed, rules=SHORT)
    assert len({game.seed for _, game in played}) == 10


def test_the_seeds_of_a_simulations_games_never_change(played):
    simulate(LINEUP, games=2, seed=1, rules=SHORT)
    assert [game.seed for _, game in played] == [6553267041625437, 198081775482339]


def test_a_summary_of_one_game_is_strict_json():
    summary = simulate(LINEUP, games=1, seed=1, rules=SHORT)
    data = json.loads(json.dumps(attrs.asdict(summary), allow_nan=False))
    assert data["win_rates"][0]["high"] - data["win_rates"][0]["low"] > 0.75


def ratio_of(pairs):
    ratio = Ratio()
    for pair in pairs:
        ratio.add(*pair)
    return ratio


@pytest.mark.parametrize(
    ("wins", "low", "high"), [(0, 0, 0.0370), (50, 0.4038, 0.5962), (100, 0.9630, 1)]
)
@pytest.mark.parametrize("repeats", [1, 10])
def test_wilson_intervals_gain_nothing_from_rounds_that_only_repeat(wins, low, high, repeats):
    share = ratio_of([(repeats, repeats)] * wins + [(0, repeats)] * (100 - wins)).share()
    assert (share.low, share.high) == pytest.approx((low, high), abs=1e-4)


def test_intervals_cover_the_truth_about_95_times_in_100():
    rng = random.Random(1)

    def game():
        chance, rounds = rng.choice([0.1, 0.5]), rng.randint(5, 10)
        return sum(rng.random() < chance for _ in range(rounds)), rounds

    ratios = [ratio_of(game() for _ in range(80)) for _ in range(500)]
    for measure in (Ratio.share, Ratio.mean):
        covered = sum(found.low < 0.3 < found.high for found in map(measure, ratios))
        assert 460 <= covered <= 490


def test_a_measurement_without_a_format_is_its_repr():
    assert f"{Measurement(1.0, 0.0, 2.0)}" == "Measurement(value=1.0, low=0.0, high=2.0)"


@pytest.mark.parametrize("workers", [1, 3])
def test_threads_and_processes_give_the_same_summary(workers):
    run = {"games": 39, "seed": 2, "rules": SHORT, "paired": workers > 1}
    expected = simulate(LINEUP, **run)
    spawn = multiprocessing.get_context("spawn")
    for pool in (ThreadPoolExecutor(workers), ProcessPoolExecutor(workers, spawn)):
        with pool:
            options = {"executor": pool, "max_pending": 2 * workers}
            assert simulate(LINEUP, **run, **options) == expected


def test_a_failure_in_another_process_arrives_whole():
    lineup = [RandomBot(), Scripted(len)]
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        error = failure(lineup, executor=pool)
    assert error.facts == failure(lineup).facts
    assert "return self.move(view)" in error.__notes__[0]


class Counting(ThreadPoolExecutor):
    def __init__(self, workers):
        super().__init__(workers)
        self.futures = []

    def submit(self, *task):
        self.futures.append(super().submit(*task))
        return self.futures[-1]


def test_after_a_failure_few_batches_have_been_sent_and_none_raises_or_runs_on():
    with Counting(2) as pool:
        error = failure([Scripted(len), RandomBot()], executor=pool)
        assert all(future.done() for future in pool.futures)
    assert isinstance(error.__cause__, TypeError)
    assert len(pool.futures) <= 16
    assert not any(future.exception() for future in pool.futures if not future.cancelled())


def test_more_workers_than_the_first_batches_all_get_work():
    first, everyone = threading.Barrier(16), threading.Barrier(40)
    started = itertools.count()

    def wait_for_the_others(view):
        if view.turn == 0 and (number := next(started)) < 16 + 40:
            (first if number < 16 else everyone).wait(60)
        return view.legal_actions[0]

    lineup = [Scripted(wait_for_the_others), RandomBot()]
    with ThreadPoolExecutor(40) as pool:
        summary = simulate(lineup, games=60, seed=1, rules=hp.Rules(rounds=1), executor=pool)
    assert summary.games == 60


@pytest.mark.integration
def test_a_dask_cluster_gives_the_same_summary_and_fails_quietly(capfd, caplog):
    from distributed import Client, LocalCluster

    cluster = LocalCluster(
        host="127.0.0.1",
        n_workers=2,
        threads_per_worker=1,
        dashboard_address=None,
        silence_logs=logging.ERROR,
    )
    with cluster, Client(cluster) as client:
        executor = client.get_executor(pure=False)
        found = simulate(LINEUP, games=40, seed=2, rules=SHORT, executor=executor)
        error = failure([RandomBot(), failing_bot()], executor=executor)
    assert found == simulate(LINEUP, games=40, seed=2, rules=SHORT)
    assert error.facts == failure([RandomBot(), failing_bot()]).facts
    assert "Traceback" not in capfd.readouterr().err + caplog.text


@pytest.mark.integration
@pytest.mark.parametrize("script", ["simulate_on_processes.py", "simulate_on_dask.py"])
def test_the_manuals_scripts_print_what_one_process_finds(script):
    path = Path(__file__).parents[2] / "docs" / "examples" / script
    printed = subprocess.check_output([sys.executable, path], text=True, timeout=120)
    summary = simulate([*LINEUP, RandomBot()], games=100, seed=1)
    assert printed == f"{summary.win_rates[0]:.1%}\n"


class Lazy(Executor):
    """Plays a batch only when its result is asked for, and sees which futures are kept."""

    def __init__(self):
        self.alive, self.most_alive, self.cancelled = weakref.WeakSet(), 0, []

    def submit(self, function, batch):
        future = Future()
        future.result = lambda: function(batch)
        future.add_done_callback(self.cancelled.append)
        self.alive.add(future)
        self.most_alive = max(self.most_alive, len(self.alive))
        return future


def test_a_huge_run_keeps_few_batches_and_cancels_them_when_interrupted():
    executor, seen = Lazy(), []

    def progress(games):
        seen.append(games)
        if len(seen) == 5:
            raise KeyboardInterrupt

    options = {"executor": executor, "max_pending": 3, "progress": progress}
    with pytest.raises(KeyboardInterrupt):
        simulate([RandomBot()] * 2, games=10**15, seed=1, rules=hp.Rules(rounds=1), **options)
    assert seen == [200, 400, 600, 800, 1000]
    assert (executor.most_alive, len(executor.cancelled)) == (3, 2)


def test_a_bot_that_raises_is_reported_with_all_that_repeats_it():
    error = failure([RandomBot(), failing_bot()])
    assert (error.code, error.reason, error.bot) == ("bot_failed", "raised", "Flaky")
    assert isinstance(error.__cause__, KeyError)
    assert str(error).endswith(f"of seed {error.seed}: KeyError: 'lost'")
    game = records.loads(error.record, hp.Game)
    assert (game.seed, game.turn, game.to_act[0]) == (error.seed, error.turn, error.seat)
    seated = [failing_bot() if seat == error.seat else RandomBot() for seat in range(2)]
    with pytest.raises(BotError) as again:
        play_game(seated, seed=error.seed, rules=SHORT)
    assert again.value.facts == pickle.loads(pickle.dumps(error)).facts


@pytest.mark.parametrize(
    ("move", "problem"),
    [
        (lambda view: None, "InvalidArgumentError"),
        (lambda view: hp.Bet(view.seat, 1), "WrongPhaseError"),
        (lambda view: hp.Predict(view.seat + 1, 0), "WrongSeatError"),
    ],
)
def test_an_illegal_move_is_reported(move, problem):
    error = failure([Scripted(move), RandomBot()])
    assert (error.reason, error.seat, error.turn) == ("illegal", 0, 0)
    assert error.problem.startswith(problem)


def test_what_a_bot_says_stays_on_one_short_line():
    def shout(view):
        raise RuntimeError("\x1b[2J\n\ud800" + "x" * 10_000)

    message = str(failure([Scripted(shout), RandomBot()]))
    assert message.isprintable()
    assert len(message) < 400


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"bots": [RandomBot()]}, "invalid_players"),
        ({"bots": [RandomBot()] * 8}, "invalid_argument"),
        ({"bots": RandomBot()}, "invalid_argument"),
        ({"bots": [RandomBot, RandomBot]}, "invalid_argument"),
        ({"bots": ["random", "random"]}, "invalid_argument"),
        ({"games": 0}, "invalid_argument"),
        ({"games": 1e3}, "invalid_argument"),
        ({"seed": -1}, "invalid_seed"),
        ({"rules": {}}, "invalid_argument"),
        ({"paired": "no"}, "invalid_argument"),
        ({"paired": True, "games": 4}, "invalid_argument"),
        ({"executor": 4}, "invalid_argument"),
        ({"max_pending": 0}, "invalid_argument"),
        ({"progress": True}, "invalid_argument"),
    ],
)
def test_bad_arguments_are_refused(change, code):
    with pytest.raises(hp.HalfPintError) as caught:
        simulate(**{"bots": LINEUP, "games": 1, "seed": 1} | change)
    assert caught.value.code == code
