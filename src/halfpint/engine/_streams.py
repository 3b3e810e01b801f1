"""An engine on a pair of byte streams, one message a line."""

from __future__ import annotations

from collections.abc import Iterator
from typing import IO

from halfpint._checks import check_type
from halfpint.engine._engine import MAX_LINE, Engine


def serve(requests: IO[bytes], replies: IO[bytes], *, engine: Engine | None = None) -> None:
    """Answer one line after another, until the input ends. Blank lines are skipped.

    :param requests: where the lines come from, such as ``sys.stdin.buffer``.
    :param replies: where each reply goes, as a line that is flushed at once.
    :param engine: the engine to ask; by default a fresh one.
    :raises InvalidArgumentError: if ``engine`` is no :class:`Engine`.

    >>> from io import BytesIO
    >>> from halfpint import engine
    >>> line = b'{"jsonrpc": "2.0", "id": 1, "method": "text.names", "params": {"players": 2}}'
    >>> replies = BytesIO()
    >>> engine.serve(BytesIO(line), replies)
    >>> replies.getvalue()
    b'{"jsonrpc":"2.0","id":1,"result":["Ursus Ale","Corax Dark"]}\\n'
    """
    engine = Engine() if engine is None else check_type(engine, Engine, "engine")
    for line in _lines(requests):
        is_blank = not line.strip() and len(line) <= MAX_LINE
        if not is_blank and (reply := engine.handle_json(line)) is not None:
            replies.write(reply.encode() + b"\n")
            replies.flush()


def _lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Of a line past the limit, only as much is kept as shows that it is."""
    most = MAX_LINE + len(b"\r\n")
    while line := stream.readline(most):
        yield line.removesuffix(b"\n").removesuffix(b"\r")
        while line and not line.endswith(b"\n"):
            line = stream.readline(most)
