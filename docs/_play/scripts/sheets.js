// What the dialog can show. Each sheet is made from the game on show, if there is one.

import { review } from "./advice.js";
import { el, picture } from "./dom.js";
import { engine } from "./engine.js";
import { rulesFor } from "./game.js";
import { pad } from "./scores.js";
import { readForm } from "./settings.js";
import { capital, say } from "./words.js";

const marked = (mark) => mark && ` [${mark}]`;

async function rulesLine({ text, detail, mark, cards, min_prediction }) {
  const pictures = await Promise.all(cards.map((card) => engine.call("svg.card", { card })));
  const fan = pictures.map((markup) => el("span.hp-card", {}, picture(markup)));
  return el(
    "li",
    { is: { example: cards.length } },
    min_prediction !== null && el("b", {}, `${min_prediction}+ `),
    el("span", {}, capital(text), marked(mark), detail && el("small", {}, detail)),
    cards.length > 0 && el("span.hp-fan", {}, fan),
  );
}

async function rules(game) {
  const { sections, footnotes } = await (game
    ? game.ask("text.reference_data")
    : engine.call("text.reference_data", { rules: rulesFor(readForm()) }));
  const section = async ({ title, mark, lines }) => [
    el("h3", {}, title, marked(mark)),
    el("ul", {}, await Promise.all(lines.map(rulesLine))),
  ];
  const footnote = ({ mark, text }) => el("p", {}, `[${mark}] ${text}`);
  const body = await Promise.all(sections.map(section));
  return el("div.hp-rules", {}, body, el("footer", {}, footnotes.map(footnote)));
}

function logOfRound(round) {
  const [heading, ...lines] = round.split("\n");
  const item = (line) => el("li", { is: { detail: line.startsWith("    ") } }, line.trim());
  return [el("h3", {}, heading), el("ul", {}, lines.map(item))];
}

/** The notes are shown too, since a browser may keep the page from its clipboard. */
function copying(notes) {
  const field = el("textarea", { readonly: "", hidden: "", "aria-label": say("notes") }, notes);
  const onclick = async () => {
    field.hidden = false;
    field.select();
    await navigator.clipboard?.writeText(notes).then(copied, () => {});
  };
  const copied = () => button.replaceChildren(say("copied"));
  const button = el("button.hp-button.small", { type: "button", onclick }, say("copy"));
  return [button, field];
}

async function log(game) {
  const transcript = await game.askAsVisitor("text.transcript", { width: 10_000 });
  const rounds = transcript.split("\n\n").reverse().map(logOfRound);
  return el("div.hp-log", {}, copying(await game.notes()), rounds);
}

async function scorePad(game) {
  const marks = ["pad.hit", "pad.brawl"].map((key) => engine.call("text.phrase", { key }));
  const [data, hit, brawl] = await Promise.all([game.ask("text.pad_data"), ...marks]);
  return pad(data, { hit, brawl });
}

export const SHEETS = { rules, log, review, pad: scorePad };
