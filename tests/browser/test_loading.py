"""Slow and failed downloads, and builds without the game."""

import pytest
from playwright.sync_api import expect

import halfpint as hp
from halfpint import records
from tests.browser.positions import released_storage
from tests.browser.visitor import SAVE


@pytest.mark.parametrize("file", ["play.js", "words.json"])
def test_a_slow_connection_shows_progress_and_no_complaint(server, visit, file):
    server.slow = file
    you = visit()
    expect(you.find("#hp-progress")).to_be_visible()
    assert you.find("#hp").inner_text().strip() == "Half-Pint Heroes"
    you.shoot("slow")
    server.go_on.set()
    you.click("Deal the cards")
    assert you.stage() == "predicting"


@pytest.mark.parametrize(
    ("file", "runtime", "problem"),
    [
        ("words.json", "cpython", "words.json: HTTP 404"),
        ("board.js", "cpython", "could not be loaded"),
        ("worker.js", "cpython", "could not run"),
        ("python_stdlib.zip", "pyodide", "python_stdlib.zip: HTTP 404"),
    ],
)
def test_a_failed_download_is_explained_and_can_be_retried(server, visit, file, runtime, problem):
    server.missing = file
    storage = released_storage("round_scored")
    you = visit(storage=storage, runtime=runtime)
    expect(you.page.get_by_role("alert")).to_contain_text(problem)
    expect(you.find("#hp-progress")).to_be_hidden()
    you.shoot(f"missing-{file}")
    server.missing = None
    you.page.get_by_role("button", name="Reload").click()
    assert (you.stage(), you.game) == ("scored", records.loads(storage[SAVE], hp.Game))


def test_opened_as_a_file_the_page_says_how_to_serve_it(browser, site):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((site / "play.html").as_uri())
        expect(page.get_by_role("alert")).to_contain_text("python -m http.server")


def test_only_a_build_with_the_game_offers_it(build, site):
    bare = build(HALFPINT_PLAY="0", PATH="")
    for offer in ("Come and play", "Play in your browser"):
        assert offer in (site / "index.html").read_text("utf-8")
        assert not any(offer in page.read_text("utf-8") for page in bare.glob("*.html"))
    page = (bare / "play.html").read_text("utf-8")
    assert "HALFPINT_PLAY" in page
    assert "play.js" not in page
    assert not (bare / "_static" / "play").exists()
