// The page's only door to the library: JSON-RPC calls to halfpint.engine, in the worker.

/** The library said no, and the game is as it was. */
export class Refusal extends Error {
  /** For `catch`: give a refusal to `handle`, and let any other error pass. */
  static as = (handle) => (error) =>
    error instanceof Refusal ? handle(error) : Promise.reject(error);
}

const LONGEST_BATCH = 100;

const calls = new Map();
const unsent = [];
let worker;
let count = 0;
let lang;

/** The language of the words in all later replies. */
export function speak(language) {
  lang = language;
}

export function startEngine(onProgress) {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    const fail = (problem) => {
      for (const each of [{ reject }, ...calls.values()]) each.reject(new Error(problem));
    };
    worker.onerror = ({ message }) => fail(message ?? "worker.js");
    worker.onmessage = ({ data }) => {
      if (data.reply) [JSON.parse(data.reply)].flat().forEach(receive);
      else if (data.progress) onProgress(data.progress);
      else if (data.ready) resolve();
      else fail(data.failure);
    };
  });
}

function receive({ id, result, error, method, params }) {
  if (method === "progress") return calls.get(params.id).onProgress?.(params);
  const { resolve, reject } = calls.get(id);
  calls.delete(id);
  if (error) reject(new (error.data?.code ? Refusal : Error)(error.message));
  else resolve(result);
}

function flush() {
  while (unsent.length) worker.postMessage(JSON.stringify(unsent.splice(0, LONGEST_BATCH)));
}

/** Calls that are made together travel as one batch. */
export function call(method, params, onProgress) {
  const id = ++count;
  unsent.push({ jsonrpc: "2.0", id, method, params: { lang, ...params } });
  queueMicrotask(flush);
  return new Promise((resolve, reject) => calls.set(id, { resolve, reject, onProgress }));
}
