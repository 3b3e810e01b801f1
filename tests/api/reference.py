"""The entries of the API reference, and what their docstrings say."""

import enum
import importlib
import inspect
import pkgutil
import re
from functools import cache, cached_property
from typing import NamedTuple

import halfpint

MODULES = [
    "halfpint",
    *(f"halfpint.{m.name}" for m in pkgutil.iter_modules(halfpint.__path__) if m.name[0] != "_"),
]
#: These import Numba or PettingZoo.
HEAVY_MODULES = ("halfpint.batch", "halfpint.env")


class Entry(NamedTuple):
    name: str
    #: A function, a class or a property.
    value: object
    doc: str

    @property
    def function(self):
        """What runs when the entry is called or read."""
        if inspect.isclass(self.value):
            return self.value.__init__
        getter = getattr(self.value, "fget", None) or getattr(self.value, "func", None)
        return inspect.unwrap(getter or self.value)

    def named(self, field):
        """The names in the docstring's ``:field name, name:`` lines."""
        lines = re.findall(rf"^:{field} ([^:]+):\s+[^\s:]", self.doc, re.MULTILINE)
        return [name.lstrip("\\*") for line in lines for name in re.split(r",\s*", line)]


def own_classes(kind):
    return [base for base in kind.__mro__ if base.__module__.startswith("halfpint")]


@cache
def entries(module_name):
    """Each public function and class of a module, and each method and property of those."""
    module = importlib.import_module(module_name)
    found = []
    for export in module.__all__:
        name, value = f"{module_name}.{export}", getattr(module, export)
        if inspect.isclass(value):
            found += [Entry(name, value, inspect.cleandoc(value.__doc__ or ""))]
            found += _members(name, value)
        elif inspect.isfunction(inspect.unwrap(value)):
            found += [Entry(name, value, inspect.getdoc(value) or "")]
    return found


def _members(name, kind):
    for member in sorted({each for base in own_classes(kind) for each in vars(base)}):
        if member[0] == "_" or isinstance(getattr(kind, member, None), enum.Enum):
            continue
        value = getattr(kind, member)
        if inspect.isroutine(value) or isinstance(value, property | cached_property):
            yield Entry(f"{name}.{member}", value, inspect.getdoc(value) or "")


def commented_attributes(kind):
    """The attributes that have a ``#:`` comment, in the class or in a base."""
    source = "".join(map(inspect.getsource, own_classes(kind)))
    return set(re.findall(r"^ +#: .+\n +(?:self\.)?(\w+)\b", source, re.MULTILINE))
