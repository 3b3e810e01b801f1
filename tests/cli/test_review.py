"""``halfpint replay --review``."""

import io
import sys

import pytest

import halfpint as hp
from halfpint import analysis, bots, records, simulation, text
from tests.cli.playing import PLAY, SAVE

NAMES = ["Nord", "Süd"]


@pytest.fixture
def game():
    played = simulation.play_game([bots.RandomBot()] * 2, seed=7, rules=hp.Rules(rounds=1))
    records.save(played, "game.json", names=NAMES)
    return played


@pytest.mark.parametrize("lang", ["en", "de"])
def test_it_prints_the_choices_that_mattered_to_a_seat(run, game, lang):
    review = analysis.review(game, 1)
    assert review.mattered()
    expected = text.review(review, names=NAMES, lang=lang) + "\n"
    assert run("replay", "game.json", "--review", "--seat", 1, "--lang", lang) == (0, expected, "")


@pytest.mark.usefixtures("game")
def test_without_a_seat_it_is_about_the_people_or_else_everyone(run):
    each = [run("replay", "game.json", "--review", "--seat", seat).out for seat in (0, 1)]
    assert run("replay", "game.json", "--review").out == "\n".join(each)
    run(*PLAY, typed=["6"])
    assert run("replay", SAVE, "--review") == run("replay", SAVE, "--review", "--seat", 0)


def test_a_terminal_sees_progress_until_it_is_done(run, game, monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    run("replay", "game.json", "--review", "--seat", 0)
    *lines, blanks, rest = terminal.getvalue().split("\r")
    total = len(analysis.review(game, 0).choices)
    counted = [f"Weighing choices: {done} of {total}" for done in range(total + 1)]
    assert [line for line in lines if line.strip()] == counted
    assert (blanks, rest) == (" " * len(counted[-1]), "")


@pytest.mark.usefixtures("game")
def test_a_seat_that_is_not_in_the_game_is_refused(run):
    assert (
        "choose from: 0 Nord, 1 Süd"
        in run("replay", "game.json", "--review", "--seat", 2).complaint()
    )
