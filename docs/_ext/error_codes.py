"""The ``error-codes`` directive, a table of all codes; and a link from each code in the manual."""

import inspect

from docutils import nodes
from reference import error_classes, public_module_of, with_rule_links
from sphinx import addnodes
from sphinx.util.docutils import SphinxDirective

import halfpint


def by_code(config):
    errors = error_classes(config) - {halfpint.HalfPintError}
    return {error.code: error for error in sorted(errors, key=lambda error: error.code)}


class ErrorCodes(SphinxDirective):
    def run(self):
        self.env.note_reread()
        rows = [".. list-table::\n   :widths: auto\n"]
        for code, error in by_code(self.config).items():
            meaning = with_rule_links(" ".join(inspect.getdoc(error).split("\n\n")[0].split()))
            rows.append(f"   * - ``{code}``\n     - {meaning}")
        (table,) = self.parse_text_to_nodes("\n".join(rows))
        for row, code in zip(table.findall(nodes.row), by_code(self.config), strict=True):
            label, labels = f"error-{code}", self.env.get_domain("std").labels
            row.next_node(nodes.paragraph)["ids"].append(label)
            labels[label] = self.env.docname, label, code
        return [table]


def link_codes(app, doctree):
    """A code that is written as a literal leads to its class, which lists its reasons."""
    errors = by_code(app.config)
    for literal in list(doctree.findall(nodes.literal)):
        error = errors.get(literal.astext())
        if error and not isinstance(literal.parent, addnodes.pending_xref | nodes.reference):
            target = f"{public_module_of(error)}.{error.__name__}"
            link = addnodes.pending_xref("", refdomain="py", reftype="exc", reftarget=target)
            literal.replace_self(link)
            link += literal


def setup(app):
    app.add_directive("error-codes", ErrorCodes)
    app.connect("doctree-read", link_codes)
    return {"parallel_read_safe": True}
