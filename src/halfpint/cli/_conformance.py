"""``halfpint conformance``: run the kit."""

from __future__ import annotations

import sys
from argparse import Namespace

from halfpint import conformance
from halfpint.cli._wording import Words


def run(options: Namespace, say: Words) -> int:
    report = conformance.run(
        options.program,
        timeout=options.timeout,
        sections=options.sections or conformance.SECTIONS,
        cases=options.cases,
    )
    if options.json:
        print(report.to_json())
    else:
        print(*report.outcomes if options.cases else (), report, sep="\n\n")
        if report.failures and not options.cases:
            print("Add --case ID to see one case in full, or --json for all.", file=sys.stderr)
    return 0 if report.ok else 1
