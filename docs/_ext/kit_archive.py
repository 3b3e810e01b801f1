"""The ``kit-archive`` role: a link to the conformance kit as one ZIP file, made by the build."""

from importlib.resources import files
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from docutils import nodes
from sphinx.builders.text import TextBuilder
from sphinx.util.docutils import SphinxRole
from sphinx.writers.text import TextTranslator

import halfpint

DOCS = Path(__file__).parent.parent
NAME = f"halfpint-kit-{halfpint.__version__}"


class Translator(TextTranslator):
    """Marks code with backticks: in Sphinx's double quotes, a JSON number reads as a string."""

    def visit_literal(self, node):
        self.add_text("`")

    depart_literal = visit_literal


def as_text(app, page):
    doctree = app.env.get_doctree(page)
    app.env.apply_post_transforms(doctree, page)
    builder = TextBuilder(app, app.env)
    builder.init()
    translator = Translator(doctree, builder)
    doctree.walkabout(translator)
    return translator.body


def contents(app):
    """The files to pack, by their names in the archive."""
    package = files("halfpint.conformance")
    for folder in package / "kit", package / "schemas", DOCS / "examples" / "port":
        for file in folder.iterdir():
            yield f"{folder.name}/{file.name}", file.read_bytes()
    yield "LICENSE", (DOCS.parent / "LICENSE").read_bytes()
    yield "README.txt", as_text(app, "howto/porting")
    for page in app.env.found_docs:
        if page.startswith("spec/") or page == "errors":
            yield f"spec/{Path(page).name}.txt", as_text(app, page)


def write_archive(app, failure):
    """Without dates, so that the same kit gives the same bytes."""
    if failure or app.builder.format != "html":
        return
    with ZipFile(Path(app.outdir, f"{NAME}.zip"), "w") as archive:
        for name, content in sorted(contents(app)):
            entry = ZipInfo(f"{NAME}/{name}")
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, ZIP_DEFLATED)


class KitArchive(SphinxRole):
    def run(self):
        to_the_top = "../" * self.env.docname.count("/")
        return [nodes.reference("", self.text, refuri=f"{to_the_top}{NAME}.zip")], []


def setup(app):
    app.add_role("kit-archive", KitArchive())
    app.connect("build-finished", write_archive)
    return {"parallel_read_safe": True}
