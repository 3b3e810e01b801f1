"""V1: the parts of a game that everyone knows. Views share them, so no secret goes here."""

from __future__ import annotations

from bisect import bisect_left
from enum import StrEnum
from operator import attrgetter
from typing import cast

from attrs import define

from halfpint._core.basics.cards import Card, Mask
from halfpint._core.basics.dealing import dealer_of
from halfpint._core.basics.stickers import Placement, Sticker
from halfpint._core.scoring.pad import ScorePad
from halfpint._core.tricks.winning import Trick
from halfpint._match.state.history import (
    FinishedRound,
    Leftovers,
    Placements,
    UnseenCards,
    played_by,
)


class Phase(StrEnum):
    """What a game is waiting for. Predicting, stickering and betting are sealed."""

    #: A deal from the caller, in a manual game.
    DEALING = "dealing"
    #: A :class:`Predict` from each seat.
    PREDICTING = "predicting"
    #: In Happy Hour, a :class:`PlaceSticker` or :class:`SkipSticker` from each seat.
    STICKERING = "stickering"
    #: A :class:`Bet` from each seat.
    BETTING = "betting"
    #: A :class:`Play` from one seat.
    PLAYING = "playing"
    #: Nothing: the game has a result.
    OVER = "over"

    def __repr__(self) -> str:
        return f"Phase.{self.name}"


_ORDER = tuple(Phase)


@define(unsafe_hash=True)
class Past:
    """The rounds that are finished, and what they leave for those to come."""

    first_dealer: int
    #: It has every finished round, and also the number of players and the rules.
    pad: ScorePad
    #: By seat: the stickers that it has not used.
    sheets: tuple[tuple[Sticker, ...], ...]
    #: For each round on the pad.
    placements: tuple[Placements, ...] = ()
    #: The same as one list, oldest first.
    stickers: tuple[Placement, ...] = ()
    #: The rounds that were played with cards.
    history: tuple[FinishedRound, ...] = ()
    #: For each of those that a brawl cut short.
    unseen: tuple[UnseenCards, ...] = ()

    @property
    def round(self) -> int:
        """The round that follows or, if none does, the last."""
        return len(self.pad.rounds) + (self.pad.result is None)

    @property
    def dealer(self) -> int:
        return dealer_of(self.round, self.first_dealer, self.pad.players)

    def after(
        self,
        pad: ScorePad,
        placements: Placements,
        finished: FinishedRound | None = None,
        unseen: UnseenCards | None = None,
    ) -> Past:
        """With the round that ``pad`` has gained. Its stickers stay on their cards (H1)."""
        sheets, stickers = self.sheets, self.stickers
        if any(placements):
            sheets = sheets_without(sheets, stickers_of(placements))
            stickers += tuple(filter(None, placements))
        return Past(
            self.first_dealer,
            pad,
            sheets,
            (*self.placements, placements),
            stickers,
            (*self.history, finished) if finished else self.history,
            (*self.unseen, unseen) if unseen else self.unseen,
        )

    def hand_dealt(self, finished: FinishedRound, seat: int, leftovers: Leftovers) -> Mask:
        """What a seat played in a finished round, and what a brawl left it."""
        position = bisect_left(self.unseen, finished.round, key=attrgetter("round"))
        left = position < len(self.unseen) and self.unseen[position].round == finished.round
        return played_by(seat, finished.plays) | (leftovers[position] if left else 0)


@define(unsafe_hash=True)
class Board:
    """This round's public facts, except the trick in progress."""

    phase: Phase
    #: What :attr:`Game.turn` was when this sealed phase or this trick began.
    turn: int
    turned_up: Card | None
    table: Mask
    #: By seat, and all ``None`` until they are shown, as are the next two.
    predictions: tuple[int | None, ...]
    chosen_stickers: tuple[Sticker | None, ...]
    bets: tuple[int | None, ...]
    tricks: tuple[Trick, ...] = ()

    def with_trick(self, trick: Trick) -> Board:
        return Board(
            self.phase,
            self.turn + len(trick.plays),
            self.turned_up,
            self.table,
            self.predictions,
            self.chosen_stickers,
            self.bets,
            (*self.tricks, trick),
        )


def is_past(earlier: Phase, phase: Phase) -> bool:
    """Whether a round that is in ``phase`` has left ``earlier`` behind."""
    return _ORDER.index(earlier) < _ORDER.index(phase)


def as_shown(moves: tuple[int | None, ...]) -> tuple[int, ...]:
    """Predictions or bets that have been shown, so that none is missing."""
    return cast(tuple[int, ...], moves)


def stickers_of(placements: Placements) -> tuple[Sticker | None, ...]:
    return tuple(placed.sticker if placed else None for placed in placements)


def sheets_without(
    sheets: tuple[tuple[Sticker, ...], ...], used: tuple[Sticker | None, ...]
) -> tuple[tuple[Sticker, ...], ...]:
    return tuple(
        tuple(sticker for sticker in sheet if sticker != gone) if gone else sheet
        for sheet, gone in zip(sheets, used, strict=True)
    )
