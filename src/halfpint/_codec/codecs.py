"""A codec says once how a value is read from plain data, written, and described in JSON Schema."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Final, Protocol, TypeAlias

from attrs import evolve, field, frozen

from halfpint import MAX_ROUNDS, HalfPintError
from halfpint._checks import MAX_COUNT
from halfpint._codec import plain
from halfpint._files import DataError

#: The format that this release writes. It reads this one and all before it.
FORMAT: Final = 3

UNSET: Final = object()

Schema: TypeAlias = dict[str, Any]


@frozen
class Schemas:
    """Collects the named definitions that schemas refer to. They are valid in Draft 7 and later."""

    format: int = FORMAT
    prefix: str = "#/$defs/"
    definitions: dict[str, Schema] = field(factory=dict)


class _Conversion(Protocol):
    def __call__(self, given: Any, format: int = FORMAT, /) -> Any: ...


def _unchanged(value: Any, format: int = FORMAT) -> Any:
    return value


@frozen
class Codec:
    """Reading and writing raise ``DataError``, or the error with which the rules refuse a value."""

    schema: Callable[[Schemas], Schema]
    read: _Conversion
    write: _Conversion = _unchanged
    #: The data that says "nothing", if there is such.
    empty: object = UNSET


def too_old(format: int, needed: int, *steps: object) -> DataError:
    return DataError("older_format", *steps, format=format, needed=needed)


def scalar(schema: Schema, read: Callable[[Any], Any]) -> Codec:
    return Codec(lambda _: schema, lambda data, format=FORMAT: read(data))


FLAG = scalar({"type": "boolean"}, plain.read_flag)
TEXT = scalar({"type": "string"}, plain.read_text)
# Without the second keyword, generated models drop every key.
OBJECT = scalar({"type": "object", "additionalProperties": True}, plain.read_object)


def number(low: int = -MAX_COUNT, high: int = MAX_COUNT, *, checked: bool = True) -> Codec:
    """Unless ``checked``, the range is left to the rules, which have a better error for it."""
    schema = {"type": "integer", "minimum": low, "maximum": high}
    limits = (low, high) if checked else ()
    return Codec(lambda _: schema, lambda data, format=FORMAT: plain.read_number(data, *limits))


def choice(choices: Iterable[str] | Mapping[str, object]) -> Codec:
    """One of some words, each of which may stand for another value."""
    values = choices if isinstance(choices, Mapping) else {word: word for word in choices}
    words = {value: word for word, value in values.items()}
    return Codec(
        lambda _: {"type": "string", "enum": list(values)},
        lambda data, format=FORMAT: plain.read_choice(data, values),
        lambda value, format=FORMAT: words[value],
    )


def nullable(codec: Codec) -> Codec:
    def skipping(convert: _Conversion) -> _Conversion:
        return lambda given, format=FORMAT: None if given is None else convert(given, format)

    return Codec(
        lambda schemas: {"anyOf": [codec.schema(schemas), {"type": "null"}]},
        skipping(codec.read),
        _unchanged if codec.write is _unchanged else skipping(codec.write),
        empty=None,
    )


def list_of(codec: Codec, low: int = 0, high: int = 0, *, checked: bool = True) -> Codec:
    """Reads a tuple. ``low`` is left to the rules, and so is ``high`` unless ``checked``."""
    limit = high if high and checked else max(high, MAX_ROUNDS)
    sizes = {key: size for key, size in (("minItems", low), ("maxItems", high)) if size}

    def each(convert: _Conversion, entries: Iterable[Any], format: int) -> list[Any]:
        done = []
        try:
            for entry in entries:
                done.append(convert(entry, format))
        except (DataError, HalfPintError) as error:
            raise plain.below(error, len(done)) from None
        return done

    def write(values: Iterable[Any], format: int = FORMAT) -> list[Any]:
        return list(values) if codec.write is _unchanged else each(codec.write, values, format)

    return Codec(
        lambda schemas: {"type": "array", "items": codec.schema(schemas)} | sizes,
        lambda data, format=FORMAT: tuple(each(codec.read, plain.read_list(data, limit), format)),
        write,
        empty=(),
    )


def either(codecs: Mapping[type, Codec]) -> Codec:
    """Reads by the type of the data. Data of another type is the first codec's to refuse."""
    first = next(iter(codecs.values()))
    return Codec(
        lambda schemas: {"anyOf": [codec.schema(schemas) for codec in codecs.values()]},
        lambda data, format=FORMAT: codecs.get(type(data), first).read(data, format),
        first.write,
    )


def converted(
    codec: Codec,
    *,
    read: Callable[[Any], Any] | None = None,
    write: Callable[[Any], Any] | None = None,
) -> Codec:
    """``read`` is applied after the codec has read, and ``write`` before it writes."""
    inner = codec
    if read:
        codec = evolve(codec, read=lambda data, format=FORMAT: read(inner.read(data, format)))
    if write:
        codec = evolve(codec, write=lambda value, format=FORMAT: inner.write(write(value), format))
    return codec


def verified(codec: Codec) -> Codec:
    """For data that spells out what follows from the rest: write what was read, and compare."""

    def read(data: object, format: int = FORMAT) -> Any:
        value = codec.read(data, format)
        plain.require_same(data, codec.write(value, format))
        return value

    return evolve(codec, read=read)


def stating(codec: Codec, **keywords: object) -> Codec:
    """With more in its schema."""
    return evolve(codec, schema=lambda schemas: codec.schema(schemas) | keywords)


def described(schema: Schema, description: str) -> Schema:
    if not description:
        return schema
    # Draft 7 ignores what stands beside a reference, and generators would copy the type.
    return {"description": description} | ({"allOf": [schema]} if "$ref" in schema else schema)


def named(name: str, codec: Codec, description: str = "", *, title: str = "") -> Codec:
    """With a definition of its own, after whose title code generators name their type."""
    title = title or "".join(word[0].upper() + word[1:] for word in name.split("_"))

    def refer(schemas: Schemas) -> Schema:
        if name not in schemas.definitions:
            definition = schemas.definitions[name] = {"title": title}
            definition.update(described(codec.schema(schemas), description))
        return {"$ref": schemas.prefix + name}

    return evolve(codec, schema=refer)
