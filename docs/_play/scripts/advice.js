// Hints before a move, and the review after the game.

import { optionFor } from "./controls.js";
import { el } from "./dom.js";
import { capital, language, percent, say } from "./words.js";

const HINTS_SHOWN = 3;

/** Only an exact value may look certain. */
function estimate(value, error) {
  if (value < 0.01) return `< ${percent(0.01)}`;
  if (value > 0.99) return `> ${percent(0.99)}`;
  return `${percent(value)} ± ${percent(error)}`;
}

export function hintList(scene, hints) {
  const row = ({ action, value, error, points, exact }) =>
    el(
      "tr",
      { style: `--chance: ${100 * value}%` },
      el("th", { scope: "row" }, capital(optionFor(scene, action).label)),
      el("td", {}, exact ? percent(value) : estimate(value, error)),
      el("td", {}, Math.round(points)),
    );
  const headings = ["hint", "chance", "points"].map((key) => el("th", { scope: "col" }, say(key)));
  return el(
    "table.hp-hints",
    {},
    el("thead", {}, el("tr", {}, headings)),
    el("tbody", {}, hints.slice(0, HINTS_SHOWN).map(row)),
  );
}

/** The choices that cost the most. `page` shows the progress meanwhile. */
export async function review(game, page) {
  const bar = el("progress", { "aria-label": say("review") });
  page.replaceChildren(el("div.hp-review", {}, el("p", {}, say("reviewing")), bar));
  const onProgress = ({ done, total }) => Object.assign(bar, { max: total, value: done });
  const { choices, mattered } = await game.review(language, onProgress);
  const cards = (key, ids) => `${say(key)}: ${ids.join(" ")}`;
  const entry = ({ text, table, hand }) =>
    el("li", {}, text, " ", el("small", {}, `${cards("table", table)} · ${cards("hand", hand)}`));
  return el(
    "div.hp-review",
    {},
    el("p", {}, say(mattered.length ? "mattered" : "flawless", { choices: choices.length })),
    el("ul", {}, mattered.map(entry)),
  );
}
