"""What a method is given besides its params."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from attrs import define, evolve

import halfpint as hp
from halfpint import records, text
from halfpint._checks import MAX_COUNT, check_number
from halfpint.engine._errors import InvalidRequestError
from halfpint.engine._params import Wording
from halfpint.engine._store import Held, Kind, Store, T

#: The key of a record's metadata under which an epoch other than 0 outlasts a restart.
_EPOCH = "halfpint.epoch"

Edit: TypeAlias = Callable[[T], T]


@define
class Call:
    """One request's way to the open games and pads, and to the caller."""

    store: Store
    #: Tells the caller how much of how much is done, and stops a call that is out of time.
    progress: Callable[[int, int], None]
    lang: text.Language = "en"
    names: tuple[str, ...] | None = None
    turn: int | None = None
    epoch: int | None = None

    @property
    def wording(self) -> Wording:
        return {"names": self.names, "lang": self.lang}

    def held(self, id: str, kind: Kind[T]) -> Held[T]:
        """From here on the call speaks with these names, unless it was given others."""
        held = self.store.get(id, kind)
        self.names = self.names or held.names
        held.check(self.turn, self.epoch)
        return held

    def game(self, id: str) -> hp.Game:
        return self.held(id, hp.Game).value

    def game_or_view(self, id: str) -> Held[hp.Game | hp.View]:
        return self.held(id, hp.Game | hp.View)

    def view(self, id: str, seat: int | None) -> hp.View:
        known = self.game_or_view(id).value
        if isinstance(known, hp.Game):
            return hp.view_for(known, seat)
        if seat != known.seat:
            raise InvalidRequestError("only_view")
        return known

    def pad(self, game: str | None, pad: str | None) -> hp.ScorePad:
        if game is not None and pad is None:
            return self.game_or_view(game).value.pad
        if game is None and pad is not None:
            return self.held(pad, hp.ScorePad).value
        raise InvalidRequestError("either", name="game", other="pad")

    def open(self, record: records.Record[T], id: str | None) -> Held[T]:
        """The names of the call, which must fit the seats, replace those of the record."""
        names = records.Record(record.value, names=self.names or record.names).names
        metadata, epoch = record.metadata, 0
        if metadata and _EPOCH in metadata:
            epoch = check_number(metadata[_EPOCH], _EPOCH, 0, MAX_COUNT)
            metadata = {key: metadata[key] for key in metadata if key != _EPOCH} or None
        return self.store.open(Held(record.value, names, metadata, epoch), id)

    def change(
        self, id: str, kind: type[T], edit: Edit[T], new_epoch: bool = False, dry_run: bool = False
    ) -> Held[T]:
        """A slow edit holds up no other thread: if one got in first, the edit is made again."""
        while True:
            before = self.held(id, kind)
            after = evolve(before, value=edit(before.value))
            # A change to a pad that does not lead on has replaced or removed an entry.
            if new_epoch or (kind is hp.ScorePad and after.turn <= before.turn):
                after = evolve(after, epoch=before.epoch + 1)
            if dry_run or self.store.replace(before, after):
                return after

    def save(self, held: Held[T], metadata: Mapping[str, Any] | None, format: int) -> str:
        metadata = held.metadata if metadata is None else metadata
        if held.epoch:
            metadata = {**(metadata or {}), _EPOCH: held.epoch}
        return records.dumps(held.value, names=self.names, metadata=metadata, format=format)

    def sticker(self, id: str, rules: hp.Rules) -> hp.Sticker:
        return text.find_sticker(id, rules.stickers or hp.HOUSE_STICKERS, lang=self.lang)

    def placed(self, by_id: Mapping[str, Any], rules: hp.Rules) -> hp.Placement:
        return hp.Placement(by_id["card"], self.sticker(by_id["sticker"], rules))
