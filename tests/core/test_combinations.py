import itertools
import operator
from collections import Counter

import pytest

import halfpint as hp
from halfpint import Combination, Kind

ONE_OF_EACH = [
    "13K",
    "13R 13K",
    "12R 12K 13R 13K",
    "2R 2G 2K",
    "1R 2G 3R 4R 5R",
    "2R 2G 2K 1R 1G",
    "1R 2R 3R 4R 6R",
    "1R 1Y 1G 1B",
    "8G 9G 10G 11G 12G",
    "1R 1Y 1G 1B 1K",
    "9B 10B 11B 12B 13B",
]


@pytest.mark.rule("K1")
def test_the_kinds_from_weakest_to_strongest():
    combinations = [hp.classify(cards) for cards in ONE_OF_EACH]
    assert [each.kind for each in combinations] == list(Kind)
    assert all(weaker < stronger for weaker, stronger in itertools.pairwise(combinations))


@pytest.mark.rule("K1")
def test_the_deck_has_58318_combinations_in_order():
    everything = hp.all_combinations()
    counts = Counter(each.kind for each in everything)
    assert list(counts.values()) == [65, 130, 7800, 130, 28080, 15600, 6390, 65, 40, 13, 5]
    assert len({each.strength for each in everything}) == 1595
    keys = [(each.strength, [card.index for card in each.cards]) for each in everything]
    assert keys == sorted(keys)
    assert hp.all_combinations(Kind.SINGLE) == everything[:65]
    assert hp.all_combinations(Kind.ROYAL_FLUSH) == everything[-5:]
    assert (everything[0], everything[0].stickers) == (Combination("1R"), ())


@pytest.mark.rule("K2")
@pytest.mark.parametrize(
    "cards", ["", "7R 8R", "7R 7G 2B", "7R 7G 2B 2K 3R", "7R 7G 7B 7K 1R", "1R 2R 3R 4R 5R 6R"]
)
def test_there_are_no_kickers(cards):
    assert hp.classify(cards) is None
    assert hp.classify(cards, stickers=[]) is None


@pytest.mark.rule("K3")
@pytest.mark.parametrize(
    ("weaker", "stronger"),
    [
        ("12K", "13R"),
        ("8R 8G 7R 7G", "9R 9G 1R 1G"),
        ("9B 9K 1R 1G", "9R 9G 2R 2G"),
        ("2R 2G 2B 13R 13G", "3R 3G 3B 1R 1G"),
        ("3R 3G 3B 1R 1G", "3R 3G 3B 2R 2G"),
        ("1R 2G 3R 4R 5R", "2G 3R 4R 5R 6R"),
        ("12R 11R 10R 9R 7R", "13G 4G 3G 2G 1G"),
        ("13R 9R 7R 5R 1R", "13G 9G 7G 5G 2G"),
    ],
)
def test_values_rank_within_a_kind(weaker, stronger):
    assert Combination(weaker).kind == Combination(stronger).kind
    assert Combination(weaker) < Combination(stronger)


@pytest.mark.rule("K4")
def test_straights_do_not_wrap_around():
    assert hp.classify("10R 11G 12R 13R 1R") is None
    assert hp.classify("12R 13G 1R 2R 3R") is None
    assert hp.classify("10R 11R 12R 13R 1R").kind is Kind.FLUSH


@pytest.mark.rule("K5")
@pytest.mark.parametrize(
    ("cards", "digits"),
    list(
        zip(
            ONE_OF_EACH,
            ["0d", "1d", "2dc", "32", "45", "521", "664321", "71", "8c", "91", "ad"],
            strict=True,
        )
    ),
)
def test_strength_is_six_digits_in_base_14(cards, digits):
    expected = int(digits.ljust(6, "0"), 14)
    assert hp.classify(cards).strength == hp.classify(cards, stickers=[]).strength == expected


def test_order_goes_by_strength_and_equality_by_cards():
    red, green, higher = Combination("7R"), Combination("7G"), Combination("8R")
    assert red != green
    assert red <= green <= red < higher
    assert higher > red >= green
    assert (red < green, red > green, higher <= red) == (False, False, False)
    assert len({red, green, Combination("r7")}) == 2


@pytest.mark.parametrize("compare", [operator.lt, operator.le, operator.gt, operator.ge])
def test_a_combination_does_not_compare_with_a_number(compare):
    with pytest.raises(TypeError):
        compare(Combination("7R"), 7)


@pytest.mark.rule("K3")
@pytest.mark.parametrize(
    ("cards", "values"),
    [
        ("1R", (1,)),
        ("2R 2G 13B 13K", (13, 2)),
        ("2R 2G 2B 9R 9G", (2, 9)),
        ("3R 4G 5B 6R 7R", (7,)),
        ("1B 3B 5B 7B 13B", (13, 7, 5, 3, 1)),
        ("9R 10R 11R 12R 13R", (13,)),
    ],
)
def test_the_values_that_rank_a_combination(cards, values):
    assert hp.Combination(cards).values == values


@pytest.mark.rule("C3")
def test_equally_strong_combinations_are_listed_by_their_cards():
    listed = (
        hp.all_combinations(hp.Kind.STRAIGHT_FLUSH)[:5]
        + hp.all_combinations(hp.Kind.FULL_HOUSE)[:100]
    )
    assert list(listed) == sorted(
        listed, key=lambda each: (each.kind is hp.Kind.FULL_HOUSE, each.cards)
    )
    assert listed[0] == hp.Combination("1R 2R 3R 4R 5R")
