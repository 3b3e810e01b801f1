// Puts a scene on the table, with the visitor's side in sight and in focus.

import { hintList } from "./advice.js";
import { notes, seats, table, usedStickers } from "./board.js";
import { chosen, controls, hand } from "./controls.js";
import { part, root, update } from "./dom.js";
import { say } from "./words.js";

export function draw(scene, choice, act, before = scene) {
  const focused = part("counter").contains(document.activeElement) && document.activeElement;
  const dealt = String(before.table) !== String(scene.table);
  const { prompt, offers, actions } = controls(scene, choice, act);
  Object.assign(root.dataset, { stage: scene.stage, turn: scene.turn });
  update(part("round"), say("round", scene));
  update(part("seats"), seats(scene, before), usedStickers(scene));
  update(part("table"), table(scene, chosen(scene, choice)?.table ?? [], dealt));
  update(part("news"), choice.hints ? hintList(scene, choice.hints) : scene.news);
  part("news").classList.toggle("loud", scene.newsIsLoud);
  update(part("warning"), scene.warning);
  update(part("notes"), notes(scene, [...scene.table, ...scene.hand]));
  update(part("hand"), hand(scene, choice, act, dealt));
  update(part("prompt"), prompt);
  update(part("offers"), offers);
  update(part("actions"), actions);
  part("counter").classList.toggle("sent", Boolean(choice.sent));
  part("undo").hidden = part("hint").hidden = scene.roundIsOver;
  part("undo").ariaDisabled = !scene.canGoBack;
  part("hint").ariaDisabled = scene.options.length < 2 || Boolean(choice.thinking);
  offerMore();
  if (before !== scene) showBestSeat();
  const asksAnew = before !== scene && scene.stage !== "waiting";
  if (focused && (asksAnew || !focused.isConnected)) focus();
}

/** Where not all seats fit, the one to beat matters most. */
function showBestSeat() {
  const list = part("seats");
  const seat = list.querySelector(".gold, .best");
  const below = part("more").offsetHeight + 2;
  list.scrollTop = seat ? seat.offsetTop + seat.offsetHeight + below - list.clientHeight : 0;
}

/** Where the list of seats is cut off, a button says so, and pages through it. */
function offerMore() {
  const list = part("seats");
  const atEnd = list.scrollTop + list.clientHeight > list.scrollHeight - 4;
  part("more").hidden = list.scrollHeight < list.clientHeight + 4;
  update(part("more"), say(atEnd ? "moreAbove" : "moreBelow"));
  const next = atEnd ? 0 : list.scrollTop + list.clientHeight - 40;
  part("more").onclick = () => (list.scrollTop = next);
}

part("seats").onscroll = offerMore;
new ResizeObserver(offerMore).observe(part("seats"));

/** A number or an opponent is a move at one stroke, so a stray Enter must not land on it. */
export function focus(preferred = '.hp-pick[aria-pressed="true"]') {
  const find = (selector) => part("counter").querySelector(selector);
  (find(preferred) ?? find(".hp-pick, .primary") ?? part("prompt")).focus({ preventScroll: true });
}

/** Bring the game into sight; on a screen too short for all of it, the visitor's side. */
export function reveal() {
  const short = part("screen").offsetHeight > innerHeight;
  part("screen").scrollIntoView({ block: short ? "end" : "nearest", behavior: "instant" });
  showBestSeat();
}
