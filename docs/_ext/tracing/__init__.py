"""Finding the rules of the specification and the tests marked with them, without Sphinx."""

import ast
import re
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
