"""Check an implementation of the game, in any language, against the specification."""

from halfpint.conformance._errors import CannotRunError
from halfpint.conformance._kit import PROTOCOL
from halfpint.conformance._library import SECTIONS
from halfpint.conformance._outcomes import Outcome, Status
from halfpint.conformance._report import Report, Tally
from halfpint.conformance._running import run

__all__ = ["PROTOCOL", "SECTIONS", "CannotRunError", "Outcome", "Report", "Status", "Tally", "run"]
