// The visitor's hand and buttons. What is legal is looked up in the scene's options.

import { card, token } from "./board.js";
import { capital, el, say } from "./dom.js";

const HINTS_SHOWN = 3;
const covers = (option, cards) => cards.every((id) => option.cards.includes(id));

/** The option that the picked cards and sticker make, if any. */
export function chosen({ options }, { cards, sticker }) {
  const fits = (option) => option.cards.length === cards.length && covers(option, cards);
  return cards.length ? options.findLast((o) => fits(o) && o.sticker === sticker) : undefined;
}

function button(key, attributes, ...children) {
  return el("button.hp-button", { type: "button", "data-key": key, ...attributes }, ...children);
}

function primary(key, attributes, words) {
  return button(key, { is: { primary: true }, ...attributes }, words);
}

function confirmButton(option, act, words) {
  const onclick = () => option && act.move(option);
  return primary("confirm", { onclick, "aria-disabled": String(!option) }, words);
}

export function hand(scene, choice, act, fresh) {
  const pickable = scene.options.some((option) => option.cards.length);
  const held = (id, position) => {
    if (!pickable) return card(scene, id);
    const picked = choice.cards.includes(id);
    const joins = scene.options.some((option) => covers(option, [...choice.cards, id]));
    const others = choice.cards.filter((other) => other !== id);
    const cards = picked ? others : joins ? [...others, id] : [id];
    const onkeydown = (event) => {
      const option = chosen(scene, choice);
      if (event.key !== "Enter" || !picked || !option) return;
      event.preventDefault();
      act.move(option);
    };
    return el(
      "button.hp-pick",
      {
        type: "button",
        "data-key": id,
        "data-digit": position + 1,
        "aria-pressed": String(picked),
        is: { apart: !joins && scene.stage === "playing" },
        onclick: () => act.choose({ ...choice, cards }),
        onkeydown,
      },
      card(scene, id),
    );
  };
  const attributes = { role: "group", "aria-label": say("hand"), is: { fresh } };
  return el("div.hp-hand", attributes, scene.hand.map(held));
}

function predicting(scene, choice, act) {
  const number = (option) => {
    const attributes = { "aria-label": option.label, "data-digit": option.tricks };
    const is = { number: true, hinted: option === choice.hinted };
    return button(
      option.label,
      { ...attributes, is, onclick: () => act.move(option) },
      option.tricks,
    );
  };
  return [say("predict"), scene.options.map(number)];
}

function betting(scene, choice, act) {
  const opponent = (option, position) => {
    const { name, prediction } = scene.seats[option.against];
    const is = { opponent: true, hinted: option === choice.hinted };
    return button(
      `against-${option.against}`,
      { is, "data-digit": position + 1, onclick: () => act.move(option) },
      token(scene, option.against),
      el("span", {}, name, " ", el("small", {}, say("predicts", { prediction }))),
    );
  };
  return [say("bet"), scene.options.map(opponent)];
}

function stickering(scene, choice, act) {
  const [skip, ...placements] = scene.options;
  const option = chosen(scene, choice);
  const effects = new Map(placements.map(({ sticker, effect }) => [sticker, effect]));
  const offer = ([sticker, effect]) => {
    const onclick = () => act.choose({ ...choice, sticker });
    const state = { "aria-pressed": String(sticker === choice.sticker), is: { small: true } };
    return button(sticker, { ...state, onclick }, sticker, " ", el("small.hp-effect", {}, effect));
  };
  const question = placements.length ? "sticker" : "noSticker";
  const is = { hinted: skip === choice.hinted };
  return [
    choice.sticker ? `${choice.sticker}: ${effects.get(choice.sticker)}` : say(question),
    [...effects].map(offer),
    [
      placements.length > 0 && confirmButton(option, act, capital(option?.label ?? say("place"))),
      button("skip", { is, onclick: () => act.move(skip) }, capital(skip.label)),
    ],
  ];
}

function playing(scene, choice, act) {
  const option = chosen(scene, choice);
  // Options come weakest first, so the last of each kind is its best.
  const bestOfKind = [...new Map(scene.options.map((each) => [each.kind, each])).values()];
  const shortcut = (each) => {
    const attributes = { is: { small: true }, "aria-pressed": String(each === option) };
    const onclick = () => act.choose({ cards: each.cards });
    return button(each.kind, { ...attributes, onclick }, capital(each.kind));
  };
  let prompt = say(choice.cards.length ? "incomplete" : "pick");
  if (option) {
    const outlook = option.beats === null ? "leads" : option.beats ? "beats" : "loses";
    prompt = say(outlook, { kind: capital(option.kind) });
  }
  const confirm = confirmButton(option, act, say("play"));
  return [prompt, bestOfKind.reverse().map(shortcut), [confirm]];
}

function scores(scene) {
  const row = ({ name, score, total }, seat) =>
    el(
      "tr",
      { is: { winner: scene.winners.includes(seat), mark: score.mark } },
      el("td.hp-whose", {}, token(scene, seat)),
      el("th", { scope: "row" }, name, " ", el("small", {}, score.items.map(capital).join(" · "))),
      el("td.hp-gain", {}, score.total > 0 ? `+${score.total}` : score.total),
      el("td.hp-sum", {}, total),
    );
  const rows = scene.seats.map((seat, number) => [seat.place, row(seat, number)]);
  const ranked = rows.sort(([one], [other]) => one - other).map(([, element]) => element);
  return el("table.hp-scores", {}, el("tbody", {}, ranked));
}

function review(scene, choice, act) {
  const next = primary("next", { onclick: act.proceed }, say("next"));
  return [say("scored", { round: scene.round }), [scores(scene)], [next]];
}

function over(scene, choice, act) {
  return [scene.result, [scores(scene)], [primary("again", { onclick: act.setUp }, say("again"))]];
}

function hintList(scene, hints, lang) {
  const percent = new Intl.NumberFormat(lang, { style: "percent" }).format;
  const item = ({ option, value, error }) =>
    el(
      "li",
      { style: `--chance: ${100 * value}%` },
      el("span", {}, capital(scene.options[option].label)),
      el("span", {}, `${percent(value)} ± ${percent(error)}`),
    );
  const list = el("ol", {}, hints.slice(0, HINTS_SHOWN).map(item));
  return el("div.hp-hints", {}, el("p", {}, say("chances")), list);
}

const STAGES = { predicting, stickering, betting, playing, review, over };

export function controls(scene, choice, act, lang) {
  if (scene.waitingFor) return [say("waiting", { name: scene.waitingFor }), []];
  const [prompt, offers, actions = []] = STAGES[scene.stage](scene, choice, act);
  const hint = button("hint", { onclick: act.hint }, say("hint"));
  return [
    prompt,
    [
      el("div.hp-offers", { role: "group", "aria-labelledby": "hp-prompt" }, offers),
      el("div.hp-actions", {}, actions, scene.options.length > 1 && hint),
      choice.hints && hintList(scene, choice.hints, lang),
    ].filter(Boolean),
  ];
}
