"""Guessing what a view hides, in the light of what the seats have done.

The guesses form a Markov chain (Metropolis): a seat's hand and style give way to others by the
odds of how well the two explain its moves. So each comes up as often as it is likely.
"""

from __future__ import annotations

from collections.abc import Iterator
from math import fsum, prod
from random import Random
from typing import NamedTuple

from halfpint import MAX_TRICKS, Placement, View
from halfpint._kernel import Mask, bits_in, cards_in, draw, mask_of
from halfpint.bots._base import below, by_chances
from halfpint.bots._endgame import secret_stickers, unseen_cards
from halfpint.bots._evidence import Evidence
from halfpint.bots._hands import Hand, Table
from halfpint.bots._playout import Player
from halfpint.bots._styles import STYLES, Style

#: The deals that one chain gives. A new chain then starts, since one may stick to some hands.
RUN = 8
#: The guesses to pass over at the start of a chain.
_WARMING_UP = 2
#: The changes that are tried on a seat that has moved, between two guesses.
_TRIES = 3
#: The most hands that are kept for use in later guesses.
_MOST_HANDS = 500

_ALL_STYLES = list(STYLES)


class _Guess(NamedTuple):
    hand: Hand
    held: Mask
    style: Style
    #: How likely it makes the seat's moves.
    fit: float


class Guesser:
    """``styles`` are their chances by seat; the viewer plays in ``own_style`` if there is one."""

    def __init__(
        self,
        view: View,
        table: Table,
        evidence: Evidence,
        styles: list[list[float]],
        own_style: Style | None,
    ) -> None:
        self._table, self._evidence, self._styles = table, evidence, styles
        self._seat, self._own_style, self._own_cards = view.seat, own_style, mask_of(view.hand)
        self._stickers, self._secret = view.stickers, secret_stickers(view)
        self._predictions, self._unseen = view.predictions, unseen_cards(view)
        self._hands: dict[tuple[int, Mask, Placement | None], Hand] = {}

    def deals(self, rng: Random) -> Iterator[list[Player]]:
        """Guesses for every seat, without end. Those of one run have some hands in common."""
        while True:
            guesses: dict[int, _Guess] = {}
            for _ in range(_WARMING_UP if any(self._evidence.turns) else 0):
                self._sweep(guesses, rng)
            for _ in range(RUN):
                self._sweep(guesses, rng)
                yield [self._player(seat, guess, rng) for seat, guess in guesses.items()]

    def fit(self, seat: int, held: Mask) -> float:
        """How likely the moves of a seat with one card left were, if it is this one."""
        hand = self._hand(seat, held, held)
        return fsum(
            [
                chance * prod(self._evidence.chances(seat, hand, style))
                for style, chance in zip(STYLES, self._styles[seat], strict=True)
            ]
        )

    def _sweep(self, guesses: dict[int, _Guess], rng: Random) -> None:
        for seat, size in enumerate(self._evidence.progress.hand_sizes):
            if seat in guesses and (not size or (seat == self._seat and self._own_style)):
                continue
            taken = sum([guess.held for other, guess in guesses.items() if other != seat])
            free = bits_in(self._unseen & ~taken)
            has_moved = self._predictions[seat] is not None and size > 0
            tries = _TRIES if has_moved else 1
            for attempt in range(tries):
                # Wholly new hands get about, and half new ones are more often as good.
                guess = guesses.get(seat)
                keep = guess if attempt else None
                to_beat = guess.fit * rng.random() if guess else 0.0
                if better := self._propose(seat, size, free, keep, to_beat, rng):
                    guesses[seat] = better

    def _propose(
        self,
        seat: int,
        size: int,
        free: list[Mask],
        keep: _Guess | None,
        to_beat: float,
        rng: Random,
    ) -> _Guess | None:
        style = _ALL_STYLES[by_chances(self._styles[seat], rng.random())]
        if seat == self._seat:
            held, style = self._own_cards, self._own_style or style
        elif keep:
            kept = _some(bits_in(keep.held), size // 2, rng)
            held = kept | _some([card for card in free if not card & kept], size - size // 2, rng)
        else:
            held = _some(free[:], size, rng)
        hand = self._hand(seat, held, _some(bits_in(held), 1, rng) if self._secret[seat] else 0)
        fit = 1.0
        if size and not (seat == self._seat and self._own_style):
            for chance in self._evidence.chances(seat, hand, style):
                if (fit := fit * chance) < to_beat:
                    return None
        return _Guess(hand, held, style, fit)

    def _hand(self, seat: int, held: Mask, stickered: Mask) -> Hand:
        """``stickered`` is the card that carries the seat's secret sticker, if it has one."""
        sticker = self._secret[seat]
        placed = Placement(cards_in(stickered)[0], sticker) if sticker else None
        key = seat, held, placed
        if key not in self._hands:
            if len(self._hands) > _MOST_HANDS:
                self._hands.clear()
            stickers = (*self._stickers, placed) if placed else self._stickers
            self._hands[key] = Hand(seat, held | self._evidence.played[seat], self._table, stickers)
        return self._hands[key]

    def _player(self, seat: int, guess: _Guess, rng: Random) -> Player:
        hand, held, style, _ = guess
        luck, predicted = [rng.random() for _ in range(MAX_TRICKS + 1)], self._predictions[seat]
        if predicted is None:
            ratings = style.rate_predictions(self._evidence.forecasters[seat], hand)
            predicted = style.predicting.pick(ratings, self._table.rules.trick_points, luck[0])
        return Player(hand, held, predicted, style, luck)


def _some(cards: list[Mask], count: int, rng: Random) -> Mask:
    return draw(below(2**53, rng), cards, count)[1]
