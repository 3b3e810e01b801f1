"""Serves the built page on loopback, twice.

Under ``/pyodide`` it is as built. Starting Pyodide takes seconds, so under ``/cpython`` the worker
is a relay to an engine in this process instead; every other file is the same.
"""

import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from halfpint.engine import Engine

# It waits for the replies, as the real worker does. Lines that come together travel together.
RELAY = """
const lines = [];
onmessage = ({ data }) => lines.push(data) === 1 && setTimeout(relay);
function relay() {
  const request = new XMLHttpRequest();
  request.open("POST", "/engine", false);
  request.send(lines.splice(0).join("\\n"));
  for (const line of JSON.parse(request.responseText)) postMessage({ line });
}
"""


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=site))
        self.origin = f"http://127.0.0.1:{self.server_port}"
        #: Files whose paths hold these words are not found, or wait for `go_on`.
        self.missing = self.slow = None
        self.go_on = threading.Event()
        self.engine = Engine()


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.server.slow and self.server.slow in self.path:
            self.server.go_on.wait()
        if self.server.missing and self.server.missing in self.path:
            self.send_error(404)
        elif self.path == "/blank":
            self.answer("text/html", "<!doctype html>")
        elif self.path.startswith("/cpython/") and self.path.endswith("/worker.js"):
            self.answer("text/javascript", RELAY)
        else:
            self.path = self.path.removeprefix("/cpython").removeprefix("/pyodide")
            super().do_GET()

    def do_POST(self):
        lines = self.rfile.read(int(self.headers["Content-Length"])).split(b"\n")
        self.answer("application/json", json.dumps([*map(self.server.engine.handle_json, lines)]))

    def answer(self, kind, text):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass
