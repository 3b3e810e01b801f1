"""What a reader copies or downloads from the manual works.

The copy button's text is worked out from its setting in ``conf.py``, and pasted into this Python's
console on a terminal. From Python 3.13 on, that console runs a whole paste at once.
"""

import ast
import doctest
import os
import re
import runpy
import subprocess
import sys
import textwrap
from contextlib import contextmanager

import pytest
from pexpect.fdpexpect import fdspawn

from tests.manual.test_doctests import FLAGS, GUIDES, OTHER_PAGES, ROOT, case

DOCS = ROOT / "docs"
(PROMPT,) = re.findall(r'copybutton_prompt_text = r"(.+)"', (DOCS / "conf.py").read_text("utf-8"))
BLOCK = re.compile(r"^ *>>> .*\n(?: *\S.*\n)*", re.MULTILINE)
END_OF_BLOCK = "end of block"
blocks_of = runpy.run_path(DOCS / "_ext" / "pasting" / "__init__.py")["blocks_of"]
#: What is printed goes to a file, apart from the console's echo and colours.
START = f"""
import os, sys
sys.stdout = open("printed", "w", encoding="utf-8")
sys.excepthook = lambda *error: print(*__import__("traceback").format_exception(*error), sep="")
def _done():
    print({END_OF_BLOCK!r}, flush=True)
    os.write(1, b"<" + b"ready>")
"""


def copied(block):
    lines = (re.match(f"(?:{PROMPT})(.*)", line) for line in textwrap.dedent(block).splitlines())
    return "\n".join(line[1] for line in lines if line)


def shown_output(block):
    return "".join(
        f"Traceback (most recent call last):\n...\n{each.exc_msg}" if each.exc_msg else each.want
        for each in doctest.DocTestParser().get_examples(block)
    )


@contextmanager
def python_console(folder):
    """Not ``pexpect.spawn``, which forks: that is unsafe once a test has started a thread."""
    termios = pytest.importorskip("termios", reason="needs POSIX")
    (folder / "start.py").write_text(START, encoding="utf-8")
    env = {**os.environ, "HOME": str(folder), "PYTHONSTARTUP": "start.py", "TERM": "xterm"}
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (100, 200))
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    command = [sys.executable, "-X", "utf8"]
    with subprocess.Popen(command, cwd=folder, env=env, **streams) as python:
        os.close(theirs)
        with fdspawn(ours, timeout=60) as console:
            try:
                yield console
            finally:
                python.kill()


def paste(blocks, folder):
    """Paste each block and press Enter twice. Gives what each printed."""
    with python_console(folder) as console:
        for block in blocks:
            console.expect_exact(">>> ")
            text = f"# pasted\n{block}"
            console.send(f"\x1b[200~{text}\x1b[201~" if sys.version_info >= (3, 13) else text)
            console.expect_exact("# pasted")  # An Enter that comes sooner is part of the paste.
            console.send("\r\r_done()\r")
            console.expect_exact("<ready>")
    return (folder / "printed").read_text(encoding="utf-8").split(f"{END_OF_BLOCK}\n")[:-1]


def surprises(text, folder, cut=blocks_of):
    """The blocks that print something other than they show."""
    blocks = [block for example in BLOCK.findall(text) for block in cut(textwrap.dedent(example))]
    return [
        (block, output)
        for block, output in zip(blocks, paste(map(copied, blocks), folder), strict=True)
        if not doctest.OutputChecker().check_output(shown_output(block), output, FLAGS)
    ]


@pytest.mark.parametrize("page", [case(page) for page in GUIDES])
def test_a_guide_can_be_pasted_into_a_prompt_block_by_block(page, tmp_path):
    assert surprises((ROOT / page).read_text(encoding="utf-8"), tmp_path) == []


def test_output_ends_a_block_since_newer_consoles_show_only_the_last_value(tmp_path):
    example = ">>> n = 1\n>>> n\n1\n>>> for n in 2, 3:\n...     print(n)\n...\n2\n3\n>>> n\n3\n"
    assert [block.count(">>>") for block in blocks_of(example)] == [2, 1, 1]
    assert surprises(example, tmp_path) == []
    uncut = surprises(example, tmp_path, cut=lambda whole: [whole])
    assert bool(uncut) == (sys.version_info >= (3, 13))


def unfinished_statements(text):
    for block in BLOCK.findall(text):
        lines = block.splitlines()
        for example in doctest.DocTestParser().get_examples(block):
            after = example.lineno + example.source.count("\n")
            compound = any(hasattr(each, "body") for each in ast.parse(example.source).body)
            if compound and "..." not in [line.strip() for line in lines[after - 1 : after + 1]]:
                yield example.source


def test_a_blank_line_ends_each_compound_statement():
    others = [page for page in GUIDES + OTHER_PAGES if page.endswith(".rst")]
    found = {page: [*unfinished_statements((ROOT / page).read_text("utf-8"))] for page in others}
    assert {page: sources for page, sources in found.items() if sources} == {}


def downloads(page):
    text = page.read_text(encoding="utf-8")
    for target in re.findall(r":download:`(?:[^`<]*<)?([^`>]+)>?`", text):
        yield (DOCS / target[1:] if target[0] == "/" else page.parent / target).resolve()


def test_every_example_file_that_a_page_names_is_a_download_there():
    examples = [
        path.resolve()
        for path in (DOCS / "examples").rglob("*.*")
        if path.is_file() and {"node_modules", "__pycache__"}.isdisjoint(path.parts)
    ]
    offered_anywhere = set()
    for page in (page for page in DOCS.rglob("*.rst") if "_build" not in page.parts):
        words = set(re.findall(r"[\w.-]+\w", page.read_text(encoding="utf-8")))
        offered = set(downloads(page))
        assert [path for path in offered if not path.is_file()] == [], page
        assert [path for path in examples if path.name in words and path not in offered] == [], page
        offered_anywhere |= offered
    assert [path for path in examples if path not in offered_anywhere] == []
