"""What has been released stays, and nothing is released by accident."""

import importlib
import inspect
import pkgutil
import sys
import typing

import pytest

import halfpint
from tests.api.pin import MODULES, broken, lines_of, pinned

NEED_EXTRAS = "halfpint.batch", "halfpint.env"
EACH_MODULE = pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[pytest.mark.integration] if name in NEED_EXTRAS else [])
        for name in MODULES
    ],
)


@EACH_MODULE
def test_the_api_is_the_pinned_one(name):
    assert broken(pinned(name), lines_of(name)) == set(), (
        "this breaks programs that use the library"
    )
    assert lines_of(name) - pinned(name) == set(), "to release these: python -m tests.api.pin"


def test_a_parameter_may_gain_a_default_and_never_lose_one():
    required = {"m:f requires (a)", "m:f takes 0 a"}
    optional = {"m:f requires ()", "m:f takes 0 a = None"}
    assert broken(required, optional) == set()
    assert broken(optional, required) == optional
    assert broken(required, set()) == required


@EACH_MODULE
def test_each_public_function_has_an_example(name):
    module = importlib.import_module(name)
    functions = filter(inspect.isfunction, (getattr(module, each) for each in module.__all__))
    assert [each.__name__ for each in functions if ">>>" not in each.__doc__] == []


@EACH_MODULE
def test_every_annotation_can_be_resolved(name):
    module = importlib.import_module(name)
    if name == "halfpint.env" and not sys.modules["gymnasium"].spaces.Discrete.__parameters__:
        pytest.skip("this Gymnasium's Discrete takes no type argument")
    for value in (getattr(module, each) for each in module.__all__):
        own = vars(value) if inspect.isclass(value) else {}
        members = [own[name] for name in own if name[0] != "_" or name == "__init__"]
        getters = [each.fget if isinstance(each, property) else each for each in members]
        # Gymnasium's own base class has an annotation that it cannot resolve.
        classes = [value] if inspect.isclass(value) and value.__name__ != "SoloEnv" else []
        for each in *classes, *filter(inspect.isfunction, (value, *getters)):
            assert isinstance(typing.get_type_hints(each), dict)


def test_every_public_module_is_pinned():
    found = [module.name for module in pkgutil.iter_modules(halfpint.__path__)]
    assert [f"halfpint.{name}" for name in sorted(found) if name[0] != "_"] == MODULES[1:]
