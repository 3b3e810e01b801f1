"""The options check themselves, and table sizes can be given as they are printed."""

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import halfpint as hp
from halfpint._checks import OPTIONS

ROWS = {colour.name.lower(): [1 + colour] * 12 + [5 - colour] for colour in hp.Colour}
WITHOUT_RED = {colour: row for colour, row in ROWS.items() if colour != "red"}


@pytest.mark.rule("D4")
def test_a_colour_s_row_goes_by_value():
    assert hp.Rules(table_sizes=ROWS).table_sizes == (1, 2, 3, 4, 5) * 12 + (5, 4, 3, 2, 1)


@pytest.mark.rule("D4")
@given(st.lists(st.integers(1, 5), min_size=65, max_size=65), st.randoms(use_true_random=True))
def test_any_spelling_and_order_of_keys_gives_the_same_rules(sizes, rng):
    entries = []
    for colour in hp.Colour:
        cards = [hp.Card(value, colour) for value in range(1, 14)]
        if rng.random() < 0.7:
            names = [colour, f" {colour.name.title()} ", colour.letter, colour.letter.lower()]
            entries.append((rng.choice(names), (sizes[card.index] for card in cards)))
        else:
            entries += [
                (rng.choice([card, str(card).lower()]), sizes[card.index]) for card in cards
            ]
    rng.shuffle(entries)
    assert hp.Rules(table_sizes=dict(entries)) == hp.Rules(table_sizes=sizes)


@pytest.mark.parametrize(
    ("sizes", "reason", "facts"),
    [
        (WITHOUT_RED, "missing_card", {"card": hp.DECK[0]}),
        (ROWS | {"1Y": 2}, "repeated_card", {"card": hp.DECK[1]}),
        (ROWS | {"R": [1] * 13}, "repeated_card", {"card": hp.DECK[0]}),
        ({"purple": [1] * 13}, "key", {"value": "'purple'"}),
        ({0: [1] * 13}, "key", {"value": "0"}),
        ({"blue": [1] * 12}, "length", {"name": "table_sizes.blue", "count": 13}),
        ({"7R": 6}, "number", {"name": "table_sizes.7R", "low": 1, "high": 5, "value": "6"}),
    ],
)
def test_a_mapping_must_give_each_card_one_size(sizes, reason, facts):
    with pytest.raises(hp.InvalidRulesError) as caught:
        hp.Rules(table_sizes=sizes)
    assert (caught.value.reason, caught.value.facts) == (reason, {"name": "table_sizes"} | facts)


@pytest.mark.parametrize("name", sorted(set(attrs.fields_dict(hp.Rules)) - {"stickers"}))
def test_every_option_checks_itself(name):
    with pytest.raises(hp.InvalidRulesError) as caught:
        attrs.evolve(hp.DEFAULT_RULES, **{name: "1"})
    assert caught.value.name == name


@pytest.mark.parametrize("name", [name for name in OPTIONS if OPTIONS[name].limits])
def test_an_option_takes_just_the_numbers_that_it_declares(name):
    default, (low, high) = getattr(hp.DEFAULT_RULES, name), OPTIONS[name].limits

    def rules_with(number):
        return hp.Rules(**{name: (*default[1:], number) if isinstance(default, tuple) else number})

    assert rules_with(low) != rules_with(high)
    for number in low - 1, high + 1, *[None] * (not OPTIONS[name].optional):
        with pytest.raises(hp.InvalidRulesError) as caught:
            rules_with(number)
        assert caught.value.facts == {"name": name, "low": low, "high": high, "value": str(number)}
