"""The types of results, from which their schemas are worked out.

``Annotated[Any, "view"]`` is data that the records' schema defines under that name.
"""

from __future__ import annotations

import inspect
from typing import (
    Annotated,
    Any,
    Literal,
    TypeAlias,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import attrs

import halfpint as hp
from halfpint import records
from halfpint.engine._shapes import Schema, object_schema, ref

ActionData: TypeAlias = Annotated[Any, "action"]
CardsData: TypeAlias = Annotated[list[str], "cards"]
EventsData: TypeAlias = Annotated[Any, "events"]
PhaseData: TypeAlias = Annotated[str, "phase"]
ResultData: TypeAlias = Annotated[Any, "result"]
NamesData: TypeAlias = Annotated[list[str], "names"]
MetadataData: TypeAlias = Annotated[Any, "metadata"]

_JSON_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean", type(None): "null"}


def data_of(value: records.Recordable) -> Any:
    return records.to_dict(value)["data"]


def cards_data(cards: tuple[hp.Card, ...]) -> list[str]:
    return [str(card) for card in cards]


def plain(value: Any) -> Any:
    """A value of attrs classes and tuples, as a JSON parser would give it."""
    if attrs.has(type(value)):
        return {each.name: plain(getattr(value, each.name)) for each in attrs.fields(type(value))}
    return [plain(entry) for entry in value] if isinstance(value, tuple) else value


def schema_of(kind: Any, definitions: dict[str, Schema]) -> Schema:
    """The schema of an annotation. Each class that it names is added to ``definitions``."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return schema_of(arguments[1], definitions)
    if isinstance(kind, str):
        return ref(kind)
    if origin is dict:
        return {"type": "object"}
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin in (list, tuple):
        return {"type": "array", "items": schema_of(arguments[0], definitions)}
    if origin is not None:  # A union.
        return {"anyOf": [schema_of(member, definitions) for member in arguments]}
    if is_typeddict(kind) or attrs.has(kind):
        hints = get_type_hints(kind, include_extras=True)
        properties = {name: schema_of(hint, definitions) for name, hint in hints.items()}
        definitions[kind.__name__] = {
            "title": kind.__name__,
            "description": inspect.cleandoc(kind.__doc__).split("\n\n")[0].replace("\n", " "),
            **object_schema(properties, properties),
            "additionalProperties": False,
        }
        return ref(kind.__name__)
    return {"type": _JSON_TYPES[kind]}
