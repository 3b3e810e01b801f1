"""Release 1.0.0, exported from git under another name, to measure against."""

import importlib
import io
import re
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from pathlib import Path

COMMIT = "e4518cd"
NAME = "halfpint_1_0"
ROOT = Path(__file__).parents[2]
# The package's own name, but not the text that its deals are hashed from.
_PACKAGE = re.compile(r"(?<=from )halfpint\b|(?<=import )halfpint\b|(?<=\")halfpint(?=[.\"])")

_folders = []


def import_copy(files, name):
    """Import a package's files, given by relative path, under ``name``."""
    _folders.append(tempfile.TemporaryDirectory())
    for path, data in files.items():
        target = Path(_folders[-1].name, name, path)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(
            _PACKAGE.sub(name, data.decode()).encode() if path.endswith(".py") else data
        )
    sys.path.append(_folders[-1].name)
    return importlib.import_module(name)


@cache
def load(module=""):
    """The released package, or one of its modules such as ``"bots"``."""
    if module:
        return importlib.import_module(f"{load().__name__}.{module}")
    command = ["git", "archive", f"{COMMIT}:src/halfpint"]
    with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(command, cwd=ROOT))) as archive:
        files = {each.name: archive.extractfile(each).read() for each in archive if each.isfile()}
    return import_copy(files, NAME)
