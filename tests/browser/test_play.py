import json
import re
from pathlib import Path

from playwright.sync_api import expect

import halfpint as hp
from halfpint import records, text

SAVE, SETTINGS = "halfpint.game", "halfpint.settings"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
QUICK = json.dumps({"speed": "instant"})


def stage(page):
    """Wait until it is the visitor's move, and say what kind."""
    ready = '#hp[data-screen="game"][aria-busy="false"]:not([data-stage="waiting"])'
    found = page.wait_for_function(f"document.querySelector('{ready}')?.dataset.stage")
    return found.json_value()


def save(page):
    return page.evaluate("key => localStorage.getItem(key)", SAVE)


def saved_game(page):
    return records.loads(save(page), hp.Game)


def shown_cards(page, place):
    cards = page.locator(f"{place} [data-card]")
    return set(cards.evaluate_all("cards => cards.map(card => card.dataset.card)"))


def names(cards):
    return set(map(str, cards))


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def tab_to(page, selector, key="Tab"):
    for _ in range(40):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        press(page, key)
    raise AssertionError(f"the keyboard cannot reach {selector}")


def assert_fits(page):
    overflowing = page.evaluate(
        """() => [...document.querySelectorAll("#hp :is(button, li, p, td, .hp-card, .hp-token)")]
            .filter(node => {
                const box = node.getBoundingClientRect();
                return box.width && (box.left < 0 || box.right > screen.width);
            }).map(node => node.outerHTML.slice(0, 80))"""
    )
    assert not overflowing
    assert page.evaluate("document.documentElement.scrollWidth <= screen.width")


def first_play():
    """Seat 0 ends the first trick. It holds 2K 4B 4K 5R 5Y 8B 11G, and the table is 3G."""
    game = hp.new_game(4, seed=7)
    while game.phase is not hp.Phase.PLAYING or game.to_act != (0,):
        game = hp.apply(game, hp.legal_actions(game, game.to_act[0])[0])
    return game


def test_a_whole_game_by_keyboard_alone_from_the_first_byte(server, visit, shoot):
    server.wasm_may_go.clear()
    page = visit()
    expect(page.locator("#hp-status")).to_have_text(re.compile(r"Loading Python: [1-9].* of \d+"))
    assert 0 < page.locator("#hp-progress").evaluate("bar => bar.position") < 0.5
    expect(page.locator("#hp-start")).to_be_disabled()
    shoot(page, "loading")
    server.wasm_may_go.set()
    expect(page.locator("#hp-start")).to_be_enabled()
    expect(page.locator("#hp-progress")).to_be_hidden()

    tab_to(page, "[name=players]")
    press(page, "ArrowLeft")
    tab_to(page, "[name=speed]")
    press(page, "End")
    tab_to(page, "#hp-start", "Shift+Tab")
    press(page, "Enter")
    keys = {"predicting": "1", "betting": "ArrowRight Enter", "playing": "Space Enter"}
    seen = set()
    while (now := stage(page)) != "over":
        if now not in seen:
            seen.add(now)
            shoot(page, f"desktop-{now}")
        press(page, *keys.get(now, "Enter").split())
    shoot(page, "desktop-over")

    game = saved_game(page)
    assert seen == {"predicting", "betting", "playing", "review"}
    assert game.players == 3
    assert {past.predictions[0] for past in game.history} == {1}
    expect(page.locator("#hp-prompt")).to_have_text(text.describe(game.result))
    totals = sorted(game.result.totals, reverse=True)
    expect(page.locator(".hp-sum")).to_have_text([str(total) for total in totals])
    tab_to(page, "#hp-pad", "Shift+Tab")
    press(page, "Enter")
    expect(page.locator("#hp-sheet svg")).to_contain_text("Score pad")
    shoot(page, "desktop-pad")
    press(page, "Escape")
    expect(page.locator("#hp-dialog")).to_be_hidden()
    tab_to(page, "[data-key=again]")
    press(page, "Enter", "Enter")
    assert stage(page) == "predicting"
    assert saved_game(page).seed != game.seed


def test_happy_hour_for_seven_in_german_on_a_phone(visit, shoot):
    page = visit({SETTINGS: QUICK}, locale="de-DE", **PHONE)
    page.get_by_label("7", exact=True).tap()
    page.get_by_label("Happy Hour").tap()
    page.get_by_label("Dein Name").fill("<b>Zoë</b> & Co")
    assert_fits(page)
    shoot(page, "phone-start")
    page.get_by_role("button", name="Karten geben").tap()
    taps = {
        "predicting": ["[aria-label='3 Stiche ansagen']"],
        "stickering": [".hp-pick", "[data-key^=Doppelter]", "[data-key=confirm]"],
        "betting": [".opponent"],
        "playing": [".hp-offers button", "[data-key=confirm]"],
    }
    while (now := stage(page)) != "review":
        *picks, last = taps[now]
        for selector in picks:
            page.locator(selector).first.tap()
        assert_fits(page)
        shoot(page, f"phone-{now}")
        page.locator(last).first.tap()
    assert_fits(page)
    shoot(page, "phone-review")

    game = saved_game(page)
    assert (game.players, game.history[0].placements[0].sticker.id) == (7, "double-shot")
    expect(page.locator(".hp-name").first).to_have_text("<b>Zoë</b> & Co")
    sheets = {"pad": "Wertungsblock", "reference": "Schießerei", "log": "<b>Zoë</b> & Co spielt"}
    for sheet, words in sheets.items():
        page.locator(f"#hp-{sheet}").tap()
        expect(page.locator("#hp-sheet")).to_contain_text(words)
        assert_fits(page)
        shoot(page, f"phone-{sheet}")
        page.get_by_role("button", name="Schließen").tap()
    page.get_by_label("Sprache").select_option("en")
    expect(page.locator("#hp-prompt")).to_have_text("Scores for round 1")


def test_picking_cards_hints_and_a_reload(visit, shoot):
    before = first_play()
    page = visit({SAVE: records.dumps(before), SETTINGS: json.dumps({"speed": "fast"})})
    assert stage(page) == "playing"
    assert shown_cards(page, "#hp-hand") == names(before.hands[0])
    hidden = names(card for hand in before.hands[1:] for card in hand)
    assert not hidden & shown_cards(page, "#hp")

    press(page, "h")
    expect(page.locator(".hp-hints li")).to_have_count(3)
    expect(page.locator("[data-key=confirm]")).to_be_enabled()
    shoot(page, "desktop-hint")
    press(page, "Escape", "2", "4")
    expect(page.locator("#hp-prompt")).to_contain_text("Not a combination")
    expect(page.locator("[data-key=confirm]")).to_be_disabled()
    press(page, "Enter")
    assert saved_game(page) == before
    page.get_by_role("button", name="Two pairs").click()
    assert shown_cards(page, "[aria-pressed=true]") == {"4B", "4K", "5R", "5Y"}
    page.locator("[data-key=confirm]").dblclick()
    assert stage(page) == "playing"
    game = saved_game(page)
    assert game.tricks[0].plays[-1].combination == hp.Combination("4B 4K 5R 5Y")
    assert names(game.hands[0]) == {"2K", "8B", "11G"}

    page.locator("#hp-reference").click()
    expect(page.locator(".hp-reference .example")).to_have_count(len(hp.Kind))
    shoot(page, "desktop-reference")
    page.reload()
    assert stage(page) == "playing"
    assert saved_game(page) == game
    assert shown_cards(page, "#hp-hand") == {"2K", "8B", "11G"}
    expect(page.get_by_label("Pace")).to_have_value("fast")

    page.locator("#hp-new").click()
    page.get_by_role("button", name="Back to the game").click()
    assert (stage(page), saved_game(page)) == ("playing", game)

    other = page.context.new_page()
    other.goto(page.url.replace("play.html", "search.html"))
    other.evaluate("entry => localStorage.setItem(...entry)", [SAVE, records.dumps(before)])
    expect(page.get_by_role("alert")).to_contain_text("another tab")
    expect(page.locator("#hp-felt")).to_be_hidden()


def test_a_damaged_save_is_explained_and_kept_until_a_new_game(visit, shoot):
    damaged = records.dumps(first_play())[:-40]
    page = visit({SAVE: damaged, SETTINGS: '{"players": 99, "lang": [], "name": 1'})
    expect(page.get_by_role("alert")).to_contain_text("Your saved game cannot be read")
    shoot(page, "damaged")
    assert save(page) == damaged
    with page.expect_download() as download:
        page.get_by_role("link", name="Download a copy").click()
    assert download.value.path().read_text("utf-8") == damaged
    page.get_by_label("Card sharks").check()
    page.locator("#hp-start").click()
    assert stage(page) == "predicting"
    expect(page.locator("#hp-notice")).to_be_hidden()
    page.get_by_role("button", name="predict 2 tricks").dblclick(delay=300)
    assert stage(page) == "betting"
    assert saved_game(page).predictions[0] == 2

    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    press(page, "1")
    expect(page.get_by_role("alert")).to_contain_text("does not let the page save")
    assert stage(page) == "playing"


def test_a_failed_download_is_explained_and_can_be_retried(server, visit):
    server.missing = "python_stdlib.zip"
    page = visit({SAVE: records.dumps(first_play())})
    expect(page.get_by_role("alert")).to_contain_text("python_stdlib.zip: HTTP 404")
    server.missing = None
    page.get_by_role("button", name="Reload").click()
    assert stage(page) == "playing"


def test_without_the_opt_in_the_page_says_how_to_get_the_game(build):
    site = build(HALFPINT_PLAY="0", PATH="")
    page = (site / "play.html").read_text("utf-8")
    assert "HALFPINT_PLAY" in page
    assert "play.js" not in page
    assert not (site / "_static" / "play").exists()


def test_both_languages_have_the_same_labels_and_facts():
    words = json.loads((Path(__file__).parents[2] / "docs/_play/words.json").read_text("utf-8"))
    english, german = (
        {key: set(re.findall(r"\{\w+\}", label)) for key, label in words[lang].items()}
        for lang in ("en", "de")
    )
    assert english == german
