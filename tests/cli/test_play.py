import io
import os
import re
from pathlib import Path

import pytest

import halfpint as hp
from halfpint import analysis, records, text

SAVE = Path("halfpint-1.json")
# With seed 7 the table is 3G, and seat 0 holds 2K 4B 4K 5R 5Y 8B 11G.
PLAY = "play", "--seed", 7, "--bot", "random"
ALWAYS_ONE = ["1"] * 200
PRIVATE_SCREEN = re.compile(r"\x1b\[\?1049h(.*?)\x1b\[\?1049l", re.DOTALL)
ESCAPE = re.compile(r"\x1b\[[\d;?]*[A-Za-z]")


class Typist(io.StringIO):
    """Input that ends in a call, at the moment when the next line is wanted."""

    def __init__(self, lines, then):
        super().__init__("".join(f"{line}\n" for line in lines))
        self.then = then

    def readline(self):
        return super().readline() or self.then()


def ctrl_c():
    raise KeyboardInterrupt


def saved(path=SAVE):
    return records.load(path, hp.Game)


def own_moves(kind, seat=0):
    return [move for move in saved().actions if isinstance(move, kind) and move.seat == seat]


def rules_file(content):
    Path("rules.toml").write_text(content)
    return "--rules", "rules.toml"


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")


def test_the_command_to_go_on_works_for_a_file_named_like_an_option(run):
    command = run("play", "./-x.json").out.split("To go on: halfpint ")[1]
    assert "Resuming the game in -x.json" in run(*command.split()).out


@pytest.mark.parametrize("players", [2, 7])
def test_a_whole_game_tells_every_trick_and_ends_with_the_pad(run, players):
    options = "--players", players, "--happy-hour", *rules_file("rounds = 2")
    status, out, err = run(*PLAY, *options, typed=["0", "1"] * 100)
    game = saved()
    assert (status, err) == (0, "")
    assert game.result is not None
    assert out.endswith(text.pad(game.pad) + "\n")
    assert out.count("wins the trick") == sum(len(past.tricks) for past in game.history)
    assert "\x1b" not in out


@pytest.mark.parametrize("stop", ["quit", "end of input", "Ctrl-C"])
def test_stopping_and_resuming_changes_nothing(run, stop):
    options = rules_file("rounds = 2")
    run(*PLAY, "straight.json", *options, typed=ALWAYS_ONE)
    then = {"quit": lambda: "Q\n", "end of input": str, "Ctrl-C": ctrl_c}[stop]
    status, out, _ = run(*PLAY, *options, typed=Typist(["1"] * 4, then))
    assert status == (130 if stop == "Ctrl-C" else 0)
    assert out.endswith("To go on: halfpint play halfpint-1.json\n")
    assert len(own_moves(hp.Play)) == 2
    assert run("play", typed=ALWAYS_ONE).out.startswith("Resuming")
    assert saved() == saved("straight.json")


def test_a_move_is_on_disk_before_the_next_question(run):
    seen = []
    run(*PLAY, typed=Typist(["3"], lambda: seen.append(saved().predictions[0]) or ""))
    assert seen == [3]


@pytest.mark.parametrize("answer", ["5r 5y", " Y5,R5 \r", "9", "9)"])
def test_a_play_is_typed_as_cards_or_as_its_number(run, answer):
    assert "9) 5R 5Y pair" in run(*PLAY, typed=["1", "1", answer]).out
    assert own_moves(hp.Play) == [hp.Play(0, "5R 5Y")]


@pytest.mark.parametrize(("declared", "table_cards"), [("false", ""), ("true", "3G")])
def test_a_play_may_be_typed_with_its_table_cards(run, declared, table_cards):
    # Seat 2 holds the 3B. The first Enter of each pair takes the keyboard.
    options = "--humans", 4, *rules_file(f"declare_table_cards = {declared}")
    run(*PLAY, *options, typed=["", "1"] * 9 + ["", "3b + 3g"])
    assert own_moves(hp.Play, 2) == [hp.Play(2, "3B", table_cards)]


def test_a_bet_is_typed_as_the_start_of_a_name(run):
    run(*PLAY, typed=["1", "love"])
    assert own_moves(hp.Bet) == [hp.Bet(0, 3)]


def test_a_sticker_is_typed_as_its_number_and_a_card(run):
    out = run(*PLAY, "--happy-hour", typed=["1", "9 4b", "5", "5 4r", "5, b4"]).out
    assert out.count("Type a sticker's number (1 to 6)") == 2
    assert "4B[7B]" in out
    assert own_moves(hp.PlaceSticker) == [hp.PlaceSticker(0, "lucky-seven", "4B")]


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        (["7"], "Choose a number from 0 to 6."),
        ([""], "Choose a number from 0 to 6."),
        (["9" * 5000], "Choose a number from 0 to 6."),
        (["1", "Ursus"], "Choose a number from 1 to 3."),
        (["1", "1", "99"], "Choose a number from 1 to 10."),
        (["1", "1", "1R"], "1R is not in your hand."),
        (["1", "1", "3G"], "at least one card from the hand"),
        (["1", "1", "2K 3G"], "name only hand cards"),
        (["1", "1", "2K 8B"], "2K 8B is not a combination"),
        (["1", "1", "\x1b[A"], "is not a card"),
    ],
)
def test_a_wrong_answer_is_explained_and_changes_nothing(run, answers, cause):
    run(*PLAY, "before.json", typed=answers[:-1])
    out = run(*PLAY, typed=answers).out
    assert cause in out
    assert "\x1b" not in out
    assert saved() == saved("before.json")


@pytest.mark.parametrize(("lang", "typed"), [("en", "HPR"), ("de", "tbr")])
def test_hints_the_pad_and_the_reference_card(run, lang, typed):
    out = run(*PLAY, "--lang", lang, typed=list(typed)).out
    best = analysis.hints(hp.view_for(saved(), 0), samples=100)[0]
    assert text.describe(best.action, lang=lang) in out
    assert text.pad(saved().pad, lang=lang) in out
    assert text.reference_card(lang=lang) in out


def test_names_are_not_markup(run):
    out = run(*PLAY, "--name", "[/red]:beer:", "--name", "\x1b[2J\udcff", typed=["1"]).out
    assert "Hand of [/red]:beer::" in out
    assert "\x1b" not in out


@pytest.mark.usefixtures("terminal")
def test_cards_are_coloured_unless_no_color_is_set(run, monkeypatch):
    background = re.compile(r"[;\[](4\d|10\d)[\d;]*m5R")
    assert background.search(run(*PLAY).out)
    monkeypatch.setenv("NO_COLOR", "1")
    assert not background.search(run(*PLAY).out)


@pytest.mark.usefixtures("terminal")
@pytest.mark.parametrize("then", [str, ctrl_c])
def test_a_hot_seat_shows_each_hand_on_a_screen_of_its_own(run, then):
    out = run(*PLAY, "--humans", 2, typed=Typist(["", "6", "", "pad", ""], then)).out
    hands = [hp.format_cards(hand) for hand in saved().hands]
    screens = [ESCAPE.sub("", screen) for screen in PRIVATE_SCREEN.findall(out)]
    public = ESCAPE.sub("", PRIVATE_SCREEN.sub("", out))
    assert [[seat for seat in range(4) if hands[seat] in each] for each in screens] == [
        [0],
        [1],
        [1],
    ]
    assert re.search(r"Ursus Ale \(deals\) +- ", screens[1])
    assert "Total" in public
    assert "6" not in public
    assert not any(hand in public for hand in hands)


def test_a_new_game_never_replaces_an_earlier_one(run):
    run(*PLAY, typed=["1"])
    first = SAVE.read_bytes()
    assert "Resuming" in run(*PLAY).out
    assert "halfpint-2.json" in run(*PLAY, "--new").out
    assert "halfpint-3.json" in run("play", *rules_file("rounds = 1"), typed=ALWAYS_ONE).out
    assert "halfpint-4.json" in run("play").out
    assert "is over" in run("play", "halfpint-3.json").complaint()
    assert SAVE.read_bytes() == first


@pytest.mark.parametrize(
    "option",
    ["--new", "--players 3", "--seed 8", "--humans 2", "--bot search", "--name X", "--happy-hour"],
)
def test_options_that_contradict_a_save_are_refused(run, option):
    run(*PLAY, typed=["1"])
    before = SAVE.read_bytes()
    assert "unfinished game" in run("play", SAVE, *option.split()).complaint()
    assert SAVE.read_bytes() == before


@pytest.mark.parametrize("named", [[SAVE], []])
@pytest.mark.parametrize(
    "content",
    [
        "",
        "Dear diary",
        records.dumps(hp.Rules()),
        records.dumps(hp.new_game(2, seed=1)),
        records.dumps(hp.new_game(2, seed=1))[:-9],
        records.dumps(hp.new_game(2, seed=1), metadata={"halfpint play": {"humans": 3, "bot": []}}),
    ],
    ids=len,
)
def test_an_unrelated_file_is_left_alone(run, content, named):
    SAVE.write_text(content)
    assert "left as it is" in run("play", *named, typed=["1"]).complaint()
    assert SAVE.read_text() == content
    assert os.listdir() == [SAVE.name]


def test_a_file_changed_during_the_game_is_left_alone(run):
    def meddle():
        SAVE.write_text("moved on elsewhere")
        return "1\n"

    assert "something else has changed" in run(*PLAY, typed=Typist([], meddle)).complaint()
    assert SAVE.read_text() == "moved on elsewhere"
