"""``halfpint play``: people against bots, or taking turns at one keyboard."""

from __future__ import annotations

from argparse import Namespace
from contextlib import closing

from halfpint import text
from halfpint.cli._resuming import find_or_start
from halfpint.cli._saves import Save, locked
from halfpint.cli._terminal import INTERRUPTED, command_line, unwinding_on
from halfpint.cli._wording import Words, require


def play(options: Namespace, say: Words) -> int:
    require(say, "rich", "filelock")
    from halfpint.cli._screen import Screen
    from halfpint.cli._session import Quit, Session

    screen = Screen()
    path, is_new = find_or_start(options, say)
    with (
        unwinding_on("SIGTERM", "SIGHUP", "SIGQUIT"),
        locked(path, say),
        closing(Save(path, say, screen.warn)) as save,
    ):
        say = Words(say.lang, save.names)
        try:
            screen.show(say("started" if is_new else "resumed", file=text.printable(str(path))))
            screen.show(say("people", names=say.series(save.names[: save.players.humans])))
            Session(save, screen, say).play()
        except (Quit, EOFError, KeyboardInterrupt) as stop:
            save.close()
            file = text.printable(str(save.path))
            words = ["halfpint", "play", f"./{file}" if file.startswith("-") else file]
            screen.show_unbroken("\n" + say("stopped", command=command_line(words)))
            return INTERRUPTED if isinstance(stop, KeyboardInterrupt) else 0
    return 0
