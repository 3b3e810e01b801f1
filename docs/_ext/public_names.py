"""Keeps the manual to the public names: each has an entry, search finds it, and no other shows."""

import re

from docutils import nodes
from reference import error_classes, public_module_of, public_modules
from sphinx import addnodes
from sphinx.util import logging

logger = logging.getLogger(__name__)
ERROR_IN_TRACEBACK = re.compile(r"^halfpint[\w.]*\.(\w+Error):", re.MULTILINE)
PRIVATE_PATH = re.compile(r"halfpint[\w.]*\._[a-z][\w.]*")
#: These tell contributors how the package is laid out.
ABOUT_THE_SOURCE = ("architecture", "contributing")
LONGEST_TYPE = 100


def index_as_written(app, domain, kind, content):
    """Search ranks a main entry of the index first, so ``hp.apply`` and ``svg.pad`` get one."""
    signature = content.parent.next_node(addnodes.desc_signature)
    if domain == "py" and signature["ids"] and "." not in signature["fullname"]:
        module = "hp" if signature["module"] == "halfpint" else signature["module"].split(".")[1]
        entry = "single", f"{module}.{signature['fullname']}", signature["ids"][0], "main", None
        content += addnodes.index(entries=[entry])


def name_errors_in_tracebacks(app, doctree):
    paths = {
        each.__name__: f"{public_module_of(each)}.{each.__name__}:"
        for each in error_classes(app.config)
    }
    for block in doctree.findall(nodes.doctest_block):
        block.rawsource = ERROR_IN_TRACEBACK.sub(lambda found: paths[found[1]], block.astext())
        block[:] = [nodes.Text(block.rawsource)]


def check_page(app, doctree, docname):
    if docname not in ABOUT_THE_SOURCE:
        for path in sorted(set(PRIVATE_PATH.findall(doctree.astext()))):
            logger.warning("the private path %s shows", path, location=docname)
    for signature in doctree.findall(addnodes.desc_signature):
        for part in re.split(r"[,(] ?(?=\w+:|\*)|->", signature.astext()):
            if len(part) > LONGEST_TYPE:
                logger.warning("this needs a short alias: %s", part, location=docname)


def check_entries(app, env):
    entries = env.get_domain("py").objects
    for module in public_modules(app.config):
        for name in module.__all__:
            if (path := f"{module.__name__}.{name}") not in entries:
                logger.warning("%s has no entry in the reference", path, type="ref")


def setup(app):
    app.connect("object-description-transform", index_as_written)
    app.connect("doctree-read", name_errors_in_tracebacks)
    app.connect("doctree-resolved", check_page)
    app.connect("env-check-consistency", check_entries)
    return {"parallel_read_safe": True}
