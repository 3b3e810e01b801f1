"""A report leads to the fault in a wrong port: the case, the step, the element and the rule."""

import json
import shlex
import sys

import pytest

from docs._ext.tracing import ROOT
from halfpint import cli, conformance
from halfpint.conformance import Report, Status, _running
from halfpint.conformance._kit import load_cases
from halfpint.conformance._program import BrokenDialogue
from tests.conformance.wrong_ports.porting import ask, installed
from tests.conformance.wrong_ports.slips import SLIPS

BY_NAME = {slip.what: slip for slip in SLIPS}
LONG_GAME = load_cases("games")[10]
EMPTY_OUTPUTS = """
import json, sys
for line in sys.stdin:
    print(json.dumps({"id": json.loads(line)["id"], "output": {}}), flush=True)
"""


def report_on(what, cases, ask=ask):
    slip = BY_NAME[what]
    with installed(slip.module, slip.source):
        return Report(*_running.judge(cases, ask), "")


def test_a_wrong_leader_is_found_at_its_step_and_by_its_rule():
    report = report_on("The dealer leads", [LONG_GAME])
    [failure], players = report.failures, LONG_GAME.input["players"]
    dealer, last_bet = LONG_GAME.input["first_dealer"], 2 * players - 1
    assert len(failure.input["steps"]) == 440
    assert (failure.step, failure.suspects, report.suspects) == (last_bet, ("T1",), ("T1",))
    assert failure.detail == (
        f"after steps[{last_bet}] {json.dumps(failure.input['steps'][last_bet])}, "
        f"view.to_act[0]: expected {(dealer + 1) % players}, got {dealer}; "
        'output: expected no error, got "wrong_seat"'
    )
    assert "likeliest first: T1\n" in str(report)
    guide = (ROOT / "docs" / "howto" / "porting.rst").read_text(encoding="utf-8")
    assert f"{failure.case} (T1): {failure.detail}" in " ".join(guide.split())


@pytest.mark.parametrize(
    ("what", "section", "rule"),
    [
        ("The digest is read as little-endian", "deals", "D6"),
        ("A bet pays only if the bettor hits", "scores", "S4"),
        ("Brawls are kept as a flag", "pads", "G5"),
        ("The dealer leads", "actions", "T1"),
        ("The lead passes to the left, whoever wins", "actions", "T7"),
        ("A trick goes on in the order of the seats", "actions", "T2"),
        ("The first dealer deals every round", "actions", "D5"),
        ("A spectator is shown seat 0's sticker", "views", "H3"),
        ("New predictions clear the bets", "pad_steps", "S8"),
    ],
)
@pytest.mark.slow
def test_the_broken_rule_is_the_likeliest(what, section, rule):
    assert report_on(what, load_cases(section)).suspects[0] == rule


def test_a_step_of_a_trace_is_named_without_follow_ups():
    [failure] = report_on("New predictions clear the bets", load_cases("pad_steps")[1:2]).failures
    assert failure.input["steps"][failure.step] == {"type": "predictions", "predictions": [0, 0]}


def skip(case):
    return {"skip": True}


def crash(case):
    raise BrokenDialogue("the program exited")


@pytest.mark.parametrize("on_views", [skip, crash, lambda case: {"output": []}])
def test_a_program_without_views_gets_the_same_verdicts(on_views):
    def port(case):
        return on_views(case) if case.section == "views" else ask(case)

    report = report_on("The dealer leads", [LONG_GAME, *load_cases("perft")[1:2]], port)
    assert [(each.status, each.step) for each in report.outcomes] == [
        (Status.FAILED, None),
        (Status.PASSED, None),
    ]
    assert (report.problem, report.failures[0].suspects) == (None, tuple(LONG_GAME.rules))


@pytest.mark.parametrize(("limit", "most"), [(3_000, 100), (5, 5)])
def test_follow_ups_stop_where_the_wrong_total_shows_or_at_their_limit(limit, most, monkeypatch):
    asked = []
    monkeypatch.setattr(_running, "MAX_FOLLOW_UPS", limit)
    report_on("A lone mark is no run", [LONG_GAME], lambda case: asked.append(case) or ask(case))
    assert 0 < len(asked) - 1 <= most


def test_the_command_shows_one_case_in_full(capsys):
    assert cli.main(["conformance", "--case", "Rankings-1"]) == 0
    case = load_cases("rankings")[0]
    assert capsys.readouterr().out.splitlines()[:4] == [
        "rankings-1 (K1 K3 K5): passed",
        f"request: {json.dumps(case.request)}",
        f"expected: {json.dumps(case.expected)}",
        f"output: {json.dumps(case.expected)}",
    ]


def test_the_json_report_has_every_failure_with_its_input(capsys):
    command = shlex.join([sys.executable, "-c", EMPTY_OUTPUTS])
    assert cli.main(["conformance", "--json", "--section", "deals", "--command", command]) == 1
    report, cases = json.loads(capsys.readouterr().out), load_cases("deals")
    assert (report["ok"], report["suspects"], report["problem"]) == (False, ["D6"], None)
    tally = {"name": "deals", "passed": 0, "failed": len(cases), "skipped": 0, "not_run": 0}
    assert report["sections"] == [tally | {"status": "failed"}]
    assert [
        (each["id"], each["input"], each["expected"], each["output"]) for each in report["cases"]
    ] == [(case.id, case.input, case.expected, {}) for case in cases]


def test_outcomes_are_values_that_hand_out_copies():
    first, second = (conformance.run(cases={"deals-2", "notation-1"}) for _ in range(2))
    first.outcomes[0].input.clear()
    assert (first, hash(first)) == (second, hash(second))
    assert [each.case for each in first.outcomes] == ["notation-1", "deals-2"]
    assert first.outcomes[0].input == load_cases("notation")[0].input
