"""Why a run of the kit cannot begin."""

from __future__ import annotations

from typing import ClassVar

from halfpint import HalfPintError


class CannotRunError(HalfPintError):
    """The conformance kit cannot run with this command, timeout or choice of sections."""

    code = "cannot_run"
    _messages: ClassVar = {
        "command": "{command} is not a command: name a program, and close every quote",
        "start": "cannot start {program}: {cause}",
        "timeout": "the timeout must be more than 0 and at most {limit} seconds, not {value}",
        "section": "the kit has no section {section}; name one or more of: {known}",
    }
