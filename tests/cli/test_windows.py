"""Windows, simulated: its name, its ``msvcrt``, its errors, and none of POSIX's modules."""

import errno
import io
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from halfpint.cli import _screen, _simulate, _tables, _terminal  # noqa: F401

pytest.importorskip("fcntl", reason="the simulation runs on POSIX")
pytest.importorskip("filelock")


@pytest.fixture(autouse=True)
def msvcrt(monkeypatch):
    """Rich and filelock are imported before this, since they would look for the real Windows."""

    keys = []
    module = SimpleNamespace(keys=keys, kbhit=keys.__len__, getwch=keys.pop)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setitem(sys.modules, "msvcrt", module)
    monkeypatch.setitem(sys.modules, "termios", None)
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
