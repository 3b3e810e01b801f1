// Runs the page: what the visitor can do, and the pace of the bots.

import { optionFor } from "./controls.js";
import { confirmNewGame, openDialog } from "./dialog.js";
import { el, part } from "./dom.js";
import { engine, loadEngine, onRefusal } from "./engine.js";
import { draw, focus, reveal } from "./felt.js";
import { Game } from "./game.js";
import { onKey } from "./keyboard.js";
import { legend } from "./legend.js";
import { inTurn } from "./queue.js";
import { sceneOf } from "./scene.js";
import { notify, onShow, show, showProgress, stop, stopped, translate } from "./screens.js";
import { changeSettings, fillForm, readForm, restoreSettings, settings } from "./settings.js";
import { SHEETS } from "./sheets.js";
import { BEGUN, SAVE, store, stored } from "./storage.js";
import { say } from "./words.js";

const PAUSES = { normal: 850, fast: 300, instant: 0 };

let game, scene, sceneAtClick, timer;
/** What the visitor has picked, asked or sent in answer to the scene. */
let choice;

/** Save the game and draw it. The page's words change language together with the library's. */
async function present() {
  const { lang } = settings;
  engine.lang = lang;
  const [next, save] = await Promise.all([sceneOf(game), game.ask("game.save")]);
  if (stopped()) return;
  store(SAVE, save);
  store(BEGUN, game.begun);
  const before = scene ?? next;
  const moved = !scene || scene.turn !== next.turn || scene.stage !== next.stage;
  scene = next;
  if (moved) choice = { cards: [] };
  translate(lang);
  draw(scene, choice, act, before);
  if (moved && scene.stage !== "waiting" && atTable()) reveal();
  pace();
}

const atTable = () => onShow() === "game" && !part("dialog").open;

function pace() {
  clearTimeout(timer);
  if (scene?.stage !== "waiting") return;
  const due = scene;
  const advance = async () => {
    if (scene !== due || choice.sent || !atTable()) return;
    await game.advance();
    await present();
  };
  timer = setTimeout(inTurn, PAUSES[settings.speed] * (scene.trickIsOver ? 2 : 1), advance);
}

function choose(changes) {
  choice = { ...choice, ...changes };
  draw(scene, choice, act);
}

/** A scene takes one answer, which shows as sent until Python gets to it. */
function send(answer, change) {
  if (choice.sent) return;
  choose({ sent: answer });
  inTurn(async () => {
    notify(null);
    await change().catch(onRefusal((refusal) => notify("refused", refusal)));
    await present();
    if (choice.sent) choose({ sent: null });
  });
}

const act = {
  pick: (picks) => choice.sent || choose({ ...picks, suggested: false }),
  move(option) {
    const { turn } = scene;
    send(option, () => game.move(option.action, turn));
  },
  goBack: () => scene.canGoBack && send("undo", () => game.goBack()),
  proceed: () => send("next", async () => game.proceed()),
  hint() {
    if (scene.options.length < 2 || choice.thinking || choice.sent) return;
    choose({ thinking: true });
    const asked = choice;
    inTurn(async () => {
      const hints = await game.askAsVisitor("analysis.hints");
      // Whatever the visitor has picked or sent meanwhile stays.
      if (choice !== asked) return choose({ thinking: false, hints });
      const { cards, sticker } = optionFor(scene, hints[0].action);
      choose({ thinking: false, hints, cards, sticker: sticker?.id, suggested: true });
      if (document.activeElement !== part("hint")) return;
      focus('.hinted, .primary[aria-disabled="false"]');
      reveal();
    });
  },
  open(sheet) {
    if (sheet === "legend") return openDialog(sheet, legend());
    const page = openDialog(sheet);
    const subject = onShow() === "game" && game;
    const excuse = onRefusal((refusal) => el("p.hp-wait", {}, say("refused", refusal)));
    inTurn(async () => {
      if (page.isConnected) page.replaceChildren(await SHEETS[sheet](subject, page).catch(excuse));
    });
  },
  setUp() {
    part("cancel").hidden = false;
    show("setup");
    part("start").focus();
  },
};

function enterGame() {
  fillForm(settings);
  show("game");
  focus();
  reveal();
  pace();
}

function deal() {
  changeSettings(readForm());
  notify(null);
  show("loading");
  inTurn(async () => {
    await game?.ask("game.close");
    [game, scene] = [await Game.start(settings), undefined];
    await present();
    enterGame();
  });
}

async function resume(save) {
  try {
    game = await Game.resume(save, Number(stored(BEGUN)), settings);
    await present();
    enterGame();
  } catch (error) {
    // Whatever is wrong with a save, the visitor must be able to start afresh.
    game = scene = undefined;
    const href = URL.createObjectURL(new Blob([save], { type: "application/json" }));
    const copy = el("a", { href, download: "halfpint-game.json", "data-say": "download" });
    notify("damaged", { problem: error.message }, copy);
    show("setup");
  }
}

/** The second half of a double click must not land on the next move's buttons. */
function ignoreSecondClick(event) {
  if (event.detail > 1 && scene !== sceneAtClick) event.stopPropagation();
  else sceneAtClick = scene;
}

part("setup").onsubmit = (event) => {
  event.preventDefault();
  if (!scene || scene.stage === "over") deal();
  else confirmNewGame(scene.round, { keep: enterGame, replace: deal });
};
part("preferences").onchange = () => {
  const { lang, speed } = readForm();
  changeSettings({ lang, speed });
  if (!scene || stopped()) translate(lang);
  inTurn(() => (game ? present() : (engine.lang = settings.lang)));
};
part("cancel").onclick = enterGame;
part("new").onclick = act.setUp;
part("hint").onclick = act.hint;
part("undo").onclick = act.goBack;
part("counter").addEventListener("click", ignoreSecondClick, { capture: true });
part("dialog").onclose = () => {
  if (atTable()) focus();
  pace();
};
for (const button of document.querySelectorAll("#hp [data-sheet]")) {
  button.onclick = () => act.open(button.dataset.sheet);
}
addEventListener("keydown", (event) => {
  if (atTable()) onKey(event, () => act.pick({ cards: [], sticker: undefined }));
});
addEventListener("storage", ({ key }) => key === SAVE && stop("elsewhere"));

restoreSettings();
translate(settings.lang);
const save = stored(SAVE);
show(save === null ? "setup" : "loading");
inTurn(async () => {
  await loadEngine(showProgress);
  showProgress(null);
  engine.lang = settings.lang;
  if (save !== null) await resume(save);
});
