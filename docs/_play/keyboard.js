// Shortcuts. Tab, Space and Enter work as on any button.

const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function onKey(event, putBack) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const key = event.key.toLowerCase();
  const named = ({ dataset }) => dataset.digit === key || (key === "h" && dataset.key === "hint");
  const target = buttons.find(named);
  if (event.key in ARROWS && buttons.length) {
    const step = ARROWS[event.key];
    const from = buttons.indexOf(document.activeElement);
    buttons.at((Math.max(from, step < 0 ? 0 : -1) + step) % buttons.length).focus();
  } else if (target) {
    if (target.dataset.digit) target.focus();
    if (!event.repeat) target.click();
  } else if (key === "escape") putBack();
  else if (!(key === "enter" && event.repeat)) return;
  event.preventDefault();
}
