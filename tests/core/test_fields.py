"""The validators, which are made when the library is imported."""

import attrs
import pytest

import halfpint as hp
from halfpint._core import fields


def test_a_validator_names_its_field_and_raises_the_error_asked_for():
    @attrs.frozen
    class Value:
        cards = attrs.field(
            converter=fields.to_tuple, validator=fields.each(fields.of_type(hp.Card))
        )
        count = attrs.field(default=1, validator=fields.between(1, 2, hp.InvalidSheetError))

    assert attrs.astuple(Value(iter(hp.DECK[:7]), 2), recurse=False) == (hp.DECK[:7], 2)
    for arguments, error, message in [
        ([["7R"]], hp.InvalidArgumentError, "cards must be of type Card, not str"),
        (["7R"], hp.InvalidArgumentError, "cards must be of type list, not str"),
        ([hp.DECK], hp.InvalidArgumentError, "cards may hold at most 7 entries"),
        ([[], 3], hp.InvalidSheetError, "count must be a whole number from 1 to 2, not 3"),
    ]:
        with pytest.raises(error, match=f"{message}$"):
            Value(*arguments)
