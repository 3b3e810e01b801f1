import json

import attrs
import pytest

import halfpint as hp
from halfpint import text
from tests.helpers.display import pad_ended_early, states_to_show


def test_a_pad_shows_brawls_and_rounds_that_do_not_count():
    assert text.pad(pad_ended_early(), names=["A", "B"]).splitlines() == [
        "Round         A         B",
        "-------------------------",
        "    1  1/1  30*  1/0  10",
        "           +10",
        "    2  1/1  30*  1/0  10",
        "           +10",
        "  (3)  0/-   0   3/-  60!",
        "-------------------------",
        "  Run       20         0",
        "Total       80        20",
        "Place        1         2",
        "tricks won / predicted, then points; * hit, ! brawl",
        "Run: points for the longest run of hits and brawls",
        "+10: this round made the longest run longer",
        "Rounds in brackets came after the end and do not count.",
        "Gunfight! A wins at once.",
    ]


@pytest.mark.parametrize(("second", "warning"), [(0, "A is one hit"), (1, "A and B are one hit")])
def test_a_pad_warns_of_a_gunfight(second, warning):
    pad = hp.ScorePad(2, rules=hp.Rules(gunfight_run=2)).with_round([1, second], None, [1, 1])
    assert warning in text.pad(pad, names=["A", "B"])


def test_wide_letters_keep_the_columns_straight():
    heading, _, _, total, *_ = text.pad(hp.ScorePad(2), names=["山田", "e\u0301"]).splitlines()
    assert (heading, total) == ("Round  山田   e\u0301", "Total    0   0")


def test_a_half_entered_round_and_its_dealer_are_shown():
    pad = hp.ScorePad(3, first_dealer=2).with_predictions([1, None, 0]).with_bets([2, 2, None])
    lines = text.pad(pad, names=[*"ABC"], lang="de").splitlines()
    assert lines[2].split() == ["1", "-/1", "-/-", "-/0"]
    assert lines[-2:] == ["C gibt in Runde 1.", "A und B wetten gegen C."]
    data = text.pad_data(pad)
    (row,) = data.rows
    assert (data.dealer, row.pending) == (2, True)
    assert [(cell.prediction, cell.bet, cell.points) for cell in row.cells] == [
        (1, 2, None),
        (None, 2, None),
        (0, None, None),
    ]


@pytest.mark.parametrize("pad", [pad_ended_early(), states_to_show(3, hp.Rules(rounds=8))[-1].pad])
def test_the_cells_add_up_to_the_sums(pad):
    data = text.pad_data(pad)
    sums = {line.key: line.numbers for line in data.sums}
    columns = list(zip(*(row.cells for row in data.rows if row.counted), strict=True))
    assert sums["run"] == tuple(sum(cell.run_points for cell in cells) for cells in columns)
    assert sums["total"] == tuple(sum(c.points + c.run_points for c in cells) for cells in columns)
    assert any(sums["run"])


def test_the_data_goes_through_json():
    cell = json.loads(json.dumps(attrs.asdict(text.pad_data(pad_ended_early()))))["rows"][0][
        "cells"
    ][0]
    assert (cell["points"], cell["mark"], cell["items"]) == (30, "hit", ["tricks 10", "hit 20"])


def test_a_narrow_pad_is_split_and_loses_no_number():
    pad = states_to_show(7)[-1].pad
    lines = text.pad(pad, width=40).splitlines()
    totals = [int(n) for line in lines if line.startswith("Total") for n in line.split()[1:]]
    assert max(map(len, lines)) <= 40
    assert tuple(totals) == pad.totals
