"""Talking JSON lines with another program, which may misbehave in any way."""

from __future__ import annotations

import json
import os
import shlex
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from io import BufferedReader
from queue import Empty, SimpleQueue
from subprocess import PIPE, Popen, TimeoutExpired
from threading import Thread
from typing import IO, Any, TypeAlias, cast

from halfpint._checks import check_list, check_type, quoted
from halfpint.conformance._errors import CannotRunError
from halfpint.conformance._kit import Case

Command: TypeAlias = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]

MAX_REPLY_BYTES = 1_000_000
MAX_ARGUMENTS = 1_000
_KEPT_STDERR_BYTES = 2_000
_SECONDS_TO_EXIT = 1.0


class BrokenDialogue(Exception):
    """The program can be asked no more; the message says why."""


class Program:
    """A running program. Threads do all that can block, so that the caller can stop waiting."""

    def __init__(self, command: Command, timeout: float) -> None:
        arguments = _arguments(command)
        try:
            self._process = Popen(
                arguments, stdin=PIPE, stdout=PIPE, stderr=PIPE, start_new_session=True
            )
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            raise CannotRunError("start", program=repr(arguments[0]), cause=cause) from error
        self._timeout = timeout
        self._requests: SimpleQueue[bytes | None] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self._stderr = b""
        self._threads = [Thread(target=job, daemon=True) for job in (self._talk, self._listen)]
        for thread in self._threads:
            thread.start()

    def ask(self, case: Case) -> dict[str, Any]:
        """The program's reply, which has either an ``output`` or a ``skip``."""
        self._requests.put(json.dumps(case.request).encode() + b"\n")
        try:
            line = self._replies.get(timeout=self._timeout)
        except Empty:
            raise BrokenDialogue(
                f"no reply in {self._timeout:g} s; end each reply with a newline and flush it"
            ) from None
        if not line:
            status = self._wait()
            ending = "closed its output" if status is None else f"exited with status {status}"
            raise BrokenDialogue(f"the program {ending} without a reply")
        return _read_reply(line, case.id)

    def stop(self) -> str:
        """End the program and what it started; give the end of its standard error."""
        self._requests.put(None)
        try:
            self._wait()
        finally:
            if sys.platform != "win32":
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.kill()
        self._process.wait()
        for thread in self._threads:
            thread.join(_SECONDS_TO_EXIT)
        return self._stderr.decode(errors="replace")

    def _wait(self) -> int | None:
        try:
            return self._process.wait(_SECONDS_TO_EXIT)
        except TimeoutExpired:
            return None

    def _talk(self) -> None:
        stdin = cast("IO[bytes]", self._process.stdin)
        with cast("IO[bytes]", self._process.stdout) as stdout, suppress(OSError), stdin:
            while request := self._requests.get():
                # If the program has gone, what it printed first says more than the broken pipe.
                with suppress(OSError):
                    stdin.write(request)
                    stdin.flush()
                while (line := stdout.readline(MAX_REPLY_BYTES + 1)).isspace():
                    pass
                self._replies.put(line)

    def _listen(self) -> None:
        with cast("BufferedReader", self._process.stderr) as stderr:
            while chunk := stderr.read1():
                self._stderr = (self._stderr + chunk)[-_KEPT_STDERR_BYTES:]


def _arguments(command: Command) -> list[str]:
    if isinstance(command, os.PathLike):
        # `Path("./port")` drops the dot, and a bare name would be looked for on PATH.
        command = [os.path.abspath(command)]
    if isinstance(command, str):
        words = shlex.shlex(command, posix=True)
        words.whitespace_split, words.commenters = True, ""
        if sys.platform == "win32":
            words.escape = ""  # There, a backslash is part of a path.
        try:
            arguments = list(words)
        except ValueError:
            arguments = []
    else:
        arguments = [
            check_type(os.fspath(part) if isinstance(part, os.PathLike) else part, str, "command")
            for part in check_list(command, "command", MAX_ARGUMENTS)
        ]
    if not arguments:
        raise CannotRunError("command", command=quoted(command))
    return arguments


def _read_reply(line: bytes, case_id: str) -> dict[str, Any]:
    if len(line) > MAX_REPLY_BYTES:
        raise BrokenDialogue(f"a reply is longer than {MAX_REPLY_BYTES:,} bytes")
    shown = quoted(line.decode(errors="replace").strip())
    try:
        # Not `parse_json`: the protocol lets a reply repeat a key, or nest deeply and just fail.
        reply = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise BrokenDialogue(
            f"{shown} is not a line of JSON in UTF-8; print anything else to standard error"
        ) from None
    if not isinstance(reply, dict) or reply.get("id") != case_id:
        raise BrokenDialogue(f'{shown} is not an object with "id": "{case_id}"')
    if reply.keys() != {"id", "output"} and (len(reply) != 2 or reply.get("skip") is not True):
        raise BrokenDialogue(f'beside its id, {shown} must have just "output" or "skip": true')
    return reply
