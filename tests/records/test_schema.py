"""The schema and the loader agree: what loads fits, and what fits breaks at most a rule."""

import json
import os
import random
from functools import cache

import pytest
from jsonschema import Draft202012Validator

import halfpint as hp
from halfpint import records
from tests.generators import record_schemas
from tests.records.damage import ODD, edited, places
from tests.records.samples import EVENTS, FIXTURES, caught, samples

FILES = [path for path in sorted(FIXTURES.glob("format-*/*.json")) if "light" not in path.stem]
#: Validating these takes long, so only the thorough profile damages them.
LONG = ("events", "game-named", "game-over", "game-pausing", "game-stickering")
LONG += ("view-playing", "view-spectator", "view-stickering", "view-at-table", "game-without-cards")
TRIES = 1_000 if os.environ.get("HYPOTHESIS_PROFILE") == "thorough" else 20


@cache
def validator(kind=records.Record, format=None):
    return Draft202012Validator(records.json_schema(kind, format=format))


def fits(value, kind):
    return validator(kind).is_valid(records.to_dict(value))


def test_the_files_are_what_their_generator_writes():
    for path, text in record_schemas.texts().items():
        assert path.read_text(encoding="utf-8") == text


def test_it_is_a_schema_whose_definitions_have_titles_of_their_own():
    schema = records.json_schema(light=True)
    Draft202012Validator.check_schema(schema)
    assert len({part["title"] for part in schema["$defs"].values()}) == len(schema["$defs"])


def test_what_callers_of_the_first_release_read_is_there():
    schema = records.json_schema(hp.Game | hp.Bet)
    assert (schema["type"], schema["properties"]["type"]) == (
        "object",
        {"enum": ["game", "action"]},
    )
    names = "game view pad rules deal action event events error fact seat round prediction card"
    names += " cards colour combination trick_play trick finished_round score pad_round standing"
    names += " result sticker_id sticker effect placement placement_by_id"
    assert set(names.split()) <= set(schema["$defs"])
    data_alone = Draft202012Validator({"$ref": "#/$defs/action", "$defs": schema["$defs"]})
    assert data_alone.is_valid(records.to_dict(hp.Predict(0, 1))["data"])


@pytest.mark.parametrize("name", ["rules", "action", "pad", "view-dealing", "game-manual"])
def test_a_record_fits_its_own_format_and_the_default(name):
    for format in 1, 2, 3:
        data = records.to_dict(samples()[name], format=format)
        verdicts = [validator(format=each).is_valid(data) for each in (None, 1, 2, 3)]
        assert verdicts == [True, format == 1, format == 2, format == 3]


def test_only_the_class_asked_for_fits():
    bet, over = hp.Bet(0, 1), hp.GameOverError("over", round=3)
    assert fits(bet, hp.Bet)
    assert fits(bet, hp.Predict | hp.Bet)
    assert fits(bet, records.Record[hp.Action])
    assert not fits(bet, hp.Predict)
    assert not fits(bet, hp.Predict | hp.Play)
    assert fits(hp.BrawlWon(0), hp.BrawlWon)
    assert not fits(hp.BrawlWon(0), hp.TrickWon)
    assert fits(over, hp.GameOverError)
    assert not fits(over, hp.SelfBetError | hp.StaleTurnError)
    # The moves inside a game are not narrowed.
    assert fits(samples()["game-manual"], hp.Game | hp.Bet)


def test_no_record_of_format_1_holds_a_round_state():
    assert caught(lambda: records.json_schema(hp.RoundState, format=1)).code == "invalid_argument"


@pytest.mark.parametrize("name", ["action", "rules", "pad", "view-playing", "round-state"])
def test_a_whole_number_may_have_a_decimal_point(name):
    data = json.loads(records.dumps(samples()[name]), parse_int=float)
    assert validator().is_valid(data)
    assert records.from_dict(data, records.Record) == samples()[name]


@pytest.mark.parametrize(
    "card", ["7r", "R7", "r7", " 7R,", "\ufeff7R\x1f", "07R", "7 R", "14R", "R"]
)
def test_spellings_of_a_card(card):
    data = edited(records.to_dict(hp.Play(0, "1G")), ["data", "cards", 0], card)
    assert validator(hp.Play).is_valid(data) == (refusal_of(data, hp.Play) is None)


def test_names_and_metadata_may_be_null():
    data = records.to_dict(hp.Bet(0, 1)) | {"names": None, "metadata": None}
    assert validator().is_valid(data)
    assert records.from_dict(data, hp.Bet) == hp.Bet(0, 1)


def refusal_of(data, kind):
    try:
        records.from_dict(data, kind)
    except hp.HalfPintError as error:
        return error
    return None


def is_beyond_a_schema(error, type):
    """Whether the fault lies between parts of the record, or in the list of known errors."""
    return (
        error.reason in ("refused", "inconsistent", "length")
        or (error.reason == "missing_key" and error.place.startswith("$.data.deals["))
        or (type == "error" and error.reason in ("choice", "missing_key", "other_type"))
    )


@pytest.mark.parametrize(
    "path",
    [path for path in FILES if path.stem not in LONG or TRIES > 100],
    ids=lambda path: f"{path.parent.name}/{path.stem}",
)
def test_damage_gets_the_same_verdict_from_both(path):
    original, rng = json.loads(path.read_bytes()), random.Random(path.stem)
    kind = EVENTS if path.stem == "events" else type(samples()[path.stem].value)
    found = list(places(original))
    for _ in range(TRIES):
        steps, part = rng.choice(found)
        others = [rng.choice(found)[1], 2.5, 8, 1001, "g7"]
        if isinstance(part, dict | list):
            others.append(part | {"extra": 0} if isinstance(part, dict) else part + part[:1])
        data = edited(original, steps, value := rng.choice([*ODD, *others]))
        error = refusal_of(data, kind)
        if validator(kind).is_valid(data):
            assert error is None or is_beyond_a_schema(error, data["type"]), (steps, value)
        else:
            assert error is not None, (steps, value)
