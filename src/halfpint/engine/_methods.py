"""The table of methods, and what a method is given besides its params."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from enum import StrEnum
from typing import Any, TypedDict, TypeVar, get_args, get_type_hints

from attrs import define, frozen

import halfpint as hp
from halfpint import text
from halfpint.engine._params import WORDING, Guards, Param
from halfpint.engine._shapes import Shape, object_of, or_null
from halfpint.engine._store import Held, Store, T

F = TypeVar("F", bound=Callable[..., object])


class Audience(StrEnum):
    """To whom the host may relay a method."""

    PLAYER = "player"
    ANYONE = "anyone"
    HOST = "host"


class Wording(TypedDict):
    names: tuple[str, ...] | None
    lang: text.Language


@define
class Call:
    """One request's way to the open games and pads, and to the caller."""

    store: Store
    #: Tells the caller how much of how much is done, and stops a call that is out of time.
    progress: Callable[[int, int], None]
    lang: text.Language = "en"
    names: tuple[str, ...] | None = None

    @property
    def wording(self) -> Wording:
        return {"names": self.names, "lang": self.lang}

    def held(self, id: str, kind: type[T]) -> Held[T]:
        """From here on the call speaks with these names, unless it was given others."""
        held = self.store.get(id, kind)
        self.names = self.names or held.names
        return held

    def game(self, id: str) -> hp.Game:
        return self.held(id, hp.Game).value

    def view(self, id: str, seat: int | None) -> hp.View:
        return hp.view_for(self.game(id), seat)

    def change(self, id: str, kind: type[T], step: Callable[[Held[T]], Held[T]]) -> Held[T]:
        self.held(id, kind)
        return self.store.change(id, kind, step)


@frozen
class Method:
    function: Callable[..., object]
    audience: Audience
    params: dict[str, Param]
    #: The defaults of the optional params.
    defaults: dict[str, object]
    #: All params together.
    shape: Shape
    #: The annotation of the result.
    result: Any


METHODS: dict[str, Method] = {}


def method(name: str, audience: Audience) -> Callable[[F], F]:
    """Offer a function. Its annotations and its docstring become the method's description."""

    def offer(function: F) -> F:
        hints = get_type_hints(function, include_extras=True)
        _, *parameters = inspect.signature(function).parameters.values()
        if "guards" in hints:
            parameters.pop()
            hints |= get_type_hints(Guards, include_extras=True)
        params = {
            key: _param(hints[key]) for key in hints if key not in ("call", "guards", "return")
        } | WORDING
        defaults = {
            each.name: each.default for each in parameters if each.default is not each.empty
        }
        required = [each.name for each in parameters if each.name not in defaults]
        shape = object_of({key: param.shape for key, param in params.items()}, required)
        METHODS[name] = Method(function, audience, params, defaults, shape, hints["return"])
        return function

    return offer


def _param(annotation: Any) -> Param:
    kind, param = annotation.__origin__, annotation.__metadata__[0]
    shape = or_null(param.shape) if type(None) in get_args(kind) else param.shape
    return Param(shape, param.meaning)
