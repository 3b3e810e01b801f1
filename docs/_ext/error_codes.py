"""The ``error-codes`` directive: a table of every ``HalfPintError`` in the package."""

import importlib
import inspect
import re
from itertools import takewhile
from pathlib import Path

from sphinx.ext.autodoc.mock import mock
from sphinx.util.docutils import SphinxDirective

import halfpint

_DEFINES_AN_ERROR = re.compile(r"^class \w+\([^)]*Error\b", re.MULTILINE)
_RULE_ID = re.compile(r"\b[CDPKTSGVH]\d+\b")


def error_classes():
    # Only the modules that define one are imported: the others may need an extra.
    package = Path(halfpint.__file__).parent
    for path in package.rglob("*.py"):
        if _DEFINES_AN_ERROR.search(path.read_text(encoding="utf-8")):
            parts = path.relative_to(package.parent).with_suffix("").parts
            importlib.import_module(".".join(parts).removesuffix(".__init__"))
    # A subclass that only adds reasons to its parent's code shares the parent's row.
    coded = {error for error in descendants(halfpint.HalfPintError) if "code" in vars(error)}
    return sorted(coded, key=lambda error: error.code)


def descendants(error):
    for subclass in error.__subclasses__():
        yield subclass
        yield from descendants(subclass)


def row(error):
    public = takewhile(lambda part: not part.startswith("_"), error.__module__.split("."))
    summary = inspect.getdoc(error).split("\n\n")[0].replace("\n", " ")
    meaning = _RULE_ID.sub(r":rule:`\g<0>`", summary)
    family = [each for each in (error, *descendants(error)) if each.code == error.code]
    reasons = ", ".join(sorted({f"``{reason}``" for each in family for reason in each._messages}))
    return (
        f"   * - | ``{error.code}``\n"
        f"       | :exc:`~{'.'.join(public)}.{error.__name__}`\n"
        f"     - {meaning}\n"
        f"     - {reasons}\n"
    )


class ErrorCodes(SphinxDirective):
    def run(self):
        self.env.note_reread()
        head = (
            ".. list-table::\n   :header-rows: 1\n   :widths: 30 40 30\n\n"
            "   * - Code and class\n     - Meaning\n     - Reasons\n"
        )
        with mock(self.config.autodoc_mock_imports):
            errors = error_classes()
        return self.parse_text_to_nodes(head + "".join(map(row, errors)))


def setup(app):
    app.add_directive("error-codes", ErrorCodes)
    return {"parallel_read_safe": True}
