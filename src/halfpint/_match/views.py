"""Section V: what one seat, or a spectator, knows."""

from __future__ import annotations

from collections import Counter
from io import BytesIO
from typing import Any, NamedTuple

from attrs import frozen

from halfpint._core.actions import Action
from halfpint._core.cards import Card, Mask, cards_in
from halfpint._core.checks import check_type
from halfpint._core.legal_plays import LegalPlay, spell_out
from halfpint._core.plays import Option, options_of
from halfpint._core.seats import check_seat
from halfpint._core.stickers import Placement
from halfpint._core.tuning import trusted
from halfpint._match.applying import legal_actions
from halfpint._match.common_attributes import GameOrView
from halfpint._match.game import Game
from halfpint._match.history import FinishedRound, Leftovers
from halfpint._match.public_parts import Phase


class Own(NamedTuple):
    """V2: all that a view holds beyond what everyone knows."""

    seat: int | None = None
    hand: Mask = 0
    dealt: Mask = 0
    sealed: Action | None = None
    placement: Placement | None = None
    leftovers: Leftovers = ()
    legal_actions: tuple[Action, ...] = ()


@frozen(init=False, eq=False, repr=False, match_args=False)
class View(GameOrView):
    """What one seat, or a spectator, knows (V1, V2). It is safe to send to them in any form.

    Views come from :func:`view_for`.

    :raises InvalidArgumentError: The constructor was called, by ``attrs.evolve`` for example.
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
    def dealt_hand(self) -> tuple[Card, ...]:
        """The cards that the seat was dealt in this round, played or not; none for a spectator."""
        return cards_in(self._own.dealt)

    @property
    def dealt_hands(self) -> tuple[tuple[Card, ...], ...]:
        """The cards that the seat was dealt in each round of :attr:`history` (V2)."""
        return tuple(map(self._dealt_in, self.history))

    def _dealt_in(self, past: FinishedRound) -> tuple[Card, ...]:
        if self.seat is None or past.round == self.round:
            return self.dealt_hand
        return cards_in(self._setting.hand_dealt(past, self.seat, self._own.leftovers))

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        """The seat's moves now, as :func:`legal_actions` lists them."""
        return self._own.legal_actions

    @property
    def legal_plays(self) -> tuple[LegalPlay, ...]:
        """What each of :attr:`legal_actions` counts as, if the seat is to play; else none."""
        if self.phase is not Phase.PLAYING or not self.legal_actions:
            return ()
        stickers = self.stickers
        return tuple([spell_out(option, stickers) for option in self._options()])

    def _options(self) -> list[Option]:
        return options_of(self._own.hand, self._board.table, self.stickers, self.rules)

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
            for play in self.plays:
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
        return hash((self._own.hand, self.seat, self._board, self._progress))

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
_own = trusted(Own)


def _unpickle_view(data: bytes) -> View:
    import pickle

    return _view(*pickle.loads(data))


def view_for(game: Game, seat: int | None) -> View:
    """What a seat knows of a game, or a spectator if ``seat`` is ``None``.

    :param game: Any game.
    :param seat: The viewer.
    :returns: A view that holds no other seat's secret, and not the seed.
    :raises InvalidArgumentError: The game is no :class:`Game`.
    :raises InvalidSeatError: It has no such seat.

    >>> view = hp.view_for(hp.new_game(4, seed=7), 0)
    >>> hp.format_cards(view.hand), view.hand_sizes
    ('2K 4B 4K 5R 5Y 8B 11G', (7, 7, 7, 7))
    """
    check_type(game, Game, "game")
    if seat is None:
        return _view(*game._public(), Own())
    seat, secrets = check_seat(seat, game._setting.players), game._secrets
    own = _own(
        seat=seat,
        hand=game._hands[seat],
        dealt=secrets.dealt[seat],
        sealed=secrets.sealed[seat],
        placement=secrets.placements[seat],
        leftovers=secrets.leftovers[seat],
        legal_actions=legal_actions(game, seat),
    )
    return _view(*game._public(), own)
