"""T1, T2 and T7 to T9: how the play of a round goes on, from the first lead to its end.

These rules need only what everyone can see, so games, views, round states and bots share them.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from attrs import define

from halfpint._core.basics.cards import Mask
from halfpint._core.basics.rules import Rules
from halfpint._core.combinations.classifying import Combination
from halfpint._core.errors import WrongSeatError
from halfpint._core.tricks.winning import TrickPlay, beats, points_in


def first_leader(dealer: int, players: int, rules: Rules) -> int:
    """T1: the player to the left of the dealer, unless the rules let the dealer lead."""
    return dealer if rules.dealer_leads else (dealer + 1) % players


def next_to_play(hand_sizes: Sequence[int], seat: int, leader: int) -> int | None:
    """T2: clockwise, skipping those without cards; ``None`` once it comes round to the leader."""
    while (seat := (seat + 1) % len(hand_sizes)) != leader:
        if hand_sizes[seat]:
            return seat
    return None


@define(unsafe_hash=True)
class Streak:
    """Who won the latest trick of a round, and how many in a row."""

    seat: int | None = None
    tricks: int = 0

    def after(self, winner: int) -> Streak:
        return Streak(winner, self.tricks + 1 if winner == self.seat else 1)

    def brawler(self, rules: Rules) -> int | None:
        """T9: enough tricks in a row are a brawl."""
        return self.seat if self.tricks == rules.brawl_tricks else None

    def if_held_by(self, *seats: int | None) -> tuple[int, int] | None:
        """The seat and its tricks in a row, if it is one of these seats."""
        return None if self.seat is None or self.seat not in seats else (self.seat, self.tricks)


NO_STREAK = Streak()


def leader_after(streak: Streak, hand_sizes: Sequence[int], rules: Rules) -> int | None:
    """Who leads after the streak's latest trick; ``None`` if that trick ended the round."""
    winner = streak.seat
    if winner is None or streak.brawler(rules) is not None:
        return None  # T9: a brawl ends the round at once.
    if hand_sizes[winner]:
        return winner  # T7: the winner leads, or else the next who holds cards.
    return next_to_play(hand_sizes, winner, leader=winner)  # T8: maybe nobody does.


@define(unsafe_hash=True)
class Progress:
    """How far the play of a round has come. The tuples of numbers are by seat."""

    hand_sizes: tuple[int, ...]
    tricks_won: tuple[int, ...]
    sticker_points: tuple[int, ...]
    #: ``None`` before the first lead and after the round's end.
    to_play: int | None = None
    #: The hand cards that are spent.
    played: Mask = 0
    trick: tuple[TrickPlay, ...] = ()
    #: The play that is winning the open trick.
    best: TrickPlay | None = None
    streak: Streak = NO_STREAK
    brawler: int | None = None

    @property
    def winning_seat(self) -> int | None:
        return None if self.best is None else self.best.seat

    def unplayed(self, hand: Mask) -> Mask:
        """T3: hand cards that have been played are spent."""
        return hand & ~self.played

    def would_win(self, combination: Combination, rules: Rules) -> bool:
        """Whether a play would be the best of the open trick so far."""
        return self.best is None or beats(combination, self.best.combination, rules)

    def out_of_turn(self, seat: int) -> WrongSeatError:
        return WrongSeatError("seat", seat=seat, expected=self.to_play)

    def led_by(self, leader: int) -> Progress:
        """The start of play."""
        return Progress(self.hand_sizes, self.tricks_won, self.sticker_points, to_play=leader)

    def after(self, play: TrickPlay, rules: Rules) -> Progress:
        """Lay a checked play in the trick, and finish the trick if that was its last play."""
        hand_sizes = _plus(self.hand_sizes, play.seat, -len(play.cards))
        played, trick = self.played | play._hand_mask, (*self.trick, play)
        best = self.best if self.best and not self.would_win(play.combination, rules) else play
        to_play = next_to_play(hand_sizes, play.seat, trick[0].seat)
        if to_play is not None:
            won, points = self.tricks_won, self.sticker_points
            return Progress(hand_sizes, won, points, to_play, played, trick, best, self.streak)
        streak = self.streak.after(best.seat)
        return Progress(
            hand_sizes,
            tricks_won=_plus(self.tricks_won, best.seat, 1),
            sticker_points=_plus(self.sticker_points, best.seat, points_in(trick)),
            to_play=leader_after(streak, hand_sizes, rules),
            played=played,
            streak=streak,
            brawler=streak.brawler(rules),
        )


def _plus(by_seat: tuple[int, ...], seat: int, number: int) -> tuple[int, ...]:
    sums = list(by_seat)
    sums[seat] += number
    return tuple(sums)


def before_play(players: int, hand_size: int) -> Progress:
    return Progress((hand_size,) * players, (0,) * players, (0,) * players)


def possible_streaks(tricks_won: Sequence[int], rules: Rules) -> Iterator[Streak]:
    """The streaks that these tricks can end in, in any order that has no earlier brawl."""
    to_visit = [(tuple(tricks_won), NO_STREAK)]
    seen = set(to_visit)
    while to_visit:
        left, streak = to_visit.pop()
        if not any(left):
            yield streak
        elif streak.brawler(rules) is None:
            steps = {
                (_plus(left, seat, -1), streak.after(seat))
                for seat, more in enumerate(left)
                if more
            }
            to_visit += steps - seen
            seen |= steps
