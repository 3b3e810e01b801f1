"""A request that is repeated or late changes nothing, also after a restart."""

import pytest

import halfpint as hp
from halfpint import records
from tests.engine.client import METHODS, Client, data, request
from tests.engine.examples import EXAMPLES, GAME, PAD, PLAY, params_of

STALE = 1, "invalid_request.stale_epoch", {"epoch": 0, "current": 1}
MOVE = {"action": data(PLAY), "turn": GAME.turn, "epoch": 0}


@pytest.fixture
def call():
    return Client()


@pytest.mark.parametrize("method", EXAMPLES)
def test_whatever_changes_something_can_be_guarded_against_a_repeat(call, method):
    params, held = params_of(method, call), call.engine._store._held
    guards = {"id": "table 3"}
    for kind, asking in ("game", "game.status"), ("pad", "pad.get"):
        if kind in params:
            now = call(asking, **{kind: params[kind]})
            guards |= {"turn": now["turn"], "epoch": now["epoch"]}
    takes = {param["name"] for param in METHODS[method]["params"]}
    sent = request(method, **params | {key: guards[key] for key in takes & guards.keys()})
    before = dict(held)
    assert "result" in call.engine.handle(sent)
    if (after := dict(held)) != before:
        assert call.engine.handle(sent)["error"]["code"] == 1
        assert held == after


def test_a_take_back_sent_twice_or_late_withdraws_one_play(call):
    game = call.open(hp.apply(hp.apply(GAME, PLAY), hp.Play(0, "2R")))
    turn = call("game.status", game=game)["turn"]
    late = call.refusal("game.take_back", game=game, seat=0, turn=turn - 1)
    assert late == (1, "stale_turn.stale", {"turn": turn - 1, "current": turn})
    call("game.take_back", game=game, seat=0, turn=turn, epoch=0)
    assert call.refusal("game.take_back", game=game, seat=0, turn=turn, epoch=0) == STALE
    assert call.game(game) == hp.apply(GAME, PLAY)


def test_a_take_back_starts_an_epoch_and_a_dry_run_does_not(call):
    game = call.open(GAME)
    call("game.move", game=game, action=data(PLAY))
    tried = call("game.take_back", game=game, seat=0, dry_run=True)
    assert (call.game(game), call("game.status", game=game)["epoch"]) == (hp.apply(GAME, PLAY), 0)
    assert call("game.take_back", game=game, seat=0) == tried
    assert call.refusal("game.move", game=game, **MOVE) == STALE
    assert call.refusal("game.events", game=game, seat=0, epoch=0) == STALE
    assert call.game(game) == GAME


@pytest.mark.parametrize("format", [1, records.FORMAT])
@pytest.mark.parametrize("metadata", [None, {"table": 3}])
def test_a_withdrawn_move_stays_refused_after_a_restart(call, metadata, format):
    game = call.open(GAME)
    call("game.move", game=game, **MOVE)
    call("game.take_back", game=game, seat=0)
    saved, call = call("game.save", game=game, metadata=metadata, format=format), Client()
    loaded = call("game.load", text=saved, id=game)
    assert (loaded["game"], loaded["epoch"], loaded["metadata"]) == (game, 1, metadata)
    assert call.refusal("game.move", game=game, **MOVE) == STALE
    assert call.refusal("game.move", game=call("game.copy", game=game)["game"], **MOVE) == STALE


def test_a_removed_round_stays_refused_after_a_restart(call):
    pad = call.open(PAD.without_last_round())
    entered = {"predictions": [1, 1], "bets": None, "tricks_won": [1, 2], "turn": 3, "epoch": 0}
    call("pad.round", pad=pad, **entered)
    assert call("pad.remove_round", pad=pad)["turn"] == 3
    loaded = call("pad.load", text=call("pad.save", pad=pad))["pad"]
    assert call.refusal("pad.round", pad=loaded, **entered) == STALE


def test_the_count_of_events_is_true_whatever_is_skipped(call):
    game, count = call.open(GAME), len(hp.events_for(GAME, 0))
    for since in count, 999:
        assert call("game.events", game=game, seat=0, since=since) == {"events": [], "count": count}
