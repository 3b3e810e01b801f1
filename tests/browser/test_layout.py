"""What matters is in sight and legible, on small screens and in both languages."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import halfpint as hp
from halfpint import text
from tests.browser.positions import HAPPY_HOUR, first_where, to_play
from tests.browser.visitor import PHONE, SAVE

LAPTOP, DESKTOP = (1366, 657), (1280, 800)


@pytest.mark.parametrize(
    ("size", "players", "lang"),
    [(LAPTOP, 4, "en"), (LAPTOP, 7, "de"), (DESKTOP, 7, "en"), (PHONE, 7, "de")],
    ids=str,
)
def test_the_hand_and_its_buttons_are_in_sight_on_every_turn(visit, size, players, lang):
    # The visitor deals, so a bot leads, and the hands are as large as can be.
    game = next(g for seed in range(99) if len((g := hp.new_game(players, seed=seed)).table) == 1)
    you = visit(game, size=size, lang=lang)
    for stage in you.stages_before("scored"):
        you.assert_sees("#hp-hand .hp-card, #hp-counter button:visible, #hp-table .hp-card")
        you.assert_sees("#hp-news, .hp-bar button")
        if stage == "playing":
            you.assert_sees(".hp-seat")
        you.assert_can_read_all()
        if len(you.game.hands[0]) == 7:
            you.shoot(f"{players}-{stage}")
        you.page.evaluate("scrollTo({top: 0, behavior: 'instant'})")
        you.answer()
    you.assert_sees(".hp-scores tr, [data-key=next]")
    you.assert_can_read_all()
    you.shoot(f"{players}-scored")


def stickers_on(game, cards):
    return [each for each in hp.view_for(game, 0).stickers if each.card in cards]


@pytest.mark.parametrize(
    ("players", "size", "lang"), [(4, PHONE, "en"), (7, PHONE, "de"), (7, DESKTOP, "de")], ids=str
)
def test_a_sticker_and_its_meaning_show_wherever_its_card_is(visit, players, size, lang):
    def stickers_everywhere(game):
        if not to_play(game) or len(game.trick) < players - 1:
            return False
        best = next(play for play in game.trick if play.seat == game.winning_seat)
        raised = any(each.sticker.id == "double-shot" for each in stickers_on(game, best.cards))
        return raised and stickers_on(game, game.table) and stickers_on(game, game.hands[0])

    game = first_where(stickers_everywhere, players, HAPPY_HOUR)
    you = visit(game, size=size, lang=lang)
    you.stage()
    you.shoot(f"stickers-{players}")
    you.assert_can_read_all()
    you.assert_sees(".best .hp-card, .best .hp-note, #hp-notes .hp-note, #hp-hint")
    places = {f".hp-seat:nth-child({play.seat + 1})": play.cards for play in game.trick}
    for place, cards in {**places, ".hp-middle": (*game.table, *game.hands[0])}.items():
        you.find(place).evaluate("node => node.scrollIntoView({block: 'nearest'})")
        you.assert_sees(f"{place} .hp-card")
        for placed in stickers_on(game, cards):
            note = you.find(f"{place} .hp-note:has(b:text-is('{placed.card}'))")
            expect(note).to_contain_text(text.describe(placed.sticker.effect, lang=lang))


def near_a_gunfight_and_doubted_by_all():
    rules = hp.Rules(gunfight_run=2)
    game = first_where(
        lambda g: g.round == 10 and g.phase is hp.Phase.BETTING and len(g.pad.near_gunfight) > 1,
        7,
        rules,
    )
    for seat in game.to_act:
        game = hp.apply(game, hp.Bet(seat, against=0 if seat else 1))
    while not to_play(game):
        game = hp.apply(game, hp.legal_actions(game, game.to_act[0])[-1])
    return game


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=str)
def test_no_words_are_cut_or_tiny_at_a_crowded_table(visit, size, lang):
    game = near_a_gunfight_and_doubted_by_all()
    warning = text.pad_data(game.pad, lang=lang).warning
    you = visit(game, size=size, lang=lang)
    you.stage()
    you.shoot("crowded")
    you.assert_can_read_all()
    expect(you.find(".hp-name")).to_have_text(list(text.SEAT_NAMES))
    expect(you.find("#hp-warning")).to_have_text(warning)
    you.assert_sees("#hp-news, #hp-warning")
    own = you.find(".hp-seat").first
    own.scroll_into_view_if_needed()
    expect(own.locator(".hp-chips .hp-token")).to_have_count(6)
    you.assert_sees(".hp-you")

    you.press("h")
    expect(you.find(".hp-hints")).to_be_visible()
    you.shoot("crowded-hint")
    you.assert_sees(".hp-hints tr, #hp-counter button:visible")
    you.assert_can_read_all()

    you.open("pad")
    you.shoot("crowded-pad")
    you.assert_can_read_all()
    expect(you.find(".hp-alarm")).to_have_text(warning)
    you.assert_sees(".hp-alarm")
    totals = you.find(".hp-pad tfoot tr").nth(1).locator("td")
    expect(totals).to_have_text([str(total) for total in game.pad.totals])


@pytest.mark.parametrize("size", [PHONE, (320, 568), (740, 360)], ids=str)
def test_the_longest_ending_leaves_its_buttons_in_sight(visit, size):
    def tied(game):
        return game.result and game.result.decided_by is hp.Decider.BRAWLS

    you = visit(first_where(tied, 7, hp.Rules(rounds=3)), size=size, lang="de")
    assert you.stage() == "over"
    you.shoot("long-ending")
    you.assert_sees("#hp-counter button:visible")
    you.assert_can_read_all()


@pytest.mark.parametrize("lang", ["en", "de"])
def test_crowded_seats_keep_room_and_say_that_there_is_more(visit, lang):
    saved = Path(__file__).with_name("crowded-seats.json").read_text("utf-8")  # Of format 2.
    you = visit(storage={SAVE: saved}, size=PHONE, lang=lang)
    assert you.stage() == "betting"
    you.shoot("crowded-seats")
    you.assert_sees("#hp-more, .hp-seat:nth-child(-n+3) .hp-name, #hp-counter button:visible")
    you.assert_can_read_all()
    more = you.find("#hp-more")
    expect(more).to_contain_text("↓")
    for _ in range(9):
        more.click()
        you.page.evaluate("new Promise(requestAnimationFrame)")  # Scroll events come with frames.
        if "↑" in more.inner_text():
            break
    expect(more).to_contain_text("↑")
    you.shoot("crowded-seats-end")
    you.assert_sees("#hp-seats .hp-note >> nth=-1")
    you.page.set_viewport_size({"width": 1600, "height": 1000})
    expect(more).to_be_hidden()


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=str)
def test_the_rules_are_on_the_first_screen(visit, size):
    you = visit(size=size, lang="de")
    expect(you.find("#hp-start")).to_have_text("Karten geben")
    you.shoot("first-screen")
    you.assert_sees("#hp-setup [data-sheet]" + (", #hp-start" if size == LAPTOP else ""))
    you.assert_can_read_all()
