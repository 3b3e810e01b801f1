// JSON-RPC, one request a line, over anything that carries lines. index.d.ts has the documentation.

export class Refusal extends Error {
  name = "Refusal";

  constructor({ code, message, data }) {
    super(message);
    Object.assign(this, { code: data.code, reason: data.reason, facts: data.facts, rpcCode: code });
  }
}

/**
 * An engine, once it has answered a first call. `open` is given `receive(line)` and `fail(error)`,
 * and returns `send(line)` and `stop()`.
 */
export async function connect(open) {
  const waiting = [];
  let count = 0;
  let failure;

  // Replies come in order. That also places those without an id, such as for too long a line.
  function receive(line) {
    if (failure) return;
    const { method, params, error, result } = JSON.parse(line);
    if (method === "progress") waiting[0].onProgress?.({ done: params.done, total: params.total });
    else if (error) waiting.shift().reject(new Refusal(error));
    else waiting.shift().resolve(result);
  }

  function fail(error) {
    if (failure) return;
    failure = error;
    stop();
    for (const { reject } of waiting.splice(0)) reject(error);
  }

  const { send, stop } = await open({ receive, fail });
  const engine = {
    lang: undefined,
    call: (method, params, onProgress) =>
      new Promise((resolve, reject) => {
        if (failure) throw failure;
        params = { ...params, lang: params?.lang ?? engine.lang };
        const line = JSON.stringify({ jsonrpc: "2.0", id: ++count, method, params });
        waiting.push({ resolve, reject, onProgress });
        send(line);
      }),
    close: () => fail(new Error("the engine is closed")),
  };
  await engine.call("text.names", { players: 2 });
  return engine;
}

export function actionFor({ seat, hand, choices }, choice) {
  if (seat === null) throw new TypeError("a spectator has no moves");
  if ("prediction" in choice) return { type: "predict", seat, tricks: choice.prediction };
  if ("bet" in choice) return { type: "bet", seat, against: choice.bet };
  if (choice.sticker === null) return { type: "skip_sticker", seat };
  if ("sticker" in choice) {
    return { type: "place_sticker", seat, sticker: choice.sticker, card: choice.card };
  }
  if (!("play" in choice)) throw new TypeError("a choice has a prediction, sticker, bet or play");
  const combination = choice.play.split(" ");
  const cards = combination.filter((card) => hand.includes(card));
  const others = combination.filter((card) => !hand.includes(card));
  return { type: "play", seat, cards, table_cards: choices.declare_table_cards ? others : [] };
}
