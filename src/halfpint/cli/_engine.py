"""``halfpint engine``: JSON-RPC on the standard streams."""

from __future__ import annotations

import json
import sys
from argparse import Namespace

from halfpint import engine
from halfpint.cli._wording import Words


def run(options: Namespace, say: Words) -> int:
    if options.openrpc:
        print(json.dumps(engine.openrpc(), indent=2))
    else:
        engine.serve(sys.stdin.buffer, sys.stdout.buffer)
    return 0
