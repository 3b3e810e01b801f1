"""The file of ``halfpint play``: nothing in it is lost, whoever else runs and however it ends."""

import errno
import json
import os
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

import halfpint as hp
from halfpint import bots, records
from tests.cli.playing import (
    ALWAYS_ONE,
    HALFPINT,
    PLAY,
    SAVE,
    Typist,
    ctrl_c,
    files,
    own_moves,
    rules_file,
    saved,
)

KILLED = Path(__file__).parent / "killed-1.1.0"
JOURNAL = Path(f"{SAVE}.moves")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links")


def test_the_command_to_go_on_works_for_a_file_named_like_an_option(run):
    command = run("play", "./-x.json").out.split("To go on: halfpint ")[1]
    assert "Resuming the game in -x.json" in run(*command.split()).out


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


@pytest.mark.parametrize("written", [False, True])
def test_ctrl_c_while_a_move_is_being_saved_loses_nothing(run, monkeypatch, written):
    run(*PLAY)
    save = records.save

    def interrupted(*arguments):
        monkeypatch.setattr(records, "save", save)
        if written:
            save(*arguments)
        ctrl_c()

    monkeypatch.setattr(records, "save", interrupted)
    assert run("play", typed=["3"])[::2] == (130, "")
    assert saved().predictions[0] == 3


def test_a_move_is_on_disk_before_the_next_question(run):
    seen = []
    run(*PLAY, typed=Typist(["3"], lambda: seen.append(saved().predictions[0]) or ""))
    assert seen == [3]


def test_a_resumed_game_keeps_the_bots_skill(run, monkeypatch):
    run("play", "--bot", "heuristic:0.25")
    made, bot = [], bots.HeuristicBot
    monkeypatch.setattr(bots, "HeuristicBot", lambda skill: made.append(skill) or bot(skill=skill))
    assert run("play", typed=["1"]).out.startswith("Resuming")
    assert made == [0.25]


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
    [
        *("--new", "--players 3", "--seed 8", "--humans 2", "--bot search", "--name X"),
        *("--happy-hour", "--first-dealer 1"),
    ],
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


def test_the_command_to_go_on_is_one_line_however_long(run):
    name = "our game " * 12 + ".json"
    command = run("play", name).out.splitlines()[-1].partition("To go on: ")[2]
    assert shlex.split(command) == ["halfpint", "play", name]


@pytest.mark.parametrize(("name", "humans"), [("alone.json", 1), ("hot-seat.json", 2)])
def test_a_save_of_release_1_0_0_is_resumed(run, name, humans):
    shutil.copy(Path(__file__).parent / "saves-1.0.0" / name, SAVE)
    before = records.load(SAVE, records.Record[hp.Game])
    status, out, _ = run("play", typed=["", "1"] * 3)
    after = records.load(SAVE, records.Record[hp.Game])
    assert status == 0
    assert f"At the keyboard: {', '.join(before.names[:humans])}." in out
    assert before.value.turn < after.value.turn
    made = (*before.value.actions, *filter(None, before.value.sealed))
    assert after.value.actions[: len(made)] == made
    assert (after.names, after.metadata) == (before.names, before.metadata)


def test_opening_a_save_writes_nothing(run):
    run(*PLAY, typed=["1"])
    SAVE.write_text(json.dumps(json.loads(SAVE.read_text())))
    before = SAVE.read_bytes(), SAVE.stat().st_ino, SAVE.stat().st_mtime_ns
    assert run("play", typed=["pad", "quit"]).out.startswith("Resuming")
    assert (SAVE.read_bytes(), SAVE.stat().st_ino, SAVE.stat().st_mtime_ns) == before
    assert files() == [SAVE.name]


@pytest.mark.parametrize("names", [None, [" Ale ", "", "a\tb", "Ale"]])
def test_only_the_game_in_a_save_changes(run, names):
    metadata = {"note": "Friday", "halfpint play": {"humans": 1, "bot": "random", "mood": [1]}}
    records.save(hp.new_game(4, seed=7), SAVE, names=names, metadata=metadata)
    run("play", typed=["1", "1", "undo"])
    record = json.loads(SAVE.read_text())
    assert saved().phase is hp.Phase.BETTING
    assert (record.get("names"), record["metadata"]) == (names, metadata)


def meanwhile(run, first, typed, *second):
    """Run a second command while the first waits for input."""
    ran = []
    run(*first, typed=Typist(typed, lambda: ran.append(run(*second, typed=["2"])) or ""))
    return ran[0]


@pytest.mark.parametrize("typed", [[], ["1", "1"]])
@pytest.mark.parametrize("named", [[], [SAVE], pytest.param(["link.json"], marks=posix_only)])
def test_a_second_copy_is_told_and_changes_nothing(run, typed, named):
    run(*PLAY, "alone.json", typed=typed)
    if named == ["link.json"]:
        os.symlink(SAVE, "link.json")
    second = meanwhile(run, PLAY, typed, "play", *named)
    assert "another halfpint play is using" in second.complaint()
    assert saved() == saved("alone.json")
    assert run("play", *named).status == 0


def test_a_copy_that_started_as_another_ended_keeps_a_third_out(run):
    """It had opened the lock's file before the other ended, and locks it afterwards."""
    fcntl, opened = pytest.importorskip("fcntl"), []
    run(*PLAY, typed=Typist([], lambda: opened.append(os.open(f"{SAVE}.lock", os.O_RDWR)) or ""))
    with open(opened[0]) as lock:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        assert "another halfpint play is using" in run("play").complaint()


def test_a_second_copy_may_play_another_game(run):
    assert "halfpint-2.json" in meanwhile(run, PLAY, ["1"], "play", "--seed", 8).out
    assert (saved().predictions[0], saved("halfpint-2.json").predictions[0]) == (1, 2)


def test_new_games_started_together_get_a_file_each(run, monkeypatch):
    save = records.save

    def overtaken(*arguments, **options):
        monkeypatch.setattr(records, "save", save)
        run("play", "--new", "--seed", 8)
        save(*arguments, **options)

    monkeypatch.setattr(records, "save", overtaken)
    run(*PLAY, "--new")
    assert [saved(name).seed for name in files()] == [8, 7]


def test_a_save_that_cannot_be_written_is_refused_before_any_move(run, monkeypatch):
    run(*PLAY)
    monkeypatch.setattr(os, "access", lambda *arguments, **options: False)  # Root may write all.
    ran = run("play", typed=["1"])
    assert (ran.out, ran.complaint()) == ("", f"halfpint: {SAVE}: Permission denied")


@pytest.fixture
def reader(monkeypatch):
    """While it holds a file, that file cannot be replaced, as on Windows."""
    held, replace = set(), os.replace

    def refuse(source, target, **options):
        if Path(target).name in held:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(source, target, **options)

    monkeypatch.setattr(os, "replace", refuse)
    return held


def test_a_save_that_a_reader_holds_is_written_once_it_is_free(run, reader):
    run(*PLAY, "straight.json", typed=["1", "1"])
    run(*PLAY)
    reader.add(SAVE.name)
    status, out, _ = run("play", typed=Typist(["1", "1"], lambda: reader.clear() or ""))
    assert f"Not saved yet: {SAVE} cannot be replaced" in out
    assert (status, saved()) == (0, saved("straight.json"))
    assert files() == [SAVE.name, "straight.json"]


@pytest.mark.parametrize("typed", [["1", "1"], ALWAYS_ONE], ids=["stopped", "finished"])
def test_a_save_that_stays_held_is_kept_in_a_new_file(run, reader, typed):
    options = rules_file("rounds = 1")
    run(*PLAY, "friday-2.json", *options, typed=typed)
    run(*PLAY, "friday.json", *options)
    before = saved("friday.json")
    reader.add("friday.json")
    status, out, _ = run("play", "friday.json", typed=typed)
    assert "saved in friday-3.json instead" in out
    assert out.endswith("halfpint play friday-3.json\n") == (len(typed) == 2)
    assert (status, saved("friday.json")) == (0, before)
    assert saved("friday-3.json") == saved("friday-2.json")


@pytest.fixture
def killed():
    """The files that release 1.1.0 left in round 11, and the game that they hold together."""
    shutil.copy(KILLED / "friday.json", SAVE)
    shutil.copy(KILLED / "friday.json.moves", JOURNAL)
    game = saved()
    for line in JOURNAL.read_text().splitlines()[1:]:
        game = hp.apply(game, records.loads(line, hp.Action))
    assert game.turn == saved().turn + 6
    return game


def test_after_a_kill_the_save_alone_holds_every_move_and_blocks_nothing(run, killed):
    run("play")
    shutil.copy(SAVE, "straight.json")
    run("play", "straight.json", typed=["1"] * 3)
    with subprocess.Popen(
        [*HALFPINT, "play"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        process.stdin.write("1\n1\n1\npad\n")
        process.stdin.flush()
        assert any(line.startswith("Total") for line in process.stdout)
        assert "is using" in run("play").complaint()
        process.kill()
    assert saved() == saved("straight.json")
    assert saved().turn > killed.turn
    assert run("play").status == 0
    assert files() == [SAVE.name, "straight.json"]


@pytest.mark.parametrize("cut_off", [b"", b'{"format": 2, "ty'])
def test_a_journal_of_release_1_1_0_is_read_and_moves_into_the_save(run, killed, cut_off):
    JOURNAL.write_bytes(JOURNAL.read_bytes() + cut_off)
    records.save(killed, "whole.json", names=["Ann", "Bot"])
    assert run("replay", SAVE) == run("replay", "whole.json")
    assert JOURNAL.exists()
    assert run("play").status == 0
    assert saved().actions[: len(killed.actions)] == killed.actions
    assert not JOURNAL.exists()


def test_a_journal_stays_until_the_save_holds_its_moves(run, killed, reader):
    reader.add(SAVE.name)
    run("play")
    assert JOURNAL.read_bytes() == (KILLED / "friday.json.moves").read_bytes()


def test_an_empty_journal_is_removed(run):
    run(*PLAY)
    JOURNAL.touch()
    assert "left as it is" not in run("play").out
    assert files() == [SAVE.name]


@pytest.mark.parametrize("case", ["a later turn", "another seed", "a later release", "no journal"])
def test_a_journal_that_does_not_fit_is_named_and_kept(run, killed, case, monkeypatch):
    monkeypatch.setenv("COLUMNS", "500")
    content = JOURNAL.read_text()
    match case:
        case "a later turn":
            JOURNAL.write_text(content.replace("turn 102", "turn 120"))
        case "another seed":
            JOURNAL.write_text(content.replace("seed 7", "seed 8"))
        case "a later release":
            records.save(records.load(SAVE, records.Record[hp.Game]), SAVE)
        case "no journal":
            JOURNAL.write_text("e4 e5")
    before, warning = JOURNAL.read_bytes(), f"{JOURNAL} does not continue the game in {SAVE}"
    shutil.copy(SAVE, "alone.json")
    status, out, err = run("replay", SAVE)
    assert (status, out) == run("replay", "alone.json")[:2]
    assert warning in err
    assert warning in run("play", typed=["1"]).out
    run("play", "alone.json", typed=["1"])
    assert (saved(), JOURNAL.read_bytes()) == (saved("alone.json"), before)


def test_notes_have_no_journal(run, killed):
    notes = run("replay", "--notes", shutil.copy(SAVE, "alone.json")).out
    SAVE.write_text(notes, encoding="utf-8")
    assert run("replay", SAVE) == run("replay", "alone.json")


def test_a_damaged_journal_is_named_and_nothing_changes(run, killed):
    JOURNAL.write_bytes(JOURNAL.read_bytes() + b"?\n")
    before = SAVE.read_bytes(), JOURNAL.read_bytes()
    assert f"{JOURNAL}: " in run("play").complaint()
    assert (SAVE.read_bytes(), JOURNAL.read_bytes()) == before
