"""``halfpint play``: people against bots, or taking turns at one keyboard."""

from __future__ import annotations

from argparse import Namespace

from halfpint import text
from halfpint.cli._saves import open_save
from halfpint.cli._shared import INTERRUPTED, Words, require_rich
from halfpint.cli._terminal import command_line, unwinding_on


def run(options: Namespace, say: Words) -> int:
    require_rich(say)
    from halfpint.cli._screen import Screen
    from halfpint.cli._sitting import Quit, Sitting

    screen = Screen()
    with unwinding_on("SIGTERM", "SIGHUP", "SIGQUIT"), open_save(options, say) as (save, keeper):
        say, file = Words(say.lang, save.names), text.printable(str(save.path))
        try:
            screen.show(say("started" if save.is_new else "resumed", file=file))
            screen.show(say("people", names=say.series(save.names[: save.players.humans])))
            Sitting(save.players, keeper, screen, say).play()
        except (Quit, EOFError, KeyboardInterrupt) as stop:
            keeper.close()
            words = ["halfpint", "play", f"./{file}" if file.startswith("-") else file]
            screen.show_unbroken("\n" + say("stopped", command=command_line(words)))
            return INTERRUPTED if isinstance(stop, KeyboardInterrupt) else 0
    return 0
