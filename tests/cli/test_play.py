"""Playing: what is shown, and what may be typed."""

import re
import unicodedata

import pytest

import halfpint as hp
from halfpint import analysis, text
from tests.cli.playing import ALWAYS_ONE, PLAY, Typist, ctrl_c, own_moves, rules_file, saved

PRIVATE_SCREEN = re.compile(r"\x1b\[\?1049h(.*?)\x1b\[\?1049l", re.DOTALL)
ESCAPE = re.compile(r"\x1b\[[\d;?]*[A-Za-z]")


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")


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


@pytest.mark.parametrize("answer", ["5r 5y", " Y5,R5 \r", "9", "9)", "red 5, 5 Yellow"])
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


def names(*given):
    return [word for name in given for word in ("--name", name)]


@pytest.mark.parametrize(
    ("opponents", "answer", "against"),
    [
        (["Annabel", "Anna"], "anna", 2),
        (["Annabel", "Anna"], "annab", 1),
        (["ANNA", "Anna"], "Anna", 2),
        (["Bo", "Pa"], "Pa", 2),
        (["Bo", "Quit"], "quit", 2),
        (["Bo", "Paddy"], "padd", 2),
        (["Bo", "Jürgen"], unicodedata.normalize("NFD", "JÜR"), 2),
        (["Bo", "Jürgen"], "Juergen", 2),
        (["Bo", "Jo  Ann"], "Jo  Ann", 2),
        (["2", "1"], "1", 1),
    ],
)
def test_a_name_that_is_shown_can_be_typed_back(run, opponents, answer, against):
    run(*PLAY, *names("Me", *opponents), typed=["1", answer])
    assert own_moves(hp.Bet) == [hp.Bet(0, against)]


@pytest.mark.parametrize(
    ("players", "answer", "reply"),
    [
        (["Me", "Annabel", "Anna"], "ann", "Which do you mean: 1) Annabel, 2) Anna?"),
        (["Me", "Anna", "Anna"], "Anna", "Which do you mean: 1) Anna, 2) Anna?"),
        (["Me", "Bo", "Paddy"], "pa", "Which do you mean: 2) Paddy, pad?"),
        (["Me", "Bo", "Paddy"], "pad", "Total"),
        (["Me", "Bo", "Pad"], "p", "Which do you mean: 2) Pad, /pad?"),
        (["Me", "Bo", "Pad"], "/pad", "Total"),
        (["Anna", "Annabel", "Bo"], "anna", "Anna must bet against somebody else"),
    ],
)
def test_no_bet_is_placed_on_a_guess(run, players, answer, reply):
    assert reply in run(*PLAY, *names(*players), typed=["1", answer]).out
    assert saved().phase is hp.Phase.BETTING
    assert saved().sealed[0] is None


def test_german_shows_the_colour_letters_and_takes_colour_words(run):
    out = run(*PLAY, "--lang", "de", typed=["1", "1", "gelb 5 Rot 5"]).out
    assert "y gelb, g grün" in out.lower()
    assert own_moves(hp.Play) == [hp.Play(0, "5R 5Y")]


@pytest.mark.parametrize("answer", ["Glückssieben blau 4", "Lucky Seven 4B", "5 4 blau"])
def test_a_sticker_and_its_card_may_be_typed_in_words_and_played_as_shown(run, answer):
    run(*PLAY, "--happy-hour", "--lang", "de", typed=["1", answer, "1", "4B[7B]"])
    assert own_moves(hp.PlaceSticker) == [hp.PlaceSticker(0, "lucky-seven", "4B")]
    assert own_moves(hp.Play) == [hp.Play(0, "4B")]


def test_the_first_dealer_is_a_seat_counted_from_0(run):
    assert "Purple Bubble Juice (deals)" in run(*PLAY, "--first-dealer", 2).out
    assert saved() == hp.new_game(4, seed=7, first_dealer=2)


@pytest.mark.parametrize("kept", range(4))
def test_undo_goes_back_one_choice_at_a_time_and_is_saved(run, kept):
    run(*PLAY, "before.json", typed=["1"] * kept)
    run(*PLAY, typed=["1"] * 4)
    out = run("play", typed=["undo"] * (4 - kept)).out
    assert out.count("Back to your last choice.") == 4 - kept
    assert saved() == saved("before.json")


def test_after_undo_the_new_trick_is_told_whole_and_the_game_goes_on_as_if_so_played(run):
    options = rules_file("rounds = 1")
    straight = run(*PLAY, "straight.json", *options, typed=["1", "1", "2", *ALWAYS_ONE]).out
    out = run(*PLAY, *options, typed=["1", "1", "1", "u", "2", *ALWAYS_ONE]).out
    assert saved() == saved("straight.json")
    after_the_play = "Your play (number or cards)? 2\n"
    assert out.split(after_the_play)[1] == straight.split(after_the_play)[1]


def test_people_at_one_keyboard_cannot_undo(run):
    out = run(*PLAY, "--humans", 2, typed=["", "3", "", "undo"]).out
    assert "Only someone who plays alone" in out
    assert "rules, quit" in out
    assert saved().predictions[0] == 3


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
        (["1", "p"], "Which do you mean: 2) Purple Bubble Juice, pad?"),
        (["undo"], "no choice"),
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
    view = hp.view_for(saved(), 0)
    assert text.hints(analysis.hints(view), view, limit=3, lang=lang) in out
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
