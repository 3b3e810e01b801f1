"""No request crashes the engine or changes anything by half, and each refusal names its cause."""

# ruff: noqa: E501 - one case a line reads best

import itertools
import logging

import pytest

import halfpint as hp
from halfpint import engine, records, svg
from halfpint.engine import _engine
from tests.engine.client import METHODS, Client, cause, data, params_validator, request
from tests.engine.examples import EXAMPLES, GAME, NAMES, PAD, PLAY, params_of

MALFORMED, REFUSED = -32602, 1
JUNK = [None, True, -1, 10**30, 0.5, "", "\x1b\ud800", [], [None], [[]] * 2, {}, {"type": []}]


@pytest.fixture
def call():
    return Client()


def variations(params, names):
    for name, junk in itertools.product(names, JUNK):
        yield params | {name: junk}
    for name, value in params.items():
        if isinstance(value, dict):
            yield from (params | {name: inner} for inner in variations(value, list(value)[:4]))
        elif isinstance(value, list) and value:
            yield from (params | {name: [junk, *value[1:]]} for junk in JUNK)
        yield {key: entry for key, entry in params.items() if key != name}


def without_nulls(data):
    if not isinstance(data, dict):
        return data
    return {key: without_nulls(part) for key, part in data.items() if part is not None}


def faults_of(method, params):
    """By the description. What generated clients send for unset keys is allowed besides."""
    faults = params_validator(method).iter_errors(without_nulls(params))
    return [
        fault
        for fault in faults
        if fault.validator != "required" and "table_cards" not in str(fault.context)
    ]


def has_wrong_type(faults):
    return any(
        fault.validator == "type"
        or (fault.context and all(has_wrong_type([each]) for each in fault.context))
        for fault in faults
    )


@pytest.mark.parametrize("method", [name for name in EXAMPLES if name != "rpc.discover"])
def test_junk_in_any_param_is_refused_whole_unless_the_description_allows_it(call, method):
    params = params_of(method, call)
    names = [param["name"] for param in METHODS[method]["params"]]
    # Values are immutable, so what is open can be looked at and put back cheaply.
    held = call.engine._store._held
    before = dict(held)
    for varied in variations(params, names):
        reply = call.engine.handle(request(method, **varied))
        if "result" in reply:
            assert not faults_of(method, varied), varied
            held.clear()
            held.update(before)
        else:
            assert reply["error"]["code"] in (MALFORMED, REFUSED), varied
            if reply["error"]["code"] == REFUSED:
                assert not has_wrong_type(faults_of(method, varied)), varied
            assert reply["error"]["message"].isprintable(), varied
            assert held == before, varied


def test_a_refusal_is_the_library_s_in_the_caller_s_words(call):
    game, early = call.open(GAME, names=NAMES), data(hp.Play(1, "10R"))
    with pytest.raises(hp.WrongSeatError) as caught:
        hp.apply(GAME, hp.Play(1, "10R"))
    error = call.send("game.move", game=game, action=early)["error"]
    assert (error["code"], error["data"]) == (REFUSED, data(caught.value))
    assert error["message"] == "Ann is to play, not Bo"
    assert (
        "Cy"
        in call.send("game.move", game=game, action=early, names=["Cy", "Di"], lang="de")["error"][
            "message"
        ]
    )


def test_params_are_refused_by_name(call):
    game, pad = call.open(GAME), call.open(PAD)
    known = ["game", "lang", "names"]
    cases = [
        ("game.status", {}, MALFORMED, "invalid_request.missing_key", {"name": "game"}),
        ("game.status", {"id": game}, MALFORMED, "invalid_request.unknown_key", {"name": "params", "value": "'id'", "known": known}),
        ("game.status", {"game": 1}, MALFORMED, "invalid_argument.type", {"name": "game", "expected": "string", "actual": "int"}),
        ("game.status", {"game": pad}, REFUSED, "invalid_request.unknown_id", {"name": "game", "value": repr(pad)}),
        ("pad.close", {"pad": game}, REFUSED, "invalid_request.unknown_id", {"name": "pad", "value": repr(game)}),
        ("game.move", {"game": game, "action": {"type": "bet", "seat": 0}}, MALFORMED, "invalid_record.missing_key", {"place": "action.against"}),
        ("game.start", {"players": 2, "rules": {"round": 5}}, MALFORMED, "invalid_record.misspelt_key", {"place": "rules.round", "suggestion": "rounds"}),
        ("game.start", {"players": "three"}, MALFORMED, "invalid_players.number", {"name": "players", "low": 2, "high": 7, "value": "'three'"}),
        ("game.start", {"players": 2, "id": pad}, REFUSED, "invalid_request.id_in_use", {"value": repr(pad)}),
        ("game.check", {"game": game, "seat": None, "action": data(PLAY)}, REFUSED, "not_your_seat.spectator", {}),
        ("game.view", {"game": game, "seat": 9}, REFUSED, "invalid_seat.number", {"name": "seat", "low": 0, "high": 1, "value": "9"}),
        ("game.start", {"players": 2, "seed": "-1"}, MALFORMED, "invalid_seed.range", {}),
        ("game.start", {"players": 2, "seed": 2.0**60}, MALFORMED, "invalid_argument.number", {"name": "seed", "low": 1 - 2**53, "high": 2**53 - 1, "value": repr(2.0**60)}),
        ("game.start", {"players": 2, "seed": 1, "manual": True}, REFUSED, "invalid_request.either", {"name": "seed", "other": "manual"}),
        ("game.start", {"players": 3, "names": NAMES}, REFUSED, "invalid_record.length", {"place": "$.names", "count": 3, "actual": 2}),
        ("game.copy", {"game": game, "step": 7}, REFUSED, "invalid_argument.number", {"name": "step", "low": 0, "high": 6, "value": "7"}),
        ("bot.choose", {"game": game, "seat": 0, "bot": "hard"}, MALFORMED, "invalid_request.choice", {"name": "bot", "known": ["random", "heuristic", "search"]}),
        ("bot.choose", {"game": game, "seat": 0, "bot": "random", "skill": 0}, REFUSED, "invalid_request.choice", {"name": "bot", "known": ["heuristic"]}),
        ("text.pad", {}, REFUSED, "invalid_request.either", {"name": "game", "other": "pad"}),
        ("text.pad", {"game": game, "pad": pad}, REFUSED, "invalid_request.either", {"name": "game", "other": "pad"}),
        ("text.reference", {"game": game, "rules": {}}, REFUSED, "invalid_request.either", {"name": "game", "other": "rules"}),
        ("cards.rank", {"hand": hp.format_cards(hp.DECK)}, REFUSED, "invalid_argument.too_many", {"name": "hand", "limit": 7}),
    ]  # fmt: skip
    for method, params, *expected in cases:
        assert call.refusal(method, **params) == tuple(expected)


def test_a_malformed_move_has_the_rules_own_code(call):
    move = {"type": "predict", "seat": 0, "tricks": 7}
    assert (
        call.refusal("game.move", game=call.open(GAME), action=move)[1]
        == "invalid_prediction.number"
    )


@pytest.mark.parametrize("seat", [1, None])
def test_a_relayed_move_must_be_the_seat_s_own(call, seat):
    game = call.open(GAME)
    assert call.refusal("game.move", game=game, seat=seat, action=data(PLAY))[1].startswith(
        "not_your_seat"
    )
    assert call.game(game) == GAME


def test_only_so_many_may_be_open():
    call = Client(max_open=2)
    game, _ = call.open(GAME), call.open(PAD)
    full = REFUSED, "invalid_request.too_many_open", {"limit": 2}
    assert call.refusal("pad.start", players=2) == full
    assert call.refusal("game.copy", game=game) == full
    assert call.refusal("game.load", text=records.dumps(GAME)) == full
    call("game.close", game=game)
    assert call.refusal("game.status", game=game)[1] == "invalid_request.unknown_id"
    assert call("game.start", players=2)["game"] != game


def test_a_line_that_is_out_of_time_is_given_up(call, monkeypatch):
    game, slow = call.open(GAME), (REFUSED, "invalid_request.too_slow", {"limit": 60})
    clock = itertools.count(step=25)
    monkeypatch.setattr(_engine, "monotonic", lambda: next(clock))
    assert call.refusal("analysis.review", game=game, seat=1, samples=2) == slow
    *answered, last = call.engine.handle(
        [request("game.status", game=game)] * 2 + [request("game.close", game=game)]
    )
    assert ([reply["result"]["game"] for reply in answered], cause(last)) == ([game] * 2, slow)
    assert call.game(game) == GAME


def test_a_fault_of_our_own_is_logged_and_not_shown(call, monkeypatch, caplog):
    def fail(*_, **__):
        raise KeyError("a secret")

    monkeypatch.setattr(svg, "card", fail)
    reply = call.send("svg.card", card="7R")
    assert cause(reply) == (-32603, "invalid_request.internal", {})
    assert "a secret" not in str(reply)
    assert [(each.name, each.levelno) for each in caplog.records] == [
        ("halfpint.engine", logging.ERROR)
    ]
    assert "a secret" in caplog.text


@pytest.mark.parametrize(
    ("misuse", "name"),
    [
        (lambda: engine.Engine(max_open=0), "max_open"),
        (lambda: engine.Engine(notify=1), "notify"),
        (lambda: engine.Engine().handle_json({}), "line"),
        (lambda: engine.serve(None, None, engine=1), "engine"),
    ],
)
def test_the_host_s_own_mistakes_are_raised(misuse, name):
    with pytest.raises(hp.InvalidArgumentError) as caught:
        misuse()
    assert caught.value.name == name
