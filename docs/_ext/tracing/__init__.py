"""Finding the rules of the specification, their tests and their cases, without Sphinx."""

import ast
import json
import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[3]
_RULE = re.compile(r"^\.\. rule:: (\S+).*\n((?:(?: .*)?\n)*)", re.MULTILINE)


class Mark(NamedTuple):
    #: The id, or the source of an argument that is not a string literal.
    rule: str
    path: str
    #: The function or class that is marked; empty for a mark at the top of a module.
    test: str
    line: int


def find_rules(root=ROOT):
    """Each rule's id and source text."""
    pages = sorted((root / "docs" / "spec").glob("*.rst"))
    return [rule for page in pages for rule in _RULE.findall(page.read_text(encoding="utf-8"))]


def find_options():
    """By option, the id of the rule that it changes."""
    return {
        option: rule for rule, text in find_rules() for option in re.findall(r":field: (\w+)", text)
    }


def find_cases(root=ROOT):
    """By rule and section, the numbers of the kit's cases that name the rule."""
    found = defaultdict(lambda: defaultdict(list))
    for path in sorted((root / "src" / "halfpint" / "conformance" / "kit").iterdir()):
        for case in json.loads(path.read_bytes())["cases"]:
            section, number = case["id"].split("-")
            for rule in case["rules"]:
                found[rule][section].append(int(number))
    return found


def as_ranges(numbers):
    """Ascending numbers in short, such as ``1-3, 7``."""
    firsts = [number for number in numbers if number - 1 not in numbers]
    lasts = [number for number in numbers if number + 1 not in numbers]
    return ", ".join(
        f"{first}-{last}" if first < last else str(first)
        for first, last in zip(firsts, lasts, strict=True)
    )


def find_tests():
    """By a test's name without ``test_``, its path and line."""
    return {
        found[1]: (path.relative_to(ROOT).as_posix(), number)
        for path in sorted((ROOT / "tests").rglob("test_*.py"))
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if (found := re.match(r"def test_(\w+)", line))
    }


def find_cited_tests():
    """Those that the laws link to. A test that does not exist is a ``KeyError``."""
    page, tests = (ROOT / "docs" / "spec" / "laws.rst").read_text(encoding="utf-8"), find_tests()
    return {name: tests[name] for name in re.findall(r":test:`[^`]*<(\w+)>`", page)}


def find_marks(root=ROOT):
    """Every id of every ``pytest.mark.rule(...)`` in the test modules."""
    marks = []
    for path in sorted((root / "tests").rglob("test_*.py")):
        module = ast.parse(path.read_text(encoding="utf-8"))
        names = {"pytest.mark.rule", "mark.rule"}
        for node in module.body:
            if isinstance(node, ast.Assign) and ast.unparse(node.value) in names:
                names.update(map(ast.unparse, node.targets))
        marks += _marks_in(module, names, path.relative_to(root).as_posix(), "")
    return marks


def _marks_in(node, names, path, test):
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        test = f"{test}::{node.name}" if test else node.name
    if isinstance(node, ast.Call) and ast.unparse(node.func) in names:
        for argument in node.args:
            rule = argument.value if isinstance(argument, ast.Constant) else ast.unparse(argument)
            yield Mark(str(rule), path, test, node.lineno)
    for child in ast.iter_child_nodes(node):
        yield from _marks_in(child, names, path, test)
