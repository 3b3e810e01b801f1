"""Builds the page and opens it in a browser from the PATH.

HALFPINT_BROWSER=firefox takes Firefox for Chromium, HALFPINT_RUNTIME=pyodide runs every test on
Pyodide (see server.py), and HALFPINT_SCREENSHOTS names a folder for pictures.
"""

import json
import os
import shutil
import subprocess
import sys
import threading
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from halfpint import records
from tests.browser.server import Server
from tests.browser.visitor import HOLD_REQUESTS, SAVE, SETTINGS, Visitor

DOCS = Path(__file__).parents[2] / "docs"
RUNTIME = os.environ.get("HALFPINT_RUNTIME", "cpython")
CHROMIUM_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# Playwright itself turns off updates and most of the telemetry.
FIREFOX_PREFERENCES = {
    "app.normandy.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.dns.disabled": True,
    "security.fileuri.strict_origin_policy": True,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    "ui.prefersReducedMotion": 1,
}
PATIENCE = 120_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """Build the page and a home page that offers it, with the manual's configuration."""

    def build(**environment):
        source, target = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("site")
        shutil.copy(DOCS / "play.rst", source)
        home = "Home\n====\n\n.. only:: game\n\n   Come and play.\n\n.. toctree::\n\n   play\n"
        (source / "index.rst").write_text(home, "utf-8")
        overrides = ["-Dextensions=play_page", "-Dnitpicky=0", "-Dsuppress_warnings=ref"]
        options = ["-q", "-W", "-c", DOCS, *overrides]
        command = [sys.executable, "-m", "sphinx", *options, source, target]
        subprocess.run(command, env=os.environ | environment, check=True)
        return target

    return build


@pytest.fixture(scope="session")
def site(build):
    return build(HALFPINT_PLAY="1")


@pytest.fixture
def server(site):
    with Server(site) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.go_on.set()
        server.shutdown()


def find(*programs):
    found = next(filter(None, map(shutil.which, programs)), None)
    return found or pytest.fail(f"these tests need {programs[0]} on the PATH")


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        if os.environ.get("HALFPINT_BROWSER") == "firefox":
            # This channel drives a stock Firefox, through WebDriver BiDi.
            browser = playwright.firefox.launch(
                channel="moz-firefox",
                executable_path=find("firefox", "firefox-esr"),
                firefox_user_prefs=FIREFOX_PREFERENCES,
            )
        else:
            program = find("chromium", "chromium-browser")
            browser = playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def tab_for(browser):
    """A tab for each set of context options. Tests share them, since a new one takes seconds."""

    @cache
    def tab_for(**options):
        defaults = {"locale": "en-GB", "reduced_motion": "reduce"}
        context = browser.new_context(**defaults | options)
        context.set_default_timeout(PATIENCE)
        context.add_init_script(HOLD_REQUESTS)
        return context.new_page()

    return tab_for


@pytest.fixture
def visit(tab_for, server):
    """Open the page as a new visitor. It may raise no error and ask no other host."""
    errors, addresses = [], []
    listeners = {
        "pageerror": lambda error: errors.append(error),
        "request": lambda request: addresses.append(request.url),
    }

    def visit(game=None, *, storage=(), size=(1366, 657), runtime=RUNTIME, device=(), **settings):
        page = tab_for(**dict(device))
        page.bring_to_front()
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.goto(f"{server.origin}/blank")
        leaving.callback(page.goto, "about:blank")
        for event, listener in listeners.items():
            page.on(event, listener)
            leaving.callback(page.remove_listener, event, listener)
        kept = {SETTINGS: json.dumps({"speed": "instant"} | settings)} | dict(storage)
        if game:
            kept[SAVE] = records.dumps(game)
        page.evaluate("kept => { localStorage.clear(); Object.assign(localStorage, kept) }", kept)
        page.goto(f"{server.origin}/{runtime}/play.html", wait_until="commit")
        return Visitor(page)

    with ExitStack() as leaving:
        yield visit
    # Firefox counts a script that a test has withheld as an error of the page.
    assert not [error for error in errors if "disallowed MIME type" not in error.message]
    assert any("play.js" in address for address in addresses), "no requests were seen"
    assert not [
        each for each in addresses if not each.removeprefix("blob:").startswith(server.origin)
    ]
