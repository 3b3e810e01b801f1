"""Slips that a porter might make and that no mutation makes, from ``slips.toml``."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from tests.conformance.wrong_ports.porting import source_of


class Slip(NamedTuple):
    what: str
    rules: str
    module: str
    right: str
    wrong: str

    @property
    def source(self):
        source = source_of(self.module)
        if source.count(self.right) != 1:
            raise LookupError(f"{self.what}: {self.module} has not exactly one {self.right!r}")
        return source.replace(self.right, self.wrong)


WRITTEN = tomllib.loads(Path(__file__).with_name("slips.toml").read_text(encoding="utf-8"))
SLIPS = [Slip(module=module, **slip) for module, slips in WRITTEN.items() for slip in slips]
