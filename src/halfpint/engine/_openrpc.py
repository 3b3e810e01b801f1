"""The engine's description in OpenRPC, worked out from the table of methods."""

from __future__ import annotations

import json
from enum import IntEnum
from typing import Any, Final

from halfpint import records
from halfpint._codec.codecs import Schemas

# Importing these fills the table, in the order of the description.
from halfpint.engine import _games, _tables, _pads, _notes, _advice, _display  # noqa: F401  # isort: skip
from halfpint.engine._call import Call
from halfpint.engine._methods import METHODS, Audience, Method, method

#: The version of the engine's methods. A client works with any later one of the same first number.
VERSION: Final = "1.1.0"

_AUDIENCES = {
    Audience.PLAYER: "May be relayed to a player, if the host sets the params game and seat.",
    Audience.ANYONE: "Tells no secret, and changes nothing.",
    Audience.HOST: "For the host alone: it tells secrets, or changes what is open.",
}


class ErrorCode(IntEnum):
    REFUSED = 1
    PARSE_ERROR = -32700
    INVALID_REQUEST = -32600
    METHOD_NOT_FOUND = -32601
    INVALID_PARAMS = -32602
    INTERNAL_ERROR = -32603


def openrpc() -> dict[str, Any]:
    """Describe the engine's methods, with a JSON Schema for each param and result.

    :returns: an OpenRPC document, which the method ``rpc.discover`` gives too.

    >>> from halfpint import engine
    >>> [method["name"] for method in engine.openrpc()["methods"]][:4]
    ['game.start', 'game.status', 'game.deal', 'game.move']
    """
    schemas = Schemas(definitions=records.json_schema(format=records.FORMAT, light=True)["$defs"])
    document = {
        "openrpc": "1.3.2",
        "info": {
            "title": "halfpint engine",
            "version": VERSION,
            "description": "Half-Pint Heroes. An error's data has the schema named error.",
        },
        "methods": [_describe(name, each, schemas) for name, each in METHODS.items()],
        "components": {
            "schemas": schemas.definitions,
            "errors": {"refused": {"code": ErrorCode.REFUSED, "message": "Refused"}},
        },
    }
    # Through JSON, so that the caller's copy is plain and shares nothing.
    copy: dict[str, Any] = json.loads(
        json.dumps(document).replace("#/$defs/", "#/components/schemas/")
    )
    return copy


def _describe(name: str, offered: Method, schemas: Schemas) -> dict[str, Any]:
    params = [
        {
            "name": key,
            "description": param.description,
            "required": not param.optional,
            "schema": param.codec.schema(schemas),
        }
        for key, param in offered.params.items()
    ]
    return {
        "name": name,
        "description": " ".join((offered.function.__doc__ or "").replace("``", "`").split()),
        "tags": [{"name": offered.audience, "description": _AUDIENCES[offered.audience]}],
        "paramStructure": "by-name",
        "params": params,
        "result": {"name": "result", "schema": offered.result.schema(schemas)},
        "errors": [{"$ref": "#/components/errors/refused"}],
    }


@method("rpc.discover", Audience.ANYONE)
def discover(call: Call) -> dict[str, Any]:
    """Give this description of the engine, in OpenRPC."""
    return openrpc()
