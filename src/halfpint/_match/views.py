"""Section V: what one seat, or a spectator, knows."""

from __future__ import annotations

from io import BytesIO
from typing import Any

from attrs import frozen

from halfpint._core.actions import Action
from halfpint._core.cards import Card, Mask, cards_in
from halfpint._core.checks import check_type
from halfpint._core.public_plays import LegalPlay
from halfpint._core.round_setup import RoundSetup
from halfpint._core.seats import check_seat
from halfpint._core.stickers import Placement, stickers_on
from halfpint._core.tuning import part, trusted
from halfpint._match.applying import legal_actions
from halfpint._match.common_attributes import GameOrView
from halfpint._match.game import Game
from halfpint._match.history import FinishedRound, Leftovers
from halfpint._match.public_parts import Phase


@part
class Own:
    """V2: all that a view holds beyond what everyone knows."""

    seat: int | None = None
    dealt: Mask = 0
    sealed: Action | None = None
    placement: Placement | None = None
    leftovers: Leftovers = ()
    legal_actions: tuple[Action, ...] = ()


@frozen(init=False, eq=False, repr=False, match_args=False)
class View(GameOrView):  # type: ignore[override]  # Its __attrs_init__ is never called.
    """What one seat, or a spectator, knows (V1, V2). It is safe to send to them in any form.

    Views come from :func:`view_for`.

    :raises InvalidArgumentError: The constructor was called, by ``attrs.evolve`` for example.
    """

    _own: Own

    @property
    def seat(self) -> int | None:
        """Whose view this is; ``None`` for a spectator."""
        return self._own.seat

    def _hand(self) -> Mask:
        return self._progress.left_of(self._own.dealt)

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
        if self.seat is None or self.seat != self._progress.to_play:
            return ()
        return self._own_setup().legal_plays(self.seat, self._progress)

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
        if self.phase is Phase.OVER:
            return self.history[-1].placements
        known: list[Placement | None] = [None] * self.players
        for play in self.plays if any(self.chosen_stickers) else ():
            # A card that shows one sticker more than in earlier rounds got it in this one.
            shown = stickers_on(play._own, play.combination.stickers)
            if shown and len(shown) > len(stickers_on(play._own, self._setting.stickers)):
                known[play.seat] = shown[-1]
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
        return hash((self._own.dealt, self.seat, self._board, self._progress))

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
_SPECTATOR = Own()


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
        return _view(*game._public(), _SPECTATOR)
    seat, secrets = check_seat(seat, game._setting.players), game._secrets
    own = Own(
        seat=seat,
        dealt=secrets.dealt[seat],
        sealed=secrets.sealed[seat],
        placement=secrets.placements[seat],
        leftovers=secrets.leftovers[seat],
        legal_actions=legal_actions(game, seat),
    )
    return _view(*game._public(), own)
