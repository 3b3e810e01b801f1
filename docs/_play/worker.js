// Runs Python away from the page's thread, so that a thinking bot never freezes it.

async function fetched(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url.split("?")[0]}: HTTP ${response.status}`);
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
  const one = async ({ path, digest }) => {
    const { body } = await fetched(`${path}?v=${digest}`);
    const counted = body.pipeThrough(new TransformStream({ transform: count }));
    return [path.split("/").pop(), new Uint8Array(await new Response(counted).arrayBuffer())];
  };
  return new Map(await Promise.all(manifest.map(one)));
}

async function start() {
  const [files, { loadPyodide }] = await Promise.all([download(), import("./runtime/pyodide.mjs")]);
  // Pyodide reports no progress, so it gets what was downloaded above instead of fetching it.
  self.fetch = async (url) => {
    const name = String(url).split("/").pop();
    const headers = name.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
    return new Response(files.get(name), { headers });
  };
  const python = await loadPyodide();
  for (const [name, bytes] of files) {
    if (name.endsWith(".whl")) python.unpackArchive(bytes, "wheel");
    if (name.endsWith(".py")) python.FS.writeFile(name, bytes);
  }
  files.clear();
  return python.runPython("import bridge; bridge.Table().handle");
}

const started = start();
started.catch(() => {}); // Reported in answer to the first request.

onmessage = async ({ data: request, ports: [port] }) => {
  try {
    const handle = await started;
    port.postMessage({ reply: request && JSON.parse(handle(request)) });
  } catch (error) {
    port.postMessage({ failure: String(error.message ?? error) });
  }
};
