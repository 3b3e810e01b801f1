"""Guessing what a view hides, in the light of what the other seats have done."""

from __future__ import annotations

from math import log
from random import Random
from typing import NamedTuple, cast

from halfpint import Placement, View
from halfpint._kernel import WHOLE_DECK, Mask, bits_in, cards_in, draw, mask_of, plays_in
from halfpint.bots._base import below
from halfpint.bots._hands import Hand, Option, Table
from halfpint.bots._policy import best_of, rate_plays, rate_predictions
from halfpint.bots._round import Round
from halfpint.bots._stakes import Prospects

#: The hands to try for a seat before settling for the one that explains its moves best.
_TRIES = 8
#: A move that gives away this share of a trick's points is e times less likely than the best.
_SLIP = 0.15


class Guess(NamedTuple):
    """One seat's guessed secrets."""

    hand: Hand
    held: Mask
    prediction: int


class Guesser:
    """Deals the unseen cards, preferring hands with which a good player would have moved so."""

    def __init__(self, view: View, table: Table, prospects: Prospects) -> None:
        self._table, self._seat, self._sizes = table, view.seat, view.hand_sizes
        self._stickers, self._predictions = view.stickers, view.predictions
        self._unplaced = [
            None if placed else sticker
            for sticker, placed in zip(view.chosen_stickers, view.placements, strict=True)
        ]
        seats, unknown = range(view.players), [None] * view.players
        self._early_stakes = [prospects.stakes(seat, unknown, unknown) for seat in seats]
        self._stakes = [prospects.stakes(seat, view.predictions, view.bets) for seat in seats]
        self._slip = _SLIP * max(view.rules.trick_points, 1)

        #: The round as it stands.
        self.round = Round(table, view.dealer)
        self._played = [0] * view.players
        self._plays: list[list[tuple[Round, Option]]] = [[] for _ in seats]
        for play in plays_in(view.tricks, view.trick):
            option = table.option(play)
            self._plays[play.seat].append((self.round.copy(), option))
            self._played[play.seat] |= option.own
            self.round.play(play.seat, option)
        held = mask_of(view.hand)
        self._unseen = bits_in(WHOLE_DECK - table.cards - held - sum(self._played))
        self._own = None if view.seat is None else self._guess(view.seat, held, self._stickers)

    def _guess(self, seat: int, held: Mask, stickers: tuple[Placement, ...]) -> Guess:
        hand = Hand(held | self._played[seat], self._table, stickers)
        predicted = self._predictions[seat]
        if predicted is None:
            predicted = best_of(rate_predictions(hand, self._table, seat, self._early_stakes[seat]))
        return Guess(hand, held, predicted)

    def deal(self, rng: Random) -> list[Guess]:
        """A guess for each seat."""
        left, guesses = self._unseen[:], []
        for seat in range(len(self._sizes)):
            if self._own and seat == self._seat:
                guesses.append(self._own)
            else:
                guesses.append(self._plausible(seat, left, rng))
                left = [card for card in left if not card & guesses[-1].held]
        return guesses

    def _plausible(self, seat: int, left: list[Mask], rng: Random) -> Guess:
        if not self._sizes[seat] or self._predictions[seat] is None:
            return self._draw(seat, left, rng)
        tried = []
        for _ in range(_TRIES):
            guess = self._draw(seat, left, rng)
            allowed = -self._slip * log(1 - rng.random())
            regret = self._regret(seat, guess, allowed)
            if regret <= allowed:
                return guess
            tried.append((regret, guess))
        return min(tried, key=lambda each: each[0])[1]

    def _draw(self, seat: int, left: list[Mask], rng: Random) -> Guess:
        _, held = draw(below(2**53, rng), left[:], self._sizes[seat])
        stickers, sticker = self._stickers, self._unplaced[seat]
        if sticker:
            stickers += (Placement(cards_in(held)[below(self._sizes[seat], rng)], sticker),)
        return self._guess(seat, held, stickers)

    def _regret(self, seat: int, guess: Guess, limit: float) -> float:
        """The points that the seat's moves gave away if it has this hand, counted up to a limit."""
        hand, held = guess.hand, guess.hand.cards
        ratings = rate_predictions(hand, self._table, seat, self._early_stakes[seat])
        regret = max(ratings) - ratings[guess.prediction]
        predictions = cast("tuple[int, ...]", self._predictions)
        for round, played in self._plays[seat]:
            if regret > limit:
                return regret + self._slip
            options = hand.playable(held)
            options.append(played)
            ratings = rate_plays(options, hand, held, round, seat, self._stakes[seat], predictions)
            regret += max(ratings) - ratings[-1]
            held ^= played.own
        return regret
