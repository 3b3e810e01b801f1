"""What one seat, or a spectator, knows of a match, as a value."""

from __future__ import annotations

from io import BytesIO
from typing import Any

from attrs import define, frozen

from halfpint._core.basics.actions import Action
from halfpint._core.basics.cards import Card, Mask, cards_in
from halfpint._core.basics.stickers import Placement, stickers_on
from halfpint._core.tricks.plays import LegalPlay
from halfpint._core.tricks.progress import Progress
from halfpint._core.tricks.setup import RoundSetup
from halfpint._match.state.attributes import GameOrView
from halfpint._match.state.history import FinishedRound, Leftovers
from halfpint._match.state.public import Board, Past, Phase


@define(unsafe_hash=True)
class Own:
    """V2: all that a view holds beyond what everyone knows."""

    seat: int | None = None
    dealt: Mask = 0
    sealed: Action | None = None
    placement: Placement | None = None
    leftovers: Leftovers = ()
    legal_actions: tuple[Action, ...] = ()


@frozen(init=False, repr=False, match_args=False)
class View(GameOrView):  # type: ignore[override]  # Its __attrs_init__ has more fields.
    """What one seat, or a spectator, knows (V1, V2). It is safe to send to them in any form.

    Views come from :func:`view_for` and :func:`view_from_table`.

    :raises InvalidArgumentError: The constructor was called, by ``attrs.evolve`` for example.
    """

    _own: Own

    @property
    def seat(self) -> int | None:
        """Whose view this is; ``None`` for a spectator."""
        return self._own.seat

    def _hand(self) -> Mask:
        return self._progress.unplayed(self._own.dealt)

    @property
    def hand(self) -> tuple[Card, ...]:
        """The seat's cards, in index order; none for a spectator."""
        return cards_in(self._hand())

    @property
    def dealt_hand(self) -> tuple[Card, ...]:
        """The cards that the seat was dealt in this round, played or not; none for a spectator."""
        return cards_in(self._own.dealt)

    @property
    def dealt_hands(self) -> tuple[tuple[Card, ...], ...]:
        """The cards that the seat was dealt in each round of :attr:`history` (V2)."""
        return tuple(map(self._dealt_in, self.history))

    def _dealt_in(self, finished: FinishedRound) -> tuple[Card, ...]:
        if self.seat is None or finished.round == self.round:
            return self.dealt_hand
        return cards_in(self._past.hand_dealt(finished, self.seat, self._own.leftovers))

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        """The seat's moves now, as :func:`legal_actions` lists them."""
        return self._own.legal_actions

    @property
    def legal_plays(self) -> tuple[LegalPlay, ...]:
        """What each of :attr:`legal_actions` counts as, if the seat is to play; else none."""
        if self.seat is None or self.seat != self._progress.to_play:
            return ()
        return self._own_setup().legal_plays(self.seat, self._progress.played)

    def _own_setup(self) -> RoundSetup:
        """The round as the viewer knows it: without the other hands."""
        hands = tuple([self._hand() if seat == self.seat else 0 for seat in range(self.players)])
        return self._setup_with(hands)

    @property
    def sealed(self) -> tuple[Action | None, ...]:
        """By seat: the viewer's own move if it waits to be shown, and ``None`` for the others."""
        return tuple(
            self._own.sealed if seat == self.seat else None for seat in range(self.players)
        )

    @property
    def placements(self) -> tuple[Placement | None, ...]:
        """Where each seat's sticker of this round went, as far as the viewer knows (H3)."""
        if self.phase is Phase.OVER and self.turned_up:
            return self.history[-1].placements
        known: list[Placement | None] = [None] * self.players
        for play in self.plays if any(self.chosen_stickers) else ():
            # A card that shows one sticker more than in earlier rounds got it in this one.
            shown = stickers_on(play._hand_mask, play.combination.stickers)
            if shown and len(shown) > len(stickers_on(play._hand_mask, self._past.stickers)):
                known[play.seat] = shown[-1]
        if self.seat is not None:
            known[self.seat] = self._own.placement
        return tuple(known)

    def __hash__(self) -> int:
        return hash((self._own.dealt, self.seat, self._waiting, self._board, self._progress))

    def __repr__(self) -> str:
        viewer = "a spectator" if self.seat is None else f"seat {self.seat}"
        return f"<View for {viewer}: {self._summary()}>"

    def __reduce__(self) -> tuple[Any, ...]:
        import pickle

        # A pickle records which objects are shared. That depends on the caches, which the other
        # hands have filled, so the parts are written without it.
        buffer = BytesIO()
        pickler = pickle.Pickler(buffer, protocol=5)
        pickler.fast = True
        pickler.dump((*self._public(), self._own))
        return _unpickle_view, (buffer.getvalue(),)

    def _repr_svg_(self) -> str:
        from halfpint import svg

        return svg.view(self)


def unchecked_view(
    past: Past, board: Board, progress: Progress, waiting: tuple[int, ...], own: Own
) -> View:
    view = object.__new__(View)
    view.__attrs_init__(past, board, progress, waiting, own)
    return view


def _unpickle_view(data: bytes) -> View:
    import pickle

    return unchecked_view(*pickle.loads(data))
