// The visitor's hand and buttons. What is legal is looked up in the scene's options.

import { card, token } from "./board.js";
import { el } from "./dom.js";
import { summary } from "./scores.js";
import { capital, say } from "./words.js";

const covers = (option, cards) => cards.every((id) => option.cards.includes(id));
const hinted = (scene, { hints }) => hints && optionFor(scene, hints[0].action);

export function optionFor({ options }, action) {
  return options.find((option) => JSON.stringify(option.action) === JSON.stringify(action));
}

/** The option that the picked cards and sticker make, if any. */
export function chosen({ options }, { cards, sticker }) {
  const fits = (option) => option.cards.length === cards.length && covers(option, cards);
  return cards.length ? options.findLast((o) => fits(o) && o.sticker?.id === sticker) : undefined;
}

function button(key, attributes, ...children) {
  return el("button.hp-button", { type: "button", "data-key": key, ...attributes }, ...children);
}

function primary(key, attributes, words = say(key)) {
  return button(key, { is: { primary: true }, ...attributes }, words);
}

function confirmButton(option, act, words) {
  const onclick = () => option && act.move(option);
  return primary("confirm", { onclick, "aria-disabled": String(!option) }, words);
}

/** The attributes of a button that makes a move at one stroke. */
function moving(option, scene, choice, act, is = {}) {
  return {
    is: { ...is, hinted: option === hinted(scene, choice) },
    onclick: () => act.move(option),
  };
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
      if (!event.repeat) act.move(option);
    };
    return el(
      "button.hp-pick",
      {
        type: "button",
        "data-key": id,
        "aria-keyshortcuts": position + 1,
        "aria-pressed": String(picked),
        is: { apart: !joins && scene.stage === "playing" },
        onclick: () => act.pick({ cards }),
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
    const { tricks } = option.action;
    const attributes = moving(option, scene, choice, act, { number: true });
    const names = { "aria-label": option.label, "aria-keyshortcuts": tricks };
    return button(`predict-${tricks}`, { ...attributes, ...names }, tricks);
  };
  return { prompt: say("predict"), offers: scene.options.map(number) };
}

function betting(scene, choice, act) {
  const opponent = (option, position) => {
    const { against } = option.action;
    const { name, prediction } = scene.seats[against];
    const attributes = moving(option, scene, choice, act, { opponent: true });
    return button(
      `against-${against}`,
      { ...attributes, "aria-keyshortcuts": position + 1 },
      token(name, against),
      el("span", {}, name, " ", el("small", {}, say("predicts", { prediction }))),
    );
  };
  return { prompt: say("bet"), offers: scene.options.map(opponent) };
}

function stickering(scene, choice, act) {
  const skip = scene.options.find((option) => !option.sticker);
  const placements = scene.options.filter((option) => option.sticker);
  const stickers = new Map(placements.map(({ sticker }) => [sticker.id, sticker]));
  const picked = stickers.get(choice.sticker);
  const offer = ({ id, name, effect }) => {
    const onclick = () => act.pick({ sticker: id });
    const state = { "aria-pressed": String(id === choice.sticker), is: { small: true } };
    return button(id, { ...state, onclick }, name, " ", el("small.hp-effect", {}, effect));
  };
  const question = stickers.size ? "sticker" : "noSticker";
  return {
    prompt: picked ? `${picked.name}: ${picked.effect}` : say(question),
    offers: [...stickers.values()].map(offer),
    actions: [
      stickers.size > 0 && confirmButton(chosen(scene, choice), act, say("place")),
      button("skip", moving(skip, scene, choice, act), capital(skip.label)),
    ],
  };
}

function playing(scene, choice, act) {
  const option = chosen(scene, choice);
  // Options come weakest first, so the last of each kind is its best.
  const bestOfKind = [...new Map(scene.options.map((each) => [each.kind, each])).values()];
  const shortcut = (each) => {
    const attributes = { is: { small: true }, "aria-pressed": String(each === option) };
    const onclick = () => act.pick({ cards: each.cards });
    return button(each.kind, { ...attributes, onclick }, capital(each.kind));
  };
  let prompt = say(choice.cards.length ? "incomplete" : "pick");
  if (option) {
    const outlook = scene.leads ? "leads" : option.winning ? "beats" : "loses";
    prompt = say(outlook, { kind: capital(option.kind) });
  }
  const actions = confirmButton(option, act, say("play"));
  return { prompt, offers: bestOfKind.reverse().map(shortcut), actions };
}

function waiting(scene) {
  return { prompt: say("waiting", { name: scene.waitingFor }) };
}

function scored(scene, choice, act) {
  const actions = primary("next", { onclick: act.proceed });
  return { prompt: say("scored", scene), offers: summary(scene), actions };
}

function over(scene, choice, act) {
  // The review has the focus, so that a stray Enter cannot deal over the finished game.
  const review = primary("review", { onclick: () => act.open("review") });
  const actions = [review, button("again", { onclick: act.setUp }, say("again"))];
  return { prompt: scene.result, offers: summary(scene), actions };
}

const STAGES = { predicting, stickering, betting, playing, waiting, scored, over };

function suggestion({ label, sticker }) {
  return say("suggestion", { label: sticker ? `${label} (${sticker.effect})` : label });
}

export function controls(scene, choice, act) {
  const parts = STAGES[scene.stage](scene, choice, act);
  if (choice.sent) parts.prompt = choice.sent.label ? say("sent", choice.sent) : say("wait");
  else if (choice.thinking) parts.prompt = say("thinking");
  else if (choice.suggested) parts.prompt = suggestion(hinted(scene, choice));
  return parts;
}
