"""Section T as a value: the play of one round, with open hands and no past."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from attrs import field, frozen

from halfpint._core.basics.actions import Play
from halfpint._core.basics.cards import Card, CardsLike, Mask, cards_in
from halfpint._core.basics.rules import DEFAULT_RULES, Rules
from halfpint._core.basics.stickers import Placement, check_placements, stickers_on
from halfpint._core.checks import check_type
from halfpint._core.errors import InvalidStateError, RoundOverError
from halfpint._core.fields import set_field
from halfpint._core.positions.checking import check_cards, check_earlier_tricks
from halfpint._core.positions.notation import read_round, write_round
from halfpint._core.scoring.entries import check_bets, check_predictions, require_predictions
from halfpint._core.scoring.points import Score, outcome_of, scores_of
from halfpint._core.seats import check_seat
from halfpint._core.tricks.plays import LegalPlay
from halfpint._core.tricks.progress import Progress
from halfpint._core.tricks.setup import RoundSetup
from halfpint._core.tricks.winning import TrickPlay, as_move, move_that_made

# attrs is told that the fields are the constructor's arguments, so that ``evolve`` works.
_ARGUMENTS = (
    *("table", "hands", "leader", "trick", "tricks_won", "streak", "sticker_points"),
    *("predictions", "bets", "rules", "stickers"),
)


@frozen(
    these={name: field() for name in _ARGUMENTS},
    slots=False,
    init=False,
    eq=False,
    repr=False,
    match_args=False,
)
class RoundState:
    """The play of one round, with open hands and no past: for puzzles, searches and reviews.

    States are equal, and hash alike, if their attributes are, however they came about.
    ``str(state)`` gives :doc:`its notation </spec/round-state>`.

    :param table: 1 to 5 cards.
    :param hands: The cards that each of 2 to 7 seats holds now, of any sizes that play could leave.
    :param leader: Who led the open trick, or is to lead; ``None`` if the round is over.
    :param trick: The plays so far, from the leader on, as moves or bare cards. Bare cards go to
        one seat after another, so give ``""`` for a seat that was skipped.
    :param tricks_won: The finished tricks by seat; by default none.
    :param streak: Who has won how many in a row; by default the shortest that is possible.
    :param sticker_points: What the stickers in the finished tricks gave each seat (H10).
    :param predictions: By seat, if :attr:`scores` are wanted.
    :param bets: The seat that each seat bet against, or ``None``.
    :param rules: The options.
    :param stickers: The placements in force, oldest first.
    :raises InvalidStateError: No play could lead to this position.
    :raises WrongSeatError, TableCardsError, NoCombinationError: A play of the trick is illegal.
    :raises NotationError, InvalidCardError, DuplicateCardError: The cards cannot be read.
    :raises InvalidPlayersError, InvalidSeatError: There are not 2 to 7 hands, or no such seat.
    :raises InvalidPredictionError, SelfBetError: A prediction or a bet breaks section P.
    :raises InvalidRoundError: A list by seat has the wrong length, or an entry out of range.
    :raises InvalidArgumentError: An argument is of the wrong type, or too long.

    >>> state = hp.RoundState("9G 2R", ["9R 4B", "13K 12K"], leader=0, predictions=[1, 0])
    >>> state = state.play("9R").play("13K")
    >>> print(state)
    table 2R 9G / hands 4B | 12K / leader 0 / won 1 0 / streak 0 1 / predictions 1 0
    >>> [score.total for score in state.play("4B").play("12K").scores]
    [30, 10]
    """

    __slots__ = ("_progress", "_setup")

    _progress: Progress
    _setup: RoundSetup

    def __init__(
        self,
        table: CardsLike,
        hands: Iterable[CardsLike],
        *,
        leader: int | None,
        trick: Iterable[Play | TrickPlay | CardsLike] = (),
        tricks_won: Iterable[int] | None = None,
        streak: tuple[int, int] | None = None,
        sticker_points: Iterable[int] | None = None,
        predictions: Iterable[int] | None = None,
        bets: Iterable[int | None] | None = None,
        rules: Rules = DEFAULT_RULES,
        stickers: Iterable[Placement] = (),
    ) -> None:
        check_type(rules, Rules, "rules")
        # Go back to the start of the open trick, and play it again.
        shared, held, leader, moves = check_cards(table, hands, leader, trick, rules)
        progress = check_earlier_tricks(
            shared, held, leader, tricks_won, streak, sticker_points, rules
        )
        predicted = check_predictions(predictions, len(held))
        if predictions is not None:
            require_predictions(predicted)
        against = check_bets(bets, len(held))
        setup = RoundSetup(shared, held, predicted, against, rules, check_placements(stickers))
        for move in moves:
            progress = unchecked_state(progress, setup).play(move)._progress
            if not progress.trick:
                raise InvalidStateError("trick")
        set_field(self, "_progress", progress)
        set_field(self, "_setup", setup)

    @classmethod
    def parse(
        cls, text: str, *, rules: Rules = DEFAULT_RULES, stickers: Iterable[Placement] = ()
    ) -> RoundState:
        """Read :doc:`the notation </spec/round-state>` that ``str`` writes and people type.

        :param text: One round, in any letter case and with its parts in any order. A part may
            begin a new line in place of its ``/``.
        :param rules: The options, which the notation leaves out.
        :param stickers: The placements in force, which it leaves out too.
        :returns: The state.
        :raises NotationError: The text is outside the grammar.
        :raises HalfPintError: The position is impossible: as for the constructor.

        >>> hp.RoundState.parse("Table: 9g / hands 4b | 12k, 13k / leader 0 / trick 9r").to_play
        1
        """
        return cls(**read_round(check_type(text, str, "text")), rules=rules, stickers=stickers)

    def play(self, action: Play | CardsLike) -> RoundState:
        """Make a play, and award the trick if that completes it.

        :param action: One of :attr:`legal_actions`, or just the cards of the seat to play.
        :returns: The state after it.
        :raises NotationError, InvalidCardError, DuplicateCardError: The cards cannot be read.
        :raises RoundOverError: Nobody is to play.
        :raises InvalidSeatError, WrongSeatError: There is no such seat, or it is not to play.
        :raises CardNotHeldError, TableCardsError, NoCombinationError: It breaks T3 or T4.
        """
        if self.to_play is None:
            raise RoundOverError("over")
        move = as_move(action, self.to_play, self.rules)
        if check_seat(move.seat, self.players) != self.to_play:
            raise self._progress.out_of_turn(move.seat)
        play = self._setup.resolve(move, self._progress.played)
        return unchecked_state(self._progress.after(play, self.rules), self._setup)

    @property
    def to_play(self) -> int | None:
        """The seat to play, or ``None`` once the round is over."""
        return self._progress.to_play

    @property
    def legal_actions(self) -> tuple[Play, ...]:
        """The moves of the seat to play, in the order of :func:`legal_plays`."""
        seat = self.to_play
        return () if seat is None else self._setup.legal_actions(seat, self._progress.played)

    @property
    def legal_plays(self) -> tuple[LegalPlay, ...]:
        """What each of :attr:`legal_actions` counts as."""
        seat = self.to_play
        return () if seat is None else self._setup.legal_plays(seat, self._progress.played)

    @property
    def players(self) -> int:
        """The number of seats."""
        return len(self._setup.hands)

    @property
    def table(self) -> tuple[Card, ...]:
        """The table cards, in index order."""
        return cards_in(self._setup.table)

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """The cards that each seat holds, in index order."""
        return tuple(map(cards_in, self._hands()))

    def _hands(self) -> list[Mask]:
        return list(map(self._progress.unplayed, self._setup.hands))

    @property
    def leader(self) -> int | None:
        """Who led the open trick, or is to lead; ``None`` once the round is over."""
        return self.trick[0].seat if self.trick else self.to_play

    @property
    def trick(self) -> tuple[TrickPlay, ...]:
        """The plays so far in the open trick."""
        return self._progress.trick

    @property
    def winning_seat(self) -> int | None:
        """Who is winning the open trick; ``None`` before its first play."""
        return self._progress.winning_seat

    @property
    def tricks_won(self) -> tuple[int, ...]:
        """The finished tricks by seat."""
        return self._progress.tricks_won

    @property
    def streak(self) -> tuple[int, int] | None:
        """The leader or the brawler and its tricks in a row (T9), or else ``None``."""
        return self._progress.streak.if_held_by(self.leader, self.brawler)

    @property
    def brawler(self) -> int | None:
        """The seat whose brawl ended the round, or ``None``."""
        return self._progress.brawler

    @property
    def sticker_points(self) -> tuple[int, ...]:
        """What the stickers in the finished tricks gave each seat. A brawl voids it (H10)."""
        return self._progress.sticker_points

    @property
    def predictions(self) -> tuple[int, ...] | None:
        """The predictions by seat, or ``None`` if none were given."""
        return tuple(each for each in self._setup.predictions if each is not None) or None

    @property
    def bets(self) -> tuple[int | None, ...]:
        """The seat that each seat bet against, or ``None``."""
        return self._setup.bets

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._setup.rules

    @property
    def stickers(self) -> tuple[Placement, ...]:
        """The placements on the table, the hands and the open trick, oldest first."""
        cards = self._setup.table + sum(self._hands()) + sum(play._hand_mask for play in self.trick)
        return stickers_on(cards, self._setup.stickers)

    @property
    def scores(self) -> tuple[Score, ...] | None:
        """The round's points by seat; ``None`` until it is over, and if they need predictions."""
        if self.to_play is not None or (self.predictions is None and self.brawler is None):
            return None
        return scores_of(outcome_of(self._setup, self._progress), self.rules)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, RoundState):
            return NotImplemented
        return all(getattr(self, name) == getattr(other, name) for name in _ARGUMENTS)

    def __hash__(self) -> int:
        played = [play._hand_mask for play in self.trick]
        return hash((*self._hands(), *played, self.leader, self.tricks_won, self.streak))

    def __str__(self) -> str:
        return write_round(
            self.table,
            self.hands,
            self.leader,
            [move_that_made(play, self.rules) for play in self.trick],
            won=self.tricks_won if any(self.tricks_won) else (),
            streak=self.streak or (),
            points=self.sticker_points if any(self.sticker_points) else (),
            predictions=self.predictions or (),
            bets=self.bets if set(self.bets) != {None} else (),
        )

    def __repr__(self) -> str:
        rules = "" if self.rules == DEFAULT_RULES else f", rules={self.rules!r}"
        stickers = f", stickers={self.stickers!r}" if self.stickers else ""
        return f"RoundState.parse({str(self)!r}{rules}{stickers})"

    def __reduce__(self) -> tuple[Any, ...]:
        return unchecked_state, (self._progress, self._setup)

    def _repr_svg_(self) -> str:
        from halfpint import svg

        return svg.game(self)


def unchecked_state(progress: Progress, setup: RoundSetup) -> RoundState:
    state = object.__new__(RoundState)
    set_field(state, "_progress", progress)
    set_field(state, "_setup", setup)
    return state
