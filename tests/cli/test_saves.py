"""The file of ``halfpint play``: nothing in it is lost, whoever else runs and however it ends."""

import errno
import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

import halfpint as hp
from halfpint import records
from halfpint.cli import _journal
from tests.cli.playing import (
    ALWAYS_ONE,
    HALFPINT,
    PLAY,
    SAVE,
    Typist,
    ctrl_c,
    own_moves,
    rules_file,
    saved,
)

JOURNAL = Path(f"{SAVE}.moves")
LONG = hp.Rules(rounds=100, gunfight_run=None)
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, owners or flock")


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


def test_a_move_is_on_disk_before_the_next_question(run):
    seen = []
    run(*PLAY, typed=Typist(["3"], lambda: seen.append(saved().predictions[0]) or ""))
    assert seen == [3]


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
    assert os.listdir() == [SAVE.name]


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


def test_a_second_copy_may_play_another_game(run):
    assert "halfpint-2.json" in meanwhile(run, PLAY, ["1"], "play", "--seed", 8).out
    assert (saved().predictions[0], saved("halfpint-2.json").predictions[0]) == (1, 2)


@pytest.mark.parametrize("step", ["before the claim", "after the claim"])
def test_new_games_started_together_get_a_file_each(run, monkeypatch, step):
    claim = _journal._claim

    def overtaken(path):
        monkeypatch.setattr(_journal, "_claim", claim)
        handle = claim(path) if step == "after the claim" else None
        run("play", "--new", "--seed", 8)
        return handle or claim(path)

    monkeypatch.setattr(_journal, "_claim", overtaken)
    run(*PLAY, "--new")
    assert sorted(saved(name).seed for name in os.listdir()) == [7, 8]


@posix_only
def test_a_lock_on_a_journal_that_was_just_removed_does_not_count(run, monkeypatch):
    lock = _journal._lock

    def too_late(handle):
        monkeypatch.setattr(_journal, "_lock", lock)
        JOURNAL.unlink()
        return lock(handle)

    monkeypatch.setattr(_journal, "_lock", too_late)
    assert "is using" in meanwhile(run, PLAY, [], "play").complaint()


@posix_only
def test_a_drive_without_locks_still_keeps_the_game(run, monkeypatch):
    def no_locks(*arguments):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("fcntl.flock", no_locks)
    assert run(*PLAY, typed=["3"]).status == 0
    assert saved().predictions[0] == 3


def test_someone_elses_file_in_the_journals_place_is_left_alone(run):
    JOURNAL.write_text("e4 e5")
    assert f"{JOURNAL} was not saved by halfpint play" in run(*PLAY).complaint()
    assert (os.listdir(), JOURNAL.read_text()) == ([JOURNAL.name], "e4 e5")


def test_a_save_that_cannot_be_written_is_refused_before_any_move(run, monkeypatch):
    run(*PLAY)
    monkeypatch.setattr(os, "access", lambda *arguments, **options: False)  # Root may write all.
    ran = run("play", typed=["1"])
    assert (ran.out, ran.complaint()) == ("", f"halfpint: {SAVE}: Permission denied")


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="only root gives files away")
def test_roots_journal_belongs_to_the_owner_of_the_save(run):
    run(*PLAY)
    os.chown(SAVE, 1234, 1234)
    seen = []
    run("play", typed=Typist([], lambda: seen.append(JOURNAL.stat()) or ""))
    assert (seen[0].st_uid, seen[0].st_mode & 0o777) == (1234, 0o600)


@pytest.fixture(scope="module")
def late_game():
    game = hp.new_game(2, seed=7, rules=LONG)
    while game.round <= 30:
        game = hp.apply(game, hp.legal_actions(game, game.to_act[0])[0])
    return game


@pytest.fixture
def long_save(late_game):
    for name in SAVE, "straight.json":
        records.save(late_game, name, metadata={"halfpint play": {"humans": 1, "bot": "random"}})


@pytest.mark.usefixtures("long_save")
def test_a_long_games_record_is_written_once_in_several_rounds_and_on_stopping(run, monkeypatch):
    written, save = [], records.save

    def spy(record, *arguments, **options):
        written.append(record.value.round)
        save(record, *arguments, **options)

    monkeypatch.setattr(records, "save", spy)
    out = run("play", typed=["1"] * 45).out
    assert written == [31, 34, 37, saved().round]
    assert re.findall(r"Round (\d+) of", out)[-1] == str(saved().round)
    assert not JOURNAL.exists()


@pytest.mark.usefixtures("long_save")
def test_killing_it_loses_no_move_and_blocks_nothing(run):
    run("play", "straight.json", typed=["1"] * 3)
    with subprocess.Popen(
        [*HALFPINT, "play"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        process.stdin.write("1\n1\n1\npad\n")
        process.stdin.flush()
        assert any(line.startswith("Total") for line in process.stdout)
        assert "is using" in run("play").complaint()
        process.kill()
    assert saved().turn < saved("straight.json").turn
    assert run("replay", SAVE).out == run("replay", "straight.json").out
    assert run("play").status == 0
    assert saved() == saved("straight.json")
    assert not JOURNAL.exists()


@pytest.fixture
def left_behind(run, long_save):
    """The two files as a crash would leave them, after the moves of ``straight.json``."""
    run("play", "straight.json", typed=["1"] * 3)
    files = {}

    def copy():
        files.update({path: path.read_bytes() for path in (SAVE, JOURNAL)})
        return ""

    run("play", typed=Typist(["1"] * 3, copy))
    for path, content in files.items():
        path.write_bytes(content)
    return files[JOURNAL]


def test_a_move_that_a_crash_cut_off_is_dropped(run, left_behind):
    JOURNAL.write_bytes(left_behind + b'{"format": 2, "ty')
    for name in SAVE, "straight.json":
        assert run("play", name, typed=["1"] * 2).status == 0
    assert saved() == saved("straight.json")


@pytest.mark.usefixtures("left_behind")
def test_moves_that_reached_the_record_before_a_crash_are_not_made_twice(run):
    shutil.copy("straight.json", SAVE)
    assert run("play").status == 0
    assert saved() == saved("straight.json")


def test_a_damaged_journal_is_named_and_left_alone(run, left_behind):
    JOURNAL.write_bytes(left_behind + b"?\n")
    assert f"{JOURNAL}: " in run("play").complaint()
    assert JOURNAL.read_bytes() == left_behind + b"?\n"
