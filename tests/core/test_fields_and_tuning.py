"""What makes the classes when the library is imported."""

import attrs
import pytest

import halfpint as hp
from halfpint._core import fields, tuning


@attrs.frozen
class Pair:
    left: int
    _right: int


def test_a_checked_field_names_itself_and_keeps_its_default():
    @attrs.frozen
    class Value:
        cards = attrs.field(converter=tuple, validator=fields.each(fields.instance_of(hp.Card)))
        count = fields.checked(fields.or_none(fields.check_count), default=3)
        sizes = fields.checked(fields.by_seat, fields.check_count, default=[1])

    assert attrs.astuple(Value([])) == ((), 3, (1,))
    assert Value(hp.DECK[:1], None).count is None
    for arguments, message in [
        ([["7R"]], "cards must be of type Card, not str"),
        ([[], -1], "count must be a whole number from 0 to .*, not -1"),
        ([[], 0, [-2]], "sizes must be a whole number from 0 to .*, not -2"),
    ]:
        with pytest.raises(hp.InvalidArgumentError, match=f"^{message}$"):
            Value(*arguments)


def test_the_quick_constructors_make_ordinary_frozen_values():
    made = tuning.trusted(Pair)(1, right=2)
    changed = tuning.replacer(Pair, "right")(made, 3)
    assert (made, changed, type(made), type(changed)) == (Pair(1, 2), Pair(1, 3), Pair, Pair)
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        changed.left = 5


def test_a_part_is_changed_through_a_copy():
    @tuning.part
    class Counter(tuning.Part):
        count: int

    first = Counter(1)
    second, third = first.copy(), first.copy()
    second.count += 1
    assert (first, second, third) == (Counter(1), Counter(2), Counter(1))


def test_a_cache_keeps_only_so_many_results():
    calls = []
    remember = tuning.remembered(1)(calls.append)
    for argument in 1, 1, 2, 1:
        remember(argument)
    assert calls == [1, 2, 1]


def test_a_memo_keeps_a_value_for_each_seat():
    memo = tuning.memo_by_seat()
    assert tuning.remember(memo, 6, "kept") == "kept"
    assert (memo, tuning.memo_by_seat()) == ([*[None] * 6, "kept"], [None] * 7)


def test_a_result_is_remembered_only_while_its_argument_lives():
    calls = []
    remember = tuning.remembered_by_identity(lambda pair, add: calls.append(add) or pair.left + add)
    kept, other = Pair(10, 0), Pair(20, 0)
    assert [remember(kept, 1), remember(kept, 2), remember(kept, 1)] == [11, 12, 11]
    assert remember(other, 1) == 21
    assert [remember(Pair(left, 0), 3) for left in range(3)] == [3, 4, 5]
    assert calls == [1, 2, 1, 3, 3, 3]
