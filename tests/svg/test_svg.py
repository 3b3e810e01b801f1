import copy
import json
import pickle
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import halfpint as hp
from halfpint import svg, text
from tests.helpers.display import (
    AWKWARD_NAMES,
    HAPPY_HOUR,
    in_every_phase,
    own_catalogue,
    pad_ended_early,
    placed,
    refusal,
    states_to_show,
)

SVG = "{http://www.w3.org/2000/svg}"
DRAWING = {SVG + tag for tag in ("svg", "title", "desc", "g", "rect", "circle", "path", "text")}


def parsed(picture):
    """The picture's tree, checked to be accessible, inert and fit to share a page."""
    root = ElementTree.fromstring(picture.encode())
    assert root.get("role") == "img"
    assert root[0].tag == SVG + "title"
    assert root[0].text
    assert root.get("viewBox") == f"0 0 {root.get('width')} {root.get('height')}"
    for element in root.iter():
        assert element.tag in DRAWING
        assert {"id", "class", "style", "href"}.isdisjoint(element.attrib)
    return root


def words(picture, tag="text"):
    return [element.text for element in parsed(picture).iter(SVG + tag)]


def without_colour(picture):
    shapes = [element for element in parsed(picture).iter() if element.tag != SVG + "title"]
    return tuple((shape.get("d"), shape.text) for shape in shapes)


def contrast(*colours):
    def luminance(colour):
        channels = [byte / 255 for byte in bytes.fromhex(colour[1:])]
        red, green, blue = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    dark, light = sorted(map(luminance, colours))
    return light / dark


def test_every_card_has_its_value_notation_and_name():
    for card in hp.DECK:
        assert words(svg.card(card)) == [str(card.value), str(card)]
        assert words(svg.card(card, lang="de"), "title") == [text.describe(card, lang="de")]


def test_colours_differ_in_shape():
    paths = [parsed(svg.card(hp.Card(7, colour))).iter(SVG + "path") for colour in hp.Colour]
    assert len({tuple(path.get("d") for path in each) for each in paths}) == len(hp.Colour)


def test_text_stands_out_from_the_pictures_own_ground():
    view = hp.view_for(hp.new_manual_game(2), 0)
    for picture in (*map(svg.card, hp.DECK[:5]), svg.pad(pad_ended_early()), svg.view(view)):
        root = parsed(picture)
        ground = root.find(SVG + "rect").get("fill")
        assert min(contrast(ground, each.get("fill")) for each in root.iter(SVG + "text")) >= 4.5


def test_each_sticker_shows_without_colour():
    pictures = [svg.card("7K", stickers=[hp.Placement("7K", each)]) for each in hp.HOUSE_STICKERS]
    assert len(set(map(without_colour, [svg.card("7K"), *pictures]))) == len(pictures) + 1


def test_a_stickered_card_shows_its_face_and_stays_recognisable():
    picture = svg.card("2G", stickers=placed("2G", hp.SetValue(7), hp.ShiftValue(1)))
    assert words(picture) == ["8", "2G", "=7", "+1"]
    assert words(picture, "title") == ["green 2 with own (value becomes 7) and own (value +1)"]


def test_stickers_that_do_not_fit_are_still_named():
    picture = svg.card("2G", stickers=placed("2G", *[hp.ShiftValue(1)] * 9))
    assert words(picture) == ["11", "2G", "…", "+1", "+1", "+1"]
    assert words(picture, "title")[0].count("value +1") == 9


def test_stickers_on_other_cards_change_nothing():
    assert svg.card("3G", stickers=placed("2G", hp.WinTies())) == svg.card("3G")


def test_a_combination_shows_its_cards_stickers_and_kind():
    pair = hp.Combination("2G 7R", stickers=placed("2G", hp.SetValue(7)))
    shown = words(svg.combination(pair, lang="de"))
    assert " ".join(shown) == "7 2G =7 7 7R Paar own (Wert wird 7) auf 2G[7G]"


@pytest.mark.parametrize("lang", text.LANGUAGES)
@pytest.mark.parametrize("players", [2, 7])
def test_a_view_shows_its_own_cards_and_no_others(players, lang):
    for game in in_every_phase(players):
        for seat in (0, None):
            view = hp.view_for(game, seat)
            shown = set(words(svg.view(view, names=AWKWARD_NAMES[:players], lang=lang)))
            assert shown & set(map(str, hp.DECK)) == set(map(str, view.hand + view.table))


def test_a_view_shows_the_current_trick_or_else_the_last():
    during = next(game for game in states_to_show(3) if len(game.trick) == 2)
    after = next(game for game in states_to_show(3) if game.tricks)
    for game, plays, heading in (
        (during, during.trick, "This trick"),
        (after, after.tricks[-1].plays, "Last trick"),
    ):
        shown = words(svg.view(hp.view_for(game, None)))
        assert all(f"{heading}: {text.describe(play.combination.kind)}" in shown for play in plays)


def test_a_pad_shows_every_score_and_the_winner():
    shown = words(svg.pad(pad_ended_early(), names=["A", "B"]))
    assert shown[4:30] == [
        *("1", "1/1", "30", "+10", "1/0", "10"),
        *("2", "1/1", "30", "+10", "1/0", "10"),
        *("(3)", "0/-", "0", "3/-", "60"),
        *("Run", "20", "0", "Total", "80", "20", "Place", "1", "2"),
    ]
    assert "Gunfight! A wins at once." in shown


def test_long_names_are_cut_and_numbers_are_not():
    rules = hp.Rules(trick_points=1_000_000)
    pad = hp.ScorePad(2, rules=rules).with_round([0, 0], None, [2, 2])
    shown = words(svg.pad(pad, names=AWKWARD_NAMES[:2]))
    assert any(line.strip("W") == "…" and len(line) < 15 for line in shown)
    assert shown.count("2000000") == 4


@given(st.text(st.characters(exclude_categories=()) | st.sampled_from('<>&"\x00\ud800\uffff')))
def test_any_name_stays_text(name):
    names, game = [name, "x"], states_to_show(2)[-1]
    parsed(svg.view(hp.view_for(game, 0), names=names))
    tooltip = words(svg.pad(game.pad, names=names), "title")
    assert any(text.seat_names(2, names=names)[0] in line for line in tooltip)


def test_notebooks_show_pictures_and_a_game_keeps_its_secrets():
    game, pair = states_to_show(2)[5], hp.Combination("7R 7G")
    assert hp.DECK[0]._repr_svg_() == svg.card("1R")
    assert pair._repr_svg_() == svg.combination(pair)
    assert game.pad._repr_svg_() == svg.pad(game.pad)
    assert hp.view_for(game, 1)._repr_svg_() == svg.view(hp.view_for(game, 1))
    assert game._repr_svg_() == svg.view(hp.view_for(game, None))


@pytest.mark.parametrize("draw", [svg.card, svg.combination, svg.view, svg.pad])
def test_a_game_is_not_drawn_by_mistake(draw):
    with pytest.raises(hp.HalfPintError, match="not Game"):
        draw(hp.new_game(2, seed=1))


def pictures_of_everything(width, lang="de"):
    games = states_to_show(7)
    game = next(game for game in games if len(game.trick) == 6 and game.round == 3)
    pending = hp.ScorePad(7, first_dealer=5).with_predictions(range(7)).with_bets([5] * 5 + [0, 0])
    options = {"lang": lang, "width": width}
    return [
        svg.view(hp.view_for(game, 0), **options),
        svg.view(hp.view_for(games[0], 0), **options),
        svg.game(game, **options),
        svg.game(hp.round_state(game), **options),
        svg.pad(games[-1].pad, **options),
        svg.pad(pending, **options),
        svg.reference_card(rules=HAPPY_HOUR, **options),
    ]


def placed_text(element, x=0, scale=1):
    """Each text with its distance from the left edge and its size, as drawn."""
    transform = element.get("transform", "")
    if moved := re.match(r"translate\((\S+) ", transform):
        x += scale * float(moved[1])
    if scaled := re.search(r"scale\((\S+)\)", transform):
        scale *= float(scaled[1])
    if element.tag == SVG + "text":
        yield (
            element.text,
            x + scale * float(element.get("x")),
            scale * float(element.get("font-size")),
        )
    for child in element:
        yield from placed_text(child, x, scale)


@pytest.mark.parametrize("lang", text.LANGUAGES)
def test_on_a_phone_no_text_is_tiny_cut_or_outside(lang):
    for picture in pictures_of_everything(360, lang):
        root = parsed(picture)
        assert root.get("width") == "360"
        for shown, x, size in placed_text(root):
            assert (size >= 11, 0 < x < 360, "…" in shown[1:]) == (True, True, False), shown


def test_a_stickers_meaning_is_written_wherever_its_card_is():
    seen = 0
    for game in states_to_show(3)[::3]:
        view = hp.view_for(game, 0)
        plays = view.trick or (view.tricks[-1].plays if view.tricks else ())
        on_show = {*view.hand, *view.table, *(card for play in plays for card in play.cards)}
        shown = " ".join(words(svg.view(view, width=360)))
        for each in view.stickers:
            assert (text.describe(each) in shown) == (each.card in on_show)
            seen += any(each.card in play.cards for play in plays)
    assert seen


def test_a_game_shows_every_hand():
    for game in (*in_every_phase(3), hp.RoundState("9G", ["7R 7G", "9B"], leader=0)):
        titles = words(svg.game(game), "title")
        for card in (card for hand in game.hands for card in hand):
            assert any(re.match(rf"{text.describe(card)}\b", title) for title in titles)


def test_at_the_end_the_games_winner_is_gilded():
    game = next(
        game
        for game in (states_to_show(2, seed=seed)[-1] for seed in range(9))
        if game.tricks[-1].winner not in game.result.winners
    )
    root = parsed(svg.view(hp.view_for(game, game.tricks[-1].winner)))
    tiles = [each for each in root.iter(SVG + "rect") if each.get("rx") == "8"]
    gilded = [seat for seat, tile in enumerate(tiles) if tile.get("stroke") != "none"]
    assert tuple(gilded) == game.result.winners


def test_a_pad_shows_a_half_entered_round_and_its_dealer():
    pad = hp.ScorePad(2, first_dealer=1).with_predictions([1, 2]).with_bets([1, None])
    shown = words(svg.pad(pad, names=["A", "B"]))
    assert shown[4:7] == ["1", "-/1", "-/2"]
    assert {"B deals round 1.", "A bets against B."} <= set(shown)


def test_the_reference_card_says_what_the_printed_one_says():
    shown = " ".join(words(svg.reference_card(rules=HAPPY_HOUR, width=320)))
    for section in text.reference_data(rules=HAPPY_HOUR).sections:
        assert section.title in shown
        assert all(line.text in shown and line.detail in shown for line in section.lines)


def test_a_sentence_without_spaces_is_broken_and_not_cut():
    rule = "山田太郎" * 30
    shown = words(svg.reference_card(lang=own_catalogue(f'reference.play = "{rule}"'), width=320))
    assert rule in "".join(shown)
    assert rule not in shown


def test_a_picture_is_text_that_draws_itself():
    for picture in (
        svg.card("7R"),
        svg.combination(hp.Combination("7R")),
        *pictures_of_everything(720),
    ):
        assert isinstance(picture, str)
        assert picture._repr_svg_() == picture == json.loads(json.dumps(picture))
        assert pickle.loads(pickle.dumps(picture))._repr_svg_() == picture
        assert copy.deepcopy(picture)._repr_svg_() == picture


def test_the_fonts_include_one_that_a_bare_linux_has():
    assert "'DejaVu Sans'" in parsed(svg.card("7R")).get("font-family")


@pytest.mark.parametrize("width", [319, 360.0, "360", True])
def test_a_bad_width_is_refused(width):
    assert refusal(svg.pad, hp.ScorePad(2), width=width).name == "width"
