import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

import halfpint as hp
from tests.helpers.games import stuck, text

DECLARING = hp.Rules(declare_table_cards=True)
CROWDED = [card for card in hp.DECK if card.value <= 6 and card.colour <= 2]


def listed(hand, table, **options):
    plays = hp.legal_plays(hand, table, **options)
    return [f"{text(play.cards)}+{text(play.table_cards)}" for play in plays]


@pytest.mark.rule("T3")
def test_a_play_is_hand_cards_with_any_table_cards():
    expected = ["2R+", "9G+4R 4G 9B", "9K+4R 4G 9B", "9G 9K+4R 4G 9B"]
    assert listed("2R 9G 9K", "9B 4R 4G") == expected
    assert hp.legal_plays("2R", "")[0].combination.stickers == ()
    assert listed("", "9B 9K") == []


@pytest.mark.rule("T4")
def test_a_play_counts_as_the_strongest_combination_with_all_its_cards():
    assert hp.best_combination("2R", "9G 9B") == hp.Combination("2R")
    assert hp.best_combination("9R", "9G 9B 4K 4R").kind is hp.Kind.FULL_HOUSE
    assert hp.best_combination("9R 4G", "9G 4K").kind is hp.Kind.TWO_PAIRS
    assert hp.best_combination("9R", "9G", stickers=stuck("9G", hp.WinTies())).wins_ties
    assert hp.best_combination("9R 4G", "9G") is None
    assert hp.best_combination("", "9G") is None


@pytest.mark.rule("T4")
def test_of_equal_table_cards_the_first_in_index_order_is_shown():
    assert listed("3R 4G 5R", "6K 6Y 7B 7R")[-1] == "3R 4G 5R+6Y 7R"


@pytest.mark.rule("T4")
def test_a_declared_play_counts_as_exactly_its_cards():
    assert listed("9G", "9K 9R", rules=DECLARING) == ["9G+", "9G+9R", "9G+9K", "9G+9R 9K"]


@pytest.mark.rule("C3")
def test_a_list_comes_before_the_longer_lists_that_it_begins():
    straights = listed("3R 4R", "4G 5B 6K 7Y")[-2:]
    assert straights == ["3R+4G 5B 6K 7Y", "3R 4R+5B 6K 7Y"]


def subsets(cards):
    sizes = range(len(cards) + 1)
    return [part for size in sizes for part in itertools.combinations(sorted(cards), size)]


@pytest.mark.rule("T3", "T4")
@given(
    st.permutations(CROWDED),
    st.integers(1, 5),
    st.lists(
        st.sampled_from([hp.RaiseKind(), hp.WinTies(), hp.AnyColour(), hp.SetValue(3)]), max_size=3
    ),
)
def test_the_plays_are_those_found_by_trying_every_subset(cards, size, effects):
    hand, table = cards[size:8], cards[:size]
    stickers = stuck(*itertools.chain(*zip(cards[::3], effects, strict=False)))
    every = sorted(
        (combination.strength, own, used, combination.wins_ties)
        for own in subsets(hand)[1:]
        for used in subsets(table)
        if (combination := hp.classify(own + used, stickers=stickers))
    )
    best = {}
    for play in sorted(every, key=lambda play: (-play[0], not play[3], play[2])):
        best.setdefault(play[1], play)

    for rules, expected in (DECLARING, every), (hp.Rules(), sorted(best.values())):
        assert expected == [
            (play.combination.strength, play.cards, play.table_cards, play.combination.wins_ties)
            for play in hp.legal_plays(hand, table, rules=rules, stickers=stickers)
        ]


def test_a_play_can_be_rebuilt_from_its_parts():
    stickers = stuck("9B", hp.RaiseKind())
    (play,) = hp.legal_plays("9G", "9B", stickers=stickers)
    again = hp.LegalPlay("9G", "9B", play.combination)
    assert again == play != hp.legal_plays("9B", "9G")[0]
    assert (again.combination.kind, again.combination.stickers) == (hp.Kind.TWO_PAIRS, stickers)


def test_only_a_search_with_stickers_is_limited_in_size():
    assert len(hp.legal_plays(hp.DECK[::3], "")) > 22
    assert len(hp.legal_plays(hp.DECK[:60:3], "", stickers=stuck("1R", hp.WinTies()))) > 20


@pytest.mark.rule("C3")
@pytest.mark.parametrize("declare", [False, True])
def test_equally_strong_plays_are_ordered_by_hand_cards_and_then_table_cards(declare):
    rules = hp.Rules(declare_table_cards=declare)
    plays = hp.legal_plays("4G 4K 9R 9B", "4R 4Y 9Y 9K", rules=rules)
    keys = [(play.combination.strength, play.cards, play.table_cards) for play in plays]
    assert keys == sorted(keys)


@pytest.mark.rule("T4", "T5")
def test_a_trick_is_settled_from_its_cards():
    trick = hp.settle_trick(["13K", "4R 4G", "9B 9Y"], "4G 9Y 9K")
    assert [
        (play.seat, hp.format_cards(play.cards), hp.format_cards(play.table_cards))
        for play in trick.plays
    ] == [
        (0, "13K", ""),
        (1, "4R", "4G 9Y 9K"),
        (2, "9B", "9Y 9K"),
    ]
    assert trick.winner == 2
    declared = hp.Rules(declare_table_cards=True, last_wins_ties=True)
    trick = hp.settle_trick(["9R 9K", "9B 9Y", "9G"], "9Y 9K", rules=declared)
    assert (trick.winner, trick.combination) == (1, hp.Combination("9B 9Y"))
    assert hp.settle_trick(["2R"]).winner == 0
    assert hp.settle_trick(["9R", "2R"], stickers=stuck("2R", hp.SetValue(10))).winner == 1
    five = hp.settle_trick(["1R 2R 3R 4R 5R", *map(str, hp.DECK[-6:])], hp.DECK[30:35])
    assert five.combination.kind is hp.Kind.STRAIGHT_FLUSH


@pytest.mark.rule("K1", "T4")
def test_a_full_house_goes_either_way_round_and_may_be_declared_in_each_way():
    assert hp.best_combination("4R", "4G 4B 9Y 9K").values == (4, 9)
    assert hp.best_combination("9R", "4G 4B 9Y 9K").kind is hp.Kind.FULL_HOUSE
    assert hp.best_combination("4R", "4G 4B 9Y 9K").kind is hp.Kind.FULL_HOUSE
    plays = hp.legal_plays("1R", "2G 3B 4K 5K 5Y", rules=hp.Rules(declare_table_cards=True))
    assert [text(play.table_cards) for play in plays] == ["", "2G 3B 4K 5Y", "2G 3B 4K 5K"]


@pytest.mark.rule("C3")
def test_two_equal_straights_are_listed_by_their_hand_cards():
    plays = hp.legal_plays("1R 5Y 5K", "2G 3B 4K")
    assert [text(play.cards) for play in plays[-2:]] == ["1R 5Y", "1R 5K"]
    plays = hp.legal_plays("5Y 5K", "1R 2G 3B 4K")
    assert [text(play.cards) for play in plays[-2:]] == ["5Y", "5K"]
    plays = hp.legal_plays("1R 5Y", "2G 3B 4K 5K")
    assert [text(play.cards) for play in plays[-2:]] == ["1R", "1R 5Y"]
    plays = hp.legal_plays("1R 1Y 5K", "2G 3B 4K")
    assert [text(play.cards) for play in plays[-2:]] == ["1R 5K", "1Y 5K"]
    plays = hp.legal_plays("5K 1R", "1Y 2G 3B 4K")
    assert [text(play.cards) for play in plays[-2:]] == ["1R 5K", "5K"]


@pytest.mark.rule("H11")
def test_equal_faces_make_no_six_of_a_kind_and_four_of_them_fit_in_a_flush():
    plays = hp.legal_plays("2R", "9R 9Y 9G 9B 9K", stickers=stuck("2R", hp.SetValue(9)))
    assert [text(play.table_cards) for play in plays] == ["9R 9Y 9G 9B"]
    twos = stuck("3R", hp.SetValue(2), "4R", hp.SetValue(2), "5R", hp.SetValue(2))
    assert hp.classify("2R 3R 4R 5R 9R", stickers=twos).kind is hp.Kind.FLUSH


@pytest.mark.rule("H8")
def test_a_later_sticker_does_not_undo_winning_ties():
    assert hp.Combination("7R", stickers=stuck("7R", hp.WinTies(), "7R", hp.AnyColour())).wins_ties
