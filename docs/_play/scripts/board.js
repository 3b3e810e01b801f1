// The seats and the table cards, drawn from a scene.

import { el, picture } from "./dom.js";
import { capital, say } from "./words.js";

const labelled = (label) => ({ role: "img", "aria-label": label, title: label });
const holds = (seat) => labelled(say("holds", seat));

export function token(name, seat, attributes = { "aria-hidden": "true" }) {
  const initial = name.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase();
  return el(`span.hp-token.hp-seat-${seat}`, attributes, initial);
}

export function card(scene, id, is = {}) {
  return el("span.hp-card", { is, "data-key": id, "data-card": id }, picture(scene.pictures[id]));
}

/** What the stickers on these cards do. */
export function notes(scene, cards) {
  const note = (id) =>
    el("span.hp-note", {}, el("i.hp-sticker"), el("b", {}, id), ` ${scene.effects[id].join(", ")}`);
  return cards.filter((id) => id in scene.effects).map(note);
}

export function glasses({ prediction, tricks }) {
  if (prediction === null) return null;
  const glass = (_, n) => el("i.hp-glass", { is: { full: n < tricks, spilt: n >= prediction } });
  return el(
    "span.hp-tricks",
    labelled(say("tricks", { tricks, prediction })),
    el("b", {}, `${tricks}/${prediction}`),
    Array.from({ length: Math.max(prediction, tricks) }, glass),
  );
}

function chips(scene, { name: against, doubters }) {
  const chip = (seat) => {
    const { name } = scene.seats[seat];
    return token(name, seat, labelled(say("doubts", { name, against })));
  };
  return doubters.length > 0 && el("span.hp-chips", {}, doubters.map(chip));
}

function played(scene, { play, cards }, fresh) {
  if (!play) {
    const backs = Array.from({ length: cards }, () => el("i.hp-back"));
    return el("div.hp-play.hp-backs", holds({ cards }), backs);
  }
  return el(
    "div.hp-play.hp-fan",
    { is: { fresh } },
    play.cards.map((id) => card(scene, id)),
    play.table.map((id) => card(scene, id, { borrowed: true })),
  );
}

function seatTile(scene, before, seat, number) {
  const { name, play, active, best, gold } = seat;
  const fresh = String(play?.cards) !== String(before.seats[number].play?.cards);
  return el(
    "li.hp-seat",
    { is: { active, best, gold } },
    el(
      "div.hp-who",
      {},
      token(name, number),
      el("span.hp-name", {}, name),
      number === 0 && el("span.hp-you", {}, say("you")),
      el("span.hp-total", { title: say("points") }, seat.total),
    ),
    el(
      "div.hp-facts",
      {},
      glasses(seat),
      chips(scene, seat),
      seat.deals && !play && el("span", {}, say("deals")),
      seat.cards > 0 && play && el("span.hp-holds", holds(seat), seat.cards),
      seat.hits > 1 && el("span.hp-hits", { is: { near: seat.nearGunfight } }, say("hits", seat)),
      play && el("span.hp-kind", {}, capital(play.kind)),
    ),
    played(scene, seat, fresh),
    el("p.hp-notes", {}, notes(scene, play?.cards ?? [])),
  );
}

export function seats(scene, before) {
  const tiles = scene.seats.map((seat, number) => seatTile(scene, before, seat, number));
  return el("ol.hp-seats", { "data-players": tiles.length }, tiles);
}

/** Which sticker each opponent has used in this round is known; on which card is not. */
export function usedStickers(scene) {
  const used = scene.seats.slice(1).filter((seat) => seat.sticker);
  const note = (seat) => el("span.hp-note", {}, say("used", seat));
  return el("p.hp-notes", {}, used.map(note));
}

export function table(scene, used, fresh) {
  return el(
    "div.hp-table",
    { role: "group", "aria-label": say("table"), is: { fresh } },
    el("span.hp-caption", { "aria-hidden": "true" }, say("table")),
    scene.table.map((id) => card(scene, id, { used: used.includes(id) })),
  );
}
