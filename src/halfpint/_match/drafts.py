"""Making the next game quickly: copy it to a draft, change that, and freeze it.

This is the trick of ``_core.construction.trusted``, with the freezing left until the move is made.
No draft gets out of the package unfrozen.
"""

from __future__ import annotations

from halfpint._core.cards import Card, Mask
from halfpint._core.tricks import Trick, TrickPlay
from halfpint._match.actions import Action, Play
from halfpint._match.game import Game, Secrets
from halfpint._match.state import Phase, Setting, Shown


class Draft(Game):
    __slots__ = ()
    __init__ = object.__init__
    __setattr__ = object.__setattr__
    __delattr__ = object.__delattr__

    _setting: Setting
    _turned_up: Card | None
    _table: Mask
    _phase: Phase
    _turn: int
    _to_act: tuple[int, ...]
    _shown: Shown
    _tricks: tuple[Trick, ...]
    _trick: tuple[TrickPlay, ...]
    _secrets: Secrets
    _hands: tuple[Mask, ...]
    _sealed: tuple[Action | None, ...]
    _playable: tuple[tuple[Play, ...], ...]

    def freeze(self) -> Game:
        self.__class__ = Game  # type: ignore[assignment]
        return self


def draft_of(game: Game) -> Draft:
    draft: Draft = Draft()
    draft._setting = game._setting
    draft._turned_up = game._turned_up
    draft._table = game._table
    draft._phase = game._phase
    draft._turn = game._turn
    draft._to_act = game._to_act
    draft._shown = game._shown
    draft._tricks = game._tricks
    draft._trick = game._trick
    draft._secrets = game._secrets
    draft._hands = game._hands
    draft._sealed = game._sealed
    draft._playable = game._playable
    return draft
