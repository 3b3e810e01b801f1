"""Whole games, picking cards, hints, going back and the review."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

import halfpint as hp
from halfpint import analysis, bots, records, text
from tests.browser.positions import HAPPY_HOUR, first_play, first_where
from tests.browser.visitor import PHONE

PERCENT = re.compile(r"^([<>] )?\d+%$")


def test_a_whole_game_on_pyodide_by_keyboard_alone_from_the_first_byte(server, visit):
    server.slow = ".wasm"
    you = visit(runtime="pyodide", speed="normal")
    expect(you.find("#hp-status")).to_have_text(re.compile(r"Loading Python: [1-9].* of \d+"))
    assert 0 < you.find("#hp-progress").evaluate("bar => bar.position") < 0.5
    you.shoot("loading")
    you.tab_to("[name=players]")
    you.press("ArrowLeft ArrowLeft")
    you.tab_to("[name=speed]")
    you.press("End")
    you.tab_to("#hp-start", "Shift+Tab")
    you.press("Enter")
    server.go_on.set()

    assert you.stage() == "predicting"
    expect(you.find("#hp-progress")).to_be_hidden()
    you.press("h")
    expect(you.find(".hp-hints tbody tr")).to_have_count(3)
    keys = {"predicting": "1", "betting": "ArrowRight Enter", "playing": "Space Enter"}
    seen = set()
    for now in you.stages_before("over"):
        seen.add(now)
        you.press(keys.get(now, "Enter"))

    game = you.game
    assert seen == {"predicting", "betting", "playing", "scored"}
    assert game.players == 2
    assert {past.predictions[0] for past in game.history} == {1}
    expect(you.find("#hp-prompt")).to_have_text(text.describe(game.result))
    totals = sorted(game.result.totals, reverse=True)
    expect(you.find(".hp-sum")).to_have_text([str(total) for total in totals])
    you.press("Enter Enter")
    expect(you.find(".hp-review progress")).to_have_attribute("value", re.compile("[1-9]"))
    expect(you.find(".hp-review")).to_contain_text(re.compile(r"your \d+ choices"))
    you.press("Escape")
    expect(you.find("[data-key=review]")).to_be_focused()
    assert you.game == game
    you.press("ArrowRight Enter Enter")
    assert you.stage() == "predicting"
    assert you.game.seed != game.seed


def test_happy_hour_for_seven_in_german_on_a_phone(visit):
    you = visit(size=PHONE, device={"locale": "de-DE", "has_touch": True})
    you.page.get_by_label("7", exact=True).check()
    you.page.get_by_label("Happy Hour").check()
    you.page.get_by_label("Dein Name").fill("<b>Zoë</b> & Co")
    you.assert_can_read_all()
    you.shoot("start")
    you.click("Karten geben")
    taps = {
        "predicting": ["[aria-label='3 Stiche ansagen']"],
        "stickering": [".hp-pick", "[data-key=double-shot]", "[data-key=confirm]"],
        "betting": [".opponent"],
        "playing": ["#hp-offers button", "[data-key=confirm]"],
    }
    for now in you.stages_before("scored"):
        you.assert_sees("#hp-counter button:visible")
        *picks, last = taps[now]
        for selector in picks:
            you.tap(selector)
        you.assert_can_read_all()
        you.shoot(f"happy-{now}")
        turn = you.find("#hp").get_attribute("data-turn")
        you.tap(last)
        expect(you.find("#hp")).not_to_have_attribute("data-turn", turn)
    you.assert_can_read_all()
    you.shoot("happy-scored")

    game = you.game
    assert (game.players, game.history[0].placements[0].sticker.id) == (7, "double-shot")
    expect(you.find(".hp-name").first).to_have_text("<b>Zoë</b> & Co")
    sheets = {"pad": "<b>Zoë</b>", "rules": "Doppelter", "log": "<b>Zoë</b> & Co spielt"}
    for sheet, words in sheets.items():
        you.open(sheet)
        expect(you.find("#hp-sheet")).to_contain_text(words)
        you.assert_can_read_all()
        you.shoot(f"happy-{sheet}")
        you.click("Schließen")


def test_picking_cards_and_a_hint(visit):
    before = first_play()
    you = visit(before)
    assert you.stage() == "playing"
    assert you.cards("#hp-hand") == set(before.hands[0])
    assert not you.cards("#hp") & {card for hand in before.hands[1:] for card in hand}

    you.press("h")
    expect(you.find(".hp-hints tbody tr")).to_have_count(3)
    expect(you.find("[data-key=confirm]")).to_be_focused()
    best = analysis.hints(hp.view_for(before, 0))[0]
    assert you.cards("[aria-pressed=true]") == set(best.action.cards)
    expect(you.find(".hp-hints tbody td").nth(1)).to_have_text(str(int(best.points + 0.5)))
    you.shoot("hint")
    you.press("Escape 2 4")
    expect(you.find("#hp-prompt")).to_contain_text("Not a combination")
    expect(you.find("[data-key=confirm]")).to_be_disabled()
    you.press("Enter")
    assert you.game == before
    you.click("Two pairs")
    expect(you.find("#hp-prompt")).to_have_text("Two pairs: the best in this trick so far.")
    you.find("[data-key=confirm]").dblclick()
    assert you.stage() == "playing"
    assert you.game.tricks[0].plays[-1].combination == hp.Combination("4B 4K 5R 5Y")
    assert you.cards("#hp-hand") == set(hp.parse_cards("2K 8B 11G"))


def test_a_double_click_makes_one_move(visit):
    you = visit(hp.new_game(4, seed=7))
    you.find("[data-key=predict-2]").dblclick(delay=300)
    assert you.stage() == "betting"
    assert you.game.predictions[0] == 2


def test_undo_goes_back_choice_by_choice_to_the_start_of_the_round(visit):
    start = first_where(lambda game: game.round == 2 and len(game.table) == 1)
    you = visit(start)
    assert you.stage() == "scored"
    expect(you.find("#hp-undo")).to_be_hidden()
    you.click("Next round")
    passed = []
    for stage in ("predicting", "betting", "playing"):
        assert you.stage() == stage
        passed.append((stage, you.game.turn, you.cards("#hp-hand")))
        you.answer()
    for expected in reversed(passed):
        you.stage()
        you.press("u")
        assert (you.stage(), you.game.turn, you.cards("#hp-hand")) == expected
    expect(you.find("#hp-undo")).to_be_disabled()
    you.page.reload()
    assert you.stage() == "predicting"
    you.press("4")
    assert (you.stage(), you.game.predictions[0]) == ("betting", 4)


def test_undo_while_the_bots_play(visit):
    before = first_where(lambda game: game.to_act == (0,) and len(game.trick) == 1, players=7)
    you = visit(before, speed="normal")
    you.stage()
    with you.while_python_is_busy():
        you.answer()
    expect(you.find("#hp")).to_have_attribute("data-stage", "waiting")
    with you.while_python_is_busy():
        you.click("Undo")
    assert (you.stage(), you.game) == ("playing", before)


def test_the_review_tells_the_choices_that_mattered(visit):
    game = first_where(lambda game: game.result, rules=hp.Rules(rounds=6))
    mattered = analysis.review(game, 0).mattered()
    assert mattered
    you = visit(game, size=PHONE, lang="de")
    you.click("Mein Spiel auswerten")
    told = [text.choice(choice, situation=True, lang="de") for choice in mattered]
    expect(you.find(".hp-review li")).to_have_count(len(told))
    expect(you.find(".hp-review li")).to_have_text(told, use_inner_text=True)
    you.assert_can_read_all()
    you.shoot("review")


def test_closing_the_review_stops_it(visit):
    you = visit(first_where(lambda game: game.result))
    you.stage()
    with you.while_python_is_busy():
        you.click("Review my game")
        expect(you.find(".hp-review progress")).to_be_visible()
        you.click("Close")
        expect(you.find(".hp-review")).to_have_count(0)
    you.stage()
    assert you.page.evaluate("sent.filter(line => line.includes('analysis.review')).length") == 1


@pytest.mark.parametrize("tied", [False, True])
def test_hints_say_when_points_decide_their_order(visit, tied):
    def wanted(game):
        if game.phase is not hp.Phase.PREDICTING or game.round < 2 or 0 not in game.to_act:
            return False
        best = analysis.hints(hp.view_for(game, 0))[:3]
        return tied == (len({round(100 * hint.value) for hint in best}) < 3)

    game = first_where(wanted)
    you = visit(game, storage={"halfpint.round": game.round}, size=PHONE)
    you.stage()
    you.press("h")
    expect(you.find(".hp-hints tbody td:nth-child(2)")).to_have_text([PERCENT] * 3)
    expect(you.find(".hp-hints caption")).to_have_count(int(tied))
    you.assert_sees(".hp-hints tr, #hp-counter button:visible")
    you.shoot(f"hint-{tied}")


def test_a_hinted_sticker_s_effect_shows_on_a_phone(visit):
    def hinted(game):
        if game.phase is hp.Phase.STICKERING and 0 in game.to_act:
            return getattr(analysis.hints(hp.view_for(game, 0))[0].action, "sticker", None)
        return None

    you = visit(game := first_where(hinted, rules=HAPPY_HOUR), size=PHONE)
    you.stage()
    you.press("h")
    effect = text.find_sticker(hinted(game), hp.HOUSE_STICKERS).effect
    expect(you.find("#hp-prompt")).to_contain_text(re.compile("^Hint: "))
    expect(you.find("#hp-prompt")).to_contain_text(text.describe(effect))
    you.assert_sees("#hp-prompt")
    you.shoot("hinted-sticker")


def test_beginners_play_with_little_skill(visit):
    def predictions(bot):
        views = [hp.view_for(game, seat) for seat in range(1, 7)]
        return [bot.choose(view, Random(f"{game.seed}:0:{view.seat}")).tricks for view in views]

    for seed in range(99):
        game = hp.new_game(7, seed=seed)
        if (expected := predictions(bots.HeuristicBot(skill=0))) != predictions(
            bots.HeuristicBot()
        ):
            break
    you = visit(game, level="beginner")
    you.answer()
    assert (you.stage(), list(you.game.predictions[1:])) == ("betting", expected)


@pytest.mark.parametrize("over", [False, True])
def test_the_log_copies_what_the_visitor_may_know_as_notes(visit, over):
    game = first_where(lambda game: game.result, rules=hp.Rules(rounds=2)) if over else first_play()
    you = visit(game)
    you.stage()
    you.page.evaluate("() => { navigator.clipboard.writeText = async text => window.got = text }")
    you.open("log")
    you.click("Copy the game as notes")
    expect(you.page.get_by_role("button", name="Copied")).to_be_visible()
    notes = you.page.evaluate("got")
    expect(you.page.get_by_label("Notes", exact=True)).to_have_value(notes)
    assert records.loads_notes(notes, hp.Game | hp.View) == (game if over else hp.view_for(game, 0))
    you.shoot("notes")
