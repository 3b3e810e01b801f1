import typing

import attrs
import pytest

import halfpint as hp
from halfpint import (
    AnyColour,
    Colour,
    Combination,
    Face,
    Kind,
    RaiseKind,
    SetColour,
    SetValue,
    ShiftValue,
    TrickPoints,
    WinTies,
)
from tests.helpers.games import HAPPY_HOUR, stuck, text


def face(card, *effects):
    return hp.card_face(card, stickers=stuck(*(part for each in effects for part in (card, each))))


def with_stickers(cards, *cards_and_effects):
    return hp.classify(cards, stickers=stuck(*cards_and_effects))


@pytest.mark.rule("H4")
def test_the_house_sheet_uses_every_effect():
    assert {type(sticker.effect) for sticker in hp.HOUSE_STICKERS} == set(
        typing.get_args(hp.Effect)
    )
    assert hp.Rules().stickers == hp.Rules(stickers=None).stickers == ()


@pytest.mark.rule("H4")
def test_a_sheet_may_reach_its_limits():
    effects = [ShiftValue(-12), ShiftValue(12), SetValue(1), SetValue(13), SetColour(0)]
    effects += [SetColour(4), TrickPoints(-(10**6)), TrickPoints(10**6), WinTies(), WinTies()]
    sheet = [hp.Sticker(f"Ü_-{n:029}", n % 7, effects[n % 10]) for n in range(50)]
    assert hp.Rules(stickers=iter(sheet)).stickers == tuple(sheet)
    assert SetColour(4).colour is Colour.BLACK


@pytest.mark.rule("H5", "H6")
def test_values_change_in_order_and_stay_within_1_to_13():
    assert face("12R") == Face(12, Colour.RED, False, 0, 0)
    assert face("12R", ShiftValue(3), ShiftValue(-2)).value == 11
    assert face("2R", ShiftValue(-2)).value == 1
    assert face("2R", SetValue(7), ShiftValue(1)).value == 8
    assert face("2R", ShiftValue(1), SetValue(7)).value == 7
    assert hp.card_face("3R", stickers=stuck("2R", SetValue(7))) == hp.card_face("3R")


@pytest.mark.rule("H5", "H6")
def test_ranking_reads_faces_and_lists_printed_cards():
    pair = with_stickers("7R 2G", "2G", SetValue(7), "9K", WinTies())
    assert (text(pair.cards), pair.strength) == ("2G 7R", Combination("7R 7G").strength)
    assert [str(placed.card) for placed in pair.stickers] == ["2G"]
    assert not pair.wins_ties
    assert with_stickers("2R 2G", "2G", SetValue(7)) is None


@pytest.mark.rule("H7")
def test_colours_change_in_order():
    assert face("2R", AnyColour(), SetColour(Colour.BLUE)).colour is Colour.BLUE
    assert face("2R", SetColour(Colour.BLUE), AnyColour()).colour is None
    assert with_stickers("1R 3R 5R 7R 9G", "9G", SetColour(Colour.RED)).kind is Kind.FLUSH
    assert with_stickers("1R 3R 5R 7R 9R", "9R", SetColour(Colour.BLUE)) is None
    assert with_stickers("9K 10K 11K 12K 13G", "13G", AnyColour()).kind is Kind.ROYAL_FLUSH


@pytest.mark.rule("H8")
@pytest.mark.parametrize(("last_wins_ties", "winner"), [(False, 1), (True, 2)])
def test_a_sticker_wins_ties_and_t6_decides_between_two(last_wins_ties, winner):
    stickers = stuck("7Y", WinTies(), "7G", WinTies(), "7G", WinTies())
    trick = [Combination(card, stickers=stickers) for card in ("7R", "7Y", "7G", "7B")]
    assert hp.trick_winner(trick, rules=hp.Rules(last_wins_ties=last_wins_ties)) == winner
    assert [each.wins_ties for each in trick] == [False, True, True, False]


@pytest.mark.rule("H8")
@pytest.mark.parametrize("last_wins_ties", [False, True])
def test_winning_ties_does_not_beat_the_next_strength(last_wins_ties):
    lower = with_stickers("13R 9R 7R 5R 1R", "1R", WinTies())
    trick = [lower, Combination("13G 9G 7G 5G 2G"), lower]
    assert hp.trick_winner(trick, rules=hp.Rules(last_wins_ties=last_wins_ties)) == 1


@pytest.mark.rule("H8")
def test_a_table_card_that_wins_ties_is_preferred():
    def used(*stickers):
        return hp.best_combination("3R 4G 5R 6R", "7Y 7B 7K", stickers=stuck(*stickers)).cards[-1]

    assert str(used("7B", WinTies())) == "7B"
    assert str(used("7B", WinTies(), "7K", WinTies())) == "7B"
    assert str(used("7K", WinTies(), "3R", WinTies())) == "7Y"


@pytest.mark.rule("H9")
def test_raising_keeps_the_values():
    assert with_stickers("9R", "9R", RaiseKind()).strength == Combination("9G 9B").strength
    assert with_stickers("7R 7G", "7R", RaiseKind()).strength == int("270000", 14)
    twice = with_stickers("7R 7G", "7R", RaiseKind(), "7R", RaiseKind(), "7G", RaiseKind())
    assert twice.kind is Kind.STRAIGHT
    assert with_stickers("7R 8G", "7R", RaiseKind()) is None
    assert with_stickers("8G", "7R", RaiseKind()).kind is Kind.SINGLE
    assert face("7R", RaiseKind(), RaiseKind()).raises == 2


@pytest.mark.rule("H9")
@pytest.mark.parametrize("cards", ["9R 9Y 9G 9B 9K", "9R 10R 11R 12R 13R"])
def test_nothing_is_raised_past_the_royal_flush(cards):
    assert with_stickers(cards, "9R", RaiseKind()).strength == int("ad0000", 14)


@pytest.mark.rule("H10")
def test_every_card_of_a_trick_gives_its_points_once():
    stickers = stuck(
        "9G", TrickPoints(20), "9G", TrickPoints(5), "2R", TrickPoints(-10), "5K", TrickPoints(1)
    )
    trick = [Combination(cards, stickers=stickers) for cards in ("9R 9G", "2R", "9B 9G")]
    assert hp.sticker_points(trick) == 15


@pytest.mark.rule("H10")
def test_sticker_points_are_scored_unless_there_is_a_brawl():
    options = {"sticker_points": [-30, 20], "rules": HAPPY_HOUR}
    scores = hp.score_round([0, 0], None, [1, 3], **options)
    assert [(score.stickers, score.total) for score in scores] == [(-30, -20), (20, 50)]
    scores = hp.score_round([0, 0], None, [1, 3], brawler=1, **options)
    assert [(score.stickers, score.total) for score in scores] == [(0, 0), (0, 60)]


@pytest.mark.rule("H11")
def test_equal_faces():
    def red(*values):
        cards = ["1R", "2R", "3R", "4R", "5R", "6R"][: len(values)]
        effects = zip(cards, map(SetValue, values), strict=True)
        return with_stickers(cards, *(part for each in effects for part in each))

    assert red(9, 9, 2, 2, 9).strength == int("699922", 14)
    assert red(9, 8, 8, 6, 5).kind is Kind.FLUSH
    assert red(9, 9, 9, 9, 2).kind is Kind.FLUSH
    assert red(9, 9, 9, 9, 9).kind is Kind.FIVE_OF_A_KIND
    assert red(9, 9, 9, 9).kind is Kind.FOUR_OF_A_KIND
    assert red(9, 9, 9, 9, 9, 9) is None


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("glu\u0308ck", "gl\u00fcck"),
        ("u\u0308" * 32, "\u00fc" * 32),
        ("\u0939\u093f\u0902\u0926\u0940", "\u0939\u093f\u0902\u0926\u0940"),
        ("\u212b", "\u212b"),  # Release 1.0.0 stored it so, though it is not in normal form.
    ],
)
def test_an_id_is_the_same_from_any_keyboard(typed, stored):
    assert (
        hp.Sticker(typed, 0, hp.WinTies()).id == hp.PlaceSticker(0, typed, "7R").sticker == stored
    )


@pytest.mark.rule("H4")
@pytest.mark.parametrize("sticker", hp.HOUSE_STICKERS, ids=lambda sticker: sticker.id)
def test_a_subclass_of_an_effect_is_refused_since_it_could_not_be_saved(sticker):
    own = type("Own", (type(sticker.effect),), {})(*attrs.astuple(sticker.effect))
    with pytest.raises(hp.InvalidSheetError, match="effect must be of type Effect, not Own"):
        hp.Sticker("own", 0, own)


@pytest.mark.rule("H7", "H8")
def test_a_face_tells_a_colour_and_that_it_wins_ties():
    face = hp.card_face("7G", stickers=stuck("7G", hp.WinTies(), "7G", hp.SetColour(0)))
    assert repr(face) == repr(hp.Face(7, hp.Colour.RED, wins_ties=True))
    assert hp.SetColour(0).colour is hp.Colour.RED
