"""Running a command, so that every mistake ends in one line and an exit status."""

from __future__ import annotations

import codecs
import io
import os
import sys
import unicodedata
from collections.abc import Sequence
from importlib import import_module

import halfpint as hp
from halfpint import text
from halfpint.cli._arguments import UsageError, parse
from halfpint.cli._shared import INTERRUPTED, Refusal, Words

_MISTAKE, _USAGE, _CLOSED_PIPE = 1, 2, 141
_IN_ASCII = str.maketrans(
    {"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss"}
    | {"„": '"', "“": '"', "…": "."}
)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, by default that of the process, and give its exit status.

    >>> from halfpint import cli
    >>> cli.main(["rank", "9G", "--table", "9B"])
    9G with 9B from the table: pair
    0
    """
    _prepare_streams()
    try:
        status = _run(argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return _CLOSED_PIPE
    except OSError as error:
        place = "" if error.filename is None else f"{error.filename}: "
        _complain(f"{place}{error.strerror or error}")
        _drop_output()
        return _MISTAKE
    return status


def _run(argv: Sequence[str] | None) -> int:
    say = Words(text.catalogue("en"))
    try:
        options = parse(argv)
        say = Words.of(options.lang)
        status: int = import_module(f"halfpint.cli._{options.command}").run(options, say)
    except (
        SystemExit
    ) as done:  # After --help or --version, whose output may yet meet a closed pipe.
        return int(done.code or 0)
    except UsageError as error:
        _complain(str(error))
        return _USAGE
    except Refusal as error:
        _complain(str(error))
        return _MISTAKE
    except hp.HalfPintError as error:
        _complain(say.describe(error))
        return _MISTAKE
    return status


def _complain(message: str) -> None:
    print(f"halfpint: {text.printable(message)}", file=sys.stderr)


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
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
            stream.reconfigure(errors=errors)


def _spell_in_ascii(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    spelled = unicodedata.normalize(
        "NFKD", error.object[error.start : error.end].translate(_IN_ASCII)
    )
    plain = "".join(char for char in spelled if not unicodedata.combining(char))
    return plain.encode("ascii", "replace").decode(), error.end
