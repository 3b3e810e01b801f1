"""Adds to docstrings what only the manual can: links to rules and codes, and options' defaults."""

import attrs
from reference import REASON, with_rule_links

from halfpint import Rules

DEFAULTS = {f"halfpint.Rules.{each.name}": f"``{each.default!r}``" for each in attrs.fields(Rules)}
DEFAULTS["halfpint.Rules.table_sizes"] = "by the formula in D4"


def complete(app, what, name, value, options, lines):
    text = "\n".join(lines)
    if what == "exception" and (first := REASON.search(text)):
        link = f"The code is :ref:`error-{value.code}`, and its reasons are listed there.\n"
        text = text[: first.start()] + link + REASON.sub("", text[first.start() :])
    if name in DEFAULTS:
        text += f"\n\nDefault: {DEFAULTS[name]}.\n"
    lines[:] = with_rule_links(text).split("\n")


def setup(app):
    app.connect("autodoc-process-docstring", complete)
    return {"parallel_read_safe": True}
