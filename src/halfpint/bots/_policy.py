"""Plain ratings: each legal move in points, by reasoning one step ahead.

The lists follow the legal actions.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum, inf
from typing import TypeAlias, cast

from halfpint import Placement, Rules, TrickPlay, TrickPoints, sticker_points
from halfpint._kernel import Mask, Progress, beats, next_to_play
from halfpint.bots._fitted import KEENNESS
from halfpint.bots._hands import Candidate, Hand, Table
from halfpint.bots._outlook import appetite, rival_hits
from halfpint.bots._stakes import Stakes

#: The chance that a seat that needs one more trick for a brawl gets it.
_BRAWL_FOLLOWS = 0.3
#: An opponent's chance of a hit, before anything is known.
_RIVAL_HITS = 0.6
#: What a round's bets bring, net of the opponents' and of the seat's own hit, as a share of one.
_BETS_BRING = 0.3


def best_of(ratings: Sequence[float]) -> int:
    return ratings.index(max(ratings))


def _rate_hand(
    hand: Hand, rules: Rules, seat: int, stakes: Stakes, tricks: int, for_hit: float
) -> float:
    """The worth of a hand before the first trick."""
    # A brawl also voids the opponents' hits.
    for_brawl = stakes.brawls[seat] + _RIVAL_HITS * (fsum(stakes.hits) - stakes.hits[seat])
    prizes = for_hit, for_brawl, rules.trick_points
    return hand.worth(hand.cards, hand.cards.bit_count(), 1, tricks, rules.brawl_tricks, prizes)


def prizes_for_hits(table: Table, seat: int, stakes: Stakes) -> list[float]:
    """By prediction. ``stakes`` are those before any prediction."""
    # A hit also defeats the bets against it.
    besides = stakes.hits[seat] + table.rules.bet_points / (table.players - 1)
    return [points + besides for points in table.rules.prediction_points]


def rate_predictions(hand: Hand, table: Table, seat: int, stakes: Stakes) -> list[float]:
    return [
        _rate_hand(hand, table.rules, seat, stakes, tricks, prize)
        for tricks, prize in enumerate(prizes_for_hits(table, seat, stakes))
    ]


def rate_bets(predictions: Sequence[int], seat: int, cards: int, rules: Rules) -> list[float]:
    return [
        rules.bet_points * (1 - rival_hits(tricks, cards))
        for other, tricks in enumerate(predictions)
        if other != seat
    ]


def likely_bet(predictions: Sequence[int], seat: int, cards: int, rules: Rules) -> int:
    choice = best_of(rate_bets(predictions, seat, cards, rules))
    return choice + (choice >= seat)


def rate_sticker(
    hand: Hand, placed: Placement | None, table: Table, seat: int, stakes: Stakes, tricks: int
) -> float:
    """``hand`` already carries the sticker."""
    rating = _rate_hand(hand, table.rules, seat, stakes, tricks, stakes.hits[seat])
    if placed and isinstance(placed.sticker.effect, TrickPoints):
        chance = max(each.chance for each in hand.candidates if placed.card in each.play.cards)
        rating += _sticker_gain(placed.sticker.effect.points, chance, table.players)
    return rating


#: What it means to lose the trick to a rival: the chance that no brawl follows, which scales the
#: seat's own prospects, and the points that it brings besides.
_Loss: TypeAlias = tuple[float, float]


def yet_to_play(progress: Progress, seat: int) -> list[int]:
    """The seats that follow the one to play in this trick."""
    leader, seats = progress.trick[0].seat if progress.trick else seat, [seat]
    while (following := next_to_play(progress.hand_sizes, seats[-1], leader)) is not None:
        seats.append(following)
    return seats[1:]


def tricks_to_brawl(progress: Progress, seat: int, rules: Rules) -> int:
    """The tricks in a row that a seat still needs for a brawl."""
    return rules.brawl_tricks - (progress.streak.tricks if progress.streak.seat == seat else 0)


class Turn:
    """A turn as everyone sees it. It holds for any hand, and any strength of the play to beat."""

    def __init__(
        self, progress: Progress, table: Table, stakes: Stakes, predictions: Sequence[int]
    ) -> None:
        self.progress, self.stakes, self._table = progress, stakes, table
        seat = self.seat = cast("int", progress.to_play)
        rules, won = table.rules, progress.tricks_won
        needs = [tricks - so_far for tricks, so_far in zip(predictions, won, strict=True)]
        self.need, self.to_brawl = needs[seat], self.to_brawl_of(seat)
        #: The seats that follow in this trick.
        later = self.later = yet_to_play(progress, seat)
        sizes = [cards - (other in later) for other, cards in enumerate(progress.hand_sizes)]
        sizes[seat] = 0
        #: The most cards that an opponent may hold after this trick.
        self.longest = max(sizes)
        self._crowd = (len(sizes) - sizes.count(0)) / (len(sizes) - 1)

        # What the round is worth so far; a brawl voids it.
        so_far = rules.trick_points * won[seat] + _BETS_BRING * rules.bet_points
        for other, cards in enumerate(sizes):
            if other != seat:
                so_far -= stakes.hits[other] * rival_hits(needs[other], cards)
                so_far -= stakes.rivalry[other] * rules.trick_points * won[other]
        self._so_far = so_far
        self._own_brawl = stakes.brawls[seat] + rules.trick_points * won[seat]
        self._prizes = stakes.hits[seat], self._own_brawl - so_far, rules.trick_points

        self._followers = [
            (
                KEENNESS[appetite(needs[other], sizes[other] + 1)][sizes[other] + 1],
                self._loss_to(other, sizes[other], needs[other]),
            )
            for other in reversed(later)
        ]
        #: The seat that is winning the trick so far.
        self.winner: int | None = None
        if progress.best:
            other = self.winner = progress.best.seat
            self._loss = self._loss_to(other, sizes[other], needs[other])

    def to_brawl_of(self, seat: int) -> int:
        return tricks_to_brawl(self.progress, seat, self._table.rules)

    def _loss_to(self, other: int, cards: int, need: int) -> _Loss:
        """``cards`` are those that the rival has left after this trick."""
        rivalry, hits, _ = self.stakes
        for_trick = rivalry[other] * self._table.rules.trick_points
        cost = for_trick + hits[other] * (rival_hits(need - 1, cards) - rival_hits(need, cards))
        further = self.to_brawl_of(other) - 1
        if further > min(cards, 1):
            return 1.0, -cost
        risk = _BRAWL_FOLLOWS if further else 1.0
        return 1 - risk, -(1 - risk) * cost - risk * self._brawl_by(other, 1 + further)

    def leaving(self, wins: bool) -> float:
        """The most that the seat's last cards are worth: a rival left alone may brawl (T8)."""
        holders = [other for other, cards in enumerate(self.progress.hand_sizes) if cards]
        if self.later or len(holders) != 2:
            return inf
        other = sum(holders) - self.seat
        takes_it = other == self.winner and not wins
        further = self.to_brawl_of(other) - 1 if takes_it else self._table.rules.brawl_tricks
        brawls_first = (
            self.to_brawl_of(self.seat if wins or self.winner is None else self.winner) == 1
        )
        if brawls_first or further > self.progress.hand_sizes[other]:
            return inf
        return -self._brawl_by(other, takes_it + further)

    def _brawl_by(self, other: int, more_tricks: int) -> float:
        for_trick = self.stakes.rivalry[other] * self._table.rules.trick_points
        return self.stakes.brawls[other] + for_trick * (
            self.progress.tricks_won[other] + more_tricks
        )

    def _contest(self, power: float) -> tuple[float, float, float]:
        """The chance that a play holds to the end of the trick, and the expected loss otherwise."""
        holds, goes_on, points = 1.0, 0.0, 0.0
        for keenness, loss in self._followers:
            beats = holds - holds * power / (power + (1 - power) * keenness)
            holds -= beats
            goes_on += beats * loss[0]
            points += beats * loss[1]
        return holds, goes_on, points

    def rate(
        self, candidates: list[Candidate], hand: Hand, held: Mask, progress: Progress
    ) -> tuple[list[float], list[float]]:
        """Weigh who may take this trick against what each outcome leaves to play for.

        This gives the ratings, and each play's chance of taking the trick.
        """
        rules, so_far, prizes = self._table.rules, self._so_far, self._prizes
        longest, crowd, need, to_brawl = self.longest, self._crowd, self.need, self.to_brawl
        best, ducking = progress.best.combination if progress.best else None, (0.0, 0.0, 0.0)
        if best:
            holds, goes_on, points = self._contest(self._table.power(best))
            ducking = 0.0, goes_on + holds * self._loss[0], points + holds * self._loss[1]
        ratings, chances = [], []
        for candidate in candidates:
            rest, play = held ^ candidate.own, candidate.play
            ahead_now = best is None or beats(play.combination, best, rules)
            wins, goes_on, rating = self._contest(candidate.power) if ahead_now else ducking
            if wins and to_brawl == 1:
                rating += wins * (self._own_brawl + rules.trick_points)
            elif wins:
                ahead = hand.worth(rest, longest, crowd, need - 1, to_brawl - 1, prizes)
                rating += wins * (so_far + rules.trick_points + ahead)
            if goes_on:
                ahead = hand.worth(rest, longest, crowd, need, rules.brawl_tricks, prizes)
                rating += goes_on * (so_far + ahead)
            if rules.stickers:
                rating += _sticker_gain(
                    _points_in(*progress.trick, play), wins, self._table.players
                )
            ratings.append(rating)
            chances.append(wins)
        return ratings, chances


def _points_in(*plays: TrickPlay) -> int:
    """What the stickers in these plays give to the winner of their trick."""
    stickered = [play.combination for play in plays if play.combination.stickers]
    return sticker_points(stickered) if stickered else 0


def _sticker_gain(points: int, wins: float, players: int) -> float:
    """A trick's sticker points go to the seat if it wins, and else to one of its opponents."""
    return points * (wins - (1 - wins) / (players - 1))
