import pytest

import halfpint as hp
from halfpint import analysis, text
from tests.helpers.display import placed, refusal

NAMES = ["Ann", "Bo", "Cy"]
LAST_WINS = hp.Rules(last_wins_ties=True)


@pytest.mark.parametrize(
    ("plays", "options", "winner", "why"),
    [
        (
            ["13K", "2R 2G", "3R 3G 3B"],
            {},
            "Cy",
            "Bo comes closest, but three of a kind ranks above pair.",
        ),
        (
            ["7R 7G", "8R 8G", "13K"],
            {},
            "Bo",
            "Ann has the same kind, so the values decide: 8 beats 7.",
        ),
        (["9R 9G 3R 3G", "9B 9K 2R 2G"], {}, "Ann", "3 beats 2."),
        (
            ["2K", "7R", "7G"],
            {},
            "Bo",
            "Cy is just as strong, but played later. By our ruling, the first wins a tie.",
        ),
        (["7R", "7G", "2K"], {"rules": LAST_WINS}, "Bo", "Under these rules, the last wins a tie."),
        (["7R", "7G"], {"stickers": placed("7G", hp.WinTies())}, "Bo", "a sticker wins the tie."),
        (
            ["7R", "7G", "7B"],
            {"stickers": placed("7G", hp.WinTies()) + placed("7B", hp.WinTies())},
            "Bo",
            "Cy is just as strong, but played later. By our ruling, the first wins a tie.",
        ),
        (["7R"], {"stickers": placed("7R", hp.TrickPoints(5))}, "Ann", "are worth 5 points."),
    ],
)
def test_a_trick_says_who_wins_and_why(plays, options, winner, why):
    trick = hp.settle_trick(plays, **options)
    lines = text.trick(trick, names=NAMES, width=200).splitlines()
    assert len(lines) == len(plays) + 2
    assert lines[-2].startswith(f"{winner} wins the trick")
    assert lines[-1].endswith(why)
    german = text.trick(trick, names=NAMES, lang="de", width=30)
    assert max(map(len, german.splitlines())) <= 30


STATE = hp.RoundState.parse("table 9G / hands 4B 13R | 2R 12K / leader 1 / predictions 1 1")


def told(state, seat, **options):
    return text.solutions(analysis.solve(state, seat), state, seat, names=NAMES[:2], **options)


@pytest.mark.parametrize("state", [STATE, STATE.play("2R")], ids=["Bo leads", "Ann follows"])
@pytest.mark.parametrize("seat", [0, 1])
def test_the_line_shown_gives_the_points_that_are_sure(state, seat):
    points = [each.points for each in analysis.solve(state, seat)]
    sure = max(points) if state.to_play == seat else min(points)
    lines = told(state, seat).splitlines()
    assert lines[0].startswith(f"{NAMES[seat]} can make sure of {sure} points")
    assert lines[-1].startswith(f"{NAMES[seat]} scores {sure} points" if sure else "  ")
    assert sum("wins the trick" in line for line in lines) == 2


def test_a_solution_tells_a_trick_that_was_begun_and_a_brawl():
    state = hp.RoundState.parse(
        "table 9G / hands 4B | 13K / leader 1 / won 0 2 / streak 1 2 / predictions 0 3"
    ).play("13K")
    bonus = state.rules.brawl_points
    assert told(state, 1, lang="de").splitlines()[3:] == [
        "Bei bestem Spiel beider Seiten:",
        "    Ann spielt 4B: Einzelkarte.",
        "  Bo macht den Stich: Einzelkarte (13K).",
        "  Keilerei! Die Runde ist zu Ende, nur Bo punktet.",
        f"Bo erhält {30 + bonus} Punkte (Stiche 30, Keilerei {bonus}).",
    ]
    assert told(state.play("4B"), 0) == "The round is over"


def test_solutions_of_another_position_are_refused():
    other = analysis.solve(STATE.play("2R"), 0)
    assert refusal(text.solutions, other, STATE, 0).code == "wrong_seat"
    assert refusal(text.solutions, [STATE], STATE, 0).code == "invalid_argument"
