"""Section G: runs, totals, and how a game ends."""

import itertools

import pytest

import halfpint as hp
from halfpint import Decider, Ending, Result, Standing
from tests.helpers.pads import pad_of


@pytest.mark.rule("G1")
def test_a_game_has_ten_rounds():
    assert pad_of("-" * 9).result is None
    assert pad_of("-" * 10).result == Result((2,), (0, 0, 100), Ending.POINTS)
    assert pad_of("a", rounds=1).result == Result((0,), (20, 0, 10), Ending.POINTS)


@pytest.mark.rule("G2")
def test_five_hits_in_a_row_win_whatever_the_points():
    assert pad_of("222aaaa-aaaa", rounds=20).result is None
    assert pad_of("222aaaaa").result == Result((0,), (100, 0, 260), Ending.GUNFIGHT)
    assert [each.seat for each in pad_of("222aaaaa").standings] == [0, 2, 1]
    assert pad_of("aaaaa", gunfight_run=6).result is None
    assert pad_of("aaaaaa", gunfight_run=6).result.reason is Ending.GUNFIGHT
    assert pad_of("a" * 10, gunfight_run=None).result.reason is Ending.POINTS


@pytest.mark.rule("G2")
def test_who_is_one_hit_from_a_gunfight():
    assert pad_of("===").near_gunfight == ()
    assert pad_of("====").near_gunfight == (0, 1)
    assert pad_of("b===").near_gunfight == (1,)
    assert pad_of("b====").near_gunfight == ()
    assert pad_of("====", gunfight_run=None).near_gunfight == ()


@pytest.mark.rule("G3", "S6")
def test_a_brawl_restarts_the_count_toward_a_gunfight():
    pad = pad_of("====0")
    assert pad.standing(0) == Standing(0, 1, 150, 50, 5, 5, gunfight_count=0, brawls=1)
    assert pad.standing(1) == Standing(1, 2, 80, 40, 0, 4, gunfight_count=0, brawls=0)
    assert pad_of("====0", brawls_count_for_gunfight=True).result.winners == (0,)
    assert pad_of("====2", brawls_count_for_gunfight=True).result is None


@pytest.mark.rule("S6", "G3")
@pytest.mark.parametrize(
    ("ends", "counts", "brawler", "other"),
    [
        (True, False, (3, 0), (0, 0)),
        (True, True, (3, 3), (0, 0)),
        (False, False, (3, 2), (2, 2)),
        (False, True, (3, 3), (2, 2)),
    ],
)
def test_a_brawl_ends_or_pauses_runs_and_counts(ends, counts, brawler, other):
    pad = pad_of("==0", brawl_ends_runs=ends, brawls_count_for_gunfight=counts)
    figures = [(pad.standing(seat).run, pad.standing(seat).gunfight_count) for seat in (0, 1)]
    assert figures == [brawler, other]


@pytest.mark.rule("G4")
def test_the_longest_run_earns_points():
    assert pad_of("a").totals[0] == 10 + 10
    assert pad_of("a-aaa-aa").totals[0] == 60 + 30
    assert pad_of("aa0-0").totals[0] == 20 + 120 + 30
    assert pad_of("aaa-aa", run_points=7).standing(0) == Standing(0, 1, 71, 21, 2, 3, 2, 0)
    assert [line.totals[0] for line in pad_of("a-aa").rounds] == [20, 20, 30, 50]


@pytest.mark.rule("G5")
def test_brawls_break_ties_and_equals_share_the_win():
    options = {"trick_points": 0, "brawl_points": 10, "run_points": 0}
    assert pad_of("a1", rounds=2, **options).result == Result((1,), (10, 10, 0), Ending.POINTS)
    assert pad_of("aa1", rounds=3, **options).result.winners == (0,)
    assert pad_of("0a0-111", rounds=7, **options).result.winners == (1,)
    assert pad_of("0a-0").standing(0).brawls == 2
    shared = pad_of("01", rounds=2)
    assert shared.result.winners == (0, 1)
    assert [(each.seat, each.place) for each in shared.standings] == [(0, 1), (1, 1), (2, 3)]


@pytest.mark.rule("G6")
def test_gunfights_in_the_last_round_and_at_once():
    assert pad_of("aaaaa", rounds=5).result.reason is Ending.GUNFIGHT
    assert pad_of("222=====").result.winners == (0, 1)
    assert pad_of("b-222=====").result == Result((1,), (100, 110, 280), Ending.GUNFIGHT)


@pytest.mark.rule("S6", "G2", "G4")
def test_paused_runs_go_on_and_can_complete_a_gunfight():
    pad = pad_of("==2==0=", brawl_ends_runs=False)
    assert pad.result == Result((0,), (170, 100, 120), Ending.GUNFIGHT)
    assert pad.standing(1) == Standing(1, 2, 100, 50, 5, 5, gunfight_count=5, brawls=0)
    assert pad_of("==2-=", brawl_ends_runs=False).standing(1) == Standing(1, 2, 50, 20, 1, 2, 1, 0)
    assert pad_of("==2==0=").result is None


@pytest.mark.rule("G4")
def test_the_run_points_of_each_round():
    pad = pad_of("a-=a0", run_points=7)
    assert [pad.run_points_in(round) for round in range(1, 6)] == [
        (7, 0, 0),
        (0, 0, 0),
        (0, 7, 0),
        (7, 0, 0),
        (7, 0, 0),
    ]
    assert pad.with_rules(hp.Rules(rounds=3)).run_points_in(4) == (0, 0, 0)


@pytest.mark.rule("G5", "G6")
def test_what_decided_a_game():
    level = {"trick_points": 0, "brawl_points": 10, "run_points": 0}
    assert pad_of("a", rounds=1).result.decided_by is Decider.TOTAL
    assert pad_of("-", rounds=1).result.decided_by is Decider.TOTAL
    assert pad_of("a1", rounds=2, **level).result.decided_by is Decider.BRAWLS
    assert pad_of("01", rounds=2).result.decided_by is Decider.SHARED
    assert pad_of("222aaaaa").result.decided_by is Decider.GUNFIGHT
    assert pad_of("=====").result.decided_by is Decider.SHARED
    assert repr(Decider.BRAWLS) == "Decider.BRAWLS"


@pytest.mark.rule("G5")
def test_brawls_decide_just_when_the_totals_do_not():
    level = {"trick_points": 0, "brawl_points": 10, "run_points": 0}
    for letters in itertools.product("ab=01", repeat=3):
        first, second, _ = (pad := pad_of(letters, rounds=3, **level)).standings
        by_brawls = Decider.BRAWLS if first.brawls > second.brawls else Decider.SHARED
        assert pad.result.decided_by is (Decider.TOTAL if first.total > second.total else by_brawls)
