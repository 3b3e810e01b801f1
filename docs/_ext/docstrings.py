"""Adds to docstrings: links to rules, the facts of errors' reasons, and options' defaults."""

import attrs
from reference import REASON, with_rule_links

from halfpint import Rules
from halfpint._checks import facts_by_reason

DEFAULTS = {f"halfpint.Rules.{each.name}": f"``{each.default!r}``" for each in attrs.fields(Rules)}
DEFAULTS["halfpint.Rules.table_sizes"] = "by the formula in D4"


def reasons(error, docstring):
    lines = [f"The code is ``{error.code}``. Its reasons, each with the facts that it has:\n"]
    facts = facts_by_reason(error)
    for reason, words in REASON.findall(docstring):
        listed = f" (*{', '.join(dict.fromkeys(facts[reason]))}*)" if facts[reason] else ""
        lines.append(f"* **{reason}**{listed}: {' '.join(words.split())}")
    return "\n".join(lines) + "\n"


def complete(app, what, name, value, options, lines):
    text = "\n".join(lines)
    if what == "exception" and (first := REASON.search(text)):
        text = text[: first.start()] + reasons(value, text) + REASON.sub("", text[first.start() :])
    if name in DEFAULTS:
        text += f"\n\nDefault: {DEFAULTS[name]}.\n"
    lines[:] = with_rule_links(text).split("\n")


def setup(app):
    app.connect("autodoc-process-docstring", complete)
    return {"parallel_read_safe": True}
