import { spawn } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { connect } from "./client.js";
import { serve } from "./python.js";

export { Refusal, actionFor } from "./client.js";

export function startEngine() {
  return connect(async ({ receive, fail }) => {
    const { loadPyodide } = await import("pyodide");
    const archive = await readFile(new URL("python.zip", import.meta.url));
    const answer = serve(await loadPyodide(), archive, receive);
    return { send: (line) => Promise.resolve(line).then(answer).catch(fail), stop() {} };
  });
}

export function spawnEngine({ command = ["halfpint", "engine"] } = {}) {
  const [program, ...args] = command;
  return connect(({ receive, fail }) => {
    const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
    child.on("error", (cause) => {
      const advice = "install the Python package and name its command, or use startEngine()";
      fail(new Error(`cannot run ${program} (${cause.code}): ${advice}`, { cause }));
    });
    child.on("close", (code, signal) => fail(new Error(`${program} ended (${signal ?? code})`)));
    child.stdin.on("error", () => {}); // The two events above say why.
    createInterface({ input: child.stdout }).on("line", (line) => {
      try {
        receive(line);
      } catch (cause) {
        fail(new Error(`cannot handle a line from ${program}: ${line.slice(0, 80)}`, { cause }));
      }
    });
    return { send: (line) => child.stdin.write(`${line}\n`), stop: () => child.kill() };
  });
}
