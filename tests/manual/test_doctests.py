"""Every ``>>>`` example in the docstrings, the README, the specification and the reference runs."""

import doctest
import importlib
import re
from pathlib import Path

import pytest

import halfpint as hp

ROOT = Path(__file__).parents[2]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
NEEDS_INTEGRATION = ("halfpint.batch", "halfpint.env", "docs/howto/learning.rst")


def case(name):
    marks = [pytest.mark.integration] if name.startswith(NEEDS_INTEGRATION) else []
    return pytest.param(name, marks=marks)


def source_modules():
    package = Path(hp.__file__).parent
    for path in sorted(package.rglob("*.py")):
        if ">>>" in path.read_text(encoding="utf-8"):
            parts = path.relative_to(package.parent).with_suffix("").parts
            yield ".".join(parts).removesuffix(".__init__")


def pages():
    for path in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.rst"))]:
        if "_build" not in path.parts and ">>>" in path.read_text(encoding="utf-8"):
            yield path.relative_to(ROOT).as_posix()


#: Each stands alone, and ``test_copying.py`` runs it at a real prompt. The others assume ``hp``.
GUIDES = [page for page in pages() if re.fullmatch(r"docs/(howto/)?[\w-]+\.rst", page)]
OTHER_PAGES = [page for page in pages() if page not in GUIDES]


@pytest.mark.parametrize("name", [case(name) for name in source_modules()])
def test_docstrings(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    module = importlib.import_module(name)
    failed, attempted = doctest.testmod(module, globs={"hp": hp}, optionflags=FLAGS)
    assert attempted
    assert not failed


@pytest.mark.parametrize("name", [case(name) for name in OTHER_PAGES])
def test_pages(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / name).read_text(encoding="utf-8").replace("\n```", "\n\n")
    test = doctest.DocTestParser().get_doctest(text, {"hp": hp}, name, name, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=FLAGS).run(test)
    assert attempted
    assert not failed
