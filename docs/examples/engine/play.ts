// Plays seat 0 against two bots. After round 5 it saves, restarts the engine and goes on.
import { readFileSync, writeFileSync } from "node:fs";
import { actionFor, spawnEngine, startEngine } from "halfpint";
import type { Choice, Engine, GameStatus, LightView } from "halfpint";

const ME = 0;

// Arguments, such as "halfpint engine", are the command of a subprocess to use in place of Pyodide.
const command = process.argv.slice(2);
const start = () => (command.length ? spawnEngine({ command }) : startEngine());

// Here a front end would draw the view and wait for a click.
function choose({ phase, choices, tricks_won, predictions }: LightView): Choice {
  if (phase === "predicting") return { prediction: 1 };
  if (phase === "betting") return { bet: choices.bets[0] };
  const wanted = tricks_won[ME] !== predictions[ME];
  const group = choices.plays.find(({ winning }) => winning === wanted) ?? choices.plays[0];
  return { play: group.combinations[0] };
}

async function playUntil(engine: Engine, status: GameStatus, lastRound: number) {
  while (status.result === null && status.round <= lastRound) {
    const { game, turn, epoch, to_act } = status;
    const seat = to_act[0];
    const view = seat === ME && (await engine.call("game.light_view", { game, seat }));
    const action = view
      ? actionFor(view, choose(view))
      : await engine.call("bot.choose", { game, seat });
    status = await engine.call("game.move", { game, action, turn, epoch });
  }
  return status;
}

let engine = await start();
const started = await engine.call("game.start", { players: 3, seed: "7", names: ["Me", "", ""] });
const halfway = await playUntil(engine, started, 5);
writeFileSync("game.json", await engine.call("game.save", { game: halfway.game }));
engine.close();
console.log(`Saved in round ${halfway.round}.`);

engine = await start();
const loaded = await engine.call("game.load", { text: readFileSync("game.json", "utf8") });
const { game } = await playUntil(engine, loaded, Infinity);
writeFileSync("game.json", await engine.call("game.save", { game }));
console.log(await engine.call("text.pad", { game }));
engine.close();
