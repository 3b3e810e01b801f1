"""Hands as the searches hold them, and what a view hides of them."""

from __future__ import annotations

from typing import NamedTuple

from halfpint import LegalPlay, Placement, Rules, Sticker, TrickPlay, View
from halfpint._kernel import WHOLE_DECK, Mask, mask_of, plays_of, stickers_on, trick_play


class Move(NamedTuple):
    """A play that a hand can make."""

    #: The cards that it takes from the hand.
    cards: Mask
    legal_play: LegalPlay
    #: The same as it lies in a trick.
    play: TrickPlay


class Hand:
    """One seat's moves, weakest first. Table cards are never used up, so they are found once."""

    def __init__(
        self, seat: int, cards: Mask, table: Mask, stickers: tuple[Placement, ...], rules: Rules
    ) -> None:
        plays = plays_of(cards, table, stickers_on(cards | table, stickers), rules)
        self.cards = cards
        self.moves = [Move(play._hand_mask, play, trick_play(seat, play)) for play in plays]
        self._moves_with = {cards: self.moves}

    def moves_with(self, held: Mask) -> list[Move]:
        """The moves that are left when only these of its cards are held."""
        if held not in self._moves_with:
            self._moves_with[held] = [move for move in self.moves if not move.cards & ~held]
        return self._moves_with[held]


def hand_in(view: View, seat: int, cards: Mask, placed: Placement | None = None) -> Hand:
    """A hand at the view's table. ``placed`` is a sticker on it that the view does not show."""
    stickers = (*view.stickers, placed) if placed else view.stickers
    return Hand(seat, cards, mask_of(view.table), stickers, view.rules)


def unseen_cards(view: View) -> Mask:
    played = sum([mask_of(play.cards) for play in view.plays])
    return WHOLE_DECK - mask_of(view.table) - mask_of(view.hand) - played


def secret_stickers(view: View) -> list[Sticker | None]:
    """By seat: its sticker of this round, if the viewer does not know the card that carries it."""
    pairs = zip(view.chosen_stickers, view.placements, strict=True)
    return [None if placed else sticker for sticker, placed in pairs]
