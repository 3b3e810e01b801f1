"""The library as a JSON-RPC 2.0 service, for front ends in any language."""

from halfpint.engine._engine import Engine
from halfpint.engine._errors import InvalidRequestError
from halfpint.engine._openrpc import VERSION, openrpc
from halfpint.engine._streams import serve

__all__ = ["VERSION", "Engine", "InvalidRequestError", "openrpc", "serve"]
