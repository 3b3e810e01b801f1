import unicodedata

import pytest

import halfpint as hp
from halfpint import text
from tests.helpers.display import own_catalogue, placed, refusal


@pytest.mark.parametrize("lang", text.LANGUAGES)
def test_every_card_can_be_typed_as_it_is_shown(lang):
    named = ", ".join(text.describe(card, lang=lang) for card in hp.DECK)
    stickers = placed("12R", hp.AnyColour(), hp.WinTies(), hp.TrickPoints(20))
    for shown in (named, named.replace(",", ""), text.cards(hp.DECK, stickers=stickers, lang=lang)):
        assert text.parse_cards(shown, lang=lang) == hp.DECK


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("gelb 7", "7Y"),
        ("7G", "7G"),
        ("7 GELB 8 rot", "7Y 8R"),
        ("red 7; Schwarz13 4blau", "7R 13K 4B"),
        ("gruen 1 grun 2 GRÜN 3 gru\u0308n 4", "1G 2G 3G 4G"),
        ("R7 gelb 8 9k", "7R 8Y 9K"),
        ("", ""),
    ],
)
def test_cards_as_people_type_them(typed, cards):
    assert hp.format_cards(text.parse_cards(typed, lang="de")) == cards


@pytest.mark.parametrize(
    ("typed", "blamed"),
    [("lila 7", "lila"), ("gelb 7R", "gelb"), ("7 gelb 8", "8"), ("gelb 14", "gelb 14")],
)
def test_what_is_no_card_is_named(typed, blamed):
    assert refusal(text.parse_cards, typed, lang="de").text == repr(blamed)


def test_long_input_is_refused():
    assert refusal(text.parse_cards, "7" * 100_000).reason == "too_long"


def test_a_catalogues_own_words_win_but_never_change_the_notation():
    words = own_catalogue('colour.yellow = "g"\ncolour.blue = "rot"\ncolour.red = "đỏ (a)"')
    assert hp.format_cards(text.parse_cards("7g G8 rot 7 Đỏ (a) 9", lang=words)) == "7G 8G 7B 9R"


@pytest.mark.parametrize("shown_in", text.LANGUAGES)
@pytest.mark.parametrize("lang", text.LANGUAGES)
def test_every_sticker_is_found_by_its_id_and_names(lang, shown_in):
    for sticker in hp.HOUSE_STICKERS:
        name = text.phrase(f"sticker_name.{sticker.id}", lang=shown_in)
        spellings = unicodedata.normalize("NFD", name.upper()), name.replace("ü", "ue")
        for typed in (sticker.id, sticker.id.replace("-", "_"), name, *spellings):
            assert text.find_sticker(typed, hp.HOUSE_STICKERS, lang=lang) == sticker


def test_an_exact_id_wins_and_a_doubtful_one_is_refused():
    sheet = [hp.Sticker(name, 0, hp.WinTies()) for name in ("a-b", "a_b", "Zeche", "bar-tab")]
    assert [text.find_sticker(each.id, sheet, lang="de") for each in sheet] == sheet
    for typed in ("A B", "", "c\x1b"):
        error = refusal(text.find_sticker, typed, sheet)
        assert (error.code, str(error).isprintable()) == ("unknown_sticker", True)
