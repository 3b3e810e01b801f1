"""What differs between systems at a terminal: keys typed ahead, signals, and quoting."""

from __future__ import annotations

import re
import select
import shlex
import signal
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

#: The exit status after Ctrl-C.
INTERRUPTED = 130
_PLAIN_ON_WINDOWS = re.compile(r"[\w.:/\\-]+")


def drop_type_ahead(quiet_for: float = 0) -> None:
    """Forget what is typed until the keyboard has rested for so many seconds."""
    if not sys.stdin.isatty():
        return
    if sys.platform == "win32":
        import msvcrt

        time.sleep(quiet_for)
        while msvcrt.kbhit():
            while msvcrt.kbhit():
                msvcrt.getwch()
            time.sleep(quiet_for)
    else:
        import termios

        with suppress(termios.error):  # The terminal has hung up.
            while select.select([sys.stdin], [], [], quiet_for)[0]:
                termios.tcflush(sys.stdin, termios.TCIFLUSH)
            termios.tcflush(sys.stdin, termios.TCIFLUSH)  # A line without its Enter.


class _Signalled(BaseException):
    """Like ``KeyboardInterrupt``, for other signals."""


@contextmanager
def unwinding_on(*names: str) -> Iterator[None]:
    """These signals end the block as an exception would, and only then take their course."""
    caught: list[int] = []

    def unwind(number: int, frame: object) -> None:
        caught.append(number)
        if not isinstance(sys.exception(), _Signalled):  # A second one must not stop the tidying.
            raise _Signalled

    # Not those that the system lacks, or that nohup or a calling program has set.
    numbers = [
        number
        for number in signal.Signals
        if number.name in names
        and signal.getsignal(number) is signal.SIG_DFL
        and threading.current_thread() is threading.main_thread()
    ]
    try:
        for number in numbers:
            signal.signal(number, unwind)
        yield
    except _Signalled:
        if not caught:
            raise
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)
        if caught:
            signal.raise_signal(caught[0])


def command_line(words: Sequence[str]) -> str:
    """A command as the user's shell reads it. Both cmd.exe and PowerShell take double quotes."""
    if sys.platform == "win32":
        return " ".join(
            each if _PLAIN_ON_WINDOWS.fullmatch(each) else f'"{each}"' for each in words
        )
    return shlex.join(words)
