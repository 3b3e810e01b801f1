import sys
from pathlib import Path

import halfpint

sys.path.insert(0, str(Path(__file__).parent / "_ext"))

project = "halfpint"
author = "The halfpint developers"
copyright = f"2026, {author}"
release = halfpint.__version__

extensions = [
    "sphinx.ext.autodoc",
    "myst_parser",
    "sphinx_copybutton",
    *sorted(path.stem for path in Path("_ext").glob("*.py")),
]
exclude_patterns = ["_build", "**/node_modules"]
html_theme = "furo"
html_title = f"halfpint {release}"
html_static_path = ["_static"]
html_css_files = ["narrow.css"]
# The sources have the private paths that Python prints in a traceback.
html_copy_source = False

# A block with prompts is copied without them and without its output.
copybutton_prompt_text = r">>> |\.\.\.(?: |$)|\$ "
copybutton_prompt_is_regexp = True
copybutton_line_continuation_character = "\\"

autodoc_member_order = "bysource"
autodoc_mock_imports = ["numba", "llvmlite"]
maximum_signature_line_length = 88
nitpicky = True
# The manual builds offline, so it does not link to other projects' types.
nitpick_ignore_regex = [
    # With Gymnasium 1.0, whose Discrete takes no type argument, these stay as they are written.
    ("py:class", r"spaces\.Discrete|np\.int64"),
    (
        "py:class",
        r"(collections\.abc|concurrent\.futures|gymnasium|hypothesis|numpy|os|random)\..*",
    ),
    ("py:class", r"PathLike|TypeForm|T|T_co|.*\.T_co"),
]
