"""Languages, the rules, the scores and the keys."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import halfpint as hp
from halfpint import text
from tests.browser.positions import HAPPY_HOUR, first_play, first_where
from tests.browser.visitor import PHONE

WORDS = Path(__file__).parents[2] / "docs/_play/scripts/words.json"


def test_both_languages_have_the_same_labels_and_facts():
    words = json.loads(WORDS.read_text("utf-8"))
    english, german = (
        {key: set(re.findall(r"\{\w+\}", label)) for key, label in words[lang].items()}
        for lang in ("en", "de")
    )
    assert english == german


def test_the_heading_the_tab_and_the_legend_follow_the_language(visit):
    you = visit(size=PHONE)
    for lang, heading, sign, key in [
        ("de", "Im Browser spielen", "Die Chips derer", "Leertaste"),
        ("en", "Play in your browser", "The chips of those", "Space"),
    ]:
        you.speak(lang)
        expect(you.find("h1")).to_contain_text(heading)
        expect(you.page).to_have_title(re.compile(f"^{heading} - halfpint"))
        you.open("legend")
        expect(you.find("#hp-sheet")).to_contain_text(re.compile(f"{sign}.*{key}"))
        you.assert_can_read_all()
        you.shoot("legend")
        you.press("Escape")


def test_a_picked_sticker_stays_picked_in_another_language(visit):
    def may_place_any(game):
        return game.phase is hp.Phase.STICKERING and game.predictions[0] >= 3

    you = visit(first_where(may_place_any, rules=HAPPY_HOUR))
    you.find("[data-key=top-shelf]").click()
    you.press("1")
    expect(you.find("#hp-prompt")).to_have_text("Top Shelf: value becomes 13")
    you.shoot("stickering")
    you.speak("de")
    name = text.phrase("sticker_name.top-shelf", lang="de")
    expect(you.find("#hp-prompt")).to_have_text(f"{name}: Wert wird 13")
    you.click("Sticker kleben")
    you.stage()
    assert you.game.placements[0].sticker.id == "top-shelf"


@pytest.mark.parametrize("lang", ["en", "de"])
def test_the_rules_open_before_dealing(visit, lang):
    you = visit(lang=lang)
    for rules in (hp.DEFAULT_RULES, HAPPY_HOUR):
        you.page.get_by_label("Happy Hour").set_checked(bool(rules.stickers))
        you.open("rules")
        sections = text.reference_data(rules=rules, lang=lang).sections
        lines = [line.text for section in sections for line in section.lines]
        expect(you.find(".hp-rules li")).to_have_count(len(lines))
        expect(you.find(".hp-rules li")).to_contain_text(lines, ignore_case=True)
        expect(you.find(".hp-rules .example")).to_have_count(len(hp.Kind))
        assert "_" not in you.find(".hp-rules").inner_text()
        you.shoot("rules")
        you.press("Escape")
    assert you.save is None


def test_a_round_shows_the_same_points_in_the_summary_the_pad_and_the_log(visit):
    game = first_where(lambda game: game.history and game.pad.rounds[0].scores[0].hit)
    points = game.pad.rounds[0].scores[0].total
    assert game.pad.totals[0] == points + 10
    you = visit(game)
    row = you.find(".hp-scores tbody tr", has_text="Ursus Ale")
    expect(row.locator(".hp-gain")).to_have_text(f"{points} +10")
    expect(row.locator(".hp-sum")).to_have_text(str(points + 10))
    you.open("pad")
    expect(you.find(".hp-pad tbody td").first).to_contain_text(f"{points} +10")
    you.shoot("pad")
    you.press("Escape")
    you.open("log")
    line = rf"Ursus Ale: {points} points .*\+ ?10 for the run, total {points + 10}"
    expect(you.find(".hp-log li", has_text="Ursus Ale: ")).to_have_text(re.compile(line))


@pytest.mark.parametrize(("lang", "reason"), [("en", "brawl"), ("de", "Keilerei")])
def test_the_gold_seat_is_the_winner_and_a_tie_is_explained(visit, lang, reason):
    def won_by_brawls_without_the_last_trick(game):
        decided = game.result and game.result.decided_by is hp.Decider.BRAWLS
        return decided and game.history[-1].tricks[-1].winner not in game.result.winners

    game = first_where(won_by_brawls_without_the_last_trick, 3, hp.Rules(rounds=3))
    you = visit(game, lang=lang, size=PHONE if lang == "de" else (1366, 657))
    assert you.stage() == "over"
    you.shoot("over")
    winner = text.SEAT_NAMES[game.result.winners[0]]
    expect(you.find(".gold .hp-name")).to_have_text([winner])
    expect(you.find(".hp-seat.best")).to_have_count(0)
    expect(you.find("#hp-prompt")).to_contain_text(re.compile(f"{winner}.*{reason}"))


def test_the_keys_work_after_a_dialog(visit):
    you = visit(first_play())
    for sheet in ("pad", "rules", "log", "legend"):
        you.open(sheet)
        you.press("1 Escape 2")
        assert you.cards("[aria-pressed=true]") == set(hp.parse_cards("4B"))
        you.press("Escape")
    you.press("3")
    you.open("pad")
    you.press("Escape")
    expect(you.find("[data-key='4K'][aria-pressed=true]")).to_be_focused()


def test_the_keys_work_wherever_the_focus_is_but_in_a_text_field(visit):
    you = visit(first_play())
    you.stage()
    you.find("h1").click()
    you.press("2")
    you.page.get_by_label("Pace").focus()
    you.press("3")
    you.find("input[name=q]").press("4")
    expect(you.find("input[name=q]")).to_have_value("4")
    assert you.cards("[aria-pressed=true]") == set(hp.parse_cards("4B 4K"))
