"""What the engine itself refuses."""

from __future__ import annotations

from typing import ClassVar

from halfpint import HalfPintError


class InvalidRequestError(HalfPintError):
    """The engine cannot carry out a request, for a cause outside the rules of the game.

    What to do: compare the request with the engine's description and its limits.

    :reason syntax: The line is not JSON in UTF-8.
    :reason too_long: The line has more than ``limit`` bytes.
    :reason envelope: The JSON is not a request of JSON-RPC 2.0.
    :reason batch: A batch is empty, or has more than ``limit`` requests.
    :reason method: There is no method ``value``.
    :reason missing_key: The param or key ``name`` is needed.
    :reason unknown_key: The param or key ``value`` is none of those ``known`` in ``name``.
    :reason choice: ``name`` is none of the values ``known``.
    :reason either: Of the params ``name`` and ``other``, both were given, or neither of two of
        which one is needed.
    :reason unknown_id: No game or pad (``name``) is open under the id ``value``.
    :reason id_in_use: A game or pad is open under the id ``value`` already.
    :reason only_view: Only one seat's view of the game is known, and the request needs more.
    :reason too_many_open: ``limit`` games and pads are open already.
    :reason stale_epoch: The request is for ``epoch``, but something has been taken back since.
    :reason too_slow: The line has taken more than ``limit`` seconds.
    :reason internal: The engine failed by a fault of its own, which it has logged.
    """

    code = "invalid_request"
    _messages: ClassVar = {
        "syntax": "the line is not JSON in UTF-8; send each request on one line",
        "too_long": "a line may be at most {limit} bytes long",
        "envelope": (
            'a request is an object with "jsonrpc": "2.0", a method, and optionally params and '
            "an id that is text or a number"
        ),
        "batch": "a batch holds 1 to {limit} requests",
        "method": "there is no method {value}; rpc.discover lists them all",
        "missing_key": "{name} is missing",
        "unknown_key": "there is no {value} in {name}; the keys here are: {known}",
        "choice": "{name} must be one of: {known}",
        "either": "give either {name} or {other}",
        "unknown_id": "no {name} is open under the id {value}; start or load one",
        "id_in_use": "a game or pad is open under the id {value} already",
        "only_view": (
            "only one seat's view of this game is known; ask for that seat, and for nothing that "
            "needs all cards"
        ),
        "too_many_open": "{limit} games and pads are open; close one first",
        "stale_epoch": (
            "this request is for epoch {epoch}, but take-backs have led to epoch {current}; "
            "look again"
        ),
        "too_slow": "the request took more than {limit} seconds; ask for less at a time",
        "internal": "the engine failed by a fault of its own; please report it with its log",
    }
    #: The param at fault.
    name: str
    #: The param that excludes ``name``.
    other: str
    #: What was given, as short and printable text.
    value: str
    #: What is allowed.
    known: tuple[str, ...]
    #: The most that is allowed.
    limit: int
    #: The epoch that the caller gave.
    epoch: int
    #: The epoch of the game or pad.
    current: int
