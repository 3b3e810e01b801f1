"""What is written fits the schema and loads as an equal value."""

import enum
import inspect
import itertools
import json
import pickle
import typing
from importlib import import_module
from string import Formatter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import halfpint as hp
from halfpint import records, testing
from tests.helpers.games import varied_games
from tests.match import test_errors
from tests.records.samples import EVENTS, caught, comparable, corrected_pad, finished, samples

GAMES = list(varied_games())
VALIDATOR = Draft202012Validator(records.json_schema(format=records.FORMAT))


def round_trip(value, kind, *, validate=True):
    text = records.dumps(value)
    loaded = records.loads(text, kind)
    assert comparable(loaded) == comparable(value)
    assert records.dumps(loaded) == text
    if validate:
        assert json.loads(text) == records.to_dict(value)
        VALIDATOR.validate(json.loads(text))
    return loaded


@pytest.mark.parametrize("games", GAMES)
def test_every_position_of_a_game(games):
    seats = itertools.cycle([None, *range(games[0].players)])
    for game, seat in zip(games, seats, strict=False):
        round_trip(game, hp.Game, validate=False)
        round_trip(hp.view_for(game, seat), hp.View, validate=False)


@given(testing.games() | testing.games(without_cards=True), st.data())
def test_any_game_and_all_that_comes_of_it(game, data):
    seat = data.draw(st.sampled_from([*game.to_act, None, *range(game.players)]))
    view = hp.view_for(game, seat)
    loaded = round_trip(game, hp.Game, validate=False)
    assert hp.events_for(loaded, seat) == hp.events_for(game, seat)
    round_trip(view, hp.View, validate=game.round < 3)
    round_trip(hp.sample_game(view, seed=1), hp.Game, validate=False)
    round_trip(hp.events_for(game, seat), EVENTS, validate=False)
    round_trip(game.pad, hp.ScorePad, validate=game.round < 3)
    round_trip(game.rules, hp.Rules)
    for deal in game.deals[-1:]:
        round_trip(deal, hp.Deal)
    for action in view.legal_actions[-1:]:
        round_trip(action, hp.Action)


@given(testing.table_views())
def test_any_view_from_a_real_table(view):
    round_trip(view, hp.View, validate=False)


@pytest.mark.parametrize("name", samples())
def test_samples_fit_the_schema_of_their_type_alone(name):
    record = samples()[name]
    data = records.to_dict(record)
    kind = EVENTS if name == "events" else type(record.value)
    Draft202012Validator(records.json_schema(kind)).validate(data)
    assert comparable(records.from_dict(data, kind)) == comparable(record.value)
    assert not VALIDATOR.is_valid(data | {"data": {}})
    other = records.json_schema(hp.Rules if name == "deal" else hp.Deal)
    assert not Draft202012Validator(other).is_valid(data)


def test_the_type_hints_of_every_public_name_resolve():
    exported = [getattr(records, name) for name in records.__all__]
    for each in filter(lambda each: inspect.isfunction(each) or inspect.isclass(each), exported):
        assert typing.get_type_hints(each)


@pytest.mark.parametrize("games", GAMES)
def test_round_states_and_previews(games):
    for game in [game for game in games if game.phase is hp.Phase.PLAYING][::4]:
        state, view = hp.round_state(game), hp.view_for(game, game.to_act[0])
        play = state.legal_actions[-1]
        for each in state, state.play(play):
            round_trip(each, hp.RoundState, validate=game.turn < 10)
        round_trip(hp.preview(view, play.cards, play.table_cards), hp.Preview, validate=False)


def test_states_that_differ_only_in_their_past_give_equal_text():
    spent = hp.Placement("5R", hp.HOUSE_STICKERS[0])
    played = hp.RoundState("9G", ["5R 7B", "1G 8K"], leader=0, stickers=[spent])
    state = played.play("5R").play("1G")
    typed = hp.RoundState.parse(str(state))
    assert (state, records.dumps(state)) == (typed, records.dumps(typed))


def test_equal_events_give_equal_text():
    seven, tip = hp.Placement("2G", hp.HOUSE_STICKERS[4]), hp.Placement("7R", hp.HOUSE_STICKERS[7])
    elsewhere = hp.Placement("9K", seven.sticker)
    orders = [seven], [seven, elsewhere], [seven, tip], [tip, seven]
    events = [hp.TrickWon(0, hp.Combination("2G 7R", stickers=each), 0) for each in orders]
    for first, second in itertools.combinations(events, 2):
        assert (first == second) == (records.dumps(first) == records.dumps(second))


def test_a_pending_round_survives_the_end_that_a_correction_brings():
    pad = hp.ScorePad(2, first_dealer=1).with_round([1, 1], None, [1, 2]).with_predictions([0, 2])
    ended = pad.with_rules(hp.Rules(gunfight_run=1))
    assert round_trip(ended, hp.ScorePad).with_rules(hp.Rules()) == pad


def test_a_loaded_game_deals_on_as_the_original_does():
    game = samples()["game-stickering"].value
    for original in game, hp.sample_game(hp.view_for(game, 0), seed=3):
        assert finished(round_trip(original, hp.Game), 4) == finished(original, 4)


def test_a_pad_keeps_uncounted_rounds_for_a_later_correction():
    pad = round_trip(corrected_pad(), hp.ScorePad)
    assert [line.counted for line in pad.rounds] == [True, True, False]
    assert pad.result == corrected_pad().result
    assert pad.with_correction(2, [0, 3, 3], None, [1, 2, 0]).rounds[2].counted


@pytest.mark.rule("V1", "V2", "V3")
@pytest.mark.parametrize("games", GAMES)
def test_a_views_text_is_the_same_whatever_is_hidden(games):
    for game in games[::3]:
        view = hp.view_for(game, game.turn % game.players)
        other = hp.view_for(hp.sample_game(view, seed=game.turn), view.seat)
        assert records.dumps(other) == records.dumps(view)


@pytest.mark.parametrize("games", GAMES)
def test_a_view_says_what_each_play_counts_as(games):
    for game in [game for game in games if game.phase is hp.Phase.PLAYING][::2]:
        (seat,) = game.to_act
        for offer in records.to_dict(hp.view_for(game, seat))["data"]["legal_actions"]:
            sent = {"format": 1, "type": "action", "data": offer["action"]}
            after = hp.apply(game, records.from_dict(sent, hp.Action))
            events = hp.events_for(after, None)
            played = [event for event in events if isinstance(event, hp.CardsPlayed)][-1]
            trick = after.trick or (after.tricks or after.history[-1].tricks)[-1].plays
            best = hp.trick_winner([play.combination for play in trick], rules=game.rules)
            assert offer["play"]["winning"] == (trick[best].seat == seat)
            assert offer["play"]["cards"] == list(map(str, played.cards))
            assert offer["play"]["table_cards"] == list(map(str, played.table_cards))
            assert offer["play"]["combination"]["strength"] == played.combination.strength


def test_a_view_has_its_own_past_hands():
    game = samples()["game-over"].value
    history = records.to_dict(hp.view_for(game, 1))["data"]["history"]
    hands = [list(map(str, deal.hands[1])) for deal in game.deals]
    assert [past["dealt_hand"] for past in history] == hands


def test_every_refusal_of_the_rules():
    names = test_errors.scope()
    for call in itertools.chain(*test_errors.CASES.values()):
        error = caught(eval, call, names)
        loaded = round_trip(error, hp.HalfPintError)
        assert (loaded.code, str(loaded)) == (error.code, str(error))
        assert repr(sorted(loaded.facts.items())) == repr(sorted(error.facts.items()))


@pytest.mark.parametrize(
    "module", ["bots", "conformance", "engine", "encoding", "records", "simulation", "text"]
)
def test_every_reason_of_the_other_modules(module):
    exported = import_module(f"halfpint.{module}")
    kinds = [getattr(exported, name) for name in exported.__all__ if name.endswith("Error")]
    assert kinds
    facts = itertools.cycle([2**256 - 1, "\x1b<", (), ("a", 1), None, hp.DECK[:2], 0.5])
    for kind in kinds:
        for reason, template in kind._messages.items():
            names = [name for _, name, _, _ in Formatter().parse(template) if name]
            round_trip(kind(reason, **dict(zip(names, facts, strict=False))), kind)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False),
    lambda inner: st.lists(inner | st.text()) | st.dictionaries(st.text(), inner),
    max_leaves=8,
)


@given(st.lists(st.text(), min_size=2, max_size=2), st.dictionaries(st.text(), JSON))
def test_names_and_metadata_survive_loading_and_saving(names, metadata):
    text = records.dumps(hp.ScorePad(2), names=names, metadata=metadata)
    record = records.loads(text, records.Record[hp.ScorePad])
    assert (record.value, list(record.names), record.metadata) == (hp.ScorePad(2), names, metadata)
    assert records.dumps(record) == text
    assert pickle.loads(pickle.dumps(record)) == record
    assert hash(record) == hash(records.Record(hp.ScorePad(2), names=names))


def test_names_from_an_enum_of_text_are_saved_by_their_values():
    regulars = enum.Enum("Regulars", {"ALE": "Ale", "LAGER": "Lager"}, type=str)
    assert records.to_dict(hp.ScorePad(2), names=regulars)["names"] == ["Ale", "Lager"]


def test_keywords_replace_what_a_record_has():
    record = records.Record(hp.Rules(), names=["a", "b"], metadata={"x": (1,)})
    assert records.to_dict(record, names=["c", "d"])["metadata"] == {"x": [1]}
    assert records.to_dict(record, metadata={})["names"] == ["a", "b"]
    assert records.to_dict(record, metadata={})["metadata"] == {}


def test_metadata_is_copied_and_its_order_does_not_matter():
    metadata = {"b": [1], "a": 2}
    record = records.Record(hp.Rules(), metadata=metadata)
    metadata["b"].append(2)
    records.to_dict(record)["metadata"]["b"].append(3)
    assert records.dumps(record) == records.dumps(hp.Rules(), metadata={"a": 2, "b": [1]})


def test_text_stays_text():
    names = ("</script>\x1b[2J\x9b\u2028\u202e", '\ud83c"\\[[{ Stößchen')
    text = records.dumps(hp.Rules(), names=names)
    assert all(line.isprintable() for line in text.split("\n"))
    assert "<" not in text
    assert "Stößchen" in text
    assert records.loads(text.encode(), records.Record).names == names


def test_kinds_may_be_narrow_or_wide():
    text = records.dumps(hp.Bet(0, 1))
    for kind in hp.Bet, hp.Action, hp.Game | hp.Bet, records.Recordable:
        assert records.loads(text, kind) == hp.Bet(0, 1)
    assert records.loads(records.dumps([]), EVENTS) == ()


def test_a_game_of_a_thousand_rounds():
    rules = hp.Rules(rounds=1000, gunfight_run=None, brawl_tricks=1, stickers=hp.HOUSE_STICKERS)
    game = finished(hp.new_game(2, seed=2**256 - 1, rules=rules), 0)
    assert records.loads(records.dumps(game), hp.Game) == game
    assert game.round == 1000
