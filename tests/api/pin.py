"""The public API as lines of text. ``python -m tests.api.pin`` adds new ones to the pin."""

import enum
import importlib
import inspect
import re
import typing
from pathlib import Path

import attrs

from halfpint import conformance, records

PIN = Path(__file__).parents[1] / "public_api.txt"
MODULES = [
    "halfpint",
    "halfpint.analysis",
    "halfpint.batch",
    "halfpint.bots",
    "halfpint.cli",
    "halfpint.conformance",
    "halfpint.encoding",
    "halfpint.engine",
    "halfpint.env",
    "halfpint.records",
    "halfpint.simulation",
    "halfpint.svg",
    "halfpint.testing",
    "halfpint.text",
]
PRIVATE_CONSTRUCTORS = {
    *("Game", "View", "FinishedRound", "PadData", "PadRow", "PadCell", "PadSum"),
    *("ReferenceData", "ReferenceSection", "ReferenceLine"),
}
#: Programs may match on every member of these unions, so they never gain one. The others may.
CLOSED_UNIONS = {"Action"}


def default_of(value):
    if value is conformance.SECTIONS:
        return "SECTIONS"  # All of them, however many there are.
    if isinstance(value, bool | int | float | str | tuple | None):
        return repr(value)
    return type(value).__name__


def parameter_lines(name, function):
    """A line for each, so that a new optional parameter changes no line."""
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    required = [p.name for p in parameters if p.default is p.empty]
    yield f"{name} requires ({', '.join(required)})"
    for position, parameter in enumerate(parameters):
        place = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else position
        default = (
            "" if parameter.default is parameter.empty else f" = {default_of(parameter.default)}"
        )
        if parameter.name == "format" and parameter.default == records.FORMAT:
            default = " = FORMAT"  # The newest, whichever that is.
        yield f"{name} takes {place} {parameter.name}{default}"
    returned = function.__annotations__.get("return") if inspect.isfunction(function) else None
    if returned:
        yield f"{name} returns {returned}"


def class_lines(name, kind):
    if issubclass(kind, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in kind)
    elif issubclass(kind, Exception):
        yield f"{name}({kind.__base__.__name__}) has code {kind.code}"
        yield from (f"{name} has reason {reason}" for reason in kind._messages)
        mixins = [base for base in kind.__bases__ if not issubclass(base, Exception)]
        facts = [fact for each in (kind, *mixins) for fact in inspect.get_annotations(each)]
        yield from (f"{name}.{fact}" for fact in facts if fact[0] != "_")
    elif kind.__name__ not in PRIVATE_CONSTRUCTORS and typing.Protocol not in kind.__bases__:
        yield from parameter_lines(name, kind)
    if attrs.has(kind):
        written = inspect.get_annotations(kind)
        yield from (
            f"{name}.{f.name}: {written[f.name]}"
            for f in attrs.fields(kind)
            if f.name in written and f.name[0] != "_"
        )
    for base in kind.__mro__:
        for member, value in vars(base).items() if base.__module__.startswith("halfpint") else ():
            if isinstance(value, property) and member[0] != "_":
                yield f"{name}.{member}: {value.fget.__annotations__['return']}"
            elif inspect.isfunction(value) and member[0] != "_":
                yield from parameter_lines(f"{name}.{member}", value)
            elif isinstance(value, classmethod) and member[0] != "_":
                yield from parameter_lines(f"{name}.{member}", getattr(kind, member))


def lines_of(module_name):
    module = importlib.import_module(module_name)
    lines = set()
    for export in module.__all__:
        name, value = f"{module_name}:{export}", getattr(module, export)
        lines.add(name)
        if inspect.isclass(value):
            lines.update(class_lines(name, value))
        elif inspect.isfunction(value):
            lines.update(parameter_lines(name, value))
        elif export in ("Action", "Effect", "Event"):
            members = typing.get_args(value)
            lines.update(f"{name} includes {each.__name__}" for each in members)
            if export in CLOSED_UNIONS:
                lines.add(f"{name} has {len(members)} members, and always will")
    return lines


def lines_kept(lines):
    """A parameter that has gained a default can be given as before."""
    optional = [line.partition(" = ")[0] for line in lines if " takes " in line and " = " in line]
    return {*lines, *optional}


def broken(pinned_lines, lines):
    """The pinned lines that no longer hold. A function may come to require fewer arguments."""

    def required(line):
        name, _, arguments = line.partition(" requires ")
        return name, set(re.findall(r"\w+", arguments))

    now = dict(required(line) for line in lines if " requires " in line)

    def requires_no_more(line):
        name, before = required(line)
        return " requires " in line and name in now and now[name] <= before

    return {line for line in pinned_lines - lines_kept(lines) if not requires_no_more(line)}


def pinned(module_name):
    lines = PIN.read_text(encoding="utf-8").splitlines()
    return {line for line in lines if line.startswith(f"{module_name}:")}


if __name__ == "__main__":
    everything = sorted(line for name in MODULES for line in lines_of(name) | pinned(name))
    PIN.write_text("".join(f"{line}\n" for line in everything), encoding="utf-8")
