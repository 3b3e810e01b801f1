// Shortcuts, wherever the focus is. Tab, Space and Enter work as on any button.

import { part } from "./dom.js";

const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function onKey(event, putBack) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input")) return;
  const buttons = [...part("counter").querySelectorAll("button:not([hidden])")];
  const key = event.key.toLowerCase();
  const target = buttons.find((button) => button.ariaKeyShortcuts === key);
  // Elsewhere the arrow keys scroll, or choose from a list.
  if (event.key in ARROWS && event.target.closest("#hp-counter, .hp-bar")) {
    const step = ARROWS[event.key];
    const from = buttons.indexOf(document.activeElement);
    buttons.at((Math.max(from, step < 0 ? 0 : -1) + step) % buttons.length)?.focus();
  } else if (target) {
    target.focus({ preventScroll: true });
    if (!event.repeat) target.click();
  } else if (key === "escape") putBack();
  else if (!(key === "enter" && event.repeat)) return;
  event.preventDefault();
}
