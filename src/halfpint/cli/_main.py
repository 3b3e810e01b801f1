"""Running a command, so that every mistake ends in one line and an exit status."""

from __future__ import annotations

import codecs
import errno
import io
import os
import sys
from collections.abc import Sequence

import halfpint as hp
from halfpint import text
from halfpint.cli._arguments import UsageError, parse
from halfpint.cli._terminal import INTERRUPTED
from halfpint.cli._wording import CommandError, Words, complain, in_ascii

_MISTAKE, _USAGE, _CLOSED_PIPE = 1, 2, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run the ``halfpint`` command. A mistake is one line on standard error, never an exception.

    :param argv: The words after ``halfpint``; by default those of this process.
    :returns: The exit status.

    >>> from halfpint import cli
    >>> cli.main(["rank", "9G", "--table", "9B"])
    9G with 9B from the table: pair
    0
    """
    if getattr(sys, "frozen", False):  # A bundled program is also its own worker processes.
        import multiprocessing

        multiprocessing.freeze_support()
    _prepare_streams()
    try:
        status = _run(argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        status = _CLOSED_PIPE if _is_closed_pipe(error) else _MISTAKE
        if status == _MISTAKE:
            place = "" if error.filename is None else f"{error.filename}: "
            complain(f"{place}{error.strerror or error}")
        _drop_output()
    return status


def _is_closed_pipe(error: OSError) -> bool:
    as_on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or as_on_windows


def _run(argv: Sequence[str] | None) -> int:
    say = Words(text.catalogue("en"))
    try:
        options = parse(argv)
        say = Words.of(options.lang)
        return options.run(options, say) or 0
    except SystemExit as done:  # After --help or --version, whose output may meet a closed pipe.
        return int(done.code or 0)
    except UsageError as error:
        complain(str(error))
        return _USAGE
    except FileNotFoundError as error:
        complain(say("no_file", file=error.filename))
    except (hp.HalfPintError, CommandError) as error:
        complain(say.describe(error))
    return _MISTAKE


def _drop_output() -> None:
    """If output cannot be written, Python must not try again, with a traceback, as it exits."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _prepare_streams() -> None:
    codecs.register_error("halfpint", _spell_in_ascii)
    for name, errors in (("stdin", "replace"), ("stdout", "halfpint"), ("stderr", "halfpint")):
        stream = getattr(sys, name)
        if stream is None:  # It was closed before the program started.
            setattr(sys, name, io.TextIOWrapper(io.BytesIO(), "utf-8", errors))
        elif isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
            stream.reconfigure(errors=errors)


def _spell_in_ascii(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    spelled = in_ascii(error.object[error.start : error.end])
    return spelled.encode("ascii", "replace").decode(), error.end
