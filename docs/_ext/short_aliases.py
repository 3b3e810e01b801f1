"""Shows a type alias in a signature by its name, and no private path."""

import re

from sphinx.util.typing import stringify_annotation

import halfpint
from halfpint import conformance, records, text

#: The longest first, since one may contain another.
ALIASES = {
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
    " | ~types.EllipsisType": "",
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


def setup(app):
    app.connect("autodoc-process-signature", shorten_signature)
    return {"parallel_read_safe": True}
