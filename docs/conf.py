import sys
from pathlib import Path

import halfpint

sys.path.insert(0, str(Path(__file__).parent / "_ext"))

project = "halfpint"
author = "The halfpint developers"
copyright = f"2026, {author}"
release = halfpint.__version__

extensions = ["sphinx.ext.autodoc", *sorted(path.stem for path in Path("_ext").glob("*.py"))]
exclude_patterns = ["_build", "**/node_modules"]
html_theme = "furo"
html_title = f"halfpint {release}"

autodoc_member_order = "bysource"
nitpicky = True
# The manual builds offline, so it does not link to other projects' types.
nitpick_ignore_regex = [
    (
        "py:class",
        r"(collections\.abc|concurrent\.futures|gymnasium|hypothesis|numpy|os|random)\..*",
    ),
    ("py:class", r"PathLike|TypeForm|T|.*\.T_co"),
]
