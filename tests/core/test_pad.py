"""The score pad as a score-keeper uses it: entering, correcting and removing rounds."""

import typing

import attrs
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import halfpint as hp
from halfpint import PendingRound, Standing
from tests.helpers.games import HAPPY_HOUR
from tests.helpers.pads import LINES, pad_of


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


@pytest.mark.rule("S9")
def test_a_correction_recomputes_everything():
    corrected = pad_of("a-a0").with_correction(2, bets=None, **LINES["a"])
    assert (corrected, corrected.standings) == (pad_of("aaa0"), pad_of("aaa0").standings)
    assert pad_of("a-", rounds=2).with_correction(2, bets=None, **LINES["1"]) == pad_of(
        "a1", rounds=2
    )


@pytest.mark.rule("S9")
def test_rounds_after_a_corrected_end_are_kept_but_not_counted():
    original = pad_of("aaaa-22---")
    corrected = original.with_correction(5, bets=None, **LINES["a"])
    assert corrected.result == pad_of("aaaaa").result
    assert corrected.totals == corrected.rounds[-1].totals == pad_of("aaaaa").totals
    assert [line.counted for line in corrected.rounds] == [True] * 5 + [False] * 5
    with pytest.raises(hp.GameOverError, match="round 5"):
        corrected.with_round(bets=None, **LINES["a"])
    assert corrected.with_correction(5, bets=None, **LINES["-"]) == original


@pytest.mark.rule("S8")
def test_a_round_is_entered_and_changed_step_by_step():
    pad = start = pad_of("a")
    assert pad.pending is None
    pad = pad.with_predictions([2, None, 1])
    assert (pad.pending.predictions, pad.pending.bets) == ((2, None, 1), None)
    pad = pad.with_bets([1, 0, 0]).with_predictions([2, 0, 1])
    assert pad.pending == PendingRound((2, 0, 1), (1, 0, 0))
    pad = pad.with_bets([2, 0, None])
    assert (pad.pending.predictions, pad.pending.bets) == ((2, 0, 1), (2, 0, None))
    assert (pad.rounds, pad.standings, pad.result) == (start.rounds, start.standings, None)
    assert pad != start
    assert repr(pad) == "<ScorePad: 3 players, 1 rounds and one pending, (20, 0, 10)>"
    assert pad.with_tricks([2, 0, 2]) == start.with_round([2, 0, 1], [2, 0, None], [2, 0, 2])


@pytest.mark.rule("S8")
def test_steps_may_be_left_out():
    pad = hp.ScorePad(2, rules=HAPPY_HOUR)
    assert pad.with_bets(None).pending == PendingRound((None, None), (None, None))
    assert pad.with_predictions(None).pending == PendingRound((None, None))
    extras = {"brawler": 0, "sticker_points": [5, 0]}
    assert pad.with_tricks([3, 1], **extras) == pad.with_round(None, None, [3, 1], **extras)
    whole = [1, 0], None, [1, 0]
    assert pad.with_predictions([4, 4]).with_bets([1, 0]).with_round(*whole) == pad.with_round(
        *whole
    )


@pytest.mark.rule("S9")
def test_a_change_keeps_the_fields_that_it_does_not_name():
    entered = {
        "predictions": [3, 1, 0],
        "bets": [1, 0, None],
        "tricks_won": [3, 1, 0],
        "brawler": 0,
        "sticker_points": [5, 0, 0],
    }
    empty = hp.ScorePad(3, rules=HAPPY_HOUR)
    pad = empty.with_round(**entered)
    changes = {
        "predictions": None,
        "bets": [2, 2, 0],
        "tricks_won": [4, 1, 1],
        "brawler": None,
        "sticker_points": None,
    }
    for name, entry in changes.items():
        assert pad.with_changes(1, **{name: entry}) == empty.with_round(**entered | {name: entry})
    assert pad.with_changes(1) == pad


@pytest.mark.rule("S9")
def test_a_correction_replaces_even_the_fields_that_it_leaves_out():
    empty, plain = hp.ScorePad(2, rules=HAPPY_HOUR), ([3, 1], None, [3, 1])
    pad = empty.with_round([0, 0], [1, 0], [4, 1], brawler=0, sticker_points=[5, 0])
    assert pad.with_correction(1, *plain) == empty.with_round(*plain)


@pytest.mark.rule("S9")
def test_the_last_round_is_removed_pending_first_then_counted_or_not():
    cut_short = pad_of("aaaa-2").with_predictions([1, 1, 1]).with_changes(5, predictions=[0, 1, 0])
    assert cut_short.pending == PendingRound([1, 1, 1])
    pad = cut_short.without_last_round()
    assert (pad.pending, len(pad.rounds), pad.result) == (None, 6, pad_of("aaaaa").result)
    assert pad.without_last_round() == pad_of("aaaaa")
    again = pad.without_last_round().without_last_round()
    assert (again, again.result, again.near_gunfight) == (pad_of("aaaa"), None, (0,))


@pytest.mark.rule("S10", "D5")
def test_the_deal_passes_to_the_left_until_the_end():
    pad, dealers = hp.ScorePad(3, rules=hp.Rules(rounds=4), first_dealer=np.int8(1)), []
    while pad.result is None:
        dealers += [pad.dealer, pad.with_bets(None).dealer]
        pad = pad.with_round(bets=None, **LINES["-"])
    assert (dealers, pad.dealer) == ([1, 1, 2, 2, 0, 0, 1, 1], None)
    assert (pad.without_last_round().dealer, pad.with_rules(hp.Rules()).dealer) == (1, 2)
    assert type(pad.first_dealer) is int
    assert hp.ScorePad(3, first_dealer=0) != hp.ScorePad(3)
    assert hp.ScorePad(3).dealer is hp.new_game(3, seed=1, first_dealer=1).pad.dealer is None


def test_evolve_scores_again():
    pad = attrs.evolve(pad_of("aa0"), rules=hp.Rules(rounds=2, bet_points=1), first_dealer=2)
    assert (pad.result, pad.first_dealer) == (pad_of("aa", rounds=2).result, 2)
    assert attrs.evolve(pad_of("b0a"), rounds=pad_of("b0a").rounds[1:]) == pad_of("0a")
    with pytest.raises(TypeError, match="'result'"):
        attrs.evolve(pad, result=None)


def test_values_made_by_hand_hold_plain_fields():
    one = np.int64(1)
    score = hp.Score(-one, one, one, one, one, False, True)
    line = hp.PadRound([one, None], [None, one], [one], one, [-one], [score], [-one], True)
    made = [
        line,
        hp.Result([one], [-one, one], "points"),
        Standing(one, one, -one, -one, *[one] * 4),
    ]
    assert repr(made) == (
        "[PadRound(predictions=(1, None), bets=(None, 1), tricks_won=(1,), brawler=1, "
        "sticker_points=(-1,), scores=(Score(tricks=-1, prediction=1, bet=1, brawl=1, stickers=1, "
        "hit=False, mark=True),), totals=(-1,), counted=True), "
        "Result(winners=(1,), totals=(-1, 1), reason=Ending.POINTS), "
        "Standing(seat=1, place=1, total=-1, run_points=-1, run=1, longest_run=1, "
        "gunfight_count=1, brawls=1)]"
    )
    assert hp.Result(range(7), [0] * 7, hp.Ending.POINTS).winners == tuple(range(7))


@pytest.mark.parametrize(
    "kind", [hp.Rules, hp.Score, hp.PadRound, PendingRound, hp.ScorePad, hp.Result, Standing]
)
def test_type_hints_resolve(kind):
    assert set(attrs.fields_dict(kind)) <= set(typing.get_type_hints(kind))
    assert typing.get_type_hints(kind.__init__)["return"] is type(None)


LETTERS = st.text("".join(LINES), max_size=12)
OPTIONS = st.fixed_dictionaries(
    {
        "rounds": st.integers(1, 12),
        "gunfight_run": st.none() | st.integers(1, 4),
        "brawl_ends_runs": st.booleans(),
        "brawls_count_for_gunfight": st.booleans(),
        "run_points": st.integers(0, 20),
    }
)


def endless(letters):
    return pad_of(letters, rounds=99, gunfight_run=None)


def everything(pad):
    return pad, pad.result, pad.standings, pad.totals, pad.near_gunfight


@pytest.mark.rule("S8", "S9")
@given(LETTERS, OPTIONS)
def test_other_rules_give_the_pad_that_steps_under_them_would(letters, options):
    rescored = endless(letters).with_rules(hp.Rules(**options))
    pad = hp.ScorePad(3, rules=hp.Rules(**options))
    for letter in letters:
        if pad.result is None:
            line = dict(LINES[letter])
            pad = pad.with_predictions(line.pop("predictions")).with_tricks(**line)
    assert rescored.with_rules(endless("").rules) == endless(letters)
    while rescored.rounds and not rescored.rounds[-1].counted:
        assert everything(rescored)[1:] == everything(pad)[1:]
        rescored = rescored.without_last_round()
    assert everything(rescored) == everything(pad)


@pytest.mark.rule("S9", "G4")
@given(LETTERS.filter(len), OPTIONS, st.data())
def test_a_corrected_pad_is_as_if_entered_so_and_adds_up(letters, options, data):
    at = data.draw(st.integers(0, len(letters) - 1))
    letter, rules = data.draw(st.sampled_from(list(LINES))), hp.Rules(**options)
    pad = endless(letters).with_rules(rules).with_correction(at + 1, bets=None, **LINES[letter])
    expected = endless(letters[:at] + letter + letters[at + 1 :]).with_rules(rules)
    assert everything(pad) == everything(expected)
    for seat in range(3):
        for_runs = sum(pad.run_points_in(round + 1)[seat] for round in range(len(letters)))
        own = sum(line.scores[seat].total for line in pad.rounds if line.counted)
        assert (for_runs, own + for_runs) == (pad.standing(seat).run_points, pad.totals[seat])
