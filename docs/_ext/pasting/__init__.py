"""How an example is cut into blocks for pasting. The tests use this too, without Sphinx."""

import re

_AFTER_OUTPUT = re.compile(r"^(?!>>> |\.\.\.(?: |$)).+\n(?=>>> )", re.MULTILINE)


def blocks_of(example):
    """Newer consoles show only the value of a paste's last statement, so output ends a block."""
    ends = [found.end() for found in _AFTER_OUTPUT.finditer(example)]
    return [example[start:end] for start, end in zip([0, *ends], [*ends, None], strict=True)]
