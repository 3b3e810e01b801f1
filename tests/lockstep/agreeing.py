"""Comparing what the library says with what the model says."""

import halfpint as hp
from tests import model


def agree(**facts):
    for name, (actual, expected) in facts.items():
        assert actual == expected, f"{name}: the library has {actual}, the model {expected}"


def by_library(ask):
    """The answer, and the code of a refusal. One of them is None."""
    try:
        return ask(), None
    except hp.HalfPintError as error:
        return None, error.code


def by_model(ask):
    try:
        return ask(), None
    except model.Refused as refusal:
        return None, refusal.code
