"""The ``rule`` directive and role: a rule with its trust level, option, tests and cases.

The ``test`` role links a law to a test. The tests' source is copied into the built docs, so the
links need no repository.
"""

from functools import cache
from html import escape
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.util.docutils import ReferenceRole, SphinxDirective
from tracing import ROOT, as_ranges, find_cases, find_cited_tests, find_marks

TRUST = {"A": "primary source", "R": "reported", "O": "our own ruling"}
marks, cases, cited = cache(find_marks), cache(find_cases), cache(find_cited_tests)


class tests_of(nodes.General, nodes.Element):
    """Stands for a rule's lists of tests and cases until the builder is known."""


class Rule(SphinxDirective):
    required_arguments = 2
    final_argument_whitespace = True
    has_content = True
    option_spec: ClassVar = {"field": directives.unchanged_required}

    def run(self):
        rule, title = self.arguments
        anchor = f"rule-{rule.lower()}"
        section = nodes.section(ids=[anchor])
        self.set_source_info(section)
        self.env.get_domain("std").note_object("rule", rule, anchor, location=section)
        # The tests change without the page changing.
        self.env.note_reread()
        section += nodes.title(text=f"{rule}. {title}")
        section += self.parse_text_to_nodes(self.summary())
        section += self.parse_content_to_nodes()
        section += tests_of(rule=rule)
        return [section]

    def summary(self):
        text = "\n".join(self.content)
        levels = [f"[{letter}] {words}" for letter, words in TRUST.items() if f"[{letter}]" in text]
        summary = f":ref:`Trust <trust>`: {', '.join(levels)}."
        if field := self.options.get("field"):
            summary += f" Option: :attr:`Rules.{field} <halfpint.Rules.{field}>`."
        return summary


class Test(ReferenceRole):
    def run(self):
        self.env.note_reread()
        path, line = cited()[self.target]
        to_the_top = "../" * self.env.docname.count("/")
        address = f"{to_the_top}{page_of(path)}.html#line-{line}"
        return [nodes.reference("", self.title, refuri=address)], []


def page_of(path):
    return "_" + path.removesuffix(".py")


def list_tests(app, doctree, docname):
    for node in list(doctree.findall(tests_of)):
        if app.builder.format != "html":
            node.parent.remove(node)
            continue
        html = test_list(app, docname, node["rule"]) + case_list(node["rule"])
        node.replace_self(nodes.raw(text=html, format="html"))


def test_list(app, docname, rule):
    items = {}
    for marked, path, test, line in marks():
        if marked == rule:
            address = f"{app.builder.get_relative_uri(docname, page_of(path))}#line-{line}"
            link = f'<a href="{escape(address)}">{escape(test or "the whole module")}</a>'
            items.setdefault((path, test), f"{link} in {escape(path)}")
    return folded(f"Tests of {rule} ({len(items)})", items.values())


def case_list(rule):
    sections = cases()[rule]
    items = [f"<code>{section}</code> {as_ranges(sections[section])}" for section in sections]
    return folded(f"Cases of {rule} in the kit ({sum(map(len, sections.values()))})", items)


def folded(summary, items):
    listed = "".join(f"<li>{item}</li>" for item in items)
    return (
        f"<details><summary>{summary}</summary>"
        f'<ul style="overflow-wrap: anywhere">{listed}</ul></details>'
    )


def source_pages(app):
    for path in sorted({mark.path for mark in marks()} | {path for path, _ in cited().values()}):
        source = (ROOT / path).read_text(encoding="utf-8")
        code = app.builder.highlighter.highlight_block(source, "python", lineanchors="line")
        body = f"<h1>{escape(path)}</h1>{code}"
        yield page_of(path), {"title": escape(path), "body": body}, "page.html"


def setup(app):
    app.add_crossref_type("rule", "rule", ref_nodeclass=nodes.inline)
    app.add_directive_to_domain("std", "rule", Rule, override=True)
    app.add_role("test", Test())
    app.connect("doctree-resolved", list_tests)
    app.connect("html-collect-pages", source_pages)
    return {"parallel_read_safe": True}
