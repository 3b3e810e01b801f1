"""The ``halfpint`` command. It uses the public API alone and holds no rule."""

from halfpint.cli._main import main

__all__ = ["main"]
