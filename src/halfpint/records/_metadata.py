"""A record's metadata: the caller's own data, copied and read-only."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NoReturn

from halfpint._codec.plain import plain_copy, read_object
from halfpint.records._errors import refusing

MAX_METADATA = 1_000_000


def _refuse(*_: object, **__: object) -> NoReturn:
    raise TypeError(
        "a record's metadata cannot be changed in place; "
        "use attrs.evolve(record, metadata={**record.metadata, key: value})"
    )


# Subclasses rather than proxies, so that `json.dumps` and `==` take them as they take any data.
# A copy or a pickle of one is the caller's own, and plain again.
class _ReadOnlyDict(dict[str, Any]):
    __slots__ = ()
    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


class _ReadOnlyList(list[Any]):
    __slots__ = ()
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse
    append = clear = extend = insert = pop = remove = reverse = sort = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)


def read_metadata(metadata: Mapping[str, Any] | None) -> Mapping[str, Any] | None:
    if metadata is None:
        return None
    with refusing("$.metadata"):
        return read_object(plain_copy(metadata, MAX_METADATA, _ReadOnlyDict, _ReadOnlyList))


def write_metadata(metadata: Mapping[str, Any]) -> Any:
    return plain_copy(metadata, MAX_METADATA)
