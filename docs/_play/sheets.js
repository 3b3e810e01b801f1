// What the dialog can show, by the name of the command that supplies it.

import { capital, el, picture } from "./dom.js";

function referenceLine({ words, pictures }) {
  const cards = pictures.map((markup) => el("span.hp-card", {}, picture(markup)));
  const is = { example: cards.length };
  return el("li", { is }, el("span", {}, capital(words)), el("span.hp-fan", {}, cards));
}

function logOfRound(round) {
  const [heading, ...lines] = round.split("\n");
  const item = (line) => el("li", { is: { detail: line.startsWith("    ") } }, line.trim());
  return [el("h3", {}, heading), el("ul", {}, lines.map(item))];
}

export const SHEETS = {
  pad: (markup) => {
    const pad = picture(markup);
    // Smaller than this it is hard to read, so a phone scrolls sideways instead.
    pad.style.minWidth = `${0.62 * pad.getAttribute("width")}px`;
    return el("div.hp-pad", {}, pad);
  },
  reference: (paragraphs) =>
    el(
      "div.hp-reference",
      {},
      paragraphs.map((lines) => el("ul", {}, lines.map(referenceLine))),
    ),
  log: (transcript) => el("div.hp-log", {}, transcript.split("\n\n").reverse().map(logOfRound)),
};
