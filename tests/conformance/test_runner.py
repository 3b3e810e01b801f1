"""The runner reports fairly on whatever a program does, and never waits for it for good."""

import json
import shlex
import sys
from importlib.resources import files
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import halfpint as hp
from halfpint import conformance
from halfpint.conformance import Status

PACKAGE = files("halfpint.conformance")
PRELUDE = f"""
import json, os, sys, time
cases = {{}}
for section in "deals", "scores":
    with open(os.path.join({str(PACKAGE)!r}, "kit", section + ".json")) as file:
        cases.update((case["id"], case) for case in json.load(file)["cases"])
def send(data):
    sys.stdout.buffer.write(data if isinstance(data, bytes) else data.encode())
    sys.stdout.flush()
def serve(change=lambda reply: reply + "\\n"):
    for line in sys.stdin:
        case = cases[json.loads(line)["id"]]
        send(change(json.dumps({{"id": case["id"], "output": case["expected"]}})))
"""


def run(script, *, sections=("deals",), timeout=60):
    command = [sys.executable, "-S", "-c", PRELUDE + script]
    return conformance.run(command, sections=sections, timeout=timeout)


@pytest.mark.parametrize(
    "script",
    [
        "serve()",
        r"serve(lambda reply: '\ufeff' + reply + '\r\n\r\n')",
        r"serve(lambda text: json.dumps(json.loads(text, parse_int=float), sort_keys=True) + '\n')",
        r"serve(lambda reply: sys.stderr.write('x' * 100_000) and reply + '\n')",
        pytest.param("serve(); time.sleep(600)", marks=pytest.mark.slow),
    ],
    ids=["plain", "BOM, CRLF, blank lines", "floats, key order", "noisy", "stays"],
)
def test_right_answers_pass(script):
    report = run(script, sections=["scores", "deals"])
    assert {each.status for each in report.outcomes} == {Status.PASSED}
    assert [each.name for each in report.by_section] == ["deals", "scores"]
    assert len(report.stderr) <= 2000
    assert str(report).endswith(f"\n\nOK: {len(report.outcomes)} passed")


@pytest.mark.parametrize(
    ("old", "new", "detail"),
    [
        ("true", "1", "output.scores[0].hit: expected true, got 1"),
        (": 0,", ": false,", "output.scores[0].tricks: expected 0, got false"),
        (": 0,", ': "0",', 'output.scores[0].tricks: expected 0, got "0"'),
        (": 0,", ": NaN,", "output.scores[0].tricks: expected 0, got NaN"),
        (": 0,", ": [],", "output.scores[0].tricks: expected 0, got a list of 0"),
        (": 0,", ": {},", "output.scores[0].tricks: expected 0, got an object"),
        ('"bet"', '"wager"', "output.scores[0].bet: expected 20, but it is missing"),
        ("]}", ", 1]}", "output.scores: expected a list of 2, got a list of 3"),
        ("]}", r'], "\u001b\ud800": 1}', r'output: unexpected key "\u001b\ud800"'),
        ("]}", '], "error": "oops"}', 'output: expected no error, got "oops"'),
    ],
)
def test_a_wrong_answer_fails_and_the_run_goes_on(old, new, detail):
    script = f"serve(lambda reply: reply.replace({old!r}, {new!r}) + '\\n')"
    report = run(script, sections=["scores"])
    assert not report.ok
    assert report.problem is None
    assert (report.failures[0].case, report.failures[0].detail) == ("scores-1", detail)
    assert f"scores-1 ({' '.join(report.failures[0].suspects)}): {detail}" in str(report)
    assert Status.PASSED in {each.status for each in report.outcomes[1:]}


@pytest.mark.parametrize(
    ("script", "problem"),
    [
        ("sys.exit(3)", "exited with status 3"),
        pytest.param("os.close(1); time.sleep(600)", "closed its output", marks=pytest.mark.slow),
        ("print('Welcome!')", "'Welcome!' is not a line of JSON"),
        (r"send(b'\xff\x1b[2J\n')", "is not a line of JSON"),
        (r"send('[' * 500_000 + '\n')", "is not a line of JSON"),
        (r"send('9' * 500_000 + '\n')", "is not a line of JSON"),
        ("while True: send('x' * 65536)", "longer than 1,000,000 bytes"),
        (r"while True: send('{}\n')", 'is not an object with "id": "deals-1"'),
        ("print([])", "is not an object"),
        ("print(json.dumps({'id': 'deals-2', 'skip': True}))", "is not an object with"),
        ("print(json.dumps({'id': 'deals-1'}))", "must have just"),
        ("print(json.dumps({'id': 'deals-1', 'skip': 1}))", "must have just"),
        ("print(json.dumps({'id': 'deals-1', 'skip': True, 'output': {}}))", "must have just"),
    ],
)
def test_breaking_the_protocol_stops_the_run(script, problem):
    report = run(script)
    assert not report.ok
    assert report.problem.startswith("deals-1: ")
    assert problem in report.problem
    (deals,) = report.by_section
    assert (deals.failed, deals.not_run) == (1, len(report.outcomes) - 1)
    assert all(line.isprintable() for line in str(report).split("\n"))


@pytest.mark.slow
@pytest.mark.parametrize(
    "script", ["time.sleep(600)", "serve(lambda reply: reply)", r"while True: send('\n')"]
)
def test_a_program_that_gives_no_reply_times_out(script):
    assert "no reply in 0.2 s" in run(script, timeout=0.2).problem


@pytest.mark.slow
def test_a_program_that_never_reads_cannot_block_the_runner():
    script = "for n in range(1, 999): send(json.dumps({'id': f'games-{n}', 'skip': True}) + '\\n')"
    report = run(script + "\ntime.sleep(600)", sections=["games"], timeout=1)
    assert "no reply in 1 s" in report.problem


@pytest.mark.parametrize(
    ("output", "kept"),
    [
        ("'[NaN, 1e999, null]'", ["NaN", "Infinity", None]),
        ("'[' * 600 + ']' * 600", json.loads("[" * 20 + '"..."' + "]" * 20)),
        ("json.dumps('x' * 300_000)", None),
    ],
    ids=["no numbers", "deep", "long"],
)
def test_the_report_is_json_whatever_the_output(output, kept):
    script = f"""serve(lambda _: '{{"id": "deals-1", "output": ' + {output} + '}}\\n')"""
    report = conformance.run([sys.executable, "-c", PRELUDE + script], cases=["deals-1"])
    [case] = json.loads(report.to_json(), parse_constant=pytest.fail)["cases"]
    assert (case["status"], case["output"]) == ("failed", kept)


def test_a_crash_keeps_earlier_results_and_shows_standard_error():
    report = run(r"del cases['deals-3']; sys.stderr.write('\x1b[2J\n'); serve()")
    statuses = [each.status for each in report.outcomes[:4]]
    assert statuses == [Status.PASSED, Status.PASSED, Status.FAILED, Status.NOT_RUN]
    assert "\n  \\x1b[2J\n" in str(report)
    assert "KeyError: 'deals-3'" in str(report)
    assert {each.name: each.status for each in report.by_rule}["D5"] is Status.NOT_RUN


def test_what_the_program_started_ends_with_it(tmp_path):
    fcntl = pytest.importorskip("fcntl", reason="process groups are POSIX only")
    lock = tmp_path / "lock"
    script = f"""
import fcntl
held = open({str(lock)!r}, "w")
fcntl.flock(held, fcntl.LOCK_EX)
if os.fork():
    serve()
else:
    time.sleep(30)
    print("survived", file=held, flush=True)
"""
    assert run(script).ok
    with lock.open() as file:
        fcntl.flock(file, fcntl.LOCK_EX)  # Granted once the child has gone.
        assert file.read() == ""


def test_skipping_everything_is_not_passing_and_requests_fit_the_schema(tmp_path):
    log = tmp_path / "log"
    report = run(f"""
with open({str(log)!r}, "w", buffering=1) as log:
    for line in sys.stdin:
        reply = json.dumps({{"id": json.loads(line)["id"], "skip": True}}) + "\\n"
        log.write(line + reply)
        send(reply)
""")
    assert not report.ok
    assert {each.status for each in report.by_rule + report.by_section} == {Status.SKIPPED}
    schema = json.loads((PACKAGE / "schemas" / "protocol.schema.json").read_bytes())
    lines = log.read_text().splitlines()
    assert len(lines) == 2 * len(report.outcomes)
    for line in lines[:4]:
        Draft202012Validator(schema).validate(json.loads(line))


def test_a_command_may_be_one_string(tmp_path):
    script = tmp_path / "my port #1.py"
    script.write_text(PRELUDE + "serve()")
    assert conformance.run(shlex.join([sys.executable, str(script)]), sections=["deals"]).ok


def test_a_command_may_be_a_path_and_sections_a_set(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    port = Path("./my port")
    port.write_text("#!/bin/sh\nexit 3\n")
    port.chmod(0o700)
    report = conformance.run(port, sections={"tricks", "deals"})
    assert "exited with status 3" in report.problem
    assert [tally.name for tally in report.by_section] == ["deals", "tricks"]


def test_a_missing_or_unusable_program_is_named(tmp_path):
    for program in tmp_path / "absent", tmp_path:
        with pytest.raises(conformance.CannotRunError, match=program.name) as raised:
            conformance.run([program])
        assert (raised.value.code, raised.value.reason) == ("cannot_run", "start")


@pytest.mark.parametrize(
    ("arguments", "code", "reason"),
    [
        ({"command": " "}, "cannot_run", "command"),
        ({"command": []}, "cannot_run", "command"),
        ({"command": "'unclosed"}, "cannot_run", "command"),
        ({"command": "a\0b"}, "cannot_run", "start"),
        ({"command": 3}, "invalid_argument", "type"),
        ({"command": [3]}, "invalid_argument", "type"),
        ({"timeout": 0}, "cannot_run", "timeout"),
        ({"timeout": float("nan")}, "cannot_run", "timeout"),
        ({"timeout": 10**400}, "cannot_run", "timeout"),
        ({"timeout": True}, "invalid_argument", "type"),
        ({"sections": ["deal"]}, "cannot_run", "section"),
        ({"sections": []}, "cannot_run", "section"),
        ({"sections": "deals"}, "invalid_argument", "type"),
        ({"cases": ["deals-0"]}, "cannot_run", "case"),
        ({"cases": [["deals-1"]]}, "cannot_run", "case"),
        ({"cases": []}, "cannot_run", "case"),
        ({"cases": ["deals-1"], "sections": ["plays"]}, "cannot_run", "case"),
        ({"cases": "deals-1"}, "invalid_argument", "type"),
    ],
)
def test_bad_arguments_are_refused(arguments, code, reason):
    with pytest.raises(hp.HalfPintError) as raised:
        conformance.run(**arguments)
    assert (raised.value.code, raised.value.reason) == (code, reason)
