"""The how-to for a real table, followed from top to bottom."""

import doctest
import re
import shlex
from pathlib import Path
from textwrap import dedent

from halfpint import cli

PAGE = Path(__file__).parents[2] / "docs" / "howto" / "table.rst"
BLOCK = re.compile(r"^\.\. code-block:: (\w+)\n(?:   :caption: (.*)\n)?((?:\n|   .*\n)+)", re.M)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def test_the_commands_print_what_the_page_shows(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    lines, commands = [], []
    for language, caption, block in BLOCK.findall(PAGE.read_text(encoding="utf-8")):
        if language == "text":
            kept = lines[:-1] if "in place of its last line" in caption else lines
            lines = kept + dedent(block).strip().splitlines()
            Path("friday.txt").write_text("\n".join(lines), encoding="utf-8")
            continue
        for example in dedent(block).split("$ halfpint ")[1:]:
            command, _, shown = example.partition("\n")
            status, (out, err) = cli.main(shlex.split(command)), capsys.readouterr()
            assert (status, err) == (0, ""), command
            assert doctest.OutputChecker().check_output(shown, out, FLAGS), out
            commands.append(command.split()[0])
    assert commands == ["score", "trick", "hint", "hint", "replay", "replay"]
