"""Nothing that the visitor does while Python works on a hint is lost."""

from playwright.sync_api import expect

import halfpint as hp
from tests.browser.positions import first_play


def test_a_new_game(visit):
    you = visit(old := first_play())
    you.stage()
    with you.while_python_is_busy():
        for button in ("Hint", "New game", "Deal the cards", "Deal a new game"):
            you.click(button)
        expect(you.find("#hp-status")).to_have_text("One moment…")
        expect(you.find("#hp-cancel")).to_be_hidden()
    assert you.stage() == "predicting"
    assert you.game.seed != old.seed
    expect(you.find(".hp-hints")).to_have_count(0)
    you.answer()
    assert you.stage() == "betting"


def test_a_prediction_and_a_change_of_language(visit):
    you = visit(hp.new_game(4, seed=7))
    you.stage()
    with you.while_python_is_busy():
        you.click("Hint")
        you.click("predict 5 tricks")
        expect(you.find("#hp-prompt")).to_have_text("One moment: predict 5 tricks…")
        you.press("6")
        you.speak("de")
        expect(you.find("#hp-round")).to_have_text("Round 1/10")
    assert (you.stage(), you.game.predictions[0]) == ("betting", 5)
    expect(you.find("#hp-round")).to_have_text("Runde 1/10")
    expect(you.find("#hp-news")).to_contain_text("5 Stiche")
    expect(you.find("#hp-prompt")).to_have_text("Wer verfehlt die eigene Ansage?")


def test_picked_cards_and_a_sheet(visit):
    you = visit(first_play())
    you.stage()
    with you.while_python_is_busy():
        you.press("h 2 3")
        you.click("Scores")
        you.click("Close")
        you.click("Log")
        expect(you.find("#hp-sheet")).to_have_text("One moment…")
    you.stage()
    expect(you.find("#hp-sheet")).to_contain_text("Round 1: Ursus Ale deals")
    you.click("Close")
    assert you.cards("[aria-pressed=true]") == set(hp.parse_cards("4B 4K"))
    expect(you.find(".hp-hints")).to_be_visible()


def test_going_back(visit):
    you = visit(first_play())
    you.stage()
    with you.while_python_is_busy():
        you.press("h u")
    assert you.stage() == "betting"
    expect(you.find(".hp-hints")).to_have_count(0)


def test_a_click_that_the_hint_interrupts(visit):
    you = visit(hp.new_game(4, seed=7))
    you.stage()
    with you.while_python_is_busy():
        you.click("Hint")
        you.find("[data-key=predict-6]").hover()
        you.page.mouse.down()
    expect(you.find(".hp-hints")).to_be_visible()
    you.page.mouse.up()
    assert (you.stage(), you.game.predictions[0]) == ("betting", 6)
