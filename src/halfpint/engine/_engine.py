"""JSON-RPC 2.0: from a request to its method, and from the outcome to a reply."""

from __future__ import annotations

import json
import logging
import math
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any, TypeAlias, TypeGuard

from halfpint import HalfPintError, records, text
from halfpint._checks import MAX_COUNT, check_number, quoted, wrong_type
from halfpint._codec.hints import codec_of
from halfpint._files import MAX_DEPTH, DataError, decode, parse_json
from halfpint.engine._call import Call
from halfpint.engine._errors import InvalidRequestError
from halfpint.engine._methods import METHODS
from halfpint.engine._openrpc import ErrorCode
from halfpint.engine._params import LANGUAGE
from halfpint.engine._store import Store

MAX_LINE = 10_000_000
MAX_BATCH = 100
MAX_SECONDS = 60

Message: TypeAlias = dict[str, Any]

_log = logging.getLogger("halfpint.engine")


class Engine:
    """Holds games and pads by id, and answers requests. Threads may share one.

    :param max_open: how many games and pads may be open together.
    :param notify: is called with a ``progress`` notification now and then during a long request.
    :raises InvalidArgumentError: if ``max_open`` is not positive, or ``notify`` not callable.

    >>> from halfpint import engine
    >>> request = {"jsonrpc": "2.0", "id": 1, "method": "game.start", "params": {"players": 3}}
    >>> engine.Engine().handle(request)["result"]["to_act"]
    [0, 1, 2]
    """

    def __init__(
        self, *, max_open: int = 1_000, notify: Callable[[dict[str, Any]], object] | None = None
    ) -> None:
        if notify is not None and not callable(notify):
            raise wrong_type(notify, "callable", "notify")
        self._store = Store(check_number(max_open, "max_open", 1, MAX_COUNT))
        self._notify = notify

    def handle(self, request: object) -> Any:
        """Answer a request, or a batch of them. A refusal is a reply too, so nothing is raised.

        :param request: what a JSON parser gives: a dict, or for a batch a list of dicts.
        :returns: a dict, or for a batch a list of dicts; ``None`` if no request had an ``id``.

        >>> from halfpint import engine
        >>> reply = engine.Engine().handle({"jsonrpc": "2.0", "id": 1, "method": "shuffle"})
        >>> reply["error"]["code"], reply["error"]["data"]["reason"]
        (-32601, 'method')
        """
        deadline = monotonic() + MAX_SECONDS
        if not isinstance(request, list):
            return self._answer(request, deadline)
        if not 1 <= len(request) <= MAX_BATCH:
            refusal = _rejection(ErrorCode.INVALID_REQUEST, "batch", limit=MAX_BATCH)
            # A client waits for a reply to each id.
            ids = [each["id"] for each in request if _is_request(each) and "id" in each]
            return [refusal | {"id": id} for id in ids] or refusal
        replies = [self._answer(each, deadline) for each in request]
        return [reply for reply in replies if reply is not None] or None

    def handle_json(self, line: str | bytes) -> str | None:
        """As :meth:`handle`, from JSON text to JSON text.

        :param line: a request or a batch, of at most 10,000,000 bytes of UTF-8.
        :returns: the reply as one line of ASCII without a line break, or ``None`` if there is none.
        :raises InvalidArgumentError: if ``line`` is neither text nor bytes.

        >>> from halfpint import engine
        >>> engine.Engine().handle_json(
        ...     '{"jsonrpc": "2.0", "id": 1, "method": "text.names", "params": {"players": 2}}'
        ... )
        '{"jsonrpc":"2.0","id":1,"result":["Ursus Ale","Corax Dark"]}'
        """
        if not isinstance(line, str | bytes | bytearray):
            raise wrong_type(line, "str | bytes", "line")
        sent = line.encode(errors="surrogatepass") if isinstance(line, str) else line
        reply = self._reply_to(sent)
        return None if reply is None else json.dumps(reply, separators=(",", ":"))

    def _reply_to(self, line: bytes) -> Any:
        if len(line) > MAX_LINE:
            return _rejection(ErrorCode.INVALID_REQUEST, "too_long", limit=MAX_LINE)
        try:
            # The deepest metadata lies within the params of a request in a batch.
            request = parse_json(decode(line, MAX_LINE), depth=MAX_DEPTH + 3)
        except DataError as error:
            if error.reason in ("encoding", "empty", "truncated", "syntax"):
                return _rejection(ErrorCode.PARSE_ERROR, "syntax")
            fault = records.InvalidRecordError(error.reason, place=error.place(), **error.facts)
            return {"jsonrpc": "2.0", "id": None, **_error(ErrorCode.PARSE_ERROR, fault)}
        return self.handle(request)

    def _answer(self, request: object, deadline: float) -> Message | None:
        id = request.get("id") if isinstance(request, dict) and _is_id(request.get("id")) else None
        if not _is_request(request):
            return _rejection(ErrorCode.INVALID_REQUEST, "envelope") | {"id": id}

        def progress(done: int, total: int) -> None:
            _check_time(deadline)
            if self._notify is not None:
                params = {"id": id, "done": done, "total": total}
                self._notify({"jsonrpc": "2.0", "method": "progress", "params": params})

        call = Call(self._store, progress)
        try:
            outcome = _outcome(call, request["method"], request.get("params") or {}, deadline)
        except Exception:
            _log.exception("%s failed", quoted(request["method"]))
            outcome = _error(ErrorCode.INTERNAL_ERROR, InvalidRequestError("internal"))
        return {"jsonrpc": "2.0", "id": id, **outcome} if "id" in request else None


def _is_id(id: object) -> bool:
    if isinstance(id, float):
        return math.isfinite(id)
    return isinstance(id, str | int | None) and not isinstance(id, bool)


def _is_request(request: object) -> TypeGuard[Message]:
    return (
        isinstance(request, dict)
        and request.get("jsonrpc") == "2.0"
        and _is_id(request.get("id"))
        and isinstance(request.get("method"), str)
        and isinstance(request.get("params"), dict | list | None)
        and request.keys() <= {"jsonrpc", "id", "method", "params"}
    )


def _check_time(deadline: float) -> None:
    if monotonic() > deadline:
        raise InvalidRequestError("too_slow", limit=MAX_SECONDS)


def _outcome(call: Call, name: str, params: Any, deadline: float) -> Message:
    """The ``result`` or the ``error`` of a reply. The code tells how far the request got."""
    code = ErrorCode.INVALID_PARAMS
    try:
        if "lang" in params and isinstance(params, dict):
            # First, so that other faults are told in it. Its own are found with the other params.
            with suppress(HalfPintError, DataError):
                call.lang = LANGUAGE.read(params["lang"])
        if name not in METHODS:
            code = ErrorCode.METHOD_NOT_FOUND
            raise InvalidRequestError("method", value=quoted(name))
        offered = METHODS[name]
        arguments = offered.read(params, call)
        code = ErrorCode.REFUSED
        _check_time(deadline)
        return {"result": offered.result.write(offered.function(call, **arguments))}
    except HalfPintError as error:
        return _error(code, error, _in_words(error, call))


def _in_words(error: HalfPintError, call: Call) -> str:
    try:
        return text.describe(error, **call.wording)
    except HalfPintError:  # The names do not fit the seats.
        return text.describe(error, lang=call.lang)


def _error(code: ErrorCode, error: HalfPintError, message: str | None = None) -> Message:
    data = codec_of(HalfPintError).write(error)
    return {"error": {"code": code.value, "message": message or str(error), "data": data}}


def _rejection(code: ErrorCode, reason: str, **facts: object) -> Message:
    return {"jsonrpc": "2.0", "id": None, **_error(code, InvalidRequestError(reason, **facts))}
