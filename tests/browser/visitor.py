"""Somebody at the page: what they do, and what they can see."""

import os
from contextlib import contextmanager
from pathlib import Path

import halfpint as hp
from halfpint import records

SAVE, SETTINGS = "halfpint.game", "halfpint.settings"
PHONE = (360, 640)
HOLD_REQUESTS = """{
  const post = Worker.prototype.postMessage;
  window.sent = [];
  Worker.prototype.postMessage = function (request) {
    window.sent.push(request);
    if (window.held) window.held.push(() => post.call(this, request));
    else post.call(this, request);
  };
}"""
# An element is in sight if it is what one meets at the middle of each of its edges.
OUT_OF_SIGHT = """nodes => nodes.filter(node => {
  const { left, top, width, height } = node.getClientRects()[0] ?? {};
  const [across, down] = [width / 2, height / 2];
  const points = [[across, 2], [across, height - 2], [2, down], [width - 2, down]];
  const met = ([x, y]) => node.contains(document.elementFromPoint(left + x, top + y));
  return !width || !points.every(met);
}).map(node => node.outerHTML.slice(0, 120))"""
# Text that is under 12 px, or that runs out of the window or of an element around it.
ILLEGIBLE = """() => {
  const faults = [], range = new Range();
  const texts = document.createTreeWalker(document.getElementById("hp"), NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const owner = text.parentElement;
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    if (!text.data.trim() || !box.width || owner.closest("svg, .hp-token, select")) continue;
    if (parseFloat(getComputedStyle(owner).fontSize) < 12) faults.push(`small: ${text.data}`);
    for (let node = owner; node; node = node.parentElement) {
      const { display, overflowY } = getComputedStyle(node), frame = node.getBoundingClientRect();
      if (display === "contents") continue;
      const wide = box.left < frame.left - 1 || box.right > Math.min(frame.right, innerWidth) + 1;
      const tall = ["hidden", "clip"].includes(overflowY) && box.bottom > frame.bottom + 1;
      if (wide || tall) faults.push(`cut: ${text.data}`);
      if (wide || tall || overflowY === "auto" || node.id === "hp") break;
    }
  }
  return faults;
}"""
# One legal answer to each stage.
KEYS = {
    "predicting": "1",
    "betting": "1",
    "playing": "1 Enter",
    "scored": "Enter",
}


class Visitor:
    def __init__(self, page):
        self.page = page
        self.find = page.locator

    def stage(self):
        """Wait until it is the visitor's move, and say what kind."""
        ready = '#hp[data-screen="game"][aria-busy="false"]:not([data-stage="waiting"])'
        found = self.page.wait_for_function(f"document.querySelector('{ready}')?.dataset.stage")
        return found.json_value()

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def tap(self, selector):
        target = self.find(selector).first
        if self.page.context.browser.browser_type.name == "chromium":
            target.tap()
        else:
            target.click()  # Playwright sends no touches to a stock Firefox.

    def answer(self):
        if (stage := self.stage()) == "stickering":
            self.find("[data-key=skip]").click()
        else:
            self.press(KEYS[stage])

    def stages_before(self, last):
        """Each stage that asks for an answer."""
        for _ in range(150):
            if (stage := self.stage()) == last:
                return
            yield stage
        raise AssertionError(f"the page never came to {last}")

    def play_until(self, stage):
        for _ in self.stages_before(stage):
            self.answer()

    def tab_to(self, selector, key="Tab"):
        for _ in range(40):
            if self.page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
            self.press(key)
        raise AssertionError(f"the keyboard cannot reach {selector}")

    def speak(self, lang):
        self.find("[name=lang]").select_option(lang)

    def open(self, sheet):
        self.find(f"[data-sheet={sheet}]:visible").click()
        self.find(f"#hp-sheet .hp-{sheet}").wait_for()

    @contextmanager
    def while_python_is_busy(self):
        self.page.evaluate("() => { window.held = [] }")
        yield
        self.page.evaluate("() => { held.forEach(post => post()); window.held = null }")

    @property
    def save(self):
        return self.page.evaluate("key => localStorage.getItem(key)", SAVE)

    @property
    def game(self):
        return records.loads(self.save, hp.Game)

    def cards(self, place):
        shown = self.find(f"{place} [data-card]")
        names = shown.evaluate_all("cards => cards.map(card => card.dataset.card)")
        return {card for name in names for card in hp.parse_cards(name)}

    def assert_sees(self, selector):
        nodes = self.find(selector)
        assert nodes.count(), f"there is no {selector}"
        hidden = nodes.evaluate_all(OUT_OF_SIGHT)
        assert not hidden, hidden

    def assert_can_read_all(self):
        faults = self.page.evaluate(ILLEGIBLE)
        assert not faults, faults
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def shoot(self, name):
        if folder := os.environ.get("HALFPINT_SCREENSHOTS"):
            width, height = self.page.viewport_size.values()
            lang = self.find("#hp").get_attribute("lang")
            self.page.screenshot(path=Path(folder, f"{name}-{width}x{height}-{lang}.png"))
