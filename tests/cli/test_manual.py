import re
import shlex
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "cli.rst"
EXAMPLE = re.compile(r"^   \$ halfpint (.*)\n((?:   [^$].*\n)*)", re.MULTILINE)


def test_the_commands_in_the_manual_work_in_order(run):
    examples = EXAMPLE.findall(PAGE.read_text(encoding="utf-8"))
    assert len({command.split()[0] for command, _ in examples}) == 11
    for command, shown in examples:
        status, out, err = run(*shlex.split(command))
        assert (status, err) == (0, ""), command
        assert not shown or out.split() == shown.split()
