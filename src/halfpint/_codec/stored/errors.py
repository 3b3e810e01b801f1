"""Errors, so that a server can send a refusal to its client."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from attrs import evolve

from halfpint import Card, HalfPintError, Phase
from halfpint._checks import MAX_COUNT, facts_by_reason
from halfpint._codec import plain
from halfpint._codec.codecs import FORMAT, OBJECT, TEXT, Codec, Schema, Schemas, named, stating
from halfpint._codec.objects import Key, define, object_of
from halfpint._codec.plain import at
from halfpint._codec.stored.basics import CARD, PHASE
from halfpint._files import MAX_DIGITS, DataError

_FACT_NAME = re.compile(r"[a-z][a-z0-9_]*")
_DECIMAL = f"^-?[0-9]{{1,{MAX_DIGITS}}}$"
_HEAD: dict[str, Codec | Key] = {
    "code": TEXT,
    "reason": TEXT,
    "message": Key(TEXT, "In English; ignored on loading.", get=str),
}
#: A fact that JSON has no type for is an object with one of these keys.
_WRAPPED = {
    "card": CARD,
    "phase": PHASE,
    # OpenRPC's tools never finish with a schema that refers to itself, so this one stops here.
    "error": define("cause", dict, "An error within an error.", **_HEAD, facts=OBJECT),
    "integer": stating(TEXT, pattern=_DECIMAL),
}


def _facts_schema(schemas: Schemas) -> Schema:
    def any_of(name: str, *members: Schema) -> Schema:
        return named(name, evolve(OBJECT, schema=lambda _: {"anyOf": [*members]})).schema(schemas)

    simple = [{"type": kind} for kind in ("string", "number", "boolean", "null")]
    wrapped = [
        define(f"{key}_fact", **{key: each}).schema(schemas) for key, each in _WRAPPED.items()
    ]
    single = any_of("single_fact", *simple, *wrapped)
    entry = {"anyOf": [single, {"type": "array", "items": {}}]}
    fact = any_of("fact", single, {"type": "array", "items": entry})
    return {"type": "object", "additionalProperties": fact}


def _write_facts(facts: Mapping[str, object], format: int = FORMAT) -> dict[str, Any]:
    return {name: _write_fact(fact) for name, fact in sorted(facts.items())}


def _write_fact(fact: object) -> object:
    match fact:
        case tuple():
            return [_write_fact(entry) for entry in fact]
        case HalfPintError():
            return {"error": _ERROR.write(fact)}
        case Card():
            return {"card": CARD.write(fact)}
        case Phase():
            return {"phase": PHASE.write(fact)}
        case int() if abs(fact) > MAX_COUNT:
            return {"integer": str(fact)}
    return fact


def _read_fact(data: object) -> object:
    if isinstance(data, list):
        return tuple(map(_read_fact, data))
    if not isinstance(data, Mapping):
        return data
    plain.require_length(plain.read_keys(data, (), _WRAPPED), 1)
    ((name, wrapped),) = data.items()
    with at(name):
        value = (_ERROR if name == "error" else _WRAPPED[name]).read(wrapped)
        if name == "integer" and not re.fullmatch(_DECIMAL, value):
            raise DataError("not_json", actual="str")
        return int(value) if name == "integer" else value


def _rebuild(code: str, reason: str, message: str, facts: Mapping[str, object]) -> HalfPintError:
    with at("code"):
        kind = plain.read_choice(code, error_classes())
    with at("reason"):
        needed = plain.read_choice(reason, facts_by_reason(kind))
    values = {}
    with at("facts"):
        plain.read_keys(facts, needed, facts)
        for name, fact in facts.items():
            # Facts become attributes, so they may not take the place of others.
            if not _FACT_NAME.fullmatch(name) or name == "reason" or hasattr(kind, name):
                raise plain.unknown_key(name, needed)
            with at(name):
                values[name] = _read_fact(fact)
    return kind(reason, **values)


def error_classes(base: type[HalfPintError] = HalfPintError) -> dict[str, type[HalfPintError]]:
    """By code: the errors of the modules imported so far, and the caller's own."""
    found = {}
    for kind in base.__subclasses__():
        if "code" in vars(kind):
            found[kind.code] = kind
        found |= error_classes(kind)
    return found


def _read(data: object, format: int = FORMAT) -> Any:
    # Errors can hold errors, so their depth is not bounded by their type.
    return _ERROR.read(plain.plain_copy(data, plain.MAX_BYTES))


_ERROR = object_of(_HEAD | {"facts": Codec(_facts_schema, OBJECT.read, _write_facts)}, _rebuild)
ERROR = named("error", evolve(_ERROR, read=_read), title="HalfPintError")
