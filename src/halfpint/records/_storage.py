"""Records as text and as files."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from os import PathLike
from typing import Any, TypeVar

from halfpint._checks import check_type
from halfpint._codec.codecs import FORMAT
from halfpint._codec.plain import MAX_BYTES
from halfpint._files import decode, parse_json, read_text
from halfpint.records._envelope import from_dict, to_dict
from halfpint.records._errors import refusing
from halfpint.records._json import render
from halfpint.records._kinds import TypeForm
from halfpint.records._record import Record
from halfpint.records._saving import write_file
from halfpint.records._types import Recordable

T = TypeVar("T")


def dumps(
    value: Recordable | Record[Recordable],
    *,
    names: Iterable[str] | None = None,
    metadata: Mapping[str, Any] | None = None,
    format: int = FORMAT,
    light: bool = False,
) -> str:
    """Write a value as JSON. Equal values give equal text.

    The text of a :class:`~halfpint.Game` has all its secrets: send players their views.

    :param value: What to write.
    :param names: One name for each seat. They replace those of a :class:`Record`.
    :param metadata: Any data that JSON can hold. It replaces that of a :class:`Record`.
    :param format: An older format, for a reader that knows no later one.
    :param light: Whether to write a view in its :ref:`light form <light-views>`, on one line.
    :returns: The text, which ends in a newline.
    :raises InvalidArgumentError: No record holds such a value, there is no such format, or
        ``light`` is given without a view.
    :raises InvalidRecordError: Loading would refuse the result, or the format cannot hold it.

    >>> from halfpint import records
    >>> print(records.dumps(hp.Bet(0, 2)))
    {
      "format": 3,
      "type": "action",
      "data": {
        "type": "bet",
        "seat": 0,
        "against": 2
      }
    }
    """
    data = to_dict(value, names=names, metadata=metadata, format=format, light=light)
    with refusing():
        return render(data, compact=light)


def loads(text: str | bytes, kind: TypeForm[T]) -> T:
    """Read and check a record of any format up to :data:`FORMAT`.

    :param text: The JSON.
    :param kind: What it must hold: a member of :data:`Recordable`, with ``tuple[Event, ...]`` for
        a list of events; one class of action, event or error; or a union of these.
        ``Record[kind]`` gives the names and metadata too, and plain ``Record`` takes any type.
    :returns: A value of that kind.
    :raises InvalidArgumentError: ``text`` is not text or bytes, or no record holds such a kind.
    :raises InvalidRecordError: The record is malformed, impossible, or of another kind.
    :raises NewerFormatError: A later release wrote it.

    >>> from halfpint import records
    >>> game = hp.apply(hp.new_game(4, seed=7), hp.Predict(2, 1))
    >>> records.loads(records.dumps(game), hp.Game) == game
    True
    """
    with refusing():
        # NaN is refused later, with its place.
        return from_dict(parse_json(decode(text, MAX_BYTES), allow_nan=True), kind)


def save(
    value: Recordable | Record[Recordable],
    path: str | PathLike[str],
    *,
    names: Iterable[str] | None = None,
    metadata: Mapping[str, Any] | None = None,
    format: int = FORMAT,
    exclusive: bool = False,
) -> None:
    """Save a record atomically: the file holds the old record or the new one, never a part.

    See :ref:`record-files` for its permissions.

    :param value: What to write.
    :param path: The file, in a directory that exists.
    :param names: One name for each seat. They replace those of a :class:`Record`.
    :param metadata: Any data that JSON can hold. It replaces that of a :class:`Record`.
    :param format: An older format, for a reader that knows no later one.
    :param exclusive: Whether to refuse a path that exists. Of several programs that try at once,
        exactly one succeeds.
    :raises InvalidArgumentError: No record holds such a value, there is no such format, or
        ``path`` cannot name a file.
    :raises InvalidRecordError: Loading would refuse the result, or the format cannot hold it.
    :raises CannotReplaceError: On Windows, another program has the file open.
    :raises OSError: The file cannot be written, is read-only, or exists despite ``exclusive``.

    >>> from halfpint import records
    >>> records.save(hp.new_game(2, seed=7), "game.json", names=["Ale", "Lager"])
    """
    text = dumps(value, names=names, metadata=metadata, format=format)
    write_file(path, text.encode(), exclusive=check_type(exclusive, bool, "exclusive"))


def load(path: str | PathLike[str], kind: TypeForm[T]) -> T:
    """Read a file as :func:`loads` reads text.

    :param path: The file.
    :param kind: What it must hold, as for :func:`loads`.
    :returns: A value of that kind.
    :raises InvalidArgumentError: ``path`` cannot name a file, or no record holds such a kind.
    :raises InvalidRecordError: The record is malformed, impossible, or of another kind.
    :raises NewerFormatError: A later release wrote it.
    :raises OSError: The file cannot be read.

    >>> from halfpint import records
    >>> records.save(hp.Rules(rounds=5), "rules.json")
    >>> records.load("rules.json", hp.Rules)
    Rules(rounds=5)
    """
    with refusing():
        return loads(read_text(path, MAX_BYTES), kind)
