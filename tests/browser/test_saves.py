"""A game is never lost: not by a reload, a new release, a stray key or another tab."""

import json

import pytest
from playwright.sync_api import expect

import halfpint as hp
from halfpint import records
from tests.browser.positions import first_play, in_round_two, released_storage
from tests.browser.visitor import SAVE, SETTINGS


@pytest.mark.parametrize(
    ("name", "stage", "bar"),
    [
        ("just_dealt", "predicting", "Round 1/10"),
        ("round_scored", "scored", "Round 1/10"),
        ("happy_hour_in_german", "playing", "Runde 2/10"),
        ("finished", "over", "Round 10/10"),
    ],
)
def test_a_released_save_resumes(visit, name, stage, bar):
    storage = released_storage(name)
    game = records.loads(storage[SAVE], hp.Game)
    you = visit(storage=storage)
    assert (you.stage(), you.game) == (stage, game)
    expect(you.find("#hp-round")).to_have_text(bar)
    expect(you.find(".hp-name")).to_have_text(json.loads(storage[SAVE])["names"])
    you.shoot(f"released-{name}")
    if not game.result:
        you.play_until("predicting")
        you.answer()
        you.stage()
        assert you.game.turn > game.turn


def test_a_new_game_is_not_dealt_over_a_running_one_without_a_warning(visit):
    game = in_round_two()
    you = visit(game)
    you.stage()
    you.find("#hp-new").focus()
    you.press("Enter Enter")
    expect(you.page.get_by_role("dialog")).to_contain_text("Your game is in round 2.")
    you.shoot("warning")
    you.press("Enter")
    assert (you.stage(), you.game) == ("playing", game)

    you.click("New game")
    you.find("#hp-start").dblclick()
    you.find("[data-key=replace]").dispatch_event("click", {"detail": 2})
    expect(you.page.get_by_role("dialog")).to_be_visible()
    you.press("Escape")
    you.page.get_by_label("Your name").press("Enter")
    you.click("Deal a new game")
    assert (you.stage(), you.game.round) == ("predicting", 1)


def test_a_reload_shows_what_was_on_show(visit):
    you = visit(hp.new_game(2, seed=7), players="2", level="easy")
    you.play_until("scored")
    you.page.reload()
    assert you.stage() == "scored"
    you.click("Next round")
    assert you.stage() == "predicting"
    game = you.game
    you.page.reload()
    assert (you.stage(), you.game) == ("predicting", game)
    expect(you.find("#hp-round")).to_have_text("Round 2/10")
    assert you.cards("#hp-hand") == set(game.hands[0])
    expect(you.page.get_by_label("Pace")).to_have_value("instant")

    you.click("New game")
    you.click("Deal the cards")
    you.click("Deal a new game")
    you.play_until("scored")
    expect(you.find("#hp-prompt")).to_have_text("Scores for round 1")


def test_a_cancelled_form_changes_nothing(visit):
    you = visit(game := first_play(), level="easy")
    you.click("New game")
    you.page.get_by_label("Card sharks").check()
    you.click("Back to the game")
    assert (you.stage(), you.game) == ("playing", game)
    you.click("New game")
    expect(you.page.get_by_label("Tipsy")).to_be_checked()


@pytest.mark.parametrize("game", [first_play(), None], ids=["at the table", "before dealing"])
def test_a_tab_stops_when_another_one_plays(server, visit, game):
    you = visit(game)
    you.find('#hp[data-ready][aria-busy="false"]').wait_for()
    other = you.page.context.new_page()
    other.goto(f"{server.origin}/blank")
    later = in_round_two()
    other.evaluate("entry => localStorage.setItem(...entry)", [SAVE, records.dumps(later)])
    other.close()
    expect(you.page.get_by_role("alert")).to_contain_text("another tab")
    expect(you.find("#hp-counter")).to_be_hidden()
    you.speak("de")
    you.click("Neu laden")
    assert (you.stage(), you.game) == ("playing", later)


def test_a_damaged_save_is_explained_and_kept_until_a_new_game(visit):
    damaged = records.dumps(first_play())[:-40]
    you = visit(storage={SAVE: damaged, SETTINGS: '{"players": 99, "lang": [], "name": 1'})
    expect(you.page.get_by_role("alert")).to_contain_text("Your saved game cannot be read")
    you.shoot("damaged")
    assert you.save == damaged
    copy = you.page.get_by_role("link", name="Download a copy")
    assert copy.evaluate("async link => (await fetch(link.href)).text()") == damaged
    you.page.get_by_label("Card sharks").check()
    you.click("Deal the cards")
    assert you.stage() == "predicting"
    expect(you.find("#hp-notice")).to_be_hidden()


def test_the_game_goes_on_where_it_cannot_be_saved(visit):
    you = visit(hp.new_game(4, seed=7))
    you.stage()
    you.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    you.answer()
    assert you.stage() == "betting"
    expect(you.page.get_by_role("alert")).to_contain_text("does not let the page save")
    you.assert_sees("#hp-notice, .opponent")
