"""The ``halfpint-game`` directive: the game in the browser, from the sources in ``_play``.

With ``HALFPINT_PLAY=1`` the build gathers Pyodide with npm and the wheels with pip. Otherwise it
needs neither, and the directive shows its own content instead.
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from docutils import nodes
from sphinx.errors import ExtensionError
from sphinx.util.docutils import SphinxDirective

SOURCES = Path(__file__).parent.parent / "_play"
PROJECT = SOURCES.parent.parent
STYLES = ("frame", "start", "dialog", "board", "counter", "phone")
# The browser imports these itself; the worker downloads the others and shows its progress.
IMPORTED = ("pyodide.mjs", "pyodide.asm.mjs")
DOWNLOADED = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")


class Game(SphinxDirective):
    has_content = True

    def run(self):
        if not self.config.halfpint_play:
            return self.parse_content_to_nodes()
        markup = SOURCES / "game.html"
        self.env.note_dependency(markup)
        self.env.metadata[self.env.docname]["halfpint-game"] = True
        return [nodes.raw("", markup.read_text(encoding="utf-8"), format="html")]


def link_assets(app, page, template, context, doctree):
    if "halfpint-game" in app.env.metadata.get(page, ()):
        for name in STYLES:
            app.add_css_file(f"play/{name}.css", priority=900)
        app.add_js_file("play/play.js", type="module")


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
    for pattern in ("*.js", "styles/*.css", "*.py", "words.json"):
        for source in SOURCES.glob(pattern):
            shutil.copy(source, target)
    gather_pyodide(runtime)
    gather_wheels(runtime)
    files = [*(runtime / name for name in DOWNLOADED), *runtime.glob("*.whl"), *target.glob("*.py")]
    manifest = [
        {
            "path": file.relative_to(target).as_posix(),
            "size": file.stat().st_size,
            "digest": hashlib.sha256(file.read_bytes()).hexdigest()[:12],
        }
        for file in sorted(files)
    ]
    (target / "manifest.json").write_text(json.dumps(manifest, indent=2), encoding="utf-8")


def setup(app):
    wanted = os.environ.get("HALFPINT_PLAY", "0") not in ("", "0")
    app.add_config_value("halfpint_play", wanted, "env")
    app.add_directive("halfpint-game", Game)
    app.connect("builder-inited", gather)
    app.connect("html-page-context", link_assets)
    return {"parallel_read_safe": True}
