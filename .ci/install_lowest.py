"""Install the project, with every ``>=`` of pyproject.toml taken as ``==``."""

import subprocess
import sys
import tomllib
from itertools import chain
from pathlib import Path

declared = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))
project, groups = declared["project"], declared["dependency-groups"]
lists = [project["dependencies"], *project["optional-dependencies"].values()]
lists += [groups[name] for name in ("test", "integration", "types", "docs")]
lowest = sorted({requirement.replace(">=", "==") for requirement in chain(*lists)})
subprocess.run([sys.executable, "-m", "pip", "install", "-q", ".", *lowest], check=True)
