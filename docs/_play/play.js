// Runs the page: its screens, the talk with Python, and the pace of the bots.

import { seats, stickerNotes, table } from "./board.js";
import { chosen, controls, hand } from "./controls.js";
import { el, say, setLanguage } from "./dom.js";
import { onKey } from "./keyboard.js";
import { SAVE, SETTINGS, fillForm, readForm, stored, storedSettings } from "./settings.js";
import { SHEETS } from "./sheets.js";

const PAUSES = { normal: 850, fast: 300, instant: 0 };

const root = document.getElementById("hp");
const part = (name) => document.getElementById(`hp-${name}`);
const fields = part("setup").elements;
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });

let scene, sceneAtClick, choice, timer;
let busy = false;
// Those of the game under way: the form may be changed and then cancelled.
let settings;
let notice = null;

function store(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    notify("unsaved");
  }
}

// Talking to Python

function send(request) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      if (data.failure) reject(new Error(data.failure));
      else resolve(data.reply);
    };
  });
}

function fail(error) {
  show("failed");
  notify("failed", { problem: error.message?.trim().split("\n").pop() ?? "worker.js" });
}

async function ask(command, ...values) {
  try {
    return await send(JSON.stringify([command, values, settings]));
  } catch (error) {
    fail(error);
    throw error;
  }
}

/** Do one thing at a time, so that every move answers the scene on show. */
async function alone(work) {
  if (busy) return;
  root.ariaBusy = busy = true;
  try {
    await work();
  } finally {
    root.ariaBusy = busy = false;
  }
}

function run(command, ...values) {
  return alone(async () => {
    const reply = await ask(command, ...values);
    if (reply.refused) return fail(new Error(reply.refused));
    if (root.dataset.screen === "elsewhere") return;
    store(SAVE, reply.save);
    present(reply.scene);
  });
}

// Drawing

function show(screen) {
  root.dataset.screen = screen;
  pace();
}

function notify(key, facts, ...extras) {
  notice = key && { key, facts, extras };
  translate();
}

function translate() {
  setLanguage((root.lang = fields.lang.value));
  part("notice").hidden = !notice;
  if (notice) part("notice").replaceChildren(say(notice.key, notice.facts), " ", ...notice.extras);
  for (const node of root.querySelectorAll("[data-say]")) node.textContent = say(node.dataset.say);
}

function present(next) {
  const before = scene;
  scene = next;
  if (before?.turn !== scene.turn || before.stage !== scene.stage) choice = { cards: [] };
  draw(before);
  if (before && before.stage !== scene.stage) reveal();
  pace();
}

/** Bring the game into sight; on a screen too short for all of it, the visitor's side. */
function reveal() {
  const game = part("felt").parentElement;
  if (game.offsetHeight > innerHeight) part("buttons").scrollIntoView({ block: "end" });
  else game.scrollIntoView({ block: "nearest" });
}

function pace() {
  clearTimeout(timer);
  if (!scene?.waitingFor || root.dataset.screen !== "game" || part("dialog").open) return;
  const pause = PAUSES[settings.speed] * (scene.trickIsOver ? 2 : 1);
  timer = setTimeout(() => run("advance"), pause);
}

function draw(before = scene) {
  const focused = part("felt").contains(document.activeElement) && document.activeElement;
  const dealt = String(before?.table) !== String(scene.table);
  const [prompt, buttons] = controls(scene, choice, act, settings.lang);
  Object.assign(root.dataset, {
    stage: scene.waitingFor ? "waiting" : scene.stage,
    turn: scene.turn,
  });
  part("round").textContent = say("round", scene);
  part("news").classList.toggle("loud", scene.newsIsLoud);
  part("seats").replaceChildren(seats(scene, before));
  part("table").replaceChildren(table(scene, chosen(scene, choice)?.table ?? [], dealt));
  part("hand").replaceChildren(hand(scene, choice, act, dealt));
  part("buttons").replaceChildren(...buttons);
  part("stickers").replaceChildren(...stickerNotes(scene));
  // Screen readers announce these whenever they are written.
  for (const [name, words] of Object.entries({
    prompt,
    news: scene.news,
    warning: scene.warning,
  })) {
    if (part(name).textContent !== words) part(name).textContent = words;
  }
  if (focused) focus(before === scene && focused.dataset.key);
}

function focus(key) {
  const buttons = [...part("felt").querySelectorAll("button")];
  // A number or an opponent is a move at one stroke, so a stray Enter must not land on it.
  const first = buttons.find((button) => button.matches(".hp-pick, .primary"));
  const target = buttons.find((button) => button.dataset.key === key) ?? first ?? part("prompt");
  target.focus({ preventScroll: true });
}

// What the visitor can do

const act = {
  move: (option) => run("move", scene.options.indexOf(option), scene.turn),
  proceed: () => run("proceed"),
  choose(next) {
    choice = { ...next, hints: choice.hints };
    draw();
  },
  hint: () =>
    alone(async () => {
      part("prompt").textContent = say("thinking");
      const hints = await ask("hints");
      const hinted = scene.options[hints[0].option];
      choice = { cards: hinted.cards, sticker: hinted.sticker, hinted, hints };
      draw();
      part("prompt").textContent = say("suggestion", hinted);
      part("buttons").querySelector('.hinted, [aria-disabled="false"]').focus();
      part("buttons").lastChild.scrollIntoView({ block: "nearest" });
    }),
  setUp() {
    part("cancel").hidden = false;
    show("setup");
    part("start").focus();
  },
};

function enterGame() {
  show("game");
  focus();
  reveal();
}

async function openSheet(name) {
  const content = SHEETS[name](await ask(name));
  part("dialog-title").textContent = say(name);
  part("sheet").replaceChildren(content);
  part("dialog").showModal();
  part("sheet").scrollTo(0, 0);
  pace();
}

/** The second half of a double click must not land on the next move's buttons. */
function ignoreSecondClick(event) {
  if (event.detail > 1 && scene !== sceneAtClick) event.stopPropagation();
  else sceneAtClick = scene;
}

function onProgress({ loaded, total }) {
  Object.assign(part("progress"), { max: total, value: loaded });
  const megabytes = (bytes) =>
    (bytes / 1e6).toLocaleString(root.lang, { maximumFractionDigits: 1 });
  const facts = { loaded: megabytes(loaded), total: megabytes(total) };
  part("status").textContent = say(loaded < total ? "loading" : "starting", facts);
}

async function resume(save) {
  // Whatever is wrong with a save, the visitor must be able to start afresh.
  const reply = await ask("resume", save).catch(() => ({ refused: notice.facts.problem }));
  if (!reply.refused) {
    present(reply.scene);
    return enterGame();
  }
  const href = URL.createObjectURL(new Blob([save], { type: "application/json" }));
  const copy = el("a", { href, download: "halfpint-game.json", "data-say": "download" });
  notify("damaged", { problem: reply.refused }, copy);
  show("setup");
}

part("setup").onsubmit = async (event) => {
  event.preventDefault();
  if (!root.dataset.ready) return;
  settings = readForm(part("setup"));
  scene = undefined;
  notify(null);
  store(SETTINGS, JSON.stringify(settings));
  await run("start");
  if (scene) enterGame();
};
part("preferences").onchange = () => {
  settings = { ...settings, lang: fields.lang.value, speed: fields.speed.value };
  store(SETTINGS, JSON.stringify(settings));
  translate();
  if (scene) run("show");
};
part("cancel").onclick = () => {
  fillForm(part("setup"), settings);
  enterGame();
};
part("new").onclick = act.setUp;
part("felt").onkeydown = (event) => onKey(event, () => act.choose({ cards: [] }));
part("buttons").addEventListener("click", ignoreSecondClick, { capture: true });
// Sphinx takes Escape for its search, which would keep the dialog open.
part("dialog").onkeydown = (event) => event.stopPropagation();
part("dialog").onclose = pace;
part("dialog").onclick = ({ target }) => {
  if (target === part("dialog")) target.close(); // The backdrop.
};
for (const name in SHEETS) part(name).onclick = () => openSheet(name);
worker.onmessage = ({ data }) => onProgress(data.progress);
worker.onerror = fail;
addEventListener("storage", ({ key }) => {
  if (key !== SAVE || !scene) return;
  show("elsewhere");
  notify("elsewhere");
});
part("reload").onclick = () => location.reload();

fields.lang.value = navigator.language.startsWith("de") ? "de" : "en";
fillForm(part("setup"), storedSettings());
settings = readForm(part("setup"));
translate();
show(stored(SAVE) === null ? "setup" : "loading");
try {
  await send(null);
  root.dataset.ready = "yes";
  part("start").disabled = false;
  if (stored(SAVE) !== null) await resume(stored(SAVE));
  else show("setup");
} catch (error) {
  fail(error);
}
