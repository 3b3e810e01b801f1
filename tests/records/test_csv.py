"""A pad as a spreadsheet."""

import csv
import io
import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import halfpint as hp
from halfpint import records
from tests.records.samples import caught, corrected_pad, samples


def rows(pad, delimiter=",", **options):
    saved = records.pad_csv(pad, delimiter=delimiter, **options).encode()
    assert saved.startswith(b"\xef\xbb\xbfround")
    return list(csv.DictReader(io.StringIO(saved.decode("utf-8-sig")), delimiter=delimiter))


def test_a_row_has_what_was_entered_and_what_it_scored():
    lines = records.pad_csv(corrected_pad(), names=["Ale", "Stößchen", "🍺"]).splitlines()
    assert lines[0].split(",")[3:7] == ["prediction", "bet_against", "tricks_won", "brawler"]
    assert lines[1:3] == [
        '1,0,"Ale",2,"🍺",2,0,20,40,20,0,0,80,10,90,1,1',
        '1,1,"Stößchen",0,"Ale",1,0,10,0,0,0,-10,0,0,0,0,1',
    ]
    assert lines[8] == '3,1,"Stößchen","","",3,1,30,0,0,30,0,60,0,20,1,0'


@pytest.mark.parametrize("pad", [corrected_pad(), samples()["game-over"].value.pad])
def test_the_columns_add_up_to_the_totals(pad):
    sums = [0] * pad.players
    for row in rows(pad):
        items = [int(row[f"{item}_points"]) for item in ("trick", "prediction", "bet", "brawl")]
        assert sum(items) + int(row["sticker_points"]) == int(row["round_points"])
        points = int(row["round_points"]) + int(row["run_points"])
        sums[int(row["seat"])] += int(row["counted"]) * points
        assert sums[int(row["seat"])] == int(row["total"])
    assert tuple(sums) == pad.totals


def test_a_pending_round_has_its_entries_and_no_points():
    pending = rows(samples()["pad-pending"].value)[3:]
    entries = [(row["round"], row["prediction"], row["bet_against"]) for row in pending]
    assert entries == [("2", "1", "seat 1"), ("2", "", "seat 2"), ("2", "0", "")]
    assert {row["total"] for row in pending} == {""}
    assert rows(hp.ScorePad(2)) == []


DISARMED = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\uff1d1+1", "007", "1/2", "TRUE", "(5)", "'a"]
UNCHANGED = ["Jörg", 'a,b;"c"', "Truely", "x=1", "🍺", "Ale - Lager, 2nd"]
ESCAPED = {"\t=1": r"\t=1", "a\n=1": r"a\n=1", "\x1b[2J\ud800": r"\x1b[2J\ud800"}
ESCAPED |= {"a;=1+1;b": "a;'=1+1;b", "a, @b": "a,' @b", "": "seat 0", " \t": "seat 0"}


@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_name_stays_text(delimiter):
    pad = hp.ScorePad(2).with_round([1, 1], [1, 0], [1, 2])
    cells = {name: f"'{name}" for name in DISARMED} | {name: name for name in UNCHANGED} | ESCAPED
    for name, cell in cells.items():
        first, second = rows(pad, delimiter, names=[name, "b"])
        assert first["name"] == second["bet_against"] == cell


@given(st.lists(st.text('=+-@\uff1d,;"\t\n a', max_size=6), min_size=2, max_size=2))
@example(["a;=1+1;b", 'a,"=1+1",b'])
def test_no_cell_is_a_formula_wherever_the_lines_are_split(names):
    pad = hp.ScorePad(2).with_round([1, 1], [1, 0], [1, 2])
    for delimiter in ",;\t":
        text = records.pad_csv(pad, names=names, delimiter=delimiter)
        for cell in re.split("[,;\t\n]", text):
            assert not cell.lstrip('" ').startswith(tuple("=+-@\uff1d"))


def test_refusals():
    pad = hp.ScorePad(2)
    assert caught(records.pad_csv, hp.Rules()).code == "invalid_argument"
    assert caught(lambda: records.pad_csv(pad, delimiter="=")).name == "delimiter"
    assert caught(lambda: records.pad_csv(pad, names=["one"])).reason == "length"
