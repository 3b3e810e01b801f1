"""Reading what generated clients send.

Code generators merge the members of a union into one class whose fields are all optional. Go then
leaves out an empty list, and Rust writes ``null`` for the keys of the other members.
"""

from __future__ import annotations

from typing import Any

from attrs import evolve

from halfpint import HalfPintError
from halfpint._codec.codecs import FORMAT, UNSET, Codec
from halfpint._codec.objects import Key, Keys, tag_of
from halfpint._codec.plain import below
from halfpint._codec.stored.events import EVENT_KEYS
from halfpint._codec.stored.games import ACTION_KEYS
from halfpint._codec.stored.rules import EFFECT_KEYS
from halfpint._files import MAX_DEPTH, DataError

#: By tag: the member's own keys, and those of its whole union.
_MEMBERS = {
    tag_of(kind): (keys, {name for other in union.values() for name in other})
    for union in (ACTION_KEYS, EVENT_KEYS, EFFECT_KEYS)
    for kind, keys in union.items()
}


def lenient(codec: Codec) -> Codec:
    def read(data: object, format: int = FORMAT) -> Any:
        try:
            return codec.read(_as_stored(data, MAX_DEPTH), format)
        except (DataError, HalfPintError) as error:
            fault = below(error)
        fault.stored = True
        raise fault

    return evolve(codec, read=read)


def _as_stored(data: Any, depth: int) -> Any:
    if isinstance(data, list) and depth:
        return [_as_stored(entry, depth - 1) for entry in data]
    if isinstance(data, dict) and depth:
        data = {name: _as_stored(part, depth - 1) for name, part in data.items()}
        if isinstance(tag := data.get("type"), str) and tag in _MEMBERS:
            _mend(data, *_MEMBERS[tag])
    return data


def _mend(member: dict[str, Any], own: Keys, of_union: set[str]) -> None:
    for name in of_union:
        if member.get(name) is None and name not in own:
            member.pop(name, None)
    for name, key in own.items():
        empty = (key.codec if isinstance(key, Key) else key).empty
        if member.get(name) is None and empty is not UNSET:
            member[name] = empty
