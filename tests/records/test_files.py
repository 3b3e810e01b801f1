"""Saving replaces a file in one step."""

import os
import stat
from concurrent.futures import ThreadPoolExecutor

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
