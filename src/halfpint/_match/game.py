"""The whole truth of a match, as a value."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import frozen

from halfpint._core.cards import Card, Mask, cards_in, mask_of
from halfpint._core.dealing import Deal, deal_of
from halfpint._core.plays import LegalPlay
from halfpint._core.stickers import Placement
from halfpint._core.tricks import TrickPlay
from halfpint._match.actions import Action, Bet, PlaceSticker, Play, Predict, SkipSticker
from halfpint._match.position import Position
from halfpint._match.state import Leftovers, Phase, leftovers_by_round, played_by_seat, plays_in


class Secrets(NamedTuple):
    """What is hidden and seldom changes; by seat, except for the seed."""

    seed: int | None
    leftovers: tuple[Leftovers, ...]
    placements: tuple[Placement | None, ...]
    #: The plays of each hand as dealt. The table is fixed, so they are found once a round.
    options: tuple[list[LegalPlay], ...]


@frozen(eq=False, repr=False, match_args=False)
class Game(Position):
    """A match with all its secrets: keep it on the server, and hand out :func:`view_for`.

    Games come from :func:`new_game`, :func:`new_manual_game` and :func:`apply`; the constructor
    is not API. They are immutable, so undoing a move is keeping the old value.

    >>> hp.new_game(4, seed=7)
    <Game: 4 players, round 1, turn 0, predicting>
    """

    _secrets: Secrets
    _hands: tuple[Mask, ...]
    _sealed: tuple[Action | None, ...]
    #: By seat, while playing: the moves that its remaining cards allow.
    _playable: tuple[tuple[Play, ...], ...]

    @property
    def seed(self) -> int | None:
        """The seed of the deals to come, or ``None`` if the caller deals."""
        return self._secrets.seed

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """The cards that each seat holds, in index order."""
        return tuple(cards_in(hand) for hand in self._hands)

    @property
    def sealed(self) -> tuple[Action | None, ...]:
        """The moves that wait to be shown, by seat."""
        return self._sealed

    @property
    def placements(self) -> tuple[Placement | None, ...]:
        """Where each seat's sticker of this round went, once stickering is over; else ``None``."""
        return self._secrets.placements

    @property
    def deals(self) -> tuple[Deal, ...]:
        """The deal of each round so far."""
        kept = [leftovers_by_round(self._setting, own) for own in self._secrets.leftovers]
        deals = []
        for past in self.history[: self.round - 1]:
            left = [by_round.get(past.round, 0) for by_round in kept]
            deals.append(_deal(past.turned_up, past.table, plays_in(past.tricks), left))
        if self.turned_up is not None:
            plays = plays_in(self.tricks, self.trick)
            deals.append(_deal(self.turned_up, self.table, plays, self._hands))
        return tuple(deals)

    @property
    def actions(self) -> tuple[Action, ...]:
        """Every move so far. Sealed moves join in seat order when they are shown."""
        actions: list[Action] = []
        for past in self.history[: self.round - 1]:
            plays = plays_in(past.tricks)
            actions += self._moves(past.predictions, past.placements, past.bets, plays, True)
        predictions, _, bets = self._shown
        stickered = self.phase in (Phase.BETTING, Phase.PLAYING, Phase.OVER)
        plays = plays_in(self.tricks, self.trick)
        actions += self._moves(predictions, self.placements, bets, plays, stickered)
        return tuple(actions)

    def _moves(
        self,
        predictions: tuple[int | None, ...],
        placements: tuple[Placement | None, ...],
        bets: tuple[int | None, ...],
        plays: list[TrickPlay],
        stickered: bool,
    ) -> Iterator[Action]:
        for seat, tricks in enumerate(predictions):
            if tricks is not None:
                yield Predict(seat, tricks)
        if stickered and self.rules.stickers:
            for seat, placed in enumerate(placements):
                if placed is None:
                    yield SkipSticker(seat)
                else:
                    yield PlaceSticker(seat, placed.sticker.id, placed.card)
        for seat, against in enumerate(bets):
            if against is not None:
                yield Bet(seat, against)
        for play in plays:
            declared = play.table_cards if self.rules.declare_table_cards else ()
            yield Play(play.seat, play.cards, declared)

    def _present(self) -> tuple[object, ...]:
        return self.turn, self._hands, self._sealed, self.placements, self.seed

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return (
            self._present() == other._present()
            and self._public() == other._public()
            and self._secrets.leftovers == other._secrets.leftovers
        )

    def __hash__(self) -> int:
        return hash((self._present(), self._shown, self._tricks, self._trick))

    def __repr__(self) -> str:
        return f"<Game: {self._summary()}>"

    def _repr_svg_(self) -> str:
        from halfpint import svg
        from halfpint._match.views import view_for

        return svg.view(view_for(self, None))


def _deal(
    turned_up: Card, table: tuple[Card, ...], plays: list[TrickPlay], left: Sequence[Mask]
) -> Deal:
    played = played_by_seat(plays, len(left))
    return deal_of(
        turned_up, mask_of(table), (played[seat] | held for seat, held in enumerate(left))
    )
