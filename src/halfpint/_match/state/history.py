"""The finished rounds of a game, as everyone knows them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from attrs import frozen

from halfpint._core.basics.cards import Card, Mask
from halfpint._core.basics.stickers import Placement
from halfpint._core.scoring.lines import PadRound
from halfpint._core.scoring.points import Score
from halfpint._core.tricks.winning import Trick, TrickPlay


@frozen
class FinishedRound:
    """What everyone knows of a finished round. The constructor is not API."""

    #: Counted from 1.
    round: int
    #: The seat that dealt.
    dealer: int
    #: The card that set the size of the table.
    turned_up: Card
    #: The table cards, in index order.
    table: tuple[Card, ...]
    #: The sticker that each seat placed, or ``None``.
    placements: tuple[Placement | None, ...]
    #: The tricks, in order.
    tricks: tuple[Trick, ...]
    #: The round's line on the score pad.
    line: PadRound

    @property
    def plays(self) -> tuple[TrickPlay, ...]:
        """The plays of all its tricks, in order."""
        return plays_in(self.tricks)

    @property
    def predictions(self) -> tuple[int | None, ...]:
        """The predictions by seat."""
        return self.line.predictions

    @property
    def bets(self) -> tuple[int | None, ...]:
        """The seat that each seat bet against."""
        return self.line.bets

    @property
    def tricks_won(self) -> tuple[int, ...]:
        """The number of tricks won, by seat."""
        return self.line.tricks_won

    @property
    def brawler(self) -> int | None:
        """The seat that won a brawl, or ``None``."""
        return self.line.brawler

    @property
    def scores(self) -> tuple[Score, ...]:
        """The round's points, by seat."""
        return self.line.scores


class UnseenCards(NamedTuple):
    """What everyone knows of the cards that a brawl left in the hands (V3, H3)."""

    round: int
    #: They are among these.
    cards: Mask
    #: By seat: the stickered card, which became known, and the number of other cards.
    hands: tuple[tuple[Mask, int], ...]


#: What brawls left in one seat's hand: a mask for each :class:`UnseenCards`.
Leftovers: TypeAlias = tuple[Mask, ...]
#: By seat: where its sticker of one round went, if it placed one.
Placements: TypeAlias = tuple[Placement | None, ...]


def plays_in(tricks: tuple[Trick, ...]) -> tuple[TrickPlay, ...]:
    return tuple([play for trick in tricks for play in trick.plays])


def played_by(seat: int, plays: Iterable[TrickPlay]) -> Mask:
    return sum([play._hand_mask for play in plays if play.seat == seat])
