// What the signs on the table mean, and the keys.

import { glasses, token } from "./board.js";
import { el } from "./dom.js";
import { say } from "./words.js";

const signs = () => ({
  signGlasses: glasses({ prediction: 2, tricks: 1 }),
  signSpilt: glasses({ prediction: 1, tricks: 2 }),
  signChips: el("span.hp-chips", {}, token("C", 1), token("P", 2)),
  signTotal: el("span.hp-total", {}, 120),
  signHolds: el("span.hp-holds", {}, 4),
  signHits: el("span.hp-hits", {}, say("hits", { hits: 3 })),
  signBest: el("span.best", {}, el("span.hp-kind", {}, say("pair"))),
  signBorrowed: el("span.hp-fan", {}, el("i.hp-blank"), el("i.hp-blank.borrowed")),
  signSticker: el("i.hp-sticker"),
});

const keys = () => ({
  keyDigits: ["0–7"],
  keyArrows: ["Tab", "←", "→"],
  keySpace: [say("space")],
  keyEnter: [say("enter")],
  keyEscape: ["Esc"],
  keyHint: ["H"],
  keyUndo: ["U"],
});

function list(title, terms, draw) {
  const entry = ([key, term]) => [el("dt", {}, draw(term)), el("dd", {}, say(key))];
  return [el("h3", {}, say(title)), el("dl", {}, Object.entries(terms).map(entry))];
}

export function legend() {
  return el(
    "div.hp-legend",
    {},
    list("signs", signs(), (sign) => el("span.hp-sign", {}, sign)),
    list("keys", keys(), (names) => names.map((name) => el("kbd", {}, name))),
    el("p", {}, say("saved")),
  );
}
