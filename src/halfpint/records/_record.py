"""A value together with the names and the metadata that are stored beside it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, Generic, TypeVar

from attrs import field, frozen

from halfpint import MAX_PLAYERS, Deal, Game, RoundState, ScorePad, View
from halfpint._checks import check_list, check_players
from halfpint._codec.codecs import list_of
from halfpint._codec.plain import at, require_length
from halfpint._codec.stored.basics import NAME
from halfpint.records._errors import refusing
from halfpint.records._metadata import read_metadata
from halfpint.records._types import type_of

_NAMES = list_of(NAME)

T_co = TypeVar("T_co", covariant=True)


def _names(names: Iterable[str] | None) -> tuple[str, ...] | None:
    if names is None:
        return None
    with refusing(), at("names"):
        return tuple(_NAMES.read(check_list(names, "names", MAX_PLAYERS)))


@frozen
class Record(Generic[T_co]):
    """A value with its players' names and the caller's metadata.

    Load a ``Record[Game]`` instead of a ``Game`` to get them back. Saving a record keeps them.

    :raises InvalidArgumentError: No record can hold the value.
    :raises InvalidRecordError: The names do not fit the seats, or JSON cannot hold the metadata.

    >>> from halfpint import records
    >>> text = records.dumps(hp.ScorePad(2), names=["Ale", "Lager"], metadata={"table": 3})
    >>> record = records.loads(text, records.Record[hp.ScorePad])
    >>> record.names, record.metadata, record.value.totals
    (('Ale', 'Lager'), {'table': 3}, (0, 0))
    >>> records.dumps(record) == text
    True
    """

    #: The game, view or other value.
    value: T_co
    #: One name for each seat, or ``None``.
    names: tuple[str, ...] | None = field(default=None, kw_only=True, converter=_names)
    #: A copy of the caller's data, as JSON holds it, or ``None``. Its dicts and lists raise
    #: :exc:`TypeError` when changed; ``copy.deepcopy`` gives ordinary ones.
    metadata: Mapping[str, Any] | None = field(
        default=None,
        kw_only=True,
        converter=read_metadata,
        eq=repr,  # `==` alone takes 1, 1.0 and true for the same, though they are written apart.
        hash=False,
    )

    def __attrs_post_init__(self) -> None:
        if isinstance(self.value, list):
            object.__setattr__(self, "value", tuple(self.value))
        type_of(self.value)
        if self.names is not None:
            with refusing(), at("names"):
                _check_count(self.names, self.value)

    def __reduce__(self) -> tuple[Any, ...]:
        # Through the constructor, so that a copy's metadata is read-only too.
        return partial(type(self), names=self.names, metadata=self.metadata), (self.value,)


def _check_count(names: tuple[str, ...], value: object) -> None:
    if isinstance(value, Game | View | ScorePad | RoundState):
        require_length(names, value.players)
    elif isinstance(value, Deal):
        require_length(names, len(value.hands))
    check_players(len(names))
