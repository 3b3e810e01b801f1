"""The open games and pads."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from threading import Lock
from types import UnionType
from typing import Any, Generic, TypeAlias, TypeVar

from attrs import evolve, frozen

from halfpint import Game, ScorePad, StaleTurnError, View
from halfpint._checks import quoted
from halfpint.engine._errors import InvalidRequestError

T = TypeVar("T", bound=Game | View | ScorePad, covariant=True)
Kind: TypeAlias = type[T] | UnionType


@frozen
class Held(Generic[T]):
    """A game, one seat's view of a game, or a pad, with what its record holds besides."""

    value: T
    names: tuple[str, ...] | None = None
    metadata: Mapping[str, Any] | None = None
    #: How often something was taken back. A turn then comes again, but not with the same epoch.
    epoch: int = 0
    id: str = ""

    @property
    def turn(self) -> int:
        """A pad has three turns in a round: the predictions, the bets and the tricks."""
        if not isinstance(self.value, ScorePad):
            return self.value.turn
        pending = self.value.pending
        entered = 0 if pending is None else 1 if pending.bets is None else 2
        return 3 * len(self.value.rounds) + entered

    def check(self, turn: int | None, epoch: int | None) -> None:
        """Refuse a request that was meant for another moment."""
        if epoch not in (None, self.epoch):
            raise InvalidRequestError("stale_epoch", epoch=epoch, current=self.epoch)
        if turn not in (None, self.turn):
            raise StaleTurnError("stale", turn=turn, current=self.turn)


class Store:
    """Values are immutable and replaced whole, so a failed call leaves nothing half done."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._held: dict[str, Held[Any]] = {}
        self._lock = Lock()

    def open(self, held: Held[T], id: str | None) -> Held[T]:
        # Random, so that an id from before a restart never finds another game.
        id = secrets.token_hex(8) if id is None else id
        with self._lock:
            if id in self._held:
                raise InvalidRequestError("id_in_use", value=quoted(id))
            if len(self._held) >= self._limit:
                raise InvalidRequestError("too_many_open", limit=self._limit)
            self._held[id] = held = evolve(held, id=id)
        return held

    def get(self, id: str, kind: Kind[T]) -> Held[T]:
        held = self._held.get(id)
        if held is not None and kind is Game and isinstance(held.value, View):
            raise InvalidRequestError("only_view")
        if held is None or not isinstance(held.value, kind):
            name = "pad" if kind is ScorePad else "game"
            raise InvalidRequestError("unknown_id", name=name, value=quoted(id))
        return held

    def replace(self, before: Held[T], after: Held[T]) -> bool:
        """Does nothing, and says so, if another thread has changed or closed it meanwhile."""
        with self._lock:
            if unchanged := self._held.get(before.id) is before:
                self._held[before.id] = after
            return unchanged

    def close(self, id: str, kind: Kind[T], turn: int | None, epoch: int | None) -> None:
        with self._lock:
            self.get(id, kind).check(turn, epoch)
            del self._held[id]
