"""Limits on a seat's points that need no search, and spare the solver most of its work."""

from __future__ import annotations

from collections.abc import Hashable
from itertools import product
from math import inf

from halfpint import RoundState, TrickPoints
from halfpint._kernel import Mask, Outcome, Progress, scores_of, stand_in
from halfpint._search.endgame import counts_key, position_key
from halfpint._search.hands import Hand


class Limits:
    """For one seat, in the positions that follow a state. ``held`` are all hands' cards."""

    def __init__(self, state: RoundState, seat: int, hands: list[Hand]) -> None:
        self._seat, self._rules, self._hand = seat, state.rules, hands[seat]
        self._predictions, self._bets = state.predictions or (), state.bets
        self._rivals = [hand for other, hand in enumerate(hands) if other != seat]
        self._points_on_cards = any(
            isinstance(placed.sticker.effect, TrickPoints) for placed in state.stickers
        )
        self._scores: dict[Hashable, int] = {}
        self._ranges: dict[Hashable, tuple[float, float]] = {}
        self._sure: dict[Hashable, float] = {}

    def score(self, end: Progress) -> int:
        return self._score(end.tricks_won, end.brawler, end.sticker_points)

    def of(self, progress: Progress, held: Mask) -> tuple[float, float]:
        """The seat can make sure of the first number, and of no more than the second."""
        if progress.trick and progress.trick[-1].seat != self._seat:
            return -inf, inf  # A rival's play seldom changes them.
        low, high = self._range(progress)
        if -inf < low < high and progress.winning_seat in (None, self._seat):
            playable = [hand.moves_with(held & hand.cards) for hand in self._rivals]
            top = max([each[-1].play.combination.strength for each in playable if each], default=0)
            low = self._by_winners(progress, held & self._hand.cards, top)
        return low, high

    def _by_winners(self, progress: Progress, cards: Mask, top: int) -> float:
        """What is sure from plays that are stronger than ``top``, the rivals' strongest.

        No rival may be winning the open trick.
        """
        key = position_key(progress), cards, top
        if key not in self._sure:
            best, sure = progress.best, [self._range(progress)[0]]
            if best and best.combination.strength > top:
                sure.append(self._by_winners(self._let_pass(progress), cards, top))
            elif not best and cards and progress.to_play is not None:
                turn = self._let_pass(progress)
                sure += [
                    self._by_winners(turn.after(each.play, self._rules), cards ^ each.cards, top)
                    for each in self._hand.moves_with(cards)
                    if each.play.combination.strength > top
                ]
            self._sure[key] = max(sure)
        return self._sure[key]

    def _let_pass(self, progress: Progress) -> Progress:
        """The rivals lose with one card each, which leaves them the most to do later.

        This goes on up to the seat's turn, or to the end of the trick.
        """
        while (seat := progress.to_play) is not None and seat != self._seat:
            progress = progress.after(stand_in(seat, 1, 0), self._rules)
            if not progress.trick:
                break
        return progress

    def _range(self, progress: Progress) -> tuple[float, float]:
        """The least and the most, whatever cards the hands hold."""
        if progress.to_play is None:
            return self.score(progress), self.score(progress)
        if self._points_on_cards:
            return -inf, inf
        winning = progress.winning_seat
        key = counts_key(progress), winning
        if key not in self._ranges:
            more = [size + (seat == winning) for seat, size in enumerate(progress.hand_sizes)]
            streak = progress.streak
            may_brawl = [
                seat
                for seat, tricks in enumerate(more)
                if tricks + streak.tricks * (seat == streak.seat) >= self._rules.brawl_tricks
            ]
            # Its points go by its own tricks, those of the seat that it bet against, and a brawl.
            counted = self._seat, self._bets[self._seat]
            counts = [
                range(won, won + more[seat] + 1) if seat in counted else range(1)
                for seat, won in enumerate(progress.tricks_won)
            ]
            ends = [
                self._score(won, brawler, progress.sticker_points)
                for won in product(*counts)
                for brawler in (None, *may_brawl)
            ]
            self._ranges[key] = min(ends), max(ends)
        return self._ranges[key]

    def _score(self, won: tuple[int, ...], brawler: int | None, points: tuple[int, ...]) -> int:
        if (won, brawler, points) not in self._scores:
            outcome = Outcome(self._predictions, self._bets, won, brawler, points)
            self._scores[won, brawler, points] = scores_of(outcome, self._rules)[self._seat].total
        return self._scores[won, brawler, points]
