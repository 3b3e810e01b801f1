"""Windows, simulated: its name, its ``msvcrt``, its errors, and none of POSIX's modules."""

import errno
import io
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

from halfpint.cli import _figures, _screen, _simulate, _terminal  # noqa: F401
from tests.cli.playing import PLAY, SAVE, Typist, saved

fcntl = pytest.importorskip("fcntl", reason="the simulation runs on POSIX")


@pytest.fixture(autouse=True)
def msvcrt(monkeypatch):
    """Rich is imported before this, since it would look for the real console."""

    def locking(handle, mode, length):
        assert os.lseek(handle, 0, os.SEEK_CUR) > os.fstat(handle).st_size, "readers are locked out"
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | mode)
        except BlockingIOError:
            raise PermissionError(errno.EACCES, "Permission denied") from None

    def unlink(path, **options):
        """Windows removes no file that is held open."""
        if path.suffix == ".moves":
            with open(path) as file:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        remove(path, **options)

    keys, remove = [], Path.unlink
    module = SimpleNamespace(
        LK_NBLCK=fcntl.LOCK_NB, locking=locking, keys=keys, kbhit=keys.__len__, getwch=keys.pop
    )
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setitem(sys.modules, "msvcrt", module)
    monkeypatch.setitem(sys.modules, "fcntl", None)
    monkeypatch.setitem(sys.modules, "termios", None)
    monkeypatch.delattr(os, "geteuid")
    monkeypatch.setattr(Path, "unlink", unlink)
    return module


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("our game.json", '"our game.json"'),
        ("Tom's&Jo.json", '"Tom\'s&Jo.json"'),
        (r"games\Süd.json", r"games\Süd.json"),
    ],
)
def test_the_command_to_go_on_is_quoted_for_cmd(run, name, typed):
    assert run("play", name).out.endswith(f"To go on: halfpint play {typed}\n")


def test_a_second_copy_is_told_and_nothing_is_left_behind(run):
    second = []
    first = run(*PLAY, typed=Typist(["3"], lambda: second.append(run("play")) or ""))
    assert (first.status, first.err) == (0, "")
    assert "is using" in second[0].complaint()
    assert saved().predictions[0] == 3
    assert os.listdir() == [SAVE.name]


def test_keys_typed_ahead_are_dropped(msvcrt, monkeypatch):
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True))
    msvcrt.keys.extend("\r\r2")
    _terminal.drop_type_ahead()
    assert msvcrt.keys == []


def test_no_more_workers_are_started_than_windows_allows(run, monkeypatch):
    asked = []

    def pool(workers, *arguments, **options):
        asked.append(workers)
        return ThreadPoolExecutor(1)

    monkeypatch.setattr(os, "cpu_count", lambda: 128)
    monkeypatch.setattr(_simulate, "ProcessPoolExecutor", pool)
    assert run("simulate", "--games", 1, "--workers", 100, "--json").status == 0
    assert asked == [61]


def test_a_closed_pipe_ends_quietly(run, monkeypatch):
    class Closed(io.StringIO):
        def write(self, words):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys, "stdout", Closed())
    assert run("rank", "7R") == (141, "", "")
