"""Errors as records, so that a server can send a refusal to its client."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from attrs import frozen

from halfpint import Card, HalfPintError, Phase
from halfpint._checks import MAX_COUNT, facts_by_reason
from halfpint.records._converter import Shape, structure, unstructure
from halfpint.records._places import at, fault, unknown_key
from halfpint.records._plain import (
    MAX_BYTES,
    MAX_DIGITS,
    plain_copy,
    read_choice,
    read_keys,
    read_object,
    read_text,
    require_keys,
    require_length,
)

#: Facts that JSON has no type for are an object whose one key names the type.
_TYPED_FACTS: dict[str, type] = {"card": Card, "phase": Phase}
_FACT_NAME = re.compile(r"[a-z][a-z0-9_]*")
_DECIMAL = re.compile(rf"-?[0-9]{{1,{MAX_DIGITS}}}")


@frozen
class _Error(Shape):
    code: str
    reason: str
    message: str
    facts: Any


def write_error(error: HalfPintError) -> Any:
    facts = {name: _write_fact(fact) for name, fact in sorted(error.facts.items())}
    return {"code": error.code, "reason": error.reason, "message": str(error), "facts": facts}


def _write_fact(fact: object) -> object:
    if isinstance(fact, tuple):
        return [_write_fact(entry) for entry in fact]
    if isinstance(fact, HalfPintError):
        return {"error": write_error(fact)}
    if isinstance(fact, int) and abs(fact) > MAX_COUNT:
        return {"integer": str(fact)}
    for name, kind in _TYPED_FACTS.items():
        if isinstance(fact, kind):
            return {name: unstructure(fact)}
    return fact


def read_error(data: object) -> HalfPintError:
    # Errors can hold errors, so their depth is not bounded by their type.
    return _read_error(plain_copy(data, MAX_BYTES))


def _read_error(data: object) -> HalfPintError:
    saved = structure(data, _Error)
    with at("code"):
        kind = read_choice(saved.code, error_classes())
    with at("reason"):
        needed = read_choice(saved.reason, facts_by_reason(kind))
    facts = {}
    with at("facts"):
        require_keys(read_object(saved.facts), needed)
        for name, fact in saved.facts.items():
            if not _is_fact_name(name, kind):
                raise unknown_key(name, needed)
            with at(name):
                facts[name] = _read_fact(fact)
    return kind(saved.reason, **facts)


def error_classes() -> dict[str, type[HalfPintError]]:
    """By code: the errors of the modules imported so far, and the caller's own."""
    return {kind.code: kind for kind in _descendants(HalfPintError) if "code" in vars(kind)}


def _descendants(base: type[HalfPintError]) -> Iterator[type[HalfPintError]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _descendants(kind)


def _is_fact_name(name: str, kind: type[HalfPintError]) -> bool:
    """Facts become attributes, so they may not take the place of others."""
    return bool(_FACT_NAME.fullmatch(name)) and name != "reason" and not hasattr(kind, name)


def _read_fact(data: object) -> object:
    if isinstance(data, list):
        return tuple(map(_read_fact, data))
    if not isinstance(data, Mapping):
        return data
    require_length(read_keys(data, (), (*_TYPED_FACTS, "error", "integer")), 1)
    ((name, value),) = data.items()
    with at(name):
        if name == "error":
            return _read_error(value)
        if name != "integer":
            return structure(value, _TYPED_FACTS[name])
        if not _DECIMAL.fullmatch(read_text(value)):
            raise fault("not_json", actual="str")
        return int(value)
