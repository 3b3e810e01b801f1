// A round's summary and the score pad. Both show the cells of the library's pad.

import { token } from "./board.js";
import { el } from "./dom.js";
import { capital } from "./words.js";

function points({ points, run_points, run }) {
  const forTheRun = run_points > 0 && el("small.hp-run", { title: run }, `+${run_points}`);
  return [el("b.hp-points", {}, points), " ", forTheRun];
}

export function summary(scene) {
  const row = ({ name, cell, total, winner }, seat) => {
    const items = [...cell.items, cell.run].filter(Boolean).map(capital).join(" · ");
    return el(
      "tr",
      { is: { winner, mark: cell.mark } },
      el("td.hp-whose", {}, token(name, seat)),
      el("th", { scope: "row" }, name, " ", el("small", {}, items)),
      el("td.hp-gain", {}, points(cell)),
      el("td.hp-sum", {}, total),
    );
  };
  const rows = scene.seats.map((seat, number) => [seat.place, row(seat, number)]);
  const ranked = rows.sort(([one], [other]) => one - other).map(([, element]) => element);
  const headings = scene.columns.map((words) => el("th", { scope: "col" }, words));
  const head = el("thead", {}, el("tr", {}, el("td", { colspan: 2 }), headings));
  return el("table.hp-scores", {}, head, el("tbody", {}, ranked));
}

/** `marks` names the two colours of the cells. */
export function pad(data, marks) {
  const { round_heading, names, rows, sums, winners, legend, notes, warning, result } = data;
  const line = (label, cells) => el("tr", {}, el("th", { scope: "row" }, label), cells);
  const player = (name, seat) =>
    el(
      "th",
      { scope: "col", is: { winner: winners.includes(seat) } },
      el("span.hp-name", {}, name),
      token(name, seat),
    );
  const cell = (each) =>
    el(
      "td",
      { title: each.description, is: { hit: each.mark === "hit", brawl: each.mark === "brawl" } },
      el("small", {}, each.tricks),
      points(each),
    );
  const round = ({ label, cells }) => line(label, cells.map(cell));
  const number = (value) => el("td", {}, value);
  const sum = ({ label, numbers }) => line(label, numbers.map(number));
  return el(
    "div.hp-pad",
    { "data-players": names.length },
    el("p.hp-alarm", {}, result || warning),
    el(
      "table",
      {},
      el("thead", {}, line(round_heading, names.map(player))),
      el("tbody", {}, rows.map(round)),
      el("tfoot", {}, sums.map(sum)),
    ),
    el(
      "p",
      {},
      el("span.hit", {}, capital(marks.hit)),
      " ",
      el("span.brawl", {}, capital(marks.brawl)),
    ),
    [...legend, ...notes].map((words) => el("p", {}, capital(words))),
  );
}
