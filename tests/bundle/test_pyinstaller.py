"""A real PyInstaller build, with no option but the hook that the installed wheel announces."""

import pkgutil
import subprocess
import sys
from pathlib import Path

import pytest

import halfpint as hp

PROGRAM = Path(__file__).with_name("program.py")


@pytest.fixture(scope="module")
def bundled(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bundle")
    subprocess.run([sys.executable, "-m", "PyInstaller", PROGRAM], cwd=folder, check=True)
    return folder / "dist" / "program" / "program"


def output(folder, *command, typed=""):
    folder.mkdir()
    return subprocess.check_output(command, cwd=folder, input=typed, text=True, timeout=300)


@pytest.mark.parametrize(
    ("arguments", "typed"),
    [
        ("demo --seed 7 --happy-hour --lang de", ""),
        ("rank 9G --table 9B", ""),
        ("play --seed 7", "hint\nrules\n" + "1\n" * 200),
        ("simulate --games 4 --workers 2", ""),
        ("conformance --section deals", ""),
        ("engine", '{"jsonrpc": "2.0", "id": 1, "method": "rpc.discover"}\n'),
    ],
    ids=lambda words: words[:11],
)
def test_each_command_prints_what_the_installed_one_does(bundled, tmp_path, arguments, typed):
    words = arguments.split()
    expected = output(tmp_path / "installed", sys.executable, PROGRAM, *words, typed=typed)
    assert output(tmp_path / "bundled", bundled, *words, typed=typed) == expected


def test_every_public_module_works(bundled, tmp_path):
    *results, imported = output(tmp_path / "bundled", bundled, "library").splitlines()
    expected = output(tmp_path / "installed", sys.executable, PROGRAM, "library").splitlines()
    assert results == expected[:-1]
    public = [each.name for each in pkgutil.iter_modules(hp.__path__) if each.name[0] != "_"]
    assert {f"halfpint.{name}" for name in public} <= set(imported.split())
