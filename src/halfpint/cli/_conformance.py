"""``halfpint conformance``: run the kit."""

from __future__ import annotations

from argparse import Namespace

from halfpint import conformance
from halfpint.cli._shared import Words


def run(options: Namespace, say: Words) -> int:
    sections = options.sections or conformance.SECTIONS
    report = conformance.run(options.program, timeout=options.timeout, sections=sections)
    print(report)
    return 0 if report.ok else 1
