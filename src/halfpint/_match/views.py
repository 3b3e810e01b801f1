"""Section V: what one seat, or a spectator, knows."""

from __future__ import annotations

from collections import Counter
from io import BytesIO
from typing import Any, NamedTuple

from attrs import frozen

from halfpint._core.cards import Card, Mask, cards_in
from halfpint._core.checks import check_type
from halfpint._core.seats import check_seat
from halfpint._core.stickers import Placement
from halfpint._core.tuning import trusted
from halfpint._match.actions import Action
from halfpint._match.game import Game
from halfpint._match.moves import legal_actions
from halfpint._match.position import Position
from halfpint._match.state import Leftovers, Phase, plays_in


class Own(NamedTuple):
    """V2: all that a view holds beyond what everyone knows."""

    seat: int | None
    hand: Mask
    sealed: Action | None
    placement: Placement | None
    leftovers: Leftovers
    legal_actions: tuple[Action, ...]


_SPECTATOR = Own(None, 0, None, None, (), ())


@frozen(eq=False, repr=False, match_args=False)
class View(Position):
    """What one seat, or a spectator, knows (V1, V2). It is safe to send to them in any form.

    Views come from :func:`view_for`; the constructor is not API.
    """

    _own: Own

    @property
    def seat(self) -> int | None:
        """Whose view this is; ``None`` for a spectator."""
        return self._own.seat

    @property
    def hand(self) -> tuple[Card, ...]:
        """The seat's cards, in index order; none for a spectator."""
        return cards_in(self._own.hand)

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        """The seat's moves now, as :func:`legal_actions` lists them."""
        return self._own.legal_actions

    @property
    def sealed(self) -> tuple[Action | None, ...]:
        """By seat: the viewer's own move if it waits to be shown, and ``None`` for the others."""
        return tuple(
            self._own.sealed if seat == self.seat else None for seat in range(self.players)
        )

    @property
    def placements(self) -> tuple[Placement | None, ...]:
        """Where each seat's sticker of this round went, as far as the viewer knows (H3)."""
        if self.phase is Phase.OVER:
            return self.history[-1].placements
        known: list[Placement | None] = [None] * self.players
        if any(self.chosen_stickers):
            earlier = Counter(placed.card for placed in self._setting.stickers)
            for play in plays_in(self.tricks, self.trick):
                # A card that shows one sticker more than in earlier rounds got it in this one.
                seen: Counter[Card] = Counter()
                for placed in play.combination.stickers:
                    seen[placed.card] += 1
                    if seen[placed.card] > earlier[placed.card]:
                        known[play.seat] = placed
        if self.seat is not None:
            known[self.seat] = self._own.placement
        return tuple(known)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, View):
            return NotImplemented
        return self._parts() == other._parts()

    def _parts(self) -> tuple[object, ...]:
        return *self._public(), self._own

    def __hash__(self) -> int:
        return hash((self._own.hand, self.seat, self._turn, self._to_act, self._shown, self._trick))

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
        pickler.dump(self._parts())
        return _unpickle_view, (buffer.getvalue(),)

    def _repr_svg_(self) -> str:
        from halfpint import svg

        return svg.view(self)


_view = trusted(View)


def _unpickle_view(data: bytes) -> View:
    import pickle

    return View(*pickle.loads(data))


def view_for(game: Game, seat: int | None) -> View:
    """What a seat knows of a game, or a spectator if ``seat`` is ``None``.

    >>> view = hp.view_for(hp.new_game(4, seed=7), 0)
    >>> hp.format_cards(view.hand), view.hand_sizes
    ('2K 4B 4K 5R 5Y 8B 11G', (7, 7, 7, 7))
    """
    if seat is None:
        check_type(game, Game, "game")
        return _view(*game._public(), _SPECTATOR)
    legal = legal_actions(game, seat)
    if type(seat) is not int:
        seat = check_seat(seat)
    _, leftovers, placements, _ = game._secrets
    own = Own(seat, game._hands[seat], game._sealed[seat], placements[seat], leftovers[seat], legal)
    return _view(*game._public(), own)
