"""The ``error-codes`` directive: a section for each error's code, made from its class."""

import inspect

from docutils import nodes
from reference import REASON, error_classes, public_module_of, with_rule_links
from sphinx.pycode import ModuleAnalyzer
from sphinx.util.docutils import SphinxDirective

import halfpint
from halfpint._checks import facts_by_reason


def one_line(text):
    return " ".join(text.split())


def documented_facts(error):
    comments = ModuleAnalyzer.for_module(error.__module__).find_attr_docs()
    return {
        name: one_line(" ".join(lines))
        for (owner, name), lines in comments.items()
        if owner == error.__name__ and name[0] != "_"
    }


def description(error):
    doc = inspect.getdoc(error)
    meaning, remedy, *_ = doc.split("\n\n")
    yield f":exc:`~{public_module_of(error)}.{error.__name__}`: {meaning}\n"
    yield remedy.replace("What to do:", "**What to do:**") + "\n"
    yield "Reasons, each with the facts that its message names"
    facts = facts_by_reason(error)
    for reason, words in REASON.findall(doc):
        listed = f" (*{', '.join(dict.fromkeys(facts[reason]))}*)" if facts[reason] else ""
        yield f"   * ``{reason}``{listed}: {one_line(words)}"
    if comments := documented_facts(error):
        yield "\nFacts"
        yield from (f"   * *{name}*: {words}" for name, words in comments.items())


class ErrorCodes(SphinxDirective):
    def run(self):
        self.env.note_reread()
        errors = sorted(
            error_classes(self.config) - {halfpint.HalfPintError}, key=lambda error: error.code
        )
        links = ", ".join(f":ref:`error-{error.code}`" for error in errors)
        return [*self.parse_text_to_nodes(links), *map(self.section, errors)]

    def section(self, error):
        label = f"error-{error.code}"
        section = nodes.section(ids=[label], names=[label])
        self.state.document.note_explicit_target(section)
        section += nodes.title(text=error.code)
        # A docstring's links are relative to its class.
        context, outer = self.env.ref_context, dict(self.env.ref_context)
        context.update({"py:module": public_module_of(error), "py:class": error.__name__})
        section += self.parse_text_to_nodes(with_rule_links("\n".join(description(error))))
        context.clear()
        context.update(outer)
        return section


def setup(app):
    app.add_directive("error-codes", ErrorCodes)
    return {"parallel_read_safe": True}
