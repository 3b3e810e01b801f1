"""Checks on the arrays that a caller hands in. Compiled code checks no index, so these must."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from halfpint import InvalidSeedError
from halfpint._checks import check_length, check_list, check_seat, check_seed
from halfpint.batch._state import Numbers
from halfpint.encoding import EncodingError

MAX_GAMES = 1_000_000


def _form(dtype: object, shape: tuple[int, ...]) -> str:
    return f"{dtype}{list(shape)}"


def _wrong_array(name: str, expected: str, value: object) -> EncodingError:
    if isinstance(value, np.ndarray):
        actual = _form(value.dtype, value.shape)
    else:
        actual = type(value).__name__
    return EncodingError("array", name=name, expected=expected, actual=actual)


def _copy(values: Any, name: str, expected: str) -> Numbers:
    """A copy, so that another thread cannot change what has been checked."""
    try:
        return np.asarray(values).copy()
    except (TypeError, ValueError):
        raise _wrong_array(name, expected, values) from None


def check_ids(ids: object, games: int) -> Numbers:
    array = _copy(ids, "ids", f"int[{games}]")
    if array.shape != (games,) or (games and array.dtype.kind not in "iu"):
        raise _wrong_array("ids", f"int[{games}]", array if array.ndim else ids)
    return array


def check_indices(indices: object, games: int) -> Numbers:
    """The numbers of some games, from those numbers or from a mask over all games."""
    expected = f"int[n] / bool[{games}]"
    array = _copy(indices, "indices", expected)
    if array.dtype == bool and array.shape == (games,):
        return array.nonzero()[0].astype(np.int64)
    if array.ndim != 1 or (array.size and array.dtype.kind not in "iu"):
        raise _wrong_array("indices", expected, array if array.ndim else indices)
    seen = set()
    for index in array.tolist():
        if not 0 <= index < games:
            raise EncodingError("no_game", game=index, games=games)
        if index in seen:
            raise EncodingError("repeated_game", game=index)
        seen.add(index)
    return array.astype(np.int64)


def check_seeds(seeds: Iterable[int]) -> list[int]:
    checked: list[int] = []
    try:
        for seed in check_list(seeds, "seeds", MAX_GAMES):
            checked.append(check_seed(seed))
    except InvalidSeedError as error:
        error.add_note(f"seeds[{len(checked)}]")
        raise
    return checked


def check_dealers(dealers: int | Iterable[int], games: int, players: int) -> Numbers:
    """A seat for each game, from one for all or one for each."""
    name = "first_dealer"
    if isinstance(dealers, str) or not np.iterable(dealers):
        return np.full(games, check_seat(dealers, players, name), np.int64)
    seats = [check_seat(seat, players, name) for seat in check_length(dealers, name, games)]
    return np.array(seats, np.int64)


def buffer(out: object, dtype: type[np.generic], shape: tuple[int, int]) -> Numbers:
    """The array to fill: a new one, or the caller's."""
    if out is None:
        return np.empty(shape, dtype)
    # A view of its own keeps its shape, whatever the caller's class or other threads do.
    array = np.asarray(out).view() if isinstance(out, np.ndarray) else None
    if array is None or array.shape != shape or array.dtype != dtype:
        raise _wrong_array("out", _form(dtype.__name__, shape), out)
    if not array.flags.carray:
        raise EncodingError("buffer")
    return array
