"""Why a run of the kit cannot begin."""

from __future__ import annotations

from typing import ClassVar

from halfpint import HalfPintError


class CannotRunError(HalfPintError):
    """The conformance kit cannot run with this command, timeout or choice of sections or cases.

    What to do: correct the argument that the message names. Try the command in a shell first; the
    names of the sections are in :data:`~halfpint.conformance.SECTIONS`.

    :reason command: The command is empty, or has a quote that is never closed.
    :reason start: The operating system could not start the program.
    :reason timeout: The timeout is not more than 0 and at most a day.
    :reason section: No section is named, or one that the kit does not have.
    :reason case: No case is named, or one that the chosen sections do not have.
    """

    code = "cannot_run"
    _messages: ClassVar = {
        "command": "{command} is not a command: name a program, and close every quote",
        "start": "cannot start {program}: {cause}",
        "timeout": "the timeout must be more than 0 and at most {limit} seconds, not {value}",
        "section": "the kit has no section {section}; name one or more of: {known}",
        "case": "the chosen sections have no case {case}; name one or more, such as {example}",
    }
    #: The command as given, quoted.
    command: str
    #: The program that was to be started, quoted.
    program: str
    #: What the operating system said.
    cause: str
    #: The longest timeout, in seconds.
    limit: int
    #: The timeout as given, quoted.
    value: str
    #: The unknown section, quoted.
    section: str
    #: The names of all sections.
    known: tuple[str, ...]
    #: The unknown case, quoted.
    case: str
    #: The id of a case that exists.
    example: str
