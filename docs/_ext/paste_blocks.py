"""Cuts each example into blocks that print, when pasted, all that they show."""

from docutils import nodes
from pasting import blocks_of


def cut_examples(app, doctree):
    for example in list(doctree.findall(nodes.doctest_block)):
        texts = [text.rstrip("\n") for text in blocks_of(example.astext())]
        example.replace_self([nodes.doctest_block(text, text) for text in texts])


def setup(app):
    app.connect("doctree-read", cut_examples)
    return {"parallel_read_safe": True}
