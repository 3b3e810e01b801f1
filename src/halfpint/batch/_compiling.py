"""How Numba compiles this package, and where it keeps the result."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, Generic, ParamSpec, TypeVar

import numba
from numba.extending import register_jitable

from halfpint import __version__
from halfpint._search import features

P = ParamSpec("P")
R = TypeVar("R")

# Nothing divides by zero, so there is no need to look out for it.
_OPTIONS: dict[str, Any] = {"error_model": "numpy"}

if numba.config.DISABLE_JIT:  # type: ignore[attr-defined]
    raise ImportError("halfpint.batch runs only compiled: unset NUMBA_DISABLE_JIT")


def _fingerprint() -> str:
    folders = Path(__file__).parent, Path(features.__file__).parent
    sources = [path.read_bytes() for folder in folders for path in sorted(folder.glob("*.py"))]
    checked = numba.config.BOUNDSCHECK  # type: ignore[attr-defined]
    return sha256(repr((__version__, checked, sources)).encode()).hexdigest()[:12]


_FINGERPRINT = _fingerprint()


def compiled(function: Callable[P, R]) -> Callable[P, R]:
    """Let a function be compiled into the kernels that call it."""
    return register_jitable(forceinline=True, **_OPTIONS)(function)


def compiled_apart(function: Callable[P, R]) -> Callable[P, R]:
    """Like ``compiled``, for a function that is too long to be copied into every caller."""
    return register_jitable(fastmath={"contract"}, **_OPTIONS)(function)


class Kernel(Generic[P, R]):
    """A function for Python to call: compiled at its first use, and run without the GIL."""

    def __init__(self, function: Callable[P, R]) -> None:
        # Numba names a cache file after the function, and would miss a change in another module.
        function.__qualname__ += f"_{_FINGERPRINT}"
        self._uncached: Callable[P, R] = numba.njit(nogil=True, **_OPTIONS)(function)
        try:
            self._run: Callable[P, R] = numba.njit(nogil=True, cache=True, **_OPTIONS)(function)
        except RuntimeError:  # No folder can hold the cache.
            self._run = self._uncached

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R:
        try:
            return self._run(*args, **kwargs)
        except OSError:  # The cache failed, on a full disk say, before anything ran.
            self._run = self._uncached
            return self._run(*args, **kwargs)
