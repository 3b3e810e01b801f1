"""What people ask at a real table: ``score``, ``hint``, ``trick``, ``solve``, and notes."""

import io
from pathlib import Path

import pytest

import halfpint as hp
from halfpint import analysis, records, text
from tests.cli.playing import PLAY, SAVE
from tests.helpers.display import states_to_show

NAMES = ["Ann", "Bö", "Cy"]
ROUND_1 = """\
players Ann | Bö | Cy
dealer Cy

round 1
predictions 2 0 1
bets Cy | Ann | Bö
won 2 0 2
"""
ROUND_2 = """
round 2
table 9G 4K 4B 12Y 1R
hands ? | 2R 9R 13K | ?
predictions 1 1 0
bets Bö | Cy | Ann
trick 9R | 3G | 12B
trick 5Y
"""
NOTES = ROUND_1 + ROUND_2
POSITION = "table 9G / hands 4B 13R | 2R 12K / leader 1 / predictions 1 1"


def piped(content, encoding="utf-8"):
    return io.TextIOWrapper(io.BytesIO(content.encode(encoding)))


def written(content, name="evening.txt"):
    Path(name).write_text(content, encoding="utf-8")
    return name


@pytest.mark.parametrize("lang", ["en", "de"])
def test_score_prints_the_pad_and_the_standings(run, lang):
    status, out, _ = run("score", written(ROUND_1), "--lang", lang)
    pad, standings = out.split("\n\n")
    assert status == 0
    assert pad == text.pad(records.loads_notes(ROUND_1, hp.ScorePad), names=NAMES, lang=lang)
    assert [line.split()[:3] for line in standings.splitlines()] == [
        ["1.", "Ann:", "90"],
        ["2.", "Bö:", "20"],
        ["2.", "Cy:", "20"],
    ]


@pytest.mark.parametrize(
    ("options", "delimiter"),
    [(["--csv"], ","), (["--csv", "--delimiter", ";"], ";"), (["--delimiter", "tab"], "\t")],
)
def test_score_as_csv(run, options, delimiter):
    pad = records.loads_notes(ROUND_1, hp.ScorePad)
    expected = records.pad_csv(pad, names=NAMES, delimiter=delimiter)
    assert run("score", written(ROUND_1), *options) == (0, expected, "")


@pytest.mark.parametrize("command", [["score", "--csv"], ["replay", "--notes"]])
def test_what_will_be_stored_is_utf_8_on_any_terminal(run, monkeypatch, command):
    monkeypatch.setattr("sys.stdout", terminal := io.TextIOWrapper(io.BytesIO(), "ascii"))
    assert run(*command, written(NOTES)).status == 0
    assert "Bö".encode() in terminal.buffer.getvalue()


@pytest.mark.parametrize("command", ["score", "hint", "replay"])
def test_notes_and_records_read_alike_from_a_file_and_from_standard_input(run, command):
    game = next(each for each in states_to_show(3) if each.round == 2 and each.trick)
    view = hp.view_for(game, game.to_act[0])
    seat = ["--seat", view.seat] * (command != "score")
    expected = run(command, written(records.dumps(game, names=NAMES)), *seat)
    assert (expected.status, expected.err) == (0, "")
    for value in game, view:
        for content in records.dumps(value, names=NAMES), records.dumps_notes(value, names=NAMES):
            for ran in (
                run(command, written(content), *seat),
                run(command, "-", *seat, typed=piped(content, "utf-16")),
            ):
                if command == "score":  # Only the pad of notes knows the dealer and the open round.
                    assert ran.out.split("\n\n")[-1] == expected.out.split("\n\n")[-1]
                else:
                    assert ran == expected


@pytest.mark.parametrize(
    "seat", [[], ["--seat", 1], ["--seat", "BÖ"], ["--seat", "boe"], ["--seat", "b"]]
)
def test_hint_shows_what_the_seat_sees_and_then_its_best_moves(run, seat):
    view = records.loads_notes(NOTES, hp.View)
    hints = text.hints(analysis.hints(view), view, names=NAMES, limit=1)
    expected = f"{text.view(view, names=NAMES)}\n\n{hints}\n"
    assert run("hint", written(NOTES), "--top", 1, *seat) == (0, expected, "")


def test_a_hint_for_a_save_never_shows_a_bots_hand(run):
    run(*PLAY)
    record = records.load(SAVE, records.Record[hp.Game])
    game = hp.apply(record.value, hp.Predict(0, 1))
    records.save(game, SAVE, metadata=record.metadata)
    ran = run("hint", SAVE)
    assert "Ursus Ale has no move now" in ran.complaint()
    assert "Hand of Ursus Ale" in ran.out


@pytest.mark.parametrize(
    ("content", "command", "cause"),
    [
        (NOTES, "hint --seat Dee", "choose from: 0 Ann, 1 Bö, 2 Cy"),
        (NOTES, "hint --seat 3", "choose from: 0 Ann"),
        (NOTES, "hint --seat Ann", "Ann"),
        (NOTES.replace("trick 5Y", ""), "hint", "Bö has no move now; waiting for: Ann"),
        (NOTES.replace("2R 9R 13K", "?"), "hint", "add its table and your hand"),
        (NOTES.replace("2R 9R 13K", "?"), "replay --review", "add its table and your hand"),
        (NOTES, "replay --round 1", "only the numbers of round 1 are known"),
        (NOTES, "replay --round 9", "round must be a whole number from 1 to 2"),
        (ROUND_1, "replay --review", "only the numbers of the rounds are known"),
        (ROUND_1, "replay --round 2", "no hand is known in round 2"),
        (ROUND_1, "hint", "table and your hand"),
        (NOTES.replace("Cy | Ann | Bö", "Cy | Bö | Bö"), "score", "line 6: Bö must bet against"),
        (NOTES.replace("Cy | Ann | Bö", "Cy | Bö | Bö"), "score --lang de", "Zeile 6: Bö kann"),
        (records.dumps(hp.view_for(hp.new_game(2, seed=1), 0)), "hint --seat 1", "hand of Corax"),
        (records.dumps(hp.ScorePad(2)), "hint", "evening.txt: "),
        (records.dumps(hp.Rules()), "score", "evening.txt: "),
        (NOTES, "solve", "evening.txt: "),
        ("", "score", "evening.txt: "),
    ],
    ids=lambda value: value[-30:],
)
def test_a_file_that_cannot_answer_says_why(run, content, command, cause):
    assert cause in run(*command.split(), written(content)).complaint()


def test_replay_tells_a_view_and_a_pad(run):
    out = run("replay", written(NOTES)).out
    assert out.startswith("Round 1:\n  Scores for round 1:")
    assert "Your hand: 2R 9R 13K." in out
    assert out.endswith("Hand of Bö: 2R 13K\n")
    assert run("replay", written(ROUND_1)).out in run("score", written(ROUND_1)).out


def test_replay_writes_notes_of_the_game_or_of_what_one_seat_knows(run):
    game = states_to_show(3)[20]
    file = written(records.dumps(game, names=NAMES))
    notes = records.loads_notes(run("replay", file, "--notes").out, records.Record[hp.Game])
    assert (notes.value, notes.names) == (game, tuple(NAMES))
    own = run("replay", file, "--notes", "--seat", "cy").out
    assert own == records.dumps_notes(hp.view_for(game, 2), names=NAMES)
    assert "does not go with" in run("replay", file, "--notes", "--review").complaint(2)


@pytest.mark.parametrize(("option", "round"), [("--review", None), ("--round 2", 2)])
def test_a_view_reviews_its_own_seat(run, option, round):
    review = analysis.review(records.loads_notes(NOTES, hp.View), round=round)
    assert review.choices
    expected = text.review(review, names=NAMES) + "\n"
    assert run("replay", written(NOTES), *option.split()) == (0, expected, "")


@pytest.mark.parametrize(
    "plays", [["9R", "3G 3Y", "blue 12"], ["9r + 9g | 3G,3Y | 12 Blau"], ["9R 9G / 3Y 3G", "12B"]]
)
def test_trick_says_what_each_play_counts_as_and_why_one_wins(run, plays):
    assert run("trick", *plays, "--table", "9G 4K", "--name", "Ann").out.splitlines() == [
        "Ann plays 9R with 9G from the table: pair.",
        "Player 2 plays 3Y 3G: pair.",
        "Player 3 plays 12B: single.",
        "Ann wins the trick: pair (9R 9G).",
        "Player 2 has the same kind, so the values decide: 9 beats 3.",
    ]


def test_trick_passes_over_a_player_without_cards(run):
    assert "Cy wins" in run("trick", "3G | - | 9R", "--name", "Ann, Bo, Cy").out
    assert "Player 3 wins" in run("trick", "3G | - | 9R").out


def test_trick_follows_rules_and_stickers(run):
    assert "Person 1 macht den Stich" in run("trick", "7R", "7G", "--lang", "de").out
    rules = written("last_wins_ties = true", "rules.toml")
    assert "Player 2 wins" in run("trick", "7R", "7G", "--rules", rules).out
    assert "a sticker wins the tie" in run("trick", "7R", "7G", "--sticker", "Last Word", "7G").out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["trick", "7R", "2G 9K"], "2G 9K is not a combination"),
        (["trick", "7R", "7R"], "7R is named twice"),
        (["trick", "7R |"], "at least one card"),
        (["trick", *["1R", "2R", "3R", "4R", "5R", "6R", "7R", "8R"]], "at most 7"),
        (["trick", "7R", "8R", "--name", "A, B, C"], "3 names are too many"),
        (["trick", "9R, 12B, 3G"], "put | between them"),
        (["trick", "9G | 9R", "--table", "9G"], "9G is on the table"),
        (["solve", "table 9G / hands 4B"], "leader"),
        (["solve", "table 9G / hands 4B | 2R / leader 0"], "needs a prediction"),
        (["solve", POSITION, "--seat", "Ann"], "choose from: 0 Seat 0, 1 Seat 1"),
        (["solve", POSITION, "--budget", "0"], "budget must be"),
        (["solve", "missing.txt"], "missing.txt: No such file"),
    ],
)
def test_impossible_cards_are_named(run, words, cause):
    assert cause in run(*words).complaint()


@pytest.mark.parametrize(("option", "seat"), [([], 1), (["--seat", "ann"], 0)])
def test_solve_shows_the_position_and_the_solution(run, option, seat):
    state, names = hp.RoundState.parse(POSITION), ["Ann", "Seat 1"]
    solution = text.solutions(analysis.solve(state, seat), state, seat, names=names)
    expected = f"{text.game(state, names=names)}\n\n{solution}\n"
    assert run("solve", POSITION, "--name", "Ann", *option) == (0, expected, "")


def test_solve_takes_a_file_with_every_hand(run):
    game = [each for each in states_to_show(3) if each.phase is hp.Phase.PLAYING][-3]
    state = hp.round_state(game)
    sure = max(each.points for each in analysis.solve(state, state.to_play))
    for content in (
        records.dumps_notes(game, names=NAMES),
        records.dumps(game, names=NAMES),
        records.dumps(state, names=NAMES),
    ):
        out = run("solve", "-", typed=piped(content)).out
        assert f"{NAMES[state.to_play]} can make sure of {sure} points" in out
