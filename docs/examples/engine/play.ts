// Plays seat 0 against two bots. After round 5 it saves, restarts the engine and goes on.
import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import type { GameStatus, Methods, Reply } from "./halfpint.js";

const ME = 0;

class Engine {
  private child = spawn("halfpint", ["engine"], { stdio: ["pipe", "pipe", "inherit"] });
  private lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  private id = 0;

  // The engine answers in order, so the next line is the reply to this request.
  async call<M extends keyof Methods>(method: M, params: Methods[M]["params"]) {
    const request = { jsonrpc: "2.0", id: ++this.id, method, params };
    this.child.stdin.write(JSON.stringify(request) + "\n");
    const line = await this.lines.next();
    if (line.done) throw new Error("the engine has stopped");
    const reply: Reply<M> = JSON.parse(line.value);
    if ("error" in reply) throw new Error(`${reply.error.data.code}: ${reply.error.message}`);
    return reply.result;
  }

  stop() {
    this.child.stdin.end();
  }
}

// Here a front end would draw the view and wait for a click.
async function myMove(engine: Engine, game: string) {
  const view = await engine.call("game.view", { game, seat: ME });
  const winning = view.legal_actions.find(({ play }) => play?.winning);
  const wanted = view.phase === "playing" && view.tricks_won[ME] !== view.predictions[ME];
  return ((wanted && winning) || view.legal_actions[0]).action;
}

async function playUntil(engine: Engine, status: GameStatus, lastRound: number) {
  const { game } = status;
  while (status.result === null && status.round <= lastRound) {
    const seat = status.to_act[0];
    const action =
      seat === ME ? await myMove(engine, game) : await engine.call("bot.choose", { game, seat });
    status = await engine.call("game.move", { game, action, turn: status.turn });
  }
  return status;
}

let engine = new Engine();
const started = await engine.call("game.start", { players: 3, seed: "7", names: ["Me", "", ""] });
const halfway = await playUntil(engine, started, 5);
writeFileSync("game.json", await engine.call("game.save", { game: halfway.game }));
engine.stop();
console.log(`Saved in round ${halfway.round}.`);

engine = new Engine();
const loaded = await engine.call("game.load", { text: readFileSync("game.json", "utf8") });
const { game } = await playUntil(engine, loaded, Infinity);
writeFileSync("game.json", await engine.call("game.save", { game }));
console.log(await engine.call("text.pad", { game }));
engine.stop();
