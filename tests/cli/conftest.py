import io
from typing import NamedTuple

import pytest

from halfpint import cli


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    def complaint(self, status=1):
        """The one line that a mistake gives."""
        assert self.status == status
        (line,) = self.err.splitlines()
        assert line.startswith("halfpint: ")
        assert line.isprintable()
        return line


@pytest.fixture(autouse=True)
def _plain_surroundings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "TTY_INTERACTIVE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def run(capsys, monkeypatch):
    """Run a command in this process. ``typed`` is its input: lines, or a stream."""

    def run(*arguments, typed=()):
        if isinstance(typed, list | tuple):
            typed = io.StringIO("".join(f"{line}\n" for line in typed))
        monkeypatch.setattr("sys.stdin", typed)
        return Ran(cli.main(list(map(str, arguments))), *capsys.readouterr())

    return run
