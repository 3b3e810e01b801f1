"""Shows a type alias in a signature by its name, and no private path."""

import re
from types import EllipsisType

from numpy.typing import ArrayLike
from sphinx.addnodes import pending_xref
from sphinx.domains.python import PyAttribute, PyProperty
from sphinx.util.typing import stringify_annotation

import halfpint
from halfpint import conformance, records, text

#: The longest first, since one may contain another.
ALIASES = {
    "numpy.typing.ArrayLike": ArrayLike,
    "halfpint.text.Describable": text.Describable,
    "halfpint.records.Recordable": records.Recordable,
    "halfpint.Event": halfpint.Event,
    "halfpint.Effect": halfpint.Effect,
    "halfpint.Action": halfpint.Action,
    "halfpint.CardsLike": halfpint.CardsLike,
    "halfpint.text.Language": text.Language,
}
SHORTER = {
    **{stringify_annotation(alias, "smart"): f"~{name}" for name, alias in ALIASES.items()},
    repr(conformance.SECTIONS): "SECTIONS",
    f" | {stringify_annotation(EllipsisType, 'smart')}": "",
    "= Ellipsis": "= ...",
}
CLASS_AS_DEFAULT = re.compile(r"<class 'halfpint[\w.]+\.(\w+)'>")
TYPE_VARIABLE = re.compile(r"~?halfpint[\w.]+\.(T|T_co)\b")


def shortened(signature):
    for long, short in SHORTER.items():
        signature = signature.replace(long, short)
    return TYPE_VARIABLE.sub(r"\1", CLASS_AS_DEFAULT.sub(r"\1", signature))


def shorten_signature(app, what, name, value, options, signature, returned):
    return signature and shortened(signature), returned and shortened(returned)


def with_short_type(directive):
    """autodoc has no event for the type of an attribute or a property."""

    class Shortened(directive):
        def run(self):
            if "type" in self.options:
                self.options["type"] = shortened(self.options["type"])
            return super().run()

    return Shortened


def link_aliases(app, doctree):
    """A signature's types are looked up as classes, and before Sphinx 9 only so."""
    for link in doctree.findall(pending_xref):
        if link["reftarget"] in ALIASES and link["reftarget"].startswith("halfpint."):
            link["reftype"] = "obj"


def setup(app):
    for name, directive in ("attribute", PyAttribute), ("property", PyProperty):
        app.add_directive_to_domain("py", name, with_short_type(directive), override=True)
    app.connect("doctree-read", link_aliases)
    app.connect("autodoc-process-signature", shorten_signature)
    return {"parallel_read_safe": True}
