"""Shows a type alias in a signature by its name, and no private path."""

import re

from sphinx.util.typing import stringify_annotation

from halfpint import records

#: The longest first, since one may contain another.
ALIASES = {"halfpint.records.Recordable": records.Recordable}
CLASS_AS_DEFAULT = re.compile(r"<class 'halfpint[\w.]+\.(\w+)'>")
TYPE_VARIABLE = re.compile(r"~?halfpint[\w.]+\.(T|T_co)\b")


def shortened(text):
    for name, alias in ALIASES.items():
        text = text.replace(stringify_annotation(alias, "smart"), f"~{name}")
    return TYPE_VARIABLE.sub(r"\1", CLASS_AS_DEFAULT.sub(r"\1", text))


def shorten_signature(app, what, name, value, options, signature, returned):
    return signature and shortened(signature), returned and shortened(returned)


def setup(app):
    app.connect("autodoc-process-signature", shorten_signature)
    return {"parallel_read_safe": True}
