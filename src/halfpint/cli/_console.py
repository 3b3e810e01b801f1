"""Rich's console, as every command uses it. Needs Rich."""

from __future__ import annotations

import rich.console


class Console(rich.console.Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit with status 1; ``main`` has a status of its own for this."""
        raise BrokenPipeError
