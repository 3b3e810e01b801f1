// Hints before a move, and the review after the game.

import { optionFor } from "./controls.js";
import { el } from "./dom.js";
import { capital, percent, say } from "./words.js";

const HINTS_SHOWN = 3;
const CHOICES_SHOWN = 5;

/** Only an exact value may look certain. */
function chance({ value, exact }) {
  if (exact && Number.isInteger(value)) return percent(value);
  if (value < 0.005) return `< ${percent(0.01)}`;
  return value >= 0.995 ? `> ${percent(0.99)}` : percent(value);
}

export function hintList(scene, hints) {
  const row = (hint) =>
    el(
      "tr",
      { style: `--chance: ${100 * hint.value}%` },
      el("th", { scope: "row" }, capital(optionFor(scene, hint.action).label)),
      el("td", {}, chance(hint)),
      el("td", {}, Math.round(hint.points)),
    );
  const headings = ["hint", "chance", "points"].map((key) => el("th", { scope: "col" }, say(key)));
  const shown = hints.slice(0, HINTS_SHOWN);
  const tied = new Set(shown.map(chance)).size < shown.length;
  return el(
    "table.hp-hints",
    {},
    tied && el("caption", {}, say("byPoints")),
    el("thead", {}, el("tr", {}, headings)),
    el("tbody", {}, shown.map(row)),
  );
}

/** The choices that cost the most. It goes round by round, and stops if `page` is closed. */
export async function review(game, page) {
  const bar = el("progress", { "aria-label": say("review"), max: game.status.round, value: 0 });
  page.replaceChildren(el("div.hp-review", {}, el("p", {}, say("reviewing")), bar));
  const rounds = [];
  while (rounds.length < game.status.round && page.isConnected) {
    bar.value = rounds.push(await game.review(rounds.length + 1));
  }
  const choices = rounds.flatMap((round) => round.choices).length;
  const mattered = rounds.flatMap((round) => round.mattered);
  const ranked = mattered.toSorted((a, b) => b.cost - a.cost || b.points_cost - a.points_cost);
  const shown = mattered.filter((choice) => ranked.indexOf(choice) < CHOICES_SHOWN);
  const entry = ({ text, situation }) =>
    el(
      "li",
      {},
      text,
      situation.map((line) => el("small", {}, line)),
    );
  return el(
    "div.hp-review",
    {},
    el("p", {}, say(shown.length ? "mattered" : "flawless", { choices })),
    el("ul", {}, shown.map(entry)),
  );
}
