// The library inside Pyodide.

const ENGINE = `
import json
from halfpint.engine import Engine

lambda send: Engine(notify=lambda message: send(json.dumps(message))).handle_json
`;

/** A function that takes a request's line, and gives each line of the answer to `receive`. */
export function serve(pyodide, archive, receive) {
  pyodide.unpackArchive(new Uint8Array(archive), "zip");
  const handle = pyodide.runPython(ENGINE)(receive);
  return (line) => receive(handle(line));
}
