// Runs Python away from the page's thread, so that a thinking bot never freezes it.

import { serve } from "./python.js";

// Each address is spelled out, so that a bundler finds the file and copies it as it is.
const LOADER = new URL("../pyodide/pyodide.mjs", import.meta.url);
const RUNTIME = new URL("../pyodide/pyodide.asm.mjs", import.meta.url);
const FILES = {
  "pyodide.asm.wasm": new URL("../pyodide/pyodide.asm.wasm", import.meta.url),
  "python_stdlib.zip": new URL("../pyodide/python_stdlib.zip", import.meta.url),
  "pyodide-lock.json": new URL("../pyodide/pyodide-lock.json", import.meta.url),
  "python.zip": new URL("./python.zip", import.meta.url),
};

let bytes = 0;

async function download([name, url]) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  const transform = (chunk, stream) => {
    postMessage({ bytes: (bytes += chunk.length) });
    stream.enqueue(chunk);
  };
  const counted = response.body.pipeThrough(new TransformStream({ transform }));
  return [name, await new Response(counted).arrayBuffer()];
}

const load = (url) => import(/* webpackIgnore: true */ /* @vite-ignore */ url.href);

async function start() {
  const [{ loadPyodide }, runtime, ...downloads] = await Promise.all([
    load(LOADER),
    load(RUNTIME),
    ...Object.entries(FILES).map(download),
  ]);
  const files = new Map(downloads);
  // Pyodide reports no progress, so it gets what was downloaded above instead of fetching it.
  self.fetch = async (url) => {
    const name = String(url).split("/").pop();
    const headers = name.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
    return new Response(files.get(name), { headers });
  };
  const pyodide = await loadPyodide({ createPyodideModule: runtime.default });
  const answer = serve(pyodide, files.get("python.zip"), (line) => postMessage({ line }));
  files.clear();
  return answer;
}

const report = (error) => postMessage({ failure: String(error.message ?? error) });
const started = start();
started.catch(report);
onmessage = ({ data }) => started.then((answer) => answer(data)).catch(report);
