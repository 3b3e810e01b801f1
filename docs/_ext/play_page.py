"""The ``halfpint-game`` directive: the game in the browser, from the sources in ``_play``.

With ``HALFPINT_PLAY=1`` the build gets Pyodide with npm. Otherwise the directive shows its own
content instead. Other pages put what they say about the game under ``.. only:: game``, so that
none offers a game that is not there.
"""

import hashlib
import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import ClassVar

import engine_client
from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.errors import ExtensionError
from sphinx.util.docutils import SphinxDirective

SOURCES = Path(__file__).parent.parent / "_play"
STYLES = ("frame", "start", "dialog", "board", "seats", "counter", "phone")
# The browser imports these itself; the worker downloads the others and shows its progress.
IMPORTED = ("pyodide.mjs", "pyodide.asm.mjs")
DOWNLOADED = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")


class Game(SphinxDirective):
    """With the game, the page takes the option ``title`` as its heading."""

    has_content = True
    option_spec: ClassVar = {"title": directives.unchanged_required}

    def run(self):
        if not self.config.halfpint_play:
            return self.parse_content_to_nodes()
        self.state.parent.next_node(nodes.title)[:] = [nodes.Text(self.options["title"])]
        markup = SOURCES / "game.html"
        self.env.note_dependency(markup)
        self.env.metadata[self.env.docname]["halfpint-game"] = True
        return [nodes.raw("", markup.read_text(encoding="utf-8"), format="html")]


def link_assets(app, page, template, context, doctree):
    if "halfpint-game" in app.env.metadata.get(page, ()):
        for name in STYLES:
            app.add_css_file(f"play/{name}.css", priority=900)
        (folder,) = Path(app.outdir).glob("_static/play/game-*")
        address = context["pathto"](f"_static/play/{folder.name}", resource=True)
        downloads = [folder / "halfpint/python.zip", *(folder / "pyodide" / n for n in DOWNLOADED)]
        size = sum(file.stat().st_size for file in downloads)
        body = context["body"].replace("./FOLDER/", f"./{address}/")
        context["body"] = body.replace('max="BYTES"', f'max="{size}"')


def pyodide_files():
    npm = shutil.which("npm")
    if npm is None:
        raise ExtensionError("HALFPINT_PLAY needs npm on the PATH")
    with TemporaryDirectory() as scratch:
        shutil.copy(engine_client.SOURCES / "package.json", scratch)
        command = [npm, "install", "--ignore-scripts", "--no-audit", "--no-fund"]
        done = subprocess.run(command, cwd=scratch, capture_output=True, text=True)
        if done.returncode:
            raise ExtensionError(f"HALFPINT_PLAY: npm failed:\n{done.stdout}{done.stderr}")
        folder = Path(scratch, "node_modules", "pyodide")
        return {name: (folder / name).read_bytes() for name in IMPORTED + DOWNLOADED}


def gather(app):
    if not app.config.halfpint_play or app.builder.format != "html":
        return
    target = Path(app.outdir, "_static", "play")
    shutil.rmtree(target, ignore_errors=True)
    shutil.copytree(SOURCES / "styles", target)
    parts = {
        "scripts": {path.name: path.read_bytes() for path in (SOURCES / "scripts").iterdir()},
        "halfpint": engine_client.package_files(),
        "pyodide": pyodide_files(),
    }
    files = {Path(part, name): content for part in parts for name, content in parts[part].items()}
    # Named after its content, so that a browser never mixes the files of two releases.
    digest = hashlib.sha256(b"".join(files[path] for path in sorted(files))).hexdigest()
    for path, content in files.items():
        file = target / f"game-{digest[:12]}" / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)


def set_tag(app, config):
    if config.halfpint_play:
        app.tags.add("game")


def setup(app):
    wanted = os.environ.get("HALFPINT_PLAY", "0") not in ("", "0")
    app.add_config_value("halfpint_play", wanted, "env")
    app.add_directive("halfpint-game", Game)
    app.connect("config-inited", set_tag)
    app.connect("builder-inited", gather)
    app.connect("html-page-context", link_assets)
    return {"parallel_read_safe": True}
