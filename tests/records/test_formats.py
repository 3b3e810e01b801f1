"""An older format is written if it can hold the value, and read as it was meant."""

import copy
import json
from typing import get_args

import attrs
import pytest

import halfpint as hp
from halfpint import records
from halfpint._codec.objects import tag_of
from tests.helpers.games import varied_games
from tests.records.damage import DROP, edited, places
from tests.records.samples import FIXTURES, caught, samples

DEFINITIONS = records.json_schema(format=records.FORMAT)["$defs"]
PAUSING = hp.Rules(brawl_ends_runs=False)
ACCENTED = hp.Sticker("q\u0308", 0, hp.WinTies())


def old(name):
    return json.loads((FIXTURES / "format-1" / f"{name}.json").read_bytes())


SIMPLE = get_args(hp.Action | hp.Event | hp.Effect)
SIMPLE += hp.Rules, hp.Sticker, hp.Placement, hp.Face, hp.Preview, hp.Deal
SIMPLE += hp.Score, hp.PadRound, hp.PendingRound, hp.Standing, hp.Result


@pytest.mark.parametrize("kind", SIMPLE, ids=lambda kind: kind.__name__)
def test_no_field_is_left_out_of_the_records(kind):
    """A new field needs a key, in a new format."""
    fields = {field.alias for field in attrs.fields(kind) if field.init}
    assert fields <= set(DEFINITIONS[tag_of(kind)]["properties"])


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("format-1/*.json")), ids=lambda p: p.stem)
def test_later_formats_only_add_keys(path):
    before = dict(places(old(path.stem)["data"]))
    after = dict(places(records.to_dict(records.load(path, records.Record))["data"]))
    for steps, part in before.items():
        assert isinstance(part, dict | list) or steps[-1] == "message" or after[steps] == part


TOO_NEW = [
    (PAUSING, "$.data.brawl_ends_runs"),
    (hp.new_game(2, seed=1, rules=PAUSING), "$.data.rules.brawl_ends_runs"),
    (hp.view_for(hp.new_game(2, seed=1, rules=PAUSING), 0), "$.data.rules.brawl_ends_runs"),
    (hp.ScorePad(2, rules=PAUSING), "$.data.rules.brawl_ends_runs"),
    (hp.ScorePad(2, first_dealer=0), "$.data.first_dealer"),
    (hp.ScorePad(2).with_predictions(None), "$.data.pending"),
    (samples()["pad-shortened"], "$.data.rounds[1]"),
    (samples()["round-state"], "$.type"),
    (samples()["preview"], "$.type"),
    (hp.Rules(stickers=[ACCENTED]), "$.data.stickers[0].id"),
    (hp.StickersShown([None, ACCENTED], None), "$.data.stickers[1].id"),
]


@pytest.mark.parametrize(("value", "place"), TOO_NEW, ids=range(len(TOO_NEW)))
def test_format_1_refuses_what_it_cannot_hold(value, place):
    error = caught(lambda: records.dumps(value, format=1))
    assert (error.reason, error.place, error.format, error.needed) == ("older_format", place, 1, 2)
    record = value if isinstance(value, records.Record) else records.Record(value)
    assert records.loads(records.dumps(value), records.Record) == record


ENTERED = hp.apply_round(hp.new_manual_game(2), [1, 1], None, [1, 2])


@pytest.mark.parametrize("format", [1, 2])
@pytest.mark.parametrize(
    ("value", "place"),
    [
        (hp.Rules(dealer_leads=True), "dealer_leads"),
        (hp.ScorePad(2, rules=hp.Rules(dealer_leads=True)), "rules.dealer_leads"),
        (hp.new_game(2, seed=1, rules=hp.Rules(dealer_leads=True)), "rules.dealer_leads"),
        (ENTERED, "rounds_without_cards"),
        (hp.view_for(ENTERED, 0), "rounds_without_cards"),
    ],
)
def test_formats_1_and_2_refuse_what_needs_format_3(value, place, format):
    error = caught(lambda: records.dumps(value, format=format))
    assert (error.reason, error.place, error.needed) == ("older_format", f"$.data.{place}", 3)


@pytest.mark.parametrize(
    ("name", "steps", "place"),
    [
        ("rules", ["brawl_ends_runs"], "$.data.brawl_ends_runs"),
        ("pad", ["pending"], "$.data.pending"),
        ("rules", ["dealer_leads"], "$.data.dealer_leads"),
        ("view-playing", ["winning_seat"], "$.data.winning_seat"),
    ],
)
def test_a_key_belongs_to_its_format(name, steps, place):
    early = edited(old(name), ["data", *steps], True)
    error = caught(records.from_dict, early, records.Record)
    assert (error.reason, error.place) == ("older_format", place)
    lacking = edited(records.to_dict(samples()[name]), ["data", *steps], DROP)
    error = caught(records.from_dict, lacking, records.Record)
    assert (error.reason, error.place) == ("missing_key", place)


def test_a_type_belongs_to_its_format():
    data = records.to_dict(samples()["preview"]) | {"format": 1}
    assert caught(records.from_dict, data, hp.Preview).reason == "older_format"


def test_upgrading_leaves_the_callers_data_alone():
    data = old("view-playing")
    before = copy.deepcopy(data)
    records.from_dict(data, hp.View)
    assert data == before


def test_views_of_every_phase_survive_format_1():
    for game in list(varied_games())[1][::4]:
        view = hp.view_for(game, (*game.to_act, None)[0])
        assert records.loads(records.dumps(view, format=1), hp.View) == view


def test_save_takes_a_format(tmp_path):
    records.save(samples()["game-named"], tmp_path / "game.json", format=1)
    assert json.loads((tmp_path / "game.json").read_bytes()) == old("game-named")


@pytest.mark.parametrize("format", [0, records.FORMAT + 1, "1", True, None])
def test_there_is_no_such_format(format):
    assert caught(lambda: records.dumps(hp.Rules(), format=format)).code == "invalid_argument"


def test_a_subclass_is_written_as_its_base():
    class Bluff(hp.Predict):
        pass

    assert records.dumps(Bluff(0, 6)) == records.dumps(hp.Predict(0, 6))
