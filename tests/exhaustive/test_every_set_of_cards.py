"""All 8,982,753 sets of one to five cards."""

from collections import Counter
from itertools import combinations

import pytest

import halfpint as hp
from tests import model
from tests.lockstep.translation import plain_cards

#: The table of K1, from single to royal flush.
IN_THE_DECK = [65, 130, 7_800, 130, 28_080, 15_600, 6_390, 65, 40, 13, 5]


@pytest.mark.rule("K1", "K2", "K3", "K4", "K5")
def test_every_set_is_ranked_as_by_the_model():
    sets, found = 0, []
    for size in range(1, 6):
        both = zip(combinations(hp.DECK, size), combinations(model.DECK, size), strict=True)
        for cards, plain in both:
            sets += 1
            combination, strength = hp.classify(cards), model.strength(plain)
            assert (combination and combination.strength) == strength, model.name(plain)
            if combination:
                assert combination.cards == cards
                assert combination.kind.name.lower() == model.kind_of(strength)
                found.append((strength, plain))

    assert sets == 8_982_753
    assert len(found) == 58_318
    assert len({strength for strength, _ in found}) == 1_595
    kinds = Counter(model.kind_of(strength) for strength, _ in found)
    assert [kinds[kind] for kind in model.KINDS] == IN_THE_DECK
    listed = [(each.strength, plain_cards(each.cards)) for each in hp.all_combinations()]
    assert listed == sorted(found)
