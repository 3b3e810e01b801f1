"""Shapes of JSON input. Each pairs a schema with its reader, so that the two cannot part."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeAlias

from attrs import frozen

from halfpint import records
from halfpint._checks import MAX_COUNT, check_list, check_number, quoted, wrong_type
from halfpint.engine._errors import InvalidRequestError

Schema: TypeAlias = dict[str, Any]


@frozen
class Shape:
    schema: Schema
    #: From plain data and the name to blame, to the value that a method takes.
    read: Callable[[Any, str], Any]


def ref(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def _typed(kind: type, json_type: str) -> Shape:
    def read(data: object, name: str) -> object:
        if not isinstance(data, kind):
            raise wrong_type(data, json_type, name)
        return data

    return Shape({"type": json_type}, read)


FLAG = _typed(bool, "boolean")
TEXT = _typed(str, "string")
OBJECT = _typed(dict, "object")


def whole(data: Any) -> object:
    """JSON has one kind of number, so 2.0 is 2. A larger one than this may have lost digits."""
    exact = isinstance(data, float) and data.is_integer() and abs(data) <= MAX_COUNT
    return int(data) if exact else data


def number(low: int = -MAX_COUNT, high: int = MAX_COUNT) -> Shape:
    return Shape(
        {"type": "integer", "minimum": low, "maximum": high},
        lambda data, name: check_number(whole(data), name, low, high),
    )


def left_to_library(schema: Schema, check: Callable[[object, str], int]) -> Shape:
    """A whole number whose range the library checks, since it knows the players and their names."""
    return Shape(schema, lambda data, name: data if type(data) is int else check(whole(data), name))


def choice(options: Collection[str]) -> Shape:
    def read(data: object, name: str) -> str:
        if not isinstance(data, str) or data not in options:
            raise InvalidRequestError("choice", name=name, known=tuple(options))
        return data

    return Shape({"enum": list(options)}, read)


def or_null(shape: Shape) -> Shape:
    return Shape(
        {"anyOf": [shape.schema, {"type": "null"}]},
        lambda data, name: None if data is None else shape.read(data, name),
    )


def list_of(shape: Shape, limit: int) -> Shape:
    def read(data: Any, name: str) -> list[Any]:
        entries = check_list(data, name, limit)
        return [shape.read(entry, f"{name}[{place}]") for place, entry in enumerate(entries)]

    return Shape({"type": "array", "items": shape.schema, "maxItems": limit}, read)


def object_of(shapes: Mapping[str, Shape], required: Collection[str] = ()) -> Shape:
    def read(data: Any, name: str) -> dict[str, Any]:
        for key in OBJECT.read(data, name):
            if key not in shapes:
                known = tuple(shapes)
                raise InvalidRequestError("unknown_key", name=name, value=quoted(key), known=known)
        prefix = "" if name == "params" else f"{name}."
        for key in required:
            if key not in data:
                raise InvalidRequestError("missing_key", name=prefix + key)
        return {key: shapes[key].read(entry, prefix + key) for key, entry in data.items()}

    schemas = {key: shape.schema for key, shape in shapes.items()}
    return Shape(object_schema(schemas, required) | {"additionalProperties": False}, read)


def object_schema(properties: Mapping[str, Schema], required: Collection[str]) -> Schema:
    return {"type": "object", "properties": dict(properties), "required": list(required)}


def tagged(shapes: Mapping[str, Shape]) -> Shape:
    """``{"type": tag, "data": ...}``, read as the tag and what its shape makes of the data."""
    variants = {
        tag: object_of({"type": choice([tag]), "data": shape}, ("type", "data"))
        for tag, shape in shapes.items()
    }

    def read(data: Any, name: str) -> tuple[str, Any]:
        tag = choice(variants).read(OBJECT.read(data, name).get("type"), f"{name}.type")
        return tag, variants[tag].read(data, name)["data"]

    return Shape({"oneOf": [variant.schema for variant in variants.values()]}, read)


def record(type_name: str, kind: Any) -> Shape:
    """The ``data`` of a record."""

    def read(data: object, name: str) -> Any:
        try:
            return records.from_dict(
                {"format": records.FORMAT, "type": type_name, "data": data}, kind
            )
        except records.InvalidRecordError as error:
            # The caller sent no record, so the fault is the rules' own, or lies within the param.
            if isinstance(cause := error.facts.get("cause"), Exception):
                raise cause from None
            place = name + error.place.removeprefix("$.data")
            raise records.InvalidRecordError(
                error.reason, **error.facts | {"place": place}
            ) from None

    return Shape(ref(type_name), read)
