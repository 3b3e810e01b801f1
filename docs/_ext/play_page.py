"""The ``halfpint-game`` directive: the game in the browser, from the sources in ``_play``.

With ``HALFPINT_PLAY=1`` the build gathers Pyodide with npm and the wheels with pip. Otherwise it
needs neither, and the directive shows its own content instead. Other pages put what they say
about the game under ``.. only:: game``, so that none offers a game that is not there.
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.errors import ExtensionError
from sphinx.util.docutils import SphinxDirective

SOURCES = Path(__file__).parent.parent / "_play"
PROJECT = SOURCES.parent.parent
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


def digest(*files):
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]


def scripts_folder():
    """Named after its content, so that a browser never mixes the modules of two releases."""
    return f"scripts-{digest(*sorted((SOURCES / 'scripts').iterdir()))}"


def link_assets(app, page, template, context, doctree):
    if "halfpint-game" in app.env.metadata.get(page, ()):
        for name in STYLES:
            app.add_css_file(f"play/{name}.css", priority=900)
        scripts = context["pathto"](f"_static/play/{scripts_folder()}", resource=True)
        context["body"] = context["body"].replace("./SCRIPTS/", f"./{scripts}/")


def run(program, *arguments, cwd=None):
    found = shutil.which(program)
    if found is None:
        raise ExtensionError(f"HALFPINT_PLAY needs {program} on the PATH")
    done = subprocess.run([found, *arguments], cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        raise ExtensionError(f"HALFPINT_PLAY: {program} failed:\n{done.stdout}{done.stderr}")


def gather_pyodide(runtime):
    with TemporaryDirectory() as scratch:
        shutil.copy(SOURCES / "package.json", scratch)
        run("npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", cwd=scratch)
        for name in IMPORTED + DOWNLOADED:
            shutil.copy(Path(scratch, "node_modules", "pyodide", name), runtime)


def gather_wheels(runtime):
    run(sys.executable, "-m", "pip", "wheel", "--wheel-dir", runtime, PROJECT)
    for wheel in runtime.glob("*.whl"):
        if not wheel.name.endswith("-none-any.whl"):
            raise ExtensionError(f"{wheel.name} is not pure Python, so Pyodide cannot load it")


def gather(app):
    if not app.config.halfpint_play or app.builder.format != "html":
        return
    target = Path(app.outdir, "_static", "play")
    shutil.rmtree(target, ignore_errors=True)
    runtime = target / "runtime"
    runtime.mkdir(parents=True)
    shutil.copytree(SOURCES / "styles", target, dirs_exist_ok=True)
    shutil.copytree(SOURCES / "scripts", target / scripts_folder())
    gather_pyodide(runtime)
    gather_wheels(runtime)
    files = [*(runtime / name for name in DOWNLOADED), *runtime.glob("*.whl")]
    manifest = [
        {"name": file.name, "size": file.stat().st_size, "digest": digest(file)}
        for file in sorted(files)
    ]
    (runtime / "manifest.json").write_text(json.dumps(manifest, indent=2), encoding="utf-8")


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
