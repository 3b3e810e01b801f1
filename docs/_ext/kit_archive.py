"""The ``kit-archive`` role: a link to the conformance kit as one ZIP file, made by the build."""

import os
from importlib.resources import files
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from docutils import nodes
from sphinx.addnodes import download_reference
from sphinx.util.docutils import SphinxRole

import halfpint

DOCS = Path(__file__).parent.parent
NAME = f"halfpint-kit-{halfpint.__version__}"


def contents():
    """The files to pack, by their names in the archive."""
    package = files("halfpint.conformance")
    folders = package / "kit", package / "schemas", DOCS / "examples" / "port"
    packed = {f"{each.name}/{file.name}": file for each in folders for file in each.iterdir()}
    return packed | {
        "porting.rst": DOCS / "howto" / "porting.rst",
        "LICENSE": DOCS.parent / "LICENSE",
    }


def write_archive(folder):
    """Without dates, so that the same kit gives the same bytes."""
    path = Path(folder, f"{NAME}.zip")
    path.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(path, "w") as archive:
        for name, file in sorted(contents().items()):
            entry = ZipInfo(f"{NAME}/{name}")
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, file.read_bytes(), ZIP_DEFLATED)
    return path


class KitArchive(SphinxRole):
    def run(self):
        for file in contents().values():
            self.env.note_dependency(str(file))
        # Sphinx takes a leading slash for the top of the manual.
        target = Path("/", os.path.relpath(write_archive(self.env.doctreedir), self.env.srcdir))
        link = download_reference(reftarget=target.as_posix(), refdoc=self.env.docname)
        link += nodes.inline("", self.text)
        return [link], []


def setup(app):
    app.add_role("kit-archive", KitArchive())
    return {"parallel_read_safe": True}
