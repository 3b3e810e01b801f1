"""V1: the parts of a game that everyone knows. Views share them, so no secret goes here."""

from __future__ import annotations

from bisect import bisect_left
from enum import StrEnum
from operator import attrgetter
from typing import cast

from halfpint._core.cards import Card, Mask
from halfpint._core.pad import ScorePad
from halfpint._core.rules import Rules
from halfpint._core.stickers import Placement, Sticker
from halfpint._core.tricks import Trick
from halfpint._core.tuning import Part, part
from halfpint._match.history import FinishedRound, Leftovers, Unshown, played_by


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


@part
class Setting(Part):
    """What is settled before a round is dealt."""

    players: int
    rules: Rules
    dealer: int
    pad: ScorePad
    #: By seat: the stickers that it had not used before this round.
    sheets: tuple[tuple[Sticker, ...], ...]
    round: int = 1
    history: tuple[FinishedRound, ...] = ()
    unshown: tuple[Unshown, ...] = ()
    #: Those of the finished rounds.
    stickers: tuple[Placement, ...] = ()

    def hand_dealt(self, past: FinishedRound, seat: int, leftovers: Leftovers) -> Mask:
        """What a seat played in a finished round, and what a brawl left it."""
        position = bisect_left(self.unshown, past.round, key=attrgetter("round"))
        left = position < len(self.unshown) and self.unshown[position].round == past.round
        return played_by(seat, past.plays) | (leftovers[position] if left else 0)


@part
class Board(Part):
    """What lies open in this round, beside the open trick."""

    phase: Phase
    #: The turn with which the sealed phase or the open trick began.
    turn: int
    #: The seats that have yet to make their sealed move.
    waiting: tuple[int, ...]
    turned_up: Card | None
    table: Mask
    #: By seat, and all ``None`` until they are shown, as are ``stickers`` and ``bets``.
    predictions: tuple[int | None, ...]
    stickers: tuple[Sticker | None, ...]
    bets: tuple[int | None, ...]
    tricks: tuple[Trick, ...] = ()


def is_past(earlier: Phase, phase: Phase) -> bool:
    """Whether a round that is in ``phase`` has left ``earlier`` behind."""
    return _ORDER.index(earlier) < _ORDER.index(phase)


def as_shown(moves: tuple[int | None, ...]) -> tuple[int, ...]:
    """Predictions or bets that have been shown, so that none is missing."""
    return cast(tuple[int, ...], moves)


def stickers_of(placements: tuple[Placement | None, ...]) -> tuple[Sticker | None, ...]:
    return tuple(placed.sticker if placed else None for placed in placements)
