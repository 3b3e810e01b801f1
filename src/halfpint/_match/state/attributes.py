"""The attributes that a game and a view have in common."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, NoReturn

from attrs import frozen

from halfpint._core.basics.actions import Action, Bet, Predict
from halfpint._core.basics.cards import Card, Mask, cards_in
from halfpint._core.basics.rules import Rules
from halfpint._core.basics.stickers import Placement, Sticker
from halfpint._core.errors import InvalidArgumentError
from halfpint._core.scoring.ending import Result
from halfpint._core.scoring.pad import ScorePad
from halfpint._core.tricks.progress import Progress
from halfpint._core.tricks.setup import RoundSetup
from halfpint._core.tricks.winning import Trick, TrickPlay
from halfpint._match.state.history import FinishedRound, plays_in
from halfpint._match.state.public import Board, Past, Phase, sheets_without


@frozen(init=False, eq=False, repr=False, match_args=False)
class GameOrView:
    """Its fields are what everyone knows (V1)."""

    _past: Past
    _board: Board
    _progress: Progress
    #: The seats that have yet to make their sealed move.
    _waiting: tuple[int, ...]

    if TYPE_CHECKING:  # No call fits this, not even one without arguments.

        def __init__(self, never: NoReturn, /) -> None: ...

    else:

        def __init__(self, *_: object, **__: object) -> None:
            # This also stops ``attrs.evolve``, which could make a game that no play leads to.
            raise InvalidArgumentError("constructor", name=type(self).__name__)

    @property
    @abstractmethod
    def sealed(self) -> tuple[Action | None, ...]: ...

    @property
    @abstractmethod
    def placements(self) -> tuple[Placement | None, ...]: ...

    @property
    def players(self) -> int:
        """The number of seats."""
        return self._past.pad.players

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._past.pad.rules

    @property
    def phase(self) -> Phase:
        """What the game is waiting for."""
        return self._board.phase

    @property
    def round(self) -> int:
        """The current round, counted from 1."""
        return self._past.round

    @property
    def turn(self) -> int:
        """The number of the decision point, from 0. A whole sealed phase is one turn."""
        return self._board.turn + len(self._progress.trick)

    @property
    def first_dealer(self) -> int:
        """The seat that dealt round 1."""
        return self._past.first_dealer

    @property
    def dealer(self) -> int:
        """The seat that deals this round."""
        return self._past.dealer

    @property
    def turned_up(self) -> Card | None:
        """The card that set the size of the table; ``None`` before the deal."""
        return self._board.turned_up

    @property
    def table(self) -> tuple[Card, ...]:
        """The table cards, in index order."""
        return cards_in(self._board.table)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return self._progress.hand_sizes

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that may move now, ascending."""
        seat = self._progress.to_play
        return self._waiting if seat is None else (seat,)

    @property
    def predictions(self) -> tuple[int | None, ...]:
        """Each seat's prediction, or ``None``. Until all are in, it follows :attr:`sealed`."""
        if self.phase is not Phase.PREDICTING:
            return self._board.predictions
        return tuple(move.tricks if isinstance(move, Predict) else None for move in self.sealed)

    @property
    def bets(self) -> tuple[int | None, ...]:
        """Whom each seat bet against, or ``None``. Until all are in, it follows :attr:`sealed`."""
        if self.phase is not Phase.BETTING:
            return self._board.bets
        return tuple(move.against if isinstance(move, Bet) else None for move in self.sealed)

    @property
    def trick(self) -> tuple[TrickPlay, ...]:
        """The plays so far in the current trick."""
        return self._progress.trick

    @property
    def winning_seat(self) -> int | None:
        """Who is winning the current trick (T5, T6, H8); ``None`` before its first play."""
        return self._progress.winning_seat

    @property
    def plays(self) -> tuple[TrickPlay, ...]:
        """Every play of this round so far, in order."""
        return plays_in(self.tricks) + self.trick

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The round's finished tricks."""
        return self._board.tricks

    @property
    def tricks_won(self) -> tuple[int, ...]:
        """How many tricks each seat has won in this round."""
        return self._progress.tricks_won

    @property
    def history(self) -> tuple[FinishedRound, ...]:
        """The finished rounds, but for those without cards (:func:`apply_round`)."""
        return self._past.history

    @property
    def pad(self) -> ScorePad:
        """The score of the finished rounds. It has no first dealer of its own (S10)."""
        return self._past.pad

    @property
    def result(self) -> Result | None:
        """How the game ended, or ``None``. After the end, the last round stays on the table."""
        return self._past.pad.result

    @property
    def placements_by_round(self) -> tuple[tuple[Placement | None, ...], ...]:
        """For each round on the :attr:`pad`: where each seat's sticker went, or ``None``."""
        return self._past.placements

    @property
    def stickers(self) -> tuple[Placement, ...]:
        """The stickers known to be in force, oldest first, as a ``stickers=`` takes them."""
        if self.phase is Phase.OVER:
            return self._past.stickers
        return (*self._past.stickers, *filter(None, self.placements))

    @property
    def chosen_stickers(self) -> tuple[Sticker | None, ...]:
        """Which sticker each seat has used in this round, once that is shown (H3), or ``None``."""
        return self._board.chosen_stickers

    @property
    def unused_stickers(self) -> tuple[tuple[Sticker, ...], ...]:
        """What is left on each seat's sheet."""
        return sheets_without(self._past.sheets, self.chosen_stickers)

    def _unplayed_stickered_cards(self) -> list[Mask]:
        """H3: by seat, the one card of its hand that a brawl shows, or none."""
        return [self._progress.unplayed(each.card._bit) if each else 0 for each in self.placements]

    def _setup_with(self, hands: tuple[Mask, ...]) -> RoundSetup:
        board = self._board
        return RoundSetup(
            board.table, hands, board.predictions, board.bets, self.rules, self.stickers
        )

    def _public(self) -> tuple[Past, Board, Progress, tuple[int, ...]]:
        return self._past, self._board, self._progress, self._waiting

    def _summary(self) -> str:
        """For a ``repr``: no hand and no seed, since it ends up in logs."""
        return f"{self.players} players, round {self.round}, turn {self.turn}, {self.phase}"
