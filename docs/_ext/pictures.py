"""The ``picture`` directive: draw a value that the page's examples have made so far."""

import contextlib
import doctest
import io
from pathlib import Path
from tempfile import TemporaryDirectory

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

import halfpint


class Picture(SphinxDirective):
    required_arguments = 1
    final_argument_whitespace = True

    def run(self):
        source, line = self.get_source_info()
        above = "".join(Path(source).read_text(encoding="utf-8").splitlines(True)[:line])
        names = {"hp": halfpint}
        with (
            TemporaryDirectory() as scratch,
            contextlib.chdir(scratch),
            contextlib.redirect_stdout(io.StringIO()),
        ):
            for example in doctest.DocTestParser().get_examples(above):
                if not example.exc_msg:
                    exec(example.source, names)
        picture = eval(self.arguments[0], names)._repr_svg_()
        fitted = picture.replace("<svg ", '<svg style="max-width: 100%; height: auto" ', 1)
        return [nodes.raw("", f"<p>{fitted}</p>", format="html")]


def setup(app):
    app.add_directive("picture", Picture)
    return {"parallel_read_safe": True}
