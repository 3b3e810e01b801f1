"""What has been released stays, and nothing is released by accident."""

import importlib
import inspect
import pkgutil

import pytest

import halfpint
from tests.api.pin import MODULES, lines_of, pinned

EACH_MODULE = pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[pytest.mark.integration] if name == "halfpint.env" else [])
        for name in MODULES
    ],
)


@EACH_MODULE
def test_the_api_is_the_pinned_one(name):
    assert pinned(name) - lines_of(name) == set(), "this breaks programs that use the library"
    assert lines_of(name) - pinned(name) == set(), "to release these: python -m tests.api.pin"


@EACH_MODULE
def test_each_public_function_has_an_example(name):
    module = importlib.import_module(name)
    functions = filter(inspect.isfunction, (getattr(module, each) for each in module.__all__))
    assert [each.__name__ for each in functions if ">>>" not in each.__doc__] == []


def test_every_public_module_is_pinned():
    found = [module.name for module in pkgutil.iter_modules(halfpint.__path__)]
    assert [f"halfpint.{name}" for name in sorted(found) if name[0] != "_"] == MODULES[1:]
