"""What everyone knows (V1). A game and its views share these objects, so no secret goes here."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from attrs import frozen

from halfpint._core.cards import Card, Mask, mask_of
from halfpint._core.pad import PadRound, ScorePad
from halfpint._core.rules import Rules
from halfpint._core.scoring import Score
from halfpint._core.stickers import Placement, Sticker
from halfpint._core.tricks import Trick, TrickPlay


class Phase(StrEnum):
    """What a game is waiting for. Predicting, stickering and betting are sealed."""

    DEALING = "dealing"
    PREDICTING = "predicting"
    STICKERING = "stickering"
    BETTING = "betting"
    PLAYING = "playing"
    OVER = "over"

    def __repr__(self) -> str:
        return f"Phase.{self.name}"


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


class Unshown(NamedTuple):
    """What everyone knows of the cards that a brawl left in the hands (V3, H3)."""

    round: int
    unseen: Mask
    #: By seat: the stickered card, which became known, and the number of other cards.
    hands: tuple[tuple[Mask, int], ...]


class Setting(NamedTuple):
    """What is settled before a round is dealt."""

    players: int
    rules: Rules
    round: int
    dealer: int
    pad: ScorePad
    history: tuple[FinishedRound, ...]
    unshown: tuple[Unshown, ...]
    #: From finished rounds only, as is ``sheets``: what each seat has not used.
    stickers: tuple[Placement, ...]
    sheets: tuple[tuple[Sticker, ...], ...]


class Shown(NamedTuple):
    """The round's sealed moves by seat, once they are shown."""

    predictions: tuple[int | None, ...]
    stickers: tuple[Sticker | None, ...]
    bets: tuple[int | None, ...]


#: What brawls left in one seat's hand: a mask for each entry of ``Setting.unshown``.
Leftovers: TypeAlias = tuple[Mask, ...]


def leftovers_by_round(setting: Setting, leftovers: Leftovers) -> dict[int, Mask]:
    return {brawl.round: left for brawl, left in zip(setting.unshown, leftovers, strict=True)}


def plays_in(tricks: tuple[Trick, ...], trick: tuple[TrickPlay, ...] = ()) -> list[TrickPlay]:
    return [play for finished in tricks for play in finished.plays] + list(trick)


def played_by_seat(plays: list[TrickPlay], players: int) -> list[Mask]:
    played = [0] * players
    for play in plays:
        played[play.seat] |= mask_of(play.cards)
    return played


def count_tricks(tricks: tuple[Trick, ...], players: int) -> tuple[int, ...]:
    counts = [0] * players
    for trick in tricks:
        counts[trick.winner] += 1
    return tuple(counts)
