"""Saving replaces a file in one step."""

import errno
import os
import pickle
import stat
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

import halfpint as hp
from halfpint import records
from tests.records.samples import caught, samples

OLD, NEW = samples()["game-named"], samples()["game-over"]


@pytest.fixture
def path(tmp_path):
    records.save(OLD, tmp_path / "game.json")
    return tmp_path / "game.json"


def test_the_file_is_the_text_in_utf_8(path):
    assert path.read_bytes() == records.dumps(OLD).encode()
    assert records.load(str(path), hp.Game) == OLD.value


@pytest.mark.parametrize("step", ["fsync", "replace"])
@pytest.mark.parametrize("failure", [OSError(28, "No space left"), KeyboardInterrupt()])
def test_a_failure_leaves_the_old_file_and_nothing_else(path, monkeypatch, step, failure):
    def fail(*_):
        raise failure

    monkeypatch.setattr(os, step, fail)
    with pytest.raises(type(failure)):
        records.save(NEW, path)
    assert list(path.parent.iterdir()) == [path]
    assert records.load(path, records.Record) == OLD


def test_a_file_that_windows_holds_open_gets_a_coded_error(path, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(os, "replace", refuse)
    error = caught(records.save, NEW, path)
    for each in error, pickle.loads(pickle.dumps(error)):
        assert isinstance(each, PermissionError)
        assert (each.code, each.errno, each.filename) == ("cannot_replace", errno.EACCES, str(path))
        assert str(each).startswith(f"{path} cannot be replaced")
    assert list(path.parent.iterdir()) == [path]
    assert records.load(path, records.Record) == OLD


def test_a_refused_value_leaves_the_old_file(path):
    assert caught(lambda: records.save(NEW, path, names=["one"])).reason == "length"
    assert records.load(path, records.Record) == OLD


def test_a_path_that_ends_in_a_slash_does_not_become_a_file(tmp_path):
    with pytest.raises(IsADirectoryError):
        records.save(NEW, f"{tmp_path}/games/")
    assert list(tmp_path.iterdir()) == []


def test_a_reader_never_sees_half_a_file(path):
    def save_and_read(record):
        records.save(record, path)
        return path.read_bytes()

    with ThreadPoolExecutor(4) as pool:
        seen = set(pool.map(save_and_read, [OLD, NEW] * 20))
    assert seen <= {records.dumps(OLD).encode(), records.dumps(NEW).encode()}


def test_a_new_file_is_private_and_an_old_one_keeps_its_permissions(path):
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.chmod(0o640)
    records.save(NEW, path)
    assert stat.S_IMODE(path.stat().st_mode) == 0o640


def test_a_link_stays_a_link(path):
    link = path.with_name("link.json")
    link.symlink_to(path)
    records.save(NEW, link)
    assert link.is_symlink()
    assert records.load(path, records.Record) == NEW


def test_errors_name_the_callers_path(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    cases = {"no/game.json": FileNotFoundError, ".": IsADirectoryError, "pipe": OSError}
    for name, kind in cases.items():
        with pytest.raises(kind) as raised:
            records.save(NEW, tmp_path / name)
        assert raised.value.filename == str(tmp_path / name)
    assert (tmp_path / "pipe").is_fifo()


def test_a_record_given_in_place_of_a_path_is_not_quoted():
    with pytest.raises(hp.InvalidArgumentError) as raised:
        records.load(records.dumps(hp.new_game(2, seed=123456)), hp.Game)
    assert str(raised.value) == "path must be of type PathLike, not JSON"


@pytest.mark.parametrize("name", ["a\0b", "a\ud800b"])
def test_text_that_can_name_no_file_gets_a_coded_error(name):
    for path in name, Path(name):
        calls = (records.load, path, hp.Game), (records.load_rules, path), (records.save, NEW, path)
        for error in (caught(*call) for call in calls):
            assert (error.code, error.name) == ("invalid_argument", "path")
            assert str(error).isprintable()


def without_links(*_):
    raise OSError(errno.EPERM, "Operation not permitted")


@pytest.mark.parametrize("link", [os.link, without_links, None], ids=["links", "FAT", "Pyodide"])
def test_of_many_who_create_a_file_exactly_one_succeeds(tmp_path, monkeypatch, link):
    monkeypatch.setattr(os, "link", link)
    if link is None:
        monkeypatch.delattr(os, "link")
    path, start = tmp_path / "game.json", threading.Barrier(4)

    def create(number):
        start.wait()
        with suppress(FileExistsError):
            records.save(hp.Predict(0, number), path, exclusive=True)
            return hp.Predict(0, number)

    with ThreadPoolExecutor(4) as pool:
        created = list(filter(None, pool.map(create, range(4))))
    assert created == [records.load(path, hp.Action)]
    assert list(tmp_path.iterdir()) == [path]
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_an_exclusive_save_follows_no_link(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(FileExistsError):
        records.save(NEW, tmp_path / "link", exclusive=True)
    assert os.listdir(tmp_path) == ["link"]


as_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as other users")
USER, OTHER = 54321, 54322


@pytest.fixture
def shared_path():
    """A file in a directory that anyone may write to. pytest's own are private."""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o777)
        records.save(OLD, Path(folder, "game.json"))
        yield Path(folder, "game.json")


@contextmanager
def unprivileged():
    if os.geteuid() != 0:
        yield
        return
    os.seteuid(USER)
    try:
        yield
    finally:
        os.seteuid(0)


def access(path):
    return path.stat().st_uid, path.stat().st_gid, stat.S_IMODE(path.stat().st_mode)


def test_a_read_only_file_is_not_replaced(shared_path):
    shared_path.chmod(0o444)
    with unprivileged(), pytest.raises(PermissionError):
        records.save(NEW, shared_path)
    assert records.load(shared_path, records.Record) == OLD


@as_root
def test_a_users_file_stays_theirs_when_root_saves(path):
    os.chown(path, USER, OTHER)
    records.save(NEW, path)
    assert access(path) == (USER, OTHER, 0o600)


@as_root
def test_a_group_that_cannot_be_kept_hands_its_rights_to_no_other(shared_path):
    os.chown(shared_path, USER, OTHER)
    shared_path.chmod(0o660)
    with unprivileged():
        records.save(NEW, shared_path)
    assert access(shared_path) == (USER, os.getegid(), 0o600)


def test_extended_attributes_are_kept(path):
    try:
        os.setxattr(path, "user.note", b"Friday")
    except (AttributeError, OSError):
        pytest.skip("this file system has no extended attributes")
    records.save(NEW, path)
    assert os.getxattr(path, "user.note") == b"Friday"


KILLED = """
import os, sys, halfpint as hp
from halfpint import records
os.replace = lambda *_: os.kill(os.getpid(), 9)
records.save(hp.Rules(), sys.argv[1])
"""


def test_the_next_save_clears_what_a_killed_program_left(path):
    assert subprocess.run([sys.executable, "-c", KILLED, path]).returncode == -9
    assert len(list(path.parent.glob(".halfpint-*.tmp"))) == 1
    assert records.load(path, records.Record) == OLD
    records.save(NEW, path.with_name("other.json"))
    assert sorted(os.listdir(path.parent)) == ["game.json", "other.json"]


def test_a_save_under_way_is_not_cleared(path, monkeypatch):
    def replace_after_another_save(draft, target):
        monkeypatch.undo()
        records.save(OLD, path.with_name("other.json"))
        os.replace(draft, target)

    monkeypatch.setattr(os, "replace", replace_after_another_save)
    records.save(NEW, path)
    assert records.load(path, records.Record) == NEW


def test_an_empty_draft_is_cleared_once_it_is_old_and_no_other_file_ever(path):
    kept = [".halfpint-just_now.tmp", ".halfpint-mine.tmp", "halfpint-12345678.tmp"]
    for name in *kept, ".halfpint-12345678.tmp":
        path.with_name(name).touch()
        if name != kept[0]:
            os.utime(path.with_name(name), (0, 0))
    records.save(NEW, path)
    assert set(os.listdir(path.parent)) == {"game.json", *kept}
