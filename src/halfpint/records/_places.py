"""Refusing a record or a rules file, and saying where in it the fault is."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from halfpint import HalfPintError
from halfpint._checks import quoted
from halfpint._files import DataError
from halfpint.records._errors import InvalidRecordError

ROOT = "$"
_SIMPLE_KEY = re.compile(r"[\w-]{1,40}")


def fault(reason: str, /, *steps: object, **facts: object) -> InvalidRecordError:
    """An error at the value being read, or ``steps`` below it. Callers add the steps above."""
    return InvalidRecordError(reason, place=ROOT + _path(steps), **facts)


@contextmanager
def refusing() -> Iterator[None]:
    try:
        yield
    except DataError as error:
        raise InvalidRecordError(error.reason, place=error.place(), **error.facts) from None


def unknown_key(key: object, known: Iterable[str]) -> InvalidRecordError:
    known = tuple(known)
    name = key if isinstance(key, str) else quoted(key)
    if close := get_close_matches(name[:100].lower(), known, 1, 0.7):
        return fault("misspelt_key", name, suggestion=close[0])
    return fault("unknown_key", name, known=known)


def below(error: HalfPintError, *steps: object) -> InvalidRecordError:
    """The same fault, as seen from ``steps`` further up."""
    if not isinstance(error, InvalidRecordError):
        return fault("refused", *steps, cause=error)
    return moved(error, ROOT + _path(steps) + error.place.removeprefix(ROOT))


def moved(error: InvalidRecordError, place: str) -> InvalidRecordError:
    return InvalidRecordError(error.reason, **error.facts | {"place": place})


@contextmanager
def at(*steps: object) -> Iterator[None]:
    """Place whatever goes wrong inside at these keys and positions."""
    try:
        yield
    except HalfPintError as error:
        raise below(error, *steps) from None


def _path(steps: Iterable[object]) -> str:
    return "".join(
        f".{step}" if isinstance(step, str) and _SIMPLE_KEY.fullmatch(step) else f"[{quoted(step)}]"
        for step in steps
    )
