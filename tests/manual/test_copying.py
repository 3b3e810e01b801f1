"""What a reader copies or downloads from the manual works.

The copy button's text is worked out from its setting in ``conf.py``, and typed into ``python -i``.
"""

import ast
import doctest
import os
import re
import subprocess
import sys
import textwrap

import pytest

from tests.manual.test_doctests import FLAGS, GUIDES, OTHER_PAGES, ROOT, case

DOCS = ROOT / "docs"
(PROMPT,) = re.findall(r'copybutton_prompt_text = r"(.+)"', (DOCS / "conf.py").read_text("utf-8"))
BLOCK = re.compile(r"^ *>>> .*\n(?: *\S.*\n)*", re.MULTILINE)
END_OF_BLOCK = "end of block"


def copied(block):
    lines = (re.match(f"(?:{PROMPT})(.*)", line) for line in textwrap.dedent(block).splitlines())
    return "\n".join(line[1] for line in lines if line)


def shown_output(block):
    return "".join(
        f"Traceback (most recent call last):\n...\n{each.exc_msg}" if each.exc_msg else each.want
        for each in doctest.DocTestParser().get_examples(block)
    )


def surprises(text, folder):
    """Paste each block and press Enter once. Gives the blocks that print something else."""
    blocks = BLOCK.findall(text)
    printed = subprocess.run(
        [sys.executable, "-X", "utf8", "-u", "-i", "-c", "import sys; sys.ps1 = sys.ps2 = ''"],
        input="".join(f"{copied(block)}\nprint({END_OF_BLOCK!r})\n" for block in blocks),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        cwd=folder,
        # The prompt keeps a history in the home folder.
        env={**os.environ, "HOME": str(folder)},
    ).stdout.split(f"{END_OF_BLOCK}\n")
    return [
        (block, output)
        for block, output in zip(blocks, printed + [None] * len(blocks), strict=False)
        if output is None
        or not doctest.OutputChecker().check_output(shown_output(block), output, FLAGS)
    ]


@pytest.mark.parametrize("page", [case(page) for page in GUIDES])
def test_a_guide_can_be_pasted_into_a_prompt_block_by_block(page, tmp_path):
    assert surprises((ROOT / page).read_text(encoding="utf-8"), tmp_path) == []


def test_a_loop_without_its_blank_line_is_found(tmp_path):
    sound = ">>> for n in 1, 2:\n...     print(n)\n...\n1\n2\n>>> n\n2\n"
    assert surprises(sound, tmp_path) == []
    ((_, printed),) = surprises(sound.replace("...\n", ""), tmp_path)
    assert "SyntaxError" in printed


def unfinished_statements(text):
    for block in BLOCK.findall(text):
        lines = block.splitlines()
        for example in doctest.DocTestParser().get_examples(block):
            after = example.lineno + example.source.count("\n")
            compound = any(hasattr(each, "body") for each in ast.parse(example.source).body)
            if compound and "..." not in [line.strip() for line in lines[after - 1 : after + 1]]:
                yield example.source


def test_a_blank_line_ends_each_compound_statement_in_the_other_pages():
    others = [page for page in OTHER_PAGES if page.endswith(".rst")]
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
