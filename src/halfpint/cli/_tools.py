"""The commands for programs in other languages: ``engine`` and ``conformance``."""

from __future__ import annotations

import json
import sys
from argparse import Namespace

from halfpint.cli._wording import Words


def engine(options: Namespace, say: Words) -> None:
    from halfpint import engine

    if options.openrpc:
        print(json.dumps(engine.openrpc(), indent=2))
    else:
        engine.serve(sys.stdin.buffer, sys.stdout.buffer)


def conformance(options: Namespace, say: Words) -> int:
    from halfpint import conformance

    report = conformance.run(
        options.program,
        timeout=options.timeout,
        sections=options.section or conformance.SECTIONS,
        cases=options.case,
    )
    if options.json:
        print(report.to_json())
    else:
        print(*report.outcomes if options.case else (), report, sep="\n\n")
        if report.failures and not options.case:
            print("Add --case ID to see one case in full, or --json for all.", file=sys.stderr)
    return 0 if report.ok else 1
