import pytest

import halfpint as hp
from halfpint import Ending, Result, Standing
from tests.helpers.games import HAPPY_HOUR

#: Seat 2 takes the one trick and misses. By letter, which of seats 0 and 1 hit; digits are brawls.
LINES = {
    "a": {"predictions": [0, 1, 0], "tricks_won": [0, 0, 1]},
    "b": {"predictions": [1, 0, 0], "tricks_won": [0, 0, 1]},
    "=": {"predictions": [0, 0, 0], "tricks_won": [0, 0, 1]},
    "-": {"predictions": [1, 1, 0], "tricks_won": [0, 0, 1]},
    "0": {"predictions": None, "tricks_won": [3, 0, 0], "brawler": 0},
    "1": {"predictions": None, "tricks_won": [0, 3, 0], "brawler": 1},
    "2": {"predictions": None, "tricks_won": [0, 0, 3], "brawler": 2},
}


def pad_of(letters, **options):
    pad = hp.ScorePad(3, rules=hp.Rules(**options))
    for letter in letters:
        pad = pad.with_round(bets=None, **LINES[letter])
    return pad


def standing(pad, seat):
    return next(each for each in pad.standings if each.seat == seat)


def test_a_new_pad():
    pad = hp.ScorePad(2)
    assert (pad.rounds, pad.totals, pad.result, pad.near_gunfight) == ((), (0, 0), None, ())
    assert pad.standings == (Standing(0, 1, 0, 0, 0, 0, 0, 0), Standing(1, 1, 0, 0, 0, 0, 0, 0))


def test_a_line_keeps_what_was_entered():
    entered = [1, None], [1, None], [3, 1]
    pad = hp.ScorePad(2, rules=HAPPY_HOUR).with_round(*entered, brawler=0, sticker_points=[5, 0])
    scores = hp.score_round(*entered, brawler=0)
    assert pad.rounds == (
        hp.PadRound((1, None), (1, None), (3, 1), 0, (5, 0), scores, (70, 0), counted=True),
    )
    assert pad.with_correction(1, *entered, brawler=0, sticker_points=[5, 0]) == pad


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
    assert standing(pad, 0) == Standing(0, 1, 150, 50, 5, 5, gunfight_count=0, brawls=1)
    assert standing(pad, 1) == Standing(1, 2, 80, 40, 0, 4, gunfight_count=0, brawls=0)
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
    assert standing(pad_of("aaa-aa", run_points=7), 0) == Standing(0, 1, 71, 21, 2, 3, 2, 0)
    assert [line.totals[0] for line in pad_of("a-aa").rounds] == [20, 20, 30, 50]


@pytest.mark.rule("G5")
def test_brawls_break_ties_and_equals_share_the_win():
    options = {"trick_points": 0, "brawl_points": 10, "run_points": 0}
    assert pad_of("a1", rounds=2, **options).result == Result((1,), (10, 10, 0), Ending.POINTS)
    assert pad_of("aa1", rounds=3, **options).result.winners == (0,)
    assert pad_of("0a0-111", rounds=7, **options).result.winners == (1,)
    assert standing(pad_of("0a-0"), 0).brawls == 2
    shared = pad_of("01", rounds=2)
    assert shared.result.winners == (0, 1)
    assert [(each.seat, each.place) for each in shared.standings] == [(0, 1), (1, 1), (2, 3)]


@pytest.mark.rule("G6")
def test_gunfights_in_the_last_round_and_at_once():
    assert pad_of("aaaaa", rounds=5).result.reason is Ending.GUNFIGHT
    assert pad_of("222=====").result.winners == (0, 1)
    assert pad_of("b-222=====").result == Result((1,), (100, 110, 280), Ending.GUNFIGHT)


def test_a_correction_recomputes_everything():
    corrected = pad_of("a-a0").with_correction(2, bets=None, **LINES["a"])
    assert (corrected, corrected.standings) == (pad_of("aaa0"), pad_of("aaa0").standings)
    assert pad_of("a-", rounds=2).with_correction(2, bets=None, **LINES["1"]) == pad_of(
        "a1", rounds=2
    )


def test_rounds_after_a_corrected_end_are_kept_but_not_counted():
    original = pad_of("aaaa-22---")
    corrected = original.with_correction(5, bets=None, **LINES["a"])
    assert corrected.result == pad_of("aaaaa").result
    assert corrected.totals == corrected.rounds[-1].totals == pad_of("aaaaa").totals
    assert [line.counted for line in corrected.rounds] == [True] * 5 + [False] * 5
    with pytest.raises(hp.GameOverError, match="round 5"):
        corrected.with_round(bets=None, **LINES["a"])
    assert corrected.with_correction(5, bets=None, **LINES["-"]) == original
