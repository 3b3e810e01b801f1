"""T1, T2 and T7 to T9: how the play of a round goes on, from the first lead to its end.

These rules need only what everyone can see, so games, views, round states and bots share them.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, cast

from halfpint._core.combinations import Combination
from halfpint._core.errors import WrongSeatError
from halfpint._core.rules import Rules
from halfpint._core.tricks import TrickPlay, beats, points_of
from halfpint._core.tuning import quick_replace, remembered


def first_leader(dealer: int, players: int) -> int:
    """T1: the player to the left of the dealer."""
    return (dealer + 1) % players


def next_to_play(hand_sizes: Sequence[int], seat: int, leader: int) -> int | None:
    """T2: clockwise, skipping those without cards; ``None`` once it comes round to the leader."""
    while (seat := (seat + 1) % len(hand_sizes)) != leader:
        if hand_sizes[seat]:
            return seat
    return None


@quick_replace
class Streak(NamedTuple):
    """Who won the latest trick of a round, and how many in a row."""

    seat: int | None = None
    tricks: int = 0

    def after(self, winner: int) -> Streak:
        return self._replace(seat=winner, tricks=self.tricks + 1 if winner == self.seat else 1)

    def brawler(self, rules: Rules) -> int | None:
        """T9: enough tricks in a row are a brawl."""
        return self.seat if self.tricks == rules.brawl_tricks else None

    def if_held_by(self, *seats: int | None) -> tuple[int, int] | None:
        return None if self.seat is None or self.seat not in seats else (self.seat, self.tricks)


def leader_after(streak: Streak, hand_sizes: Sequence[int], rules: Rules) -> int | None:
    """Who leads after the streak's latest trick; ``None`` if that trick ended the round."""
    winner = cast(int, streak.seat)
    if streak.brawler(rules) is not None:
        return None  # T9: a brawl ends the round at once.
    if hand_sizes[winner]:
        return winner  # T7: the winner leads, or else the next who holds cards.
    return next_to_play(hand_sizes, winner, leader=winner)  # T8: maybe nobody does.


@quick_replace
class Progress(NamedTuple):
    """How far the play of a round has come. The tuples of numbers are by seat."""

    hand_sizes: tuple[int, ...]
    tricks_won: tuple[int, ...]
    sticker_points: tuple[int, ...]
    #: ``None`` before the first lead and after the round's end.
    to_play: int | None = None
    trick: tuple[TrickPlay, ...] = ()
    #: The play that is winning the open trick.
    best: TrickPlay | None = None
    streak: Streak = Streak()
    brawler: int | None = None

    @property
    def winning_seat(self) -> int | None:
        return None if self.best is None else self.best.seat

    def would_win(self, combination: Combination, rules: Rules) -> bool:
        """Whether a play would be the best of the open trick so far."""
        return self.best is None or beats(combination, self.best.combination, rules)

    def check_to_play(self, seat: int) -> None:
        if seat != self.to_play:
            raise WrongSeatError("seat", seat=seat, expected=self.to_play)

    def after(self, play: TrickPlay, rules: Rules) -> Progress:
        """Lay a checked play in the trick, and finish the trick if that was its last play."""
        trick = (*self.trick, play)
        best = play if self.would_win(play.combination, rules) else cast(TrickPlay, self.best)
        sizes = list(self.hand_sizes)
        sizes[play.seat] -= len(play.cards)
        following = next_to_play(sizes, play.seat, leader=trick[0].seat)
        if following is None:
            return self._finish_trick(trick, best.seat, tuple(sizes), rules)
        return self._replace(hand_sizes=tuple(sizes), to_play=following, trick=trick, best=best)

    def _finish_trick(
        self, trick: tuple[TrickPlay, ...], winner: int, sizes: tuple[int, ...], rules: Rules
    ) -> Progress:
        won, points = list(self.tricks_won), list(self.sticker_points)
        won[winner] += 1
        if any(play.combination.stickers for play in trick):
            points[winner] += points_of(play.combination for play in trick)
        streak = self.streak.after(winner)
        return self._replace(
            hand_sizes=sizes,
            tricks_won=tuple(won),
            sticker_points=tuple(points),
            to_play=leader_after(streak, sizes, rules),
            trick=(),
            best=None,
            streak=streak,
            brawler=streak.brawler(rules),
        )


@remembered(64)
def before_play(players: int, hand_size: int) -> Progress:
    return Progress((hand_size,) * players, (0,) * players, (0,) * players)


def possible_streaks(tricks_won: Sequence[int], rules: Rules) -> set[Streak]:
    """The streaks that can stand after these tricks, whatever order they were won in."""
    ways = {(tuple(tricks_won), Streak())}
    for _ in range(sum(tricks_won)):
        ways = {
            ((*left[:seat], left[seat] - 1, *left[seat + 1 :]), streak.after(seat))
            for left, streak in ways
            for seat in range(len(left))
            if left[seat] and streak.brawler(rules) is None
        }
    return {streak for _, streak in ways}
