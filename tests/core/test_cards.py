import itertools
import operator

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import halfpint as hp
from tests.helpers.games import text


@pytest.mark.rule("C1")
def test_the_deck_has_each_value_in_each_colour_once():
    faces = [(card.value, card.colour) for card in hp.DECK]
    assert faces == list(itertools.product(range(1, 14), hp.Colour))


@pytest.mark.rule("C2")
def test_colours_have_letters_and_numbers():
    assert [(colour.letter, int(colour)) for colour in hp.Colour] == list(
        zip("RYGBK", range(5), strict=True)
    )
    assert str(hp.Card(13, hp.Colour.BLACK)) == "13K"
    assert len({hp.Combination(f"7{letter}").strength for letter in "RYGBK"}) == 1


@pytest.mark.rule("C3")
def test_cards_are_numbered_and_sorted_by_index():
    assert [card.index for card in hp.DECK] == list(range(65))
    assert hp.Card(7, hp.Colour.GREEN).index == 32
    assert tuple(sorted(set(hp.DECK))) == hp.DECK
    assert text(hp.Play(0, "10R 9K 9R").cards) == "9R 9K 10R"


def test_a_card_made_anew_is_the_card_of_the_deck():
    for card in hp.DECK:
        again = hp.Card(np.int64(card.value), int(card.colour))
        assert (again, hash(again), repr(again)) == (card, hash(card), repr(card))
        assert hp.classify([again]).cards == (card,)


@pytest.mark.parametrize(
    "typed",
    ["7R 13K 1G", "7r,13k,1g", "R7; k13;G1;", "\ufeff7R\r\n\r\n13K\t1G ", "7R,\u00a013K , 1G"],
)
def test_notation_takes_what_people_type_and_keeps_the_order(typed):
    assert [str(card) for card in hp.parse_cards(typed)] == ["7R", "13K", "1G"]


@pytest.mark.parametrize(
    "typed",
    ["7", "R", "0R", "14R", "7X", "7R7G", "7 R", "-7R", "7.0R", "\u0667R", "7\u212a", "7RX"],
)
def test_anything_else_is_bad_notation(typed):
    with pytest.raises(hp.NotationError):
        hp.parse_cards(typed)


def test_notation_may_be_as_long_as_the_limit_or_empty():
    assert hp.parse_cards(" " * 10_000) == hp.parse_cards("") == ()


def test_cards_may_come_in_any_iterable():
    red, green = hp.parse_cards("7R 7G")
    for cards in [red, green], {red, green}, iter((green, red)), ["7r", green], (red, " G7 "):
        assert hp.classify(cards) == hp.Combination("7R 7G")
    assert hp.classify(red) == hp.Combination("7R")
    assert text(hp.DECK).count(" ") == 64


def test_a_set_is_read_in_index_order():
    assert text(set(hp.DECK)) == text(frozenset(map(str, hp.DECK))) == text(hp.DECK)


def test_an_endless_iterator_is_refused():
    with pytest.raises(hp.DuplicateCardError):
        hp.classify(itertools.cycle(hp.DECK))


@given(st.lists(st.sampled_from(hp.DECK), unique=True))
def test_formatting_and_parsing_are_inverses(cards):
    assert list(hp.parse_cards(text(cards))) == cards


@given(st.text(max_size=20) | st.text("0137rRkK ,;", max_size=12))
def test_any_text_gives_cards_or_a_coded_error(typed):
    try:
        cards = hp.parse_cards(typed)
    except (hp.NotationError, hp.DuplicateCardError) as error:
        assert str(error).isprintable()  # noqa: PT017
    else:
        assert hp.parse_cards(text(cards)) == cards


@pytest.mark.rule("C3")
@pytest.mark.parametrize("compare", [operator.lt, operator.le, operator.gt, operator.ge])
def test_cards_compare_as_their_indices_do_and_with_nothing_else(compare):
    for one, other in itertools.product(hp.DECK[3:7], repeat=2):
        assert compare(one, other) == compare(one.index, other.index)
    with pytest.raises(TypeError):
        compare(hp.DECK[0], 0)
