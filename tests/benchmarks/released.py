"""A release, exported from git under another name, to measure against."""

import importlib
import io
import re
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from pathlib import Path

COMMITS = {"1.0.0": "e4518cd", "1.1.0": "7271f49"}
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


def load(module="", version="1.0.0"):
    """The released package, or one of its modules such as ``"bots"``."""
    package = _export(version)
    return importlib.import_module(f"{package.__name__}.{module}") if module else package


@cache
def _export(version):
    command = ["git", "archive", f"{COMMITS[version]}:src/halfpint"]
    with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(command, cwd=ROOT))) as archive:
        files = {each.name: archive.extractfile(each).read() for each in archive if each.isfile()}
    return import_copy(files, f"halfpint_{version.replace('.', '_')}")
