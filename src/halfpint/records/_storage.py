"""Records as text and as files."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from os import PathLike
from typing import TYPE_CHECKING, Any, TypeVar

from halfpint.records._files import read_file, replace_file
from halfpint.records._json import parse, render
from halfpint.records._plain import MAX_BYTES
from halfpint.records._record import Record, Recordable, from_dict, to_dict

if TYPE_CHECKING:
    from typing_extensions import TypeForm

T = TypeVar("T")


def dumps(
    value: Recordable | Record[Recordable],
    *,
    names: Iterable[str] | None = None,
    metadata: Mapping[str, Any] | None = None,
) -> str:
    """Write a value as JSON, with one name for each seat and any metadata that JSON can hold.

    The text of a :class:`~halfpint.Game` has all its secrets: send players their views.

    >>> from halfpint import records
    >>> print(records.dumps(hp.Bet(0, 2)))
    {
      "format": 1,
      "type": "action",
      "data": {
        "type": "bet",
        "seat": 0,
        "against": 2
      }
    }
    """
    return render(to_dict(value, names=names, metadata=metadata))


def loads(text: str | bytes, kind: TypeForm[T]) -> T:
    """Read and check a record that holds a ``kind``.

    ``kind`` is ``Game``, ``View``, ``ScorePad``, ``Rules``, ``Deal``, ``Action``, ``Event``,
    ``tuple[Event, ...]`` or ``HalfPintError``; one class of action, event or error; or a union of
    these. ``Record[kind]`` gives the names and metadata too, and plain ``Record`` takes any type.

    >>> from halfpint import records
    >>> game = hp.apply(hp.new_game(4, seed=7), hp.Predict(2, 1))
    >>> records.loads(records.dumps(game), hp.Game) == game
    True
    """
    return from_dict(parse(text), kind)


def save(
    value: Recordable | Record[Recordable],
    path: str | PathLike[str],
    *,
    names: Iterable[str] | None = None,
    metadata: Mapping[str, Any] | None = None,
) -> None:
    """Write :func:`dumps` to a file, which holds the old record or the new one whatever happens.

    A new file is private to its owner, since a game has secrets; an old one keeps its permissions.
    Trouble with the file itself is an :exc:`OSError`.

    >>> from halfpint import records
    >>> records.save(hp.new_game(2, seed=7), "game.json", names=["Ale", "Lager"])
    """
    replace_file(path, dumps(value, names=names, metadata=metadata).encode())


def load(path: str | PathLike[str], kind: TypeForm[T]) -> T:
    """Read a file as :func:`loads` reads text. Trouble with the file itself is an :exc:`OSError`.

    >>> from halfpint import records
    >>> records.save(hp.Rules(rounds=5), "rules.json")
    >>> records.load("rules.json", hp.Rules)
    Rules(rounds=5)
    """
    return loads(read_file(path, MAX_BYTES), kind)
