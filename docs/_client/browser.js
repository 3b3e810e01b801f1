import { connect } from "./client.js";

export { Refusal, actionFor } from "./client.js";

export function startEngine({ onDownload } = {}) {
  return connect(({ receive, fail }) => {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onerror = ({ message }) => fail(new Error(message ?? "cannot load worker.js"));
    worker.onmessage = ({ data }) => {
      if (data.line) receive(data.line);
      else if ("bytes" in data) onDownload?.(data.bytes);
      else fail(new Error(data.failure));
    };
    return { send: (line) => worker.postMessage(line), stop: () => worker.terminate() };
  });
}

export async function spawnEngine() {
  throw new Error("a browser cannot run a subprocess: use startEngine()");
}
