"""The README's picture of a table. ``python -m tests.generators.readme_picture`` draws it anew."""

from pathlib import Path

import halfpint as hp
from halfpint import svg
from tests.helpers.display import worked_round

PATH = Path(__file__).parents[2] / "docs" / "table.svg"


def picture():
    """Narrow enough to be read on a phone: the last player's turn in the first trick."""
    names, after = worked_round()
    return svg.view(hp.view_for(after[2], 2), names=names, width=380) + "\n"


if __name__ == "__main__":
    PATH.write_text(picture(), encoding="utf-8", newline="\n")
