"""A bad record is refused with its reason and its place."""

import itertools
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import halfpint as hp
from halfpint import records
from halfpint._files import DataError, json_text, parse_json
from halfpint.records import Record
from tests.records.damage import DROP, ODD, edited, places
from tests.records.samples import EVENTS, caught, samples

ACTION = records.dumps(hp.Bet(0, 1))


def verdict(function, *arguments):
    error = caught(function, *arguments)
    return error.cause.code if error.reason == "refused" else error.reason, error.place


# The sample, the part to replace, its new value, the reason or cause, and the place if another.
EDITS = [
    ("rules", "format", 4, "newer"),
    ("rules", "format", 0, "range"),
    ("rules", "format", "1", "not_number"),
    ("rules", "format", True, "not_number"),
    ("rules", "format", DROP, "not_record", ""),
    ("rules", "type", "poem", "choice"),
    ("rules", "extra", 1, "unknown_key"),
    ("rules", "data", DROP, "missing_key"),
    ("rules", "data.rounds", DROP, "missing_key"),
    ("rules", "data.round", 3, "misspelt_key"),
    ("rules", "data.rounds", 3.5, "not_number"),
    ("rules", "data.rounds", 0, "invalid_rules", "data"),
    ("rules", "data.last_wins_ties", 0, "not_flag"),
    ("rules", "data.table_sizes", "123", "not_list"),
    ("rules", "data.stickers[1].effect.colour", 4, "choice"),
    ("rules", "data.stickers[0].effect.type", DROP, "missing_key"),
    ("rules", "data.stickers[0].effect.by", 13, "invalid_sheet", "data.stickers[0].effect"),
    ("deal", "data.hands[0][0]", "14R", "not_card"),
    ("deal", "data.hands[0]", ["1R 1G 7B"], "not_card", "data.hands[0][0]"),
    ("deal", "data.hands[0][0]", 7, "not_card"),
    ("deal", "data.hands[0][0]", "9G", "duplicate_card", "data"),
    ("deal", "names", ["a", "b", "c"], "length"),
    ("game-named", "names", "abc", "not_list"),
    ("game-named", "names[1]", None, "not_text"),
    ("game-named", "names[1]", "x" * 1001, "too_long"),
    ("game-named", "metadata", [], "not_object"),
    ("game-named", "metadata.table[0]", float("nan"), "not_json"),
    ("game-named", "metadata.table[0]", 10**100, "not_json"),
    ("game-over", "data.players", 8, "invalid_players"),
    ("game-over", "data.players", 4, "invalid_deal", "data.deals[0]"),
    ("game-over", "data.first_dealer", 3, "invalid_seat"),
    ("game-over", "data.seed", 7, "seed"),
    ("game-over", "data.seed", str(2**256), "seed"),
    ("game-over", "data.seed", "\u0667", "seed"),
    ("game-over", "data.deals[2]", DROP, "missing_key"),
    ("game-over", "data.actions", [], "wrong_phase", "data.deals[1]"),
    ("game-over", "data.actions", [{}] * 100_001, "too_many"),
    ("game-over", "data.actions[1].seat", 0, "already_acted", "data.actions[1]"),
    ("game-over", "data.actions[9].cards", [], "no_combination", "data.actions[9]"),
    ("game-over", "data.rules.rounds", 2, "game_over", "data.actions[33]"),
    ("game-without-cards", "data.rounds_without_cards[1].round", 4, "inconsistent"),
    ("game-without-cards", "data.rounds_without_cards[0]", DROP, "wrong_seat", "data.actions[6]"),
    (
        "view-at-table",
        "data.rounds_without_cards[0].tricks_won",
        [7, 7],
        "invalid_round",
        "data.rounds_without_cards[0]",
    ),
    (
        "view-at-table",
        "data.rounds_without_cards[0].placements[1].sticker",
        "a",
        "choice",
        "data.rounds_without_cards[0]",
    ),
    ("pad", "data.rounds[0].scores[0].total", 999, "inconsistent"),
    ("pad", "data.rounds[2].counted", True, "inconsistent"),
    ("pad", "data.rounds[0].tricks_won", [7, 0, 0], "invalid_round", "data.rounds[0]"),
    ("pad-pending", "data.pending.bets[0]", 0, "self_bet", "data.pending"),
    ("pad-pending", "data.dealer", 1, "inconsistent"),
    ("pad-pending", "data.first_dealer", 3, "invalid_seat"),
    ("pad", "data.result", None, "inconsistent"),
    ("pad", "data.result", 1, "not_object"),
    ("view-playing", "data.turn", 0, "inconsistent"),
    ("view-playing", "data.legal_actions[0]", DROP, "length", "data.legal_actions"),
    ("view-playing", "data.hand[0]", DROP, "length", "data.hand"),
    ("view-playing", "data.history[0].tricks[0].winner", 5, "inconsistent"),
    ("view-playing", "data.history[0].bets[0]", 0, "self_bet", "data.history[0]"),
    ("view-playing", "data.hands", [], "misspelt_key"),
    ("view-playing", "data.seat", 3, "invalid_seat"),
    ("view-playing", "data.pad.totals[0]", False, "not_number"),
    ("view-stickering", "data.to_act", [], "invalid_table", "data"),
    ("view-stickering", "data.sealed[2].seat", 0, "not_your_seat", "data"),
    ("view-spectator", "data.hand", ["7R"], "length"),
    ("view-playing", "data.winning_seat", 5, "inconsistent"),
    ("view-playing", "data.table", [], "invalid_deal", "data"),
    ("view-playing", "data.history", [{}] * 1001, "too_many"),
    ("round-state", "data.notation", "table 9G", "inconsistent"),
    ("round-state", "data.legal_actions[0].play.winning", False, "inconsistent"),
    ("round-state", "data.streak.tricks", 2, "invalid_state", "data"),
    ("preview", "data.cards", ["8R"], "invalid_argument", "data"),
    ("event", "data.dealer", 7, "invalid_seat", "data"),
    ("event", "data.hand_size", 4, "inconsistent"),
    ("event", "data.turned_up", "1Y", "inconsistent", "data.table"),
    ("events", "data[1].predictions[0]", 7, "invalid_prediction", "data[1]"),
    ("event", "data", {"type": "bets_shown", "bets": []}, "invalid_players"),
    ("error", "data.code", "oops", "choice"),
    ("error", "data.reason", "oops", "choice"),
    ("error", "data.facts.phase", DROP, "missing_key"),
    ("error", "data.facts.code", "other", "unknown_key"),
    ("error", "data.facts._facts", 1, "unknown_key"),
]


@pytest.mark.parametrize("edit", EDITS, ids=lambda edit: f"{edit[0]}:{edit[1]}:{edit[3]}")
def test_edits(edit):
    name, path, value, reason, *elsewhere = edit
    steps = [int(step) if step.isdigit() else step for step in re.findall(r"\w+", path)]
    text = json.dumps(edited(records.to_dict(samples()[name]), steps, value))
    place = f"$.{(elsewhere or [path])[0]}".rstrip(".")
    assert verdict(records.loads, text, Record) == (reason, place)


def test_moves_that_were_shown_are_not_sealed():
    data = records.to_dict(hp.new_game(2, seed=1))
    data["data"]["sealed"] = [records.to_dict(hp.Predict(seat, 0))["data"] for seat in (0, 1)]
    assert verdict(records.from_dict, data, hp.Game) == ("inconsistent", "$.data.sealed[1]")


def test_a_newer_format_is_named_before_its_new_keys():
    error = caught(records.loads, '{"format": 4, "novelty": 1}', hp.Game)
    assert (type(error), error.format, error.supported) == (records.NewerFormatError, 4, 3)


TEXTS = [
    (" \r\n", "empty", "$"),
    ("[]", "not_record", "$"),
    ("rounds = 5", "syntax", "1:1"),
    (ACTION + "}", "syntax", "10:1"),
    (ACTION.replace('"against": 1', '"against": 1,'), "syntax", None),
    (ACTION.replace('"seat": 0', '"seat": 0, "seat": 0'), "repeated_key", "$.data.seat"),
    ('{"a": [{"\\n": 1, "\\n": 2}]}', "repeated_key", "$.a[0]['\\n']"),
    (ACTION.replace("0", "9" * 100_000), "not_number", "$.data.seat"),
    (ACTION.replace("0", "NaN"), "not_number", "$.data.seat"),
    (ACTION.replace("bet", "bät").encode("cp1252"), "encoding", "5:15"),
    ("[" * 1_000_000, "too_deep", "1:33"),
    ('["[[", [[], {"]": 1}],\n' + "[" * 32 + "]" * 33, "too_deep", "2:32"),
    ("[" + "{}," * 3_000_000 + "{}]", "too_many_values", "$"),
    ("{" + '"":0,' * 5_000_000 + '"":0}', "too_many_values", "$"),
    ("[] " + "[" * 100, "syntax", "1:4"),
    ("]" * 100 + "[" * 100, "syntax", "1:1"),
    ("{} tru", "syntax", "1:4"),
    ('"' + "\\" * 1_000_001, "syntax", "1:1"),
]


@pytest.mark.parametrize(("text", "reason", "place"), TEXTS, ids=[case[1] for case in TEXTS])
def test_texts(text, reason, place):
    error = caught(records.loads, text, hp.Action)
    assert error.reason == reason
    assert place in (None, error.place)  # Pythons differ on where a trailing comma is wrong


@given(st.text('[{]}"\\a,', max_size=20))
def test_depth_is_counted_outside_strings(ending):
    brackets = re.sub(r'"(?:[^"\\]|\\.?)*"?|[\\a,]', "", ending)
    depths = itertools.accumulate((1 if sign in "[{" else -1 for sign in brackets), initial=31)
    reason = caught(records.loads, "[" * 31 + ending, hp.Game).reason
    assert (reason == "too_deep") == (max(depths) > 32)


def test_every_truncation_is_called_one():
    names, metadata = ['\x1b"[', "ä"], {"a": [True, None, -1.5e-9]}
    text = records.dumps(hp.Play(0, "7R"), names=names, metadata=metadata).rstrip()
    for length in range(1, len(text)):
        assert caught(records.loads, text[:length], hp.Action).reason == "truncated", length


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_what_editors_do_makes_no_difference(encoding):
    record = samples()["game-named"]
    text = json.dumps(records.to_dict(record), indent="\t", sort_keys=True, ensure_ascii=False)
    text = f"\n{text}\n\n".replace("\n", "\r\n")
    assert records.loads(text.encode(encoding), Record) == record
    assert records.loads(f"\ufeff{text}", Record) == record


def test_another_type_than_the_one_wanted():
    assert verdict(records.loads, ACTION, hp.Game) == ("other_type", "$.type")
    assert verdict(records.loads, ACTION, Record[EVENTS]) == ("other_type", "$.type")
    assert verdict(records.loads, ACTION, hp.Play) == ("other_type", "$.data")


def test_wrong_arguments():
    calls = [
        (records.loads, None, hp.Game),
        (records.loads, ACTION, "Game"),
        (records.loads, ACTION, int),
        (records.loads, ACTION, tuple[hp.Action, ...]),
        (records.load, 0, hp.Game),
        (records.dumps, {}),
        (records.dumps, [hp.Bet(0, 1)]),
        (records.json_schema, None),
    ]
    assert {caught(*call).code for call in calls} == {"invalid_argument"}


def nested(depth):
    return {"a": nested(depth - 1)} if depth else 0


def test_writing_refuses_what_loading_would():
    def dumps(value, **options):
        return verdict(lambda: records.dumps(value, **options))

    loop = {}
    loop["a"] = loop
    for metadata in loop, nested(32):
        assert dumps(hp.Rules(), metadata=metadata) == ("too_deep", "$.metadata" + ".a" * 31)
    assert dumps(hp.Rules(), metadata={1: 2}) == ("not_json", "$.metadata")
    assert dumps(hp.Rules(), metadata={"a": {1}}) == ("not_json", "$.metadata.a")
    assert dumps(hp.Rules(), metadata={"a": "x" * 10**6}) == ("too_large", "$.metadata")
    assert dumps(hp.ScorePad(2), names="ab") == ("invalid_argument", "$.names")
    assert dumps(hp.BrawlWon(7)) == ("invalid_seat", "$.data")
    odd_fact = hp.InvalidSeedError("range", tried={1})
    assert dumps(odd_fact) == ("not_json", "$.data.facts.tried")
    assert dumps([hp.BrawlWon(0)] * 100_001) == ("too_many", "$.data")
    assert dumps(hp.PlaceSticker(0, "ä" * 25_000_000, "7R")) == ("too_large", "$")
    assert verdict(records.loads, " " * 50_000_001, hp.Game) == ("too_large", "$")


def test_what_is_just_within_the_limits_loads():
    for metadata in nested(31), {"a": "x" * 999_996}, {"a": 1 - 10**100}, {"a": [0] * 100_001}:
        record = Record(hp.Rules(), names=["x" * 1000] * 7, metadata=metadata)
        assert records.loads(records.dumps(record), Record) == record


def test_the_densest_events_reach_the_limit_on_bytes_first():
    stickers = [hp.Placement("7R", hp.Sticker("a", 0, hp.WinTies()))] * 50
    text = records.dumps([hp.TrickWon(0, hp.Combination("7R", stickers=stickers), 0)] * 20)
    share, metadata = len(text) / 50_000_000, 1_000_000
    assert sum(map(text.count, "[{")) / share + metadata < json_text.MAX_CONTAINERS
    assert sum(map(text.count, "[{,:")) / share + metadata < json_text.MAX_VALUES


def test_nan_is_no_json_unless_the_caller_wants_to_see_it():
    with pytest.raises(DataError) as raised:
        parse_json('["NaN",\n NaN]')
    assert (raised.value.reason, raised.value.place()) == ("syntax", "2:2")


def test_a_loaded_error_keeps_its_facts_but_prints_no_control_character():
    data = records.to_dict(hp.UnknownStickerError("id", sticker="a", known=("b",)))
    data["data"]["facts"] = {"sticker": "\x1b[2J", "known": ["\x9b", ["\u202e"]]}
    error = records.from_dict(data, hp.HalfPintError)
    assert str(error).isprintable()
    assert error.sticker == "\x1b[2J"


def check_damaged(data, original):
    """Load damaged data. What is accepted must be sound, and a refusal must keep the secrets."""
    try:
        loaded = records.from_dict(data, Record)
    except (records.InvalidRecordError, records.NewerFormatError) as error:
        sent = records.dumps(error)
        assert records.dumps(records.loads(sent, hp.HalfPintError)) == sent
        if isinstance(original, hp.Game):
            assert str(2**200)[:12] not in sent
            assert not any(hp.format_cards(hand) in sent for hand in original.deals[0].hands)
        return
    again = records.to_dict(loaded)
    assert records.to_dict(records.from_dict(again, Record)) == again
    if isinstance(loaded.value, hp.View | hp.ScorePad):
        assert again == data


@pytest.mark.parametrize("name", samples())
@given(st.data())
def test_damage_gives_a_value_or_an_error(name, data):
    record = samples()[name]
    damaged = records.to_dict(record)
    for _ in range(data.draw(st.integers(1, 2))):
        found = list(places(damaged))
        steps, _ = found[data.draw(st.integers(0, len(found) - 1))]
        _, from_elsewhere = found[data.draw(st.integers(0, len(found) - 1))]
        damaged = edited(damaged, steps, data.draw(st.sampled_from([from_elsewhere, *ODD])))
    check_damaged(damaged, record.value)


@given(st.integers(0, len(ACTION)), st.integers(0, 5), st.binary() | st.text().map(str.encode))
def test_any_bytes_give_a_value_or_an_error(start, length, noise):
    for text in noise, ACTION[:start].encode() + noise + ACTION[start + length :].encode():
        try:
            action = records.loads(text, hp.Action)
        except hp.HalfPintError:
            continue
        assert isinstance(action, hp.Bet)
