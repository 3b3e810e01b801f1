"""Seeds cannot be made to deal given cards, so these tests lay them into the slots themselves."""

import random

import numpy as np
import pytest

import halfpint as hp

pytestmark = pytest.mark.integration


@pytest.fixture(scope="module")
def strengths_of(make):
    """For lists of eight cards: by id, the strengths of the plays of seat 0."""
    import numba

    from halfpint.batch._combinations import find_combinations

    @numba.njit
    def find(games):
        for index in range(len(games)):
            find_combinations(games[index], 0)

    def strengths_of(slots, hand_size, **options):
        rules = hp.Rules(rounds=1, table_sizes=[8 - hand_size] * 65, **options)
        batch = make(2, [0] * len(slots), rules=rules)
        batch._games["cards"][:, 0] = [[card.index for card in cards] for cards in slots]
        find(batch._games)
        return batch.play_strengths(), batch._games

    return strengths_of


@pytest.mark.rule("K1", "K3", "K4", "K5")
def test_all_combinations(strengths_of):
    rng, everything = random.Random(1), list(hp.all_combinations())
    assert len(everything) == 58_318
    slots, ids = [], []
    for combination in everything:
        own = [card.index for card in combination.cards]
        start = rng.randrange(65)
        others = [index % 65 for index in range(start, start + 8) if index % 65 not in own]
        cards = sorted([*own, *others[: 8 - len(own)]], key=lambda _: rng.random())
        ids.append(sum(1 << cards.index(index) for index in own))
        slots.append([hp.DECK[index] for index in cards])
    # The last slot is the table, which alone is no play.
    for cards, position in ((slots[at], at) for at, play in enumerate(ids) if play == 128):
        cards.reverse()
        ids[position] = 1
    found, _ = strengths_of(slots, 7, declare_table_cards=True)
    assert found[range(len(ids)), ids].tolist() == [each.strength for each in everything]


def crowded(rng):
    """Eight cards of few values or few colours, among which combinations abound."""
    low, (values, colours) = (
        rng.randint(1, 9),
        rng.choice([(2, 5), (3, 5), (5, 2), (7, 2), (13, 1)]),
    )
    near = [card for card in hp.DECK if (card.value - low) % 13 < values and card.colour < colours]
    return rng.sample(near, 8)


@pytest.mark.rule("K2", "T3", "T4")
@pytest.mark.parametrize("declare", [False, True])
@pytest.mark.parametrize("hand_size", range(3, 8))
def test_just_the_librarys_plays_among_crowded_cards(strengths_of, hand_size, declare):
    rng, rules = random.Random(hand_size), hp.Rules(declare_table_cards=declare)
    slots = [crowded(rng) for _ in range(60)]
    expected = np.zeros((len(slots), 256))
    for row, cards in zip(expected, slots, strict=True):
        for play in hp.legal_plays(cards[:hand_size], cards[hand_size:], rules=rules):
            named = play.cards + play.table_cards * declare
            row[sum(1 << cards.index(card) for card in named)] = play.combination.strength
    assert np.array_equal(strengths_of(slots, hand_size, declare_table_cards=declare)[0], expected)


def test_the_list_of_combinations_holds_the_most_that_there_can_be(strengths_of):
    rng = random.Random(1)
    slots = [hp.parse_cards("1R 1Y 1G 1B 2R 2Y 2G 2B"), *(crowded(rng) for _ in range(2000))]
    _, games = strengths_of(slots, 7)
    assert games["mixed_count"][:, 0].max() == games["mixed_count"][0, 0] == games["mixed"].shape[1]
