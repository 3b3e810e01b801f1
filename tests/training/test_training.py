"""``tox -e train`` runs these first. They need PyTorch, and a minute to compile the self-play."""

import pytest

pytest.importorskip("torch")

from halfpint._checks import OPTIONS
from tests.training import tables
from tests.training.__main__ import main


def train(folder, *arguments):
    files = folder / "weights.bin", folder / "critic.bin"
    main(["--weights", str(files[0]), "--critic", str(files[1]), *arguments])
    return [file.read_bytes() for file in files]


def test_every_option_is_drawn():
    assert {*tables.OPTIONS, "table_sizes", "stickers"} == set(OPTIONS)


def test_a_seed_repeats_and_a_run_resumes(tmp_path, capsys):
    first = train(tmp_path, "--steps", "2")
    assert train(tmp_path, "--steps", "2") == first
    assert train(tmp_path, "--steps", "3", "--resume", "2", "--rate", "0") == first
    assert train(tmp_path, "--steps", "3", "--resume", "2", "--rate", "1") != first
    assert capsys.readouterr().out.splitlines()[-1].startswith("step 3, ")
