// The arguments are the command of a subprocess. Without any, the engine runs on Pyodide.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Refusal, actionFor, spawnEngine, startEngine } from "halfpint";
import type { Action, Choice, LightView } from "halfpint";

const command = process.argv.slice(2);
const engine = await (command.length ? spawnEngine({ command }) : startEngine());

function choicesOf({ phase, hand, choices }: LightView): Choice[] {
  return [
    ...choices.predictions.map((prediction) => ({ prediction })),
    ...choices.stickers.flatMap((sticker) => hand.map((card) => ({ sticker, card }))),
    ...(phase === "stickering" ? [{ sticker: null }] : []),
    ...choices.bets.map((bet) => ({ bet })),
    ...choices.plays.flatMap(({ combinations }) => combinations.map((play) => ({ play }))),
  ];
}

function spelled(action: Action) {
  if (action.type !== "play") return JSON.stringify(action, Object.keys(action).sort());
  return `${action.seat} plays ${action.cards.sort()} with ${action.table_cards.sort()}`;
}

for (const declare_table_cards of [false, true]) {
  test(`choices become the legal actions (declared: ${declare_table_cards})`, async () => {
    const rules = { rounds: 2, stickers: "house", declare_table_cards } as const;
    let status = await engine.call("game.start", { players: 2, seed: "3", rules });
    const types = new Set();
    while (!status.result) {
      const asked = { game: status.game, seat: status.to_act[0] };
      const light = await engine.call("game.light_view", asked);
      const { legal_actions } = await engine.call("game.view", asked);
      const actions = choicesOf(light).map((choice) => actionFor(light, choice));
      const legal = legal_actions.map(({ action }) => action);
      assert.deepEqual(actions.map(spelled).sort(), legal.map(spelled).sort());
      for (const { type } of actions) types.add(type);
      status = await engine.call("game.move", { ...asked, action: actions.at(-1)! });
    }
    assert.equal(types.size, 5);
  });
}

test("a refusal is an error with its code, in the engine's language", async () => {
  const { game } = await engine.call("game.start", { players: 2 });
  const action = { type: "predict", seat: 0, tricks: 1 } as const;
  engine.lang = "de";
  const error = await engine.call("game.move", { game, action, turn: 9 }).catch((error) => error);
  engine.lang = undefined;
  assert.ok(error instanceof Refusal && error instanceof Error);
  const { code, reason, facts, rpcCode } = error;
  const expected = ["stale_turn", "stale", { turn: 9, current: 0 }, 1];
  assert.deepEqual([code, reason, facts, rpcCode], expected);
  assert.match(error.message, /Zug/);
});

test("each call gets its own answer, even among lines that the engine cannot read", async () => {
  let deep: unknown[] = [];
  for (let level = 0; level < 2_000; level++) deep = [deep];
  const answers = await Promise.allSettled([
    engine.call("text.parse_cards", { typed: "x".repeat(10_000_000) }),
    engine.call("text.names", { players: 2, names: ["Zoë 🍺", "\u2028"] }),
    engine.call("game.save", { game: "", metadata: { deep } }),
    engine.call("game.load", { text: "[".repeat(6_000) }),
    engine.call("rules.read", { toml: `rounds = ${"[".repeat(6_000)}` }),
    engine.call("text.parse_cards", { typed: "red 7" }),
  ]);
  const told = answers.map((each) => ("value" in each ? each.value : each.reason.rpcCode));
  assert.deepEqual(told, [-32600, ["Zoë 🍺", "Corax Dark"], -32700, 1, 1, ["7R"]]);
});

test("a review tells of its progress", { skip: command.length > 0 }, async () => {
  const { game } = await engine.call("game.start", { players: 2, seed: "3" });
  for (const seat of [0, 1]) {
    await engine.call("game.move", { game, action: { type: "predict", seat, tricks: 1 } });
  }
  const told: unknown[] = [];
  await engine.call("analysis.review", { game, seat: 0 }, (each) => told.push(each));
  assert.deepEqual(told.at(-1), { done: 1, total: 1 });
});

test("a command that is no engine is explained", async () => {
  const node = (script: string) => spawnEngine({ command: [process.execPath, "-e", script] });
  await assert.rejects(spawnEngine({ command: ["./missing"] }), /cannot run .*startEngine/);
  await assert.rejects(node("process.exit(3)"), /ended \(3\)/);
  await assert.rejects(node("console.log('hello')"), /a line from .*: hello/);
});

test("closing rejects the calls under way, and all later ones", async () => {
  const unanswered = engine.call("game.start", { players: 2 });
  engine.close();
  await assert.rejects(unanswered, /closed/);
  await assert.rejects(engine.call("game.start", { players: 2 }), /closed/);
});
