"""JSON-RPC 2.0, and one message a line."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest

import halfpint as hp
from halfpint import engine
from tests.engine.client import Client, cause, data, request

LIMIT = 10_000_000
NAMES = request("text.names", players=2, names=["Zoë", "</a>\u2028"])
LINE = json.dumps(NAMES, ensure_ascii=False).encode()
REPLY = engine.Engine().handle(NAMES)
SYNTAX = -32700, "invalid_request.syntax", {}
ENVELOPE = -32600, "invalid_request.envelope", {}
TOO_LONG = -32600, "invalid_request.too_long", {"limit": LIMIT}


def served(sent):
    replies = BytesIO()
    engine.serve(BytesIO(sent), replies)
    return [json.loads(line) for line in replies.getvalue().decode("ascii").splitlines()]


def notification(method, **params):
    return {"jsonrpc": "2.0", "method": method, "params": params}


@pytest.mark.parametrize("id", [0, -1.5, "", "a\n\ud800", None, 10**30])
def test_a_reply_has_the_id_of_its_request(id):
    assert served(json.dumps(NAMES | {"id": id}).encode()) == [REPLY | {"id": id}]
    assert REPLY.keys() == {"jsonrpc", "id", "result"}


def test_a_notification_acts_and_is_never_answered():
    call = Client()
    game = call("game.start", players=2)["game"]
    assert call.engine.handle(notification("game.close", game=game)) is None
    assert call.refusal("game.status", game=game)[1] == "invalid_request.unknown_id"
    assert served(json.dumps([notification("nothing"), notification("game.close")]).encode()) == []


def test_a_batch_is_answered_in_order():
    first, second, third = engine.Engine().handle([NAMES, notification("x"), [], NAMES | {"id": 2}])
    assert (first, cause(second), third) == (REPLY, ENVELOPE, REPLY | {"id": 2})
    assert engine.Engine().handle([NAMES] * 100) == [REPLY] * 100


def test_each_request_of_too_long_a_batch_is_refused_under_its_id():
    handle, refusal = engine.Engine().handle, (-32600, "invalid_request.batch", {"limit": 100})
    replies = handle([NAMES | {"id": id} for id in range(101)] + [notification("x"), 0])
    assert [reply["id"] for reply in replies] == list(range(101))
    assert cause(replies[0]) == cause(replies[-1]) == refusal
    for nobody_waits in [], [notification("x")] * 101:
        reply = handle(nobody_waits)
        assert (reply["id"], cause(reply)) == (None, refusal)


@pytest.mark.parametrize("lang", ["de", "xx", 1])
def test_an_unknown_method_is_the_first_fault(lang):
    assert cause(engine.Engine().handle(request("shuffle", lang=lang, more=1)))[0] == -32601


@pytest.mark.parametrize(
    ("sent", "id"),
    [
        *((value, None) for value in (None, 1, "game.start", {}, object())),
        *((NAMES | {"id": id}, None) for id in (True, [], {}, float("inf"))),
        *(
            (NAMES | fault, 1)
            for fault in ({"jsonrpc": 2.0}, {"method": 1}, {"params": 1}, {"param": {}})
        ),
    ],
)
def test_what_is_no_request_is_refused(sent, id):
    reply = engine.Engine().handle(sent)
    assert (reply["id"], cause(reply)) == (id, ENVELOPE)


def test_params_go_by_name_and_may_be_left_out():
    handle, bare = engine.Engine().handle, {"jsonrpc": "2.0", "id": 1, "method": "text.reference"}
    assert handle(bare) == handle(bare | {"params": []}) == handle(request("text.reference"))
    assert cause(handle(bare | {"params": ["lang"]}))[:2] == (-32602, "invalid_argument.type")
    assert cause(handle(request("handle"))) == (
        -32601,
        "invalid_request.method",
        {"value": "'handle'"},
    )


@pytest.mark.parametrize(
    "line",
    [
        b"{",
        b"hello",
        b"\xff\xfe{\x00",
        b'{"id": NaN}',
        LINE + LINE,
        b"\x00",
    ],
    ids=["cut off", "text", "UTF-16", "NaN", "two", "NUL"],
)
def test_the_engine_goes_on_after_a_line_that_is_not_json(line):
    refused, answered = served(line + b"\n" + LINE)
    assert (refused["id"], cause(refused), answered) == (None, SYNTAX, REPLY)


def test_a_line_is_read_as_strictly_as_a_file():
    deep, twice, digits = served(b"[" * 6_000 + b'\n{"id": 1, "id": 2}\n' + b"1" * 5_000)
    assert cause(deep)[:2] == (-32700, "invalid_record.too_deep")
    assert cause(twice) == (-32700, "invalid_record.repeated_key", {"place": "$.id"})
    assert cause(digits) == ENVELOPE


def test_the_deepest_metadata_fits_into_a_batch():
    call, metadata = Client(), json.loads('{"a":' * 30 + "{}" + "}" * 30)
    saving = request("game.save", game=call("game.start", players=2)["game"], metadata=metadata)
    assert "result" in json.loads(call.engine.handle_json(json.dumps([saving])))[0]


def test_a_byte_order_mark_blank_lines_and_any_line_end_do_no_harm():
    assert served(b"\xef\xbb\xbf" + LINE + b"\r\n\r\n \n" + LINE + b"\n" + LINE) == [REPLY] * 3
    assert json.loads(engine.Engine().handle_json("\ufeff" + json.dumps(NAMES, indent=2))) == REPLY


def test_a_line_past_the_limit_is_refused_once():
    assert served(LINE.ljust(LIMIT) + b"\r\n" + LINE) == [REPLY] * 2
    for line in LINE.ljust(LIMIT + 1), LINE.rjust(2 * LIMIT + 9):
        refused, answered = served(line + b"\n" + LINE)
        assert (cause(refused), answered) == (TOO_LONG, REPLY)


def test_threads_lose_no_move():
    call = Client()
    games = [call("game.start", players=7, seed=seed)["game"] for seed in range(20)]
    moves = [
        request("game.move", game=game, action=data(hp.Predict(seat, 1)))
        for game in games
        for seat in range(7)
    ]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(7) as pool:
            list(pool.map(call.engine.handle, moves))
    finally:
        sys.setswitchinterval(interval)
    assert {call("game.status", game=game)["phase"] for game in games} == {"betting"}


def test_the_command_answers_each_line_at_once_and_writes_nothing_else():
    command, pipe = [sys.executable, "-m", "halfpint", "engine"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as process:
        process.stdin.write(LINE + b"\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline()) == REPLY
        assert process.communicate(timeout=60) == (b"", b"")
    assert process.returncode == 0
