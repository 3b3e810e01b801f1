"""Thousands of games at once, as NumPy arrays. It needs the ``fast`` extra."""

try:
    from halfpint.batch._batch import Batch
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"halfpint.batch needs {error.name}, which comes with the fast extra: "
        'run pip install ".[fast]" in a clone of halfpint',
        name=error.name,
    ) from error

__all__ = ["Batch"]
