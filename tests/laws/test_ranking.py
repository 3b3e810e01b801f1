"""Laws of ranking that hold for all cards, with and without stickers."""

import random
from itertools import combinations

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import halfpint as hp
from halfpint import testing
from tests import model
from tests.lockstep.translation import (
    plain_card,
    plain_cards,
    plain_play,
    plain_rules,
    plain_stickers,
)

RNGS = st.integers(0, 2**32).map(random.Random)


@st.composite
def stickered_cards(draw):
    """Eight cards, alike enough to form many combinations, and stickers on some of them."""
    low = draw(st.integers(1, 9))
    pools = [
        [card for card in hp.DECK if low <= card.value <= low + 1],
        [card for card in hp.DECK if low <= card.value <= low + 4 and card.colour < 2],
        [card for card in hp.DECK if card.colour == low % 5],
        hp.DECK,
    ]
    cards = draw(RNGS).sample(draw(st.sampled_from(pools)), 8)
    sheet = draw(testing.sheets(min_size=0))
    return cards, [hp.Placement(draw(st.sampled_from(cards)), sticker) for sticker in sheet]


def sets_among(cards):
    return [part for size in range(1, 7) for part in combinations(cards, size)]


def strength(cards, stickers):
    found = hp.classify(cards, stickers=stickers)
    return found and found.strength


@pytest.mark.rule("K1", "K5", "T4", "H5", "H6", "H7", "H8", "H9", "H11")
@given(stickered_cards(), st.integers(0, 5), st.booleans())
def test_ranking_without_a_game_agrees_with_the_model(drawn, table_size, declare):
    cards, stickers = drawn
    plain = plain_stickers(stickers)
    rules = hp.Rules(declare_table_cards=declare)
    table, hand = cards[:table_size], cards[table_size:]
    for card in cards:
        face = hp.card_face(card, stickers=stickers)
        colour = model.ranking.ANY if face.colour is None else face.colour
        assert (face.value, colour) == model.face(plain_card(card), plain)
    for part in sets_among(cards):
        assert strength(part, stickers) == model.strength(plain_cards(part), plain)
    plays = hp.legal_plays(hand, table, rules=rules, stickers=stickers)
    expected = model.legal_plays(plain_cards(hand), plain_cards(table), plain_rules(rules), plain)
    assert [plain_play(play) for play in plays] == expected
    for part in sets_among(hand[:4]):
        best = hp.best_combination(part, table, stickers=stickers)
        play = model.best_play(plain_cards(part), plain_cards(table), plain)
        assert (best and set(plain_cards(best.cards))) == (play and {*play[1], *play[2]})


@pytest.mark.rule("T5", "T6", "H8", "H10")
@given(stickered_cards(), st.booleans(), RNGS)
def test_tricks_without_a_game_agree_with_the_model(drawn, last_wins_ties, rng):
    cards, stickers = drawn
    plain, rules = plain_stickers(stickers), hp.Rules(last_wins_ties=last_wins_ties)
    found = sorted(play.combination for play in hp.legal_plays(cards, (), stickers=stickers))
    for start in range(len(found)):
        # Neighbours in strength, so that there are ties.
        trick = found[start : start + rng.randint(1, 7)]
        rng.shuffle(trick)
        played = [plain_cards(each.cards) for each in trick]
        winner = model.trick_winner(played, plain_rules(rules), plain)
        assert hp.trick_winner(trick, rules=rules) == winner
        assert hp.sticker_points(trick) == model.sticker_points(played, plain)


@pytest.mark.rule("K1", "K3", "K5")
@given(stickered_cards(), RNGS)
def test_ranking_is_a_total_preorder(drawn, rng):
    cards, stickers = drawn
    found = [play.combination for play in hp.legal_plays(cards, (), stickers=stickers)]
    for _ in range(200):
        a, b, c = rng.choices(found, k=3)
        assert a <= a
        assert a <= b or b <= a
        assert a <= c or not a <= b <= c
        assert (a < b) == (b > a) == (not b <= a) == (not a >= b)
        assert a < b or a.kind >= b.kind


@pytest.mark.rule("K1")
@given(stickered_cards(), RNGS)
def test_ranking_ignores_the_order_of_cards(drawn, rng):
    cards, stickers = drawn
    for part in sets_among(cards):
        assert strength(rng.sample(part, len(part)), stickers) == strength(part, stickers)
    hand, table = cards[:5], cards[5:]
    shuffled = hp.legal_plays(rng.sample(hand, 5), rng.sample(table, 3), stickers=stickers)
    assert shuffled == hp.legal_plays(hand, table, stickers=stickers)


@pytest.mark.rule("C2")
@given(stickered_cards(), st.permutations(hp.Colour))
def test_ranking_ignores_the_names_of_colours(drawn, renamed):
    def rename(card):
        return hp.Card(card.value, renamed[card.colour])

    def rename_sticker(sticker):
        if isinstance(sticker.effect, hp.SetColour):
            return attrs.evolve(sticker, effect=hp.SetColour(renamed[sticker.effect.colour]))
        return sticker

    cards, stickers = drawn
    moved = [hp.Placement(rename(each.card), rename_sticker(each.sticker)) for each in stickers]
    for part in sets_among(cards):
        assert strength(map(rename, part), moved) == strength(part, stickers)
