"""The table of methods. A method is a function whose annotations give its params and its result."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum
from functools import reduce
from inspect import Parameter, signature
from operator import getitem
from typing import Any, TypeVar, get_args, get_type_hints

from attrs import frozen

from halfpint import HalfPintError, InvalidArgumentError, records
from halfpint._checks import quoted, wrong_type
from halfpint._codec.codecs import Codec, nullable, stating
from halfpint._codec.hints import codec_of
from halfpint._codec.objects import Key, object_of
from halfpint._files import DataError
from halfpint.engine._call import Call
from halfpint.engine._errors import InvalidRequestError
from halfpint.engine._params import CALL_PARAMS, without_unset

F = TypeVar("F", bound=Callable[..., object])

_JSON_TYPES = {
    "not_object": "object",
    "not_list": "array",
    "not_text": "string",
    "not_flag": "boolean",
    "not_number": "integer",
}


class Audience(StrEnum):
    """To whom the host may relay a method."""

    PLAYER = "player"
    ANYONE = "anyone"
    HOST = "host"


@frozen
class Method:
    function: Callable[..., object]
    audience: Audience
    params: dict[str, Key]
    #: Those of them that go to the ``Call``.
    shared: tuple[str, ...]
    #: All params as one object.
    request: Codec
    result: Codec

    def read(self, params: Any, call: Call) -> dict[str, Any]:
        """The function's arguments. The call gets its own."""
        try:
            arguments: dict[str, Any] = self.request.read(without_unset(params, self.params))
        except DataError as error:
            raise self._refusal(error, params) from None
        for key in arguments.keys() & self.shared:
            setattr(call, key, arguments.pop(key))
        return arguments

    def _refusal(self, error: DataError, params: Any) -> HalfPintError:
        """A fault within a stored value is a record's. Any other is the request's."""
        reason, facts = error.reason, error.facts
        name = error.place("") if error.steps else "params"
        if reason == "refused":
            cause: HalfPintError = facts["cause"]
            return cause
        if not error.stored:
            if reason in ("missing_key", "choice"):
                return InvalidRequestError(reason, name=name, **facts)
            if reason in ("unknown_key", "misspelt_key") and len(error.steps) == 1:
                value, known = quoted(error.steps[0]), tuple(self.params)
                return InvalidRequestError("unknown_key", name="params", value=value, known=known)
            given = reduce(getitem, error.steps, params)
            if reason in _JSON_TYPES:
                return wrong_type(given, _JSON_TYPES[reason], name)
            if reason == "range":
                return InvalidArgumentError("number", name=name, value=quoted(given), **facts)
            if reason == "too_many":
                return InvalidArgumentError(reason, name=name, **facts)
        return records.InvalidRecordError(reason, place=name, **facts)


METHODS: dict[str, Method] = {}


def method(name: str, audience: Audience, *shared: str) -> Callable[[F], F]:
    """Offer a function that takes a ``Call`` and then params. Its docstring describes it.

    ``shared`` names those of ``CALL_PARAMS`` that it takes besides ``lang`` and ``names``.
    """
    shared += ("lang", "names")

    def offer(function: F) -> F:
        hints = get_type_hints(function, include_extras=True)
        result, _ = codec_of(hints.pop("return")), hints.pop("call")
        own = signature(function).parameters
        params = {key: _key(hint, own[key].default) for key, hint in hints.items()}
        params |= {key: _key(CALL_PARAMS[key], None) for key in shared}
        METHODS[name] = Method(function, audience, params, shared, object_of(params), result)
        return function

    return offer


def _key(hint: Any, default: object) -> Key:
    """From ``Annotated[type, description]``, or ``Annotated[type, codec, description]``."""
    codec = codec_of(hint)
    if type(None) in get_args(hint.__origin__) and codec.empty is not None:
        codec = nullable(codec)
    if isinstance(default, int | float | str):
        codec = stating(codec, default=default)
    return Key(codec, hint.__metadata__[-1], optional=default is not Parameter.empty)
