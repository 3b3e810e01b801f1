"""``wrong_calls.py``, which ``tox -e types`` checks, leaves out no public constructor."""

import enum
import importlib
import inspect
import re
import typing
from pathlib import Path

import pytest

from tests.api.reference import HEAVY_MODULES, MODULES

SOURCE = Path(__file__).with_name("wrong_calls.py").read_text(encoding="utf-8")
REJECTED = set(re.findall(r"^([\w.]+)\(.*  # type: ignore\[[a-z-]+\]$", SOURCE, re.MULTILINE))


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[pytest.mark.integration] if name in HEAVY_MODULES else [])
        for name in MODULES
    ],
)
def test_each_public_constructor_has_a_wrong_call(name):
    module, alias = importlib.import_module(name), name.partition(".")[2] or "hp"
    constructors = {
        f"{alias}.{export}"
        for export in module.__all__
        if inspect.isclass(kind := getattr(module, export))
        if not issubclass(kind, enum.Enum | Exception) and typing.Protocol not in kind.__bases__
    }
    assert constructors - REJECTED == set()
