// The seats and the table cards, drawn from a scene.

import { capital, el, picture, say } from "./dom.js";

const labelled = (label) => ({ role: "img", "aria-label": label, title: label });
const holds = (seat) => labelled(say("holds", seat));

export function token(scene, seat, attributes = { "aria-hidden": "true" }) {
  const initial = scene.seats[seat].name.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase();
  return el(`span.hp-token.hp-seat-${seat}`, attributes, initial);
}

export function card(scene, id, is = {}) {
  return el("span.hp-card", { is, "data-card": id }, picture(scene.pictures[id]));
}

function glasses({ prediction, tricks }) {
  if (prediction === null) return el("span.hp-tricks");
  const glass = (_, n) => el("i.hp-glass", { is: { full: n < tricks, spilt: n >= prediction } });
  return el(
    "span.hp-tricks",
    labelled(say("tricks", { tricks, prediction })),
    el("b", {}, `${tricks}/${prediction}`),
    Array.from({ length: Math.max(prediction, tricks) }, glass),
  );
}

function chips(scene, { name, doubters }) {
  const chip = (seat) =>
    token(scene, seat, labelled(say("doubts", { name: scene.seats[seat].name, against: name })));
  return el("span.hp-chips", {}, doubters.map(chip));
}

function played(scene, { play, cards }, fresh) {
  if (!play) {
    const backs = Array.from({ length: cards }, () => el("i.hp-back"));
    return el("div.hp-play.hp-backs", holds({ cards }), backs);
  }
  return el(
    "div.hp-play",
    { is: { fresh } },
    el(
      "span.hp-fan",
      {},
      play.cards.map((id) => card(scene, id)),
      play.table.map((id) => card(scene, id, { borrowed: true })),
    ),
    el("span.hp-kind", {}, capital(play.kind)),
  );
}

function seatTile(scene, before, seat, number) {
  const fresh = String(seat.play?.cards) !== String(before?.seats[number]?.play?.cards);
  const is = { active: seat.active, best: seat.best, won: seat.best && scene.trickIsOver };
  const facts = [
    number === 0 && el("span.hp-you", {}, say("you")),
    seat.deals && el("span.hp-deals", {}, say("deals")),
    seat.cards > 0 && seat.play && el("span.hp-holds", holds(seat), seat.cards),
    seat.hits > 1 && el("span.hp-hits", { is: { near: seat.nearGunfight } }, say("hits", seat)),
  ];
  return el(
    "li.hp-seat",
    { is },
    el(
      "div.hp-who",
      {},
      token(scene, number),
      el("span.hp-name", { title: seat.name }, seat.name),
      el("span.hp-total", { title: say("points") }, seat.total),
    ),
    el("div.hp-facts", {}, facts),
    el(
      "div.hp-goal",
      {},
      glasses(seat),
      seat.sticker && el("i.hp-sticker", labelled(seat.sticker)),
      chips(scene, seat),
    ),
    played(scene, seat, fresh),
  );
}

export function seats(scene, before) {
  const tiles = scene.seats.map((seat, number) => seatTile(scene, before, seat, number));
  return el("ol.hp-seats", { "data-players": tiles.length }, tiles);
}

export function table(scene, used, fresh) {
  return el(
    "div.hp-table",
    { role: "group", "aria-label": say("table"), is: { fresh } },
    el("span.hp-caption", { "aria-hidden": "true" }, say("table")),
    scene.table.map((id) => card(scene, id, { used: used.includes(id) })),
  );
}

/** The stickers on the cards in sight, then those that the opponents have just used. */
export function stickerNotes(scene) {
  const others = scene.seats.slice(1).filter((seat) => seat.sticker);
  const notes = [...scene.stickerNotes, ...others.map((seat) => `${seat.name}: ${seat.sticker}`)];
  return notes.map((note) => el("li", {}, note));
}
