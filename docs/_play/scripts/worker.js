// Runs Python away from the page's thread, so that a thinking bot never freezes it.

const RUNTIME = "../runtime";
const ENGINE = `
import json
from halfpint.engine import Engine

lambda send: Engine(notify=lambda message: send(json.dumps(message))).handle_json
`;

const reply = (text) => postMessage({ reply: text });

async function fetched(name, options) {
  const response = await fetch(`${RUNTIME}/${name}`, options);
  if (!response.ok) throw new Error(`${name.split("?")[0]}: HTTP ${response.status}`);
  return response;
}

async function download() {
  const manifest = await (await fetched("manifest.json", { cache: "no-cache" })).json();
  const total = manifest.reduce((sum, file) => sum + file.size, 0);
  let loaded = 0;
  const count = (chunk, stream) => {
    postMessage({ progress: { loaded: (loaded += chunk.length), total } });
    stream.enqueue(chunk);
  };
  const one = async ({ name, digest }) => {
    const { body } = await fetched(`${name}?v=${digest}`);
    const counted = body.pipeThrough(new TransformStream({ transform: count }));
    return [name, new Uint8Array(await new Response(counted).arrayBuffer())];
  };
  return new Map(await Promise.all(manifest.map(one)));
}

async function start() {
  const [files, { loadPyodide }] = await Promise.all([
    download(),
    import(`${RUNTIME}/pyodide.mjs`),
  ]);
  // Pyodide reports no progress, so it gets what was downloaded above instead of fetching it.
  self.fetch = async (url) => {
    const name = String(url).split("/").pop();
    const headers = name.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
    return new Response(files.get(name), { headers });
  };
  const python = await loadPyodide();
  for (const [name, bytes] of files) {
    if (name.endsWith(".whl")) python.unpackArchive(bytes, "wheel");
  }
  files.clear();
  return python.runPython(ENGINE)(reply);
}

// The page sends nothing before it hears that Python is ready.
start().then(
  (handle) => {
    onmessage = ({ data }) => reply(handle(data));
    postMessage({ ready: true });
  },
  (error) => postMessage({ failure: String(error.message ?? error) }),
);
