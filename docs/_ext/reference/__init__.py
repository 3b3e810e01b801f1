"""What the extensions of the API reference share."""

import importlib
import pkgutil
import re
import sys

from sphinx.ext.autodoc.mock import mock
from tracing import find_rules

import halfpint

_RULE_IDS = "|".join(rule for rule, _ in find_rules())
_LITERAL_OR_RULE = re.compile(rf"``.+?``|`.+?`|\b({_RULE_IDS})\b")
REASON = re.compile(r"^:reason (\w+): (.*(?:\n +.*)*)\n?", re.MULTILINE)


def public_modules(config):
    found = pkgutil.iter_modules(halfpint.__path__, "halfpint.")
    with mock(config.autodoc_mock_imports):
        return [halfpint, *(importlib.import_module(m.name) for m in found if "._" not in m.name)]


def public_module_of(value):
    """The module that exports it, among those that :func:`public_modules` has imported."""
    public = (name for name in sorted(sys.modules) if re.fullmatch(r"halfpint(\.[a-z]\w*)?", name))
    return next(name for name in public if vars(sys.modules[name]).get(value.__name__) is value)


def error_classes(config):
    values = (getattr(module, name) for module in public_modules(config) for name in module.__all__)
    return {
        value
        for value in values
        if isinstance(value, type) and issubclass(value, halfpint.HalfPintError)
    }


def with_rule_links(text):
    """Turn each plain rule id, such as T4, into a link. Examples and markup stay as they are."""
    return "\n\n".join(
        paragraph
        if paragraph.lstrip().startswith(">>>")
        else _LITERAL_OR_RULE.sub(lambda m: f":rule:`{m[1]}`" if m[1] else m[0], paragraph)
        for paragraph in text.split("\n\n")
    )
