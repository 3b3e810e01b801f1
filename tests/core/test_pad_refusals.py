"""What the pad and its values refuse, with each error's code, reason and exact facts."""

# ruff: noqa: E501 - one case a line reads best

import attrs
import pytest

import halfpint as hp
from tests.helpers.games import HAPPY_HOUR
from tests.helpers.pads import pad_of

BIG = 2**53 - 1
STICKER_LIMIT = 10**6 * 350 * 7
SCOPE = vars(hp) | {
    "evolve": attrs.evolve,
    "empty": hp.ScorePad(2),
    "happy": hp.ScorePad(2, rules=HAPPY_HOUR),
    "pad": pad_of("a0"),
    "over": pad_of("a0").with_rules(hp.Rules(rounds=1)),
    "line": pad_of("a").rounds[0],
    "score": pad_of("a").rounds[0].scores[0],
}


def number(name, low, high, value, code="invalid_argument", reason="number", **more):
    return code, reason, {"name": name, "low": low, "high": high, "value": str(value), **more}


def wrong(name, expected, actual):
    return "invalid_argument", "type", {"name": name, "expected": expected, "actual": actual}


def length(name, count):
    return "invalid_round", "length", {"name": name, "count": count}


def too_many(name, limit):
    return "invalid_argument", "too_many", {"name": name, "limit": limit}


OVER = "game_over", "over", {"round": 1}
PREDICTION = number("prediction", 0, 6, 7, "invalid_prediction", "entry", seat=1)
BET = number("bets[1]", 0, 1, 2, "invalid_seat", "bet", seat=1)
SELF_BET = "self_bet", "self", {"seat": 1}

# fmt: off
#: Each round has the fault that is named and all later ones.
IN_ORDER = {
    "over.with_round([9], [9], [9], brawler=9, sticker_points=[None])": OVER,
    "empty.with_round([0, 7], [1, 2], [0, 8], brawler=2, sticker_points=[0, None])": PREDICTION,
    "empty.with_round([0, None], [1, 2], [0, 8], brawler=2, sticker_points=[0, None])": BET,
    "empty.with_round([0, None], [1, 1], [0, 8], brawler=2, sticker_points=[0, None])": SELF_BET,
    "empty.with_round([0, None], None, [0, 8], brawler=2, sticker_points=[0, None])": number("tricks_won", 0, 7, 8, "invalid_round", "entry", seat=1),
    "empty.with_round([0, None], None, [0, 3], brawler=2, sticker_points=[0, None])": number("brawler", 0, 1, 2, "invalid_seat"),
    "empty.with_round([0, None], None, [0, 3], sticker_points=[0, None])": ("invalid_round", "missed_brawl", {"tricks": (0, 3), "run": 3}),
    "empty.with_round([0, None], None, [0, 1], sticker_points=[0, None])": ("invalid_round", "no_prediction", {"seat": 1}),
    "empty.with_round([0, 0], None, [1, 0], sticker_points=[0, None])": number("sticker_points", -STICKER_LIMIT, STICKER_LIMIT, None, "invalid_round", "entry", seat=1),
    "empty.with_round([0, 0], None, [1, 0], sticker_points=[0, 5])": ("invalid_round", "stickers_off", {"seat": 1}),
    "happy.with_round([0, 0], None, [1, 0], sticker_points=[0, 5])": ("invalid_round", "no_trick", {"seat": 1}),
}
STEPS = {
    "over.with_predictions([9])": OVER,
    "over.with_bets([9])": OVER,
    "over.with_tricks([9])": OVER,
    "empty.with_predictions([0, 7])": PREDICTION,
    "empty.with_predictions([0, 0, 0])": length("predictions", 2),
    "empty.with_bets([1, 2])": BET,
    "empty.with_bets([1, 1])": SELF_BET,
    "empty.with_bets([1])": length("bets", 2),
    "empty.with_predictions([0, None]).with_tricks([1, 0])": ("invalid_round", "no_prediction", {"seat": 1}),
}
CHANGES = {
    "empty.without_last_round()": ("invalid_argument", "nothing_to_remove", {"name": "round"}),
    "empty.with_changes(1)": ("invalid_argument", "empty_pad", {"name": "round"}),
    "pad.with_changes(3, bets=[9])": number("round", 1, 2, 3),
    "pad.with_changes(2, tricks_won=[2, 0, 0])": ("invalid_round", "false_brawl", {"tricks": (2, 0, 0), "seat": 0, "run": 3}),
    "pad.with_rules(None)": wrong("rules", "Rules", "NoneType"),
    "over.with_rules(Rules(rounds=1, brawl_tricks=4))": ("invalid_round", "misfit", {"round": 2}),
    "evolve(pad, players=4)": ("invalid_round", "misfit", {"round": 1}),
}
ARGUMENTS = {
    "pad.standing(3)": number("seat", 0, 2, 3, "invalid_seat"),
    "pad.run_points_in(3)": number("round", 1, 2, 3),
    "ScorePad(2, first_dealer=2)": number("first_dealer", 0, 1, 2, "invalid_seat"),
    "ScorePad(2, rounds=5)": wrong("rounds", "list", "int"),
    "ScorePad(2, rounds=[5])": wrong("rounds", "PadRound", "int"),
    "ScorePad(3, rounds=[line] * 1001)": too_many("rounds", 1000),
    "ScorePad(2, pending=[0, 0])": wrong("pending", "PendingRound", "list"),
    "ScorePad(2, pending=PendingRound([0, 0, 0]))": length("predictions", 2),
    "PendingRound(0)": wrong("predictions", "list", "int"),
    "PendingRound([0] * 8)": too_many("predictions", 7),
    "PendingRound([0])": number("players", 2, 7, 1, "invalid_players"),
    "PendingRound([0, 7])": PREDICTION,
    "PendingRound([0, 0], [1, 2])": BET,
    "Result(0, [1, 0], 'points')": wrong("winners", "list", "int"),
    "Result([], [1, 0], 'points')": number("len(winners)", 1, 7, 0),
    "Result([2], [1, 0], 'points')": number("winners", 0, 1, 2, "invalid_seat"),
    "Result([0], 1, 'points')": wrong("totals", "list", "int"),
    "Result([0], [0] * 8, 'points')": too_many("totals", 7),
    "Result([0], [1.0, 0], 'points')": number("totals", -BIG, BIG, 1.0),
    "Result([0], [1, 0], 'luck')": wrong("reason", "Ending", "str"),
    "Result([0], [1, 0], None)": wrong("reason", "Ending", "NoneType"),
    "Standing(0, -1, 0, 0, 0, 0, 0, 0)": number("place", 0, BIG, -1),
    "evolve(score, tricks=True)": number("tricks", -BIG, BIG, True),
    "evolve(score, hit=1)": wrong("hit", "bool", "int"),
    "evolve(line, predictions=None)": wrong("predictions", "list", "NoneType"),
    "evolve(line, bets=[-1])": number("bets", 0, BIG, -1),
    "evolve(line, tricks_won=[None])": number("tricks_won", 0, BIG, None),
    "evolve(line, brawler=False)": number("brawler", 0, BIG, False),
    "evolve(line, sticker_points=[0.5])": number("sticker_points", -BIG, BIG, 0.5),
    "evolve(line, scores=[30])": wrong("scores", "Score", "int"),
    "evolve(line, totals='30')": wrong("totals", "list", "str"),
    "evolve(line, counted=1)": wrong("counted", "bool", "int"),
}
# fmt: on


def refusal(call):
    with pytest.raises(hp.HalfPintError) as caught:
        eval(call, SCOPE)
    return caught.value.code, caught.value.reason, caught.value.facts


@pytest.mark.rule("S7", "S8", "S9")
@pytest.mark.parametrize(
    "cases",
    [IN_ORDER, STEPS, CHANGES, ARGUMENTS],
    ids=["in order", "steps", "changes", "arguments"],
)
def test_refusals(cases):
    assert {call: refusal(call) for call in cases} == cases


def test_a_round_that_does_not_fit_other_rules_keeps_its_cause():
    with pytest.raises(hp.InvalidRoundError) as caught:
        pad_of("a0").with_rules(hp.Rules(brawl_tricks=4))
    assert caught.value.__cause__.reason == "false_brawl"
