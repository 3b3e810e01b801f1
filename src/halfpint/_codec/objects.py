"""Codecs of JSON objects, and of unions that the key ``type`` tells apart."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cache, partial
from operator import getitem
from typing import Any

from attrs import evolve, field, frozen

from halfpint import HalfPintError
from halfpint._codec import plain
from halfpint._codec.codecs import FORMAT, UNSET, Codec, Schema, Schemas, described, named, too_old
from halfpint._files import DataError


@frozen
class Key:
    codec: Codec
    description: str = ""
    #: Finds what to write, if that is not the attribute or the item of the key's name.
    get: Callable[[Any], object] | None = field(default=None, kw_only=True)
    optional: bool = field(default=False, kw_only=True)
    #: The first format that has it.
    since: int = field(default=1, kw_only=True)
    #: The value for which older formats stand. A derived key has none.
    before: object = field(default=UNSET, kw_only=True)
    #: Whether it follows from the other keys. Then it is not read, though `verified` compares it.
    is_derived: bool = field(default=False, kw_only=True)


Keys = Mapping[str, Codec | Key]
derived = partial(Key, is_derived=True)


def object_of(keys: Keys, build: Callable[..., object] = dict) -> Codec:
    """An object with just these keys, written in this order. Reading passes them to ``build``."""
    every = {name: key if isinstance(key, Key) else Key(key) for name, key in keys.items()}
    needed = {name: key for name, key in every.items() if not key.is_derived}

    @cache
    def known(format: int) -> dict[str, Key]:
        return {name: key for name, key in every.items() if key.since <= format}

    def required(format: int) -> list[str]:
        return [name for name, key in known(format).items() if not key.optional]

    def schema(schemas: Schemas) -> Schema:
        return {
            "type": "object",
            "properties": {
                name: described(key.codec.schema(schemas), key.description)
                for name, key in known(schemas.format).items()
            },
            "required": required(schemas.format),
            "additionalProperties": False,
        }

    def read(data: object, format: int = FORMAT) -> object:
        found = plain.read_object(data)
        if found.keys() != known(format).keys():
            for name, key in every.items():
                if name in found and key.since > format:
                    raise too_old(format, key.since, name)
            plain.read_keys(found, required(format), known(format))
        arguments = {}
        try:
            for name, key in needed.items():
                if name in found:
                    arguments[name] = key.codec.read(found[name], format)
                elif not key.optional:
                    arguments[name] = key.before
        except (DataError, HalfPintError) as error:
            raise plain.below(error, name) from None
        return build(**arguments)

    def write(value: Any, format: int = FORMAT) -> dict[str, Any]:
        data = {}
        look_up: Any = getitem if type(value) is dict else getattr
        try:
            for name, key in every.items():
                if key.optional and name not in value:
                    continue
                part = key.get(value) if key.get else look_up(value, name)
                if key.since <= format:
                    data[name] = key.codec.write(part, format)
                elif key.before is not UNSET and part != key.before:
                    raise too_old(format, key.since)
        except DataError as error:
            raise plain.below(error, name) from None
        return data

    return Codec(schema, read, write)


def define(
    name: str, build: Callable[..., object] = dict, description: str = "", /, **keys: Codec | Key
) -> Codec:
    return named(name, object_of(keys, build), description)


class With:
    """A value to write, with more attributes."""

    def __init__(self, value: object, /, **more: object) -> None:
        self._value = value
        vars(self).update(more)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._value, name)


@cache
def tag_of(kind: type) -> str:
    """``PlaceSticker`` is ``place_sticker``."""
    return re.sub(r"\B(?=[A-Z])", "_", kind.__name__).lower()


def tagged(members: Mapping[str, Codec], *, definitions: bool = False) -> Codec:
    """Objects with a further key ``type``. To be written, a value's class must have that tag."""

    def member_schema(tag: str, schemas: Schemas) -> Schema:
        schema = members[tag].schema(schemas)
        return schema | {
            "properties": {"type": {"type": "string", "const": tag}} | schema["properties"],
            "required": ["type", *schema["required"]],
        }

    def schema(schemas: Schemas) -> Schema:
        whole = {tag: evolve(members[tag], schema=partial(member_schema, tag)) for tag in members}
        parts = [named(tag, each) if definitions else each for tag, each in whole.items()]
        return {"oneOf": [part.schema(schemas) for part in parts]}

    def read(data: object, format: int = FORMAT) -> object:
        fields = dict(plain.read_object(data))
        if "type" not in fields:
            raise DataError("missing_key", "type")
        try:
            member = plain.read_choice(fields.pop("type"), members)
        except DataError as error:
            raise plain.below(error, "type") from None
        return member.read(fields, format)

    def write(value: object, format: int = FORMAT) -> object:
        tag = next(tag for tag in map(tag_of, type(value).__mro__) if tag in members)
        return {"type": tag} | members[tag].write(value, format)

    return Codec(schema, read, write)


def union_of(members: Mapping[type, Keys]) -> Codec:
    codecs = {tag_of(kind): object_of(keys, kind) for kind, keys in members.items()}
    return tagged(codecs, definitions=True)
