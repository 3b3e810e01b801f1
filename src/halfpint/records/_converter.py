"""The cattrs converter for the values that records are made of.

cattrs alone would coerce types and fill in defaults. These hooks do neither, and each adds its
step to the place of an error.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from enum import Enum
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import attrs
from cattrs import Converter

from halfpint import (
    DECK,
    MAX_ROUNDS,
    Action,
    Card,
    Colour,
    Effect,
    Ending,
    Event,
    HalfPintError,
    Kind,
    Phase,
)
from halfpint._checks import read_card
from halfpint.records._fields import FIELDS
from halfpint.records._places import at, below, fault
from halfpint.records._plain import (
    MAX_ENTRIES,
    read_choice,
    read_flag,
    read_keys,
    read_list,
    read_number,
    read_object,
    read_text,
    require_keys,
    require_same,
)

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]

CONVERTER = Converter(detailed_validation=False)

_CARDS = {str(card): card for card in DECK}
_NOTATION = tuple(_CARDS)


class Shape:
    """The base of classes whose fields are the keys of some data, to read it or to write it."""

    __slots__ = ()


class Excerpt(Shape):
    """A shape with only some of the keys: a comparison checks the others later."""

    __slots__ = ()


def structure(data: object, kind: type[T]) -> T:
    return CONVERTER.structure(data, kind)


def unstructure(value: object) -> Any:
    if isinstance(value, tuple | list):
        return [unstructure(entry) for entry in value]
    return CONVERTER.unstructure(value)


def attributes(value: object, *names: str) -> dict[str, Any]:
    return {name: unstructure(getattr(value, name)) for name in names}


def write_cards(cards: Iterable[Card]) -> list[str]:
    return [_NOTATION[card.index] for card in cards]


def register(kind: Any, write: Callable[[Any], Any], read: Callable[[Any], Any]) -> None:
    CONVERTER.register_unstructure_hook(kind, write)
    CONVERTER.register_structure_hook(kind, lambda data, _: read(data))


def register_derived(
    kind: type[T], write: Callable[[T], object], rebuild: Callable[[Any], T]
) -> None:
    """For data that spells out what follows from the rest: rebuild the value, then compare."""

    def read(data: object) -> T:
        value = rebuild(data)
        require_same(data, write(value))
        return value

    register(kind, write, read)


def tags_of(union: Any) -> dict[str, type]:
    """The members of a union by their names in a record: ``PlaceSticker`` is ``place_sticker``."""
    return {re.sub(r"\B(?=[A-Z])", "_", kind.__name__).lower(): kind for kind in get_args(union)}


def names_of(kind: type[Enum]) -> dict[str, Any]:
    return {member.name.lower(): member for member in kind}


def _listed_base(kind: type) -> type:
    """A caller's subclass is written as the class that it extends."""
    return next(base for base in kind.__mro__ if base in FIELDS)


def _keys_of(kind: Any) -> dict[str, Any]:
    """The keys of a class, with their types."""
    names = attrs.fields_dict(kind) if issubclass(kind, Shape) else FIELDS[_listed_base(kind)]
    types = get_type_hints(kind)
    return {name: types[name] for name in names}


def class_reader(kind: Any) -> Hook:
    """Every key is required, so that a later change of a default alters no record."""
    types = _keys_of(kind)
    hooks = {name: CONVERTER.get_structure_hook(type) for name, type in types.items()}

    def read(data: object, _: Any) -> Any:
        found = read_keys(data, types, read_object(data) if issubclass(kind, Excerpt) else ())
        fields = {}
        for name, hook in hooks.items():
            try:
                fields[name] = hook(found[name], types[name])
            except HalfPintError as error:
                raise below(error, name) from None
        return kind(**fields)

    return read


def _class_writer(kind: Any) -> Callable[[Any], Any]:
    hooks = {name: CONVERTER.get_unstructure_hook(type) for name, type in _keys_of(kind).items()}
    tag = next(({"type": _TAGS[base]} for base in kind.__mro__ if base in _TAGS), {})
    return lambda value: tag | {name: hook(getattr(value, name)) for name, hook in hooks.items()}


def _tuple_reader(kind: Any) -> Hook:
    entry_kind = get_args(kind)[0]
    hook = CONVERTER.get_structure_hook(entry_kind)
    # Only moves outnumber the rounds of the longest game.
    limit = MAX_ENTRIES if entry_kind == Action else MAX_ROUNDS

    def read(data: object, _: Any) -> tuple[Any, ...]:
        entries = []
        for position, entry in enumerate(read_list(data, limit)):
            try:
                entries.append(hook(entry, entry_kind))
            except HalfPintError as error:
                raise below(error, position) from None
        return tuple(entries)

    return read


def _register_enum(kind: type[Enum]) -> None:
    members = names_of(kind)
    register(kind, lambda member: member.name.lower(), lambda data: read_choice(data, members))


def _register_union(union: Any) -> None:
    members = tags_of(union)

    def read(data: object, _: Any) -> Any:
        fields = dict(read_object(data))
        require_keys(fields, ["type"])
        with at("type"):
            kind = read_choice(fields.pop("type"), members)
        return structure(fields, kind)

    CONVERTER.register_structure_hook(union, read)
    CONVERTER.register_structure_hook(
        union | None, lambda data, kind: None if data is None else read(data, kind)
    )


def _read_card(data: object) -> Card:
    if type(data) is str and data in _CARDS:
        return _CARDS[data]
    try:
        return read_card(read_text(data))
    except HalfPintError:
        # The rules' own error would quote the text, which may be a whole hand.
        raise fault("not_card") from None


def _is_tuple(kind: Any) -> bool:
    return get_origin(kind) is tuple


_TAGS = {kind: tag for tag, kind in tags_of(Action | Event | Effect).items()}

CONVERTER.register_structure_hook_factory(attrs.has, class_reader)
CONVERTER.register_unstructure_hook_factory(attrs.has, _class_writer)
CONVERTER.register_structure_hook_factory(_is_tuple, _tuple_reader)
CONVERTER.register_unstructure_hook_func(_is_tuple, unstructure)
CONVERTER.register_unstructure_hook_func(lambda kind: kind == tuple[Card, ...], write_cards)
register(int, read_number, read_number)
register(bool, read_flag, read_flag)
register(str, read_text, read_text)
register(Card, str, _read_card)
for _enum in Colour, Kind, Phase, Ending:
    _register_enum(_enum)
for _union in Action, Event, Effect:
    _register_union(_union)
