"""The ``picture`` directive: draw a value that the page's examples have made so far.

Its argument is an expression for a value that notebooks draw, or for a picture from ``svg``, in
which it may use ``width``. Each is drawn wide and narrow, and the page shows the one that fits.
"""

import contextlib
import doctest
import io
from pathlib import Path
from tempfile import TemporaryDirectory

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

import halfpint as hp
from halfpint import svg

WIDE, NARROW = 720, 360
STYLE = """<style>
.picture { container-type: inline-size; margin: 0.5rem 0 0.75rem }
.picture > * > svg { max-width: 100%; height: auto }
.picture > .narrow { display: none }
@container (max-width: 660px) {
  .picture > .narrow { display: block }
  .picture > .narrow + * { display: none }
}
</style>"""


def drawn(value, width):
    if isinstance(value, hp.Game):
        value = hp.view_for(value, None)
    if isinstance(value, hp.View):
        return svg.view(value, width=width)
    if isinstance(value, hp.RoundState):
        return svg.game(value, width=width)
    if isinstance(value, hp.ScorePad) and width == NARROW:
        return svg.pad(value, width=width)
    return value._repr_svg_()


class Picture(SphinxDirective):
    required_arguments = 1
    final_argument_whitespace = True

    def run(self):
        names = self.made_so_far()
        narrow, wide = (
            drawn(eval(self.arguments[0], {**names, "width": width}), width)
            for width in (NARROW, WIDE)
        )
        for_phones = f'<div class="narrow">{narrow}</div>' * (narrow != wide)
        html = f'<div class="picture">{for_phones}<div>{wide}</div></div>'
        return [nodes.raw("", html, format="html")]

    def made_so_far(self):
        source, line = self.get_source_info()
        above = "".join(Path(source).read_text(encoding="utf-8").splitlines(True)[:line])
        names = {"hp": hp, "svg": svg}
        with (
            TemporaryDirectory() as scratch,
            contextlib.chdir(scratch),
            contextlib.redirect_stdout(io.StringIO()),
        ):
            for example in doctest.DocTestParser().get_examples(above):
                if not example.exc_msg:
                    exec(example.source, names)
        return names


def add_style(app, page, template, context, doctree):
    if 'class="picture"' in context.get("body", ""):
        context["metatags"] = context.get("metatags", "") + STYLE


def setup(app):
    app.add_directive("picture", Picture)
    app.connect("html-page-context", add_style)
    return {"parallel_read_safe": True}
