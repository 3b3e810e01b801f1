"""Builds the page, serves it on loopback and opens it in the Chromium on the PATH."""

import os
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

DOCS = Path(__file__).parents[2] / "docs"
FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PATIENCE = 45_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """Build the page alone, with the manual's configuration."""

    def build(**environment):
        source, target = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("site")
        shutil.copy(DOCS / "play.rst", source)
        options = ["-q", "-W", "-c", DOCS, "-D", "root_doc=play", "-D", "nitpicky=0"]
        command = [sys.executable, "-m", "sphinx", *options, source, target]
        subprocess.run(command, env=os.environ | environment, check=True)
        return target

    return build


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.server.missing and self.server.missing in self.path:
            self.send_error(404)
            return
        if ".wasm" in self.path:
            self.server.wasm_may_go.wait()
        super().do_GET()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def site(build):
    return build(HALFPINT_PLAY="1")


@pytest.fixture
def server(site):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=site)) as server:
        server.origin = f"http://127.0.0.1:{server.server_port}"
        server.missing, server.wasm_may_go = None, threading.Event()
        server.wasm_may_go.set()
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server
        server.wasm_may_go.set()
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.fail("these tests need chromium on the PATH")
    root = hasattr(os, "geteuid") and os.geteuid() == 0
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=FLAGS + ["--no-sandbox"] * root
        )


@pytest.fixture
def visit(browser, server):
    """Open the page as a new visitor. It may raise no error and ask no other host."""
    contexts, errors, addresses = [], [], []

    def visit(storage=None, **options):
        saved = [{"name": name, "value": value} for name, value in (storage or {}).items()]
        state = {"cookies": [], "origins": [{"origin": server.origin, "localStorage": saved}]}
        options = {"viewport": {"width": 1366, "height": 860}, "locale": "en-GB"} | options
        context = browser.new_context(storage_state=state, reduced_motion="reduce", **options)
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda report: errors.append(report.error))
        context.on("request", lambda request: addresses.append(request.url))
        contexts.append(context)
        page = context.new_page()
        page.goto(f"{server.origin}/play.html")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not errors
    assert any(".whl" in address for address in addresses), "the worker's requests were not seen"
    assert not [
        each for each in addresses if not each.removeprefix("blob:").startswith(server.origin)
    ]


@pytest.fixture
def shoot(tmp_path):
    """Save a screenshot, in the folder that HALFPINT_SCREENSHOTS names if it is set."""
    folder = Path(os.environ.get("HALFPINT_SCREENSHOTS", tmp_path))

    def shoot(page, name):
        page.screenshot(path=folder / f"{name}.png")

    return shoot
