"""Determinization: dealing the unseen cards, so that a search can play with open hands."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate
from random import Random

from halfpint import Placement, View, card_face
from halfpint._kernel import cards_in, mask_of
from halfpint._search.hands import Hand, hand_in, secret_stickers, unseen_cards
from halfpint._search.network import position_of, seat_values


def weighted_choice(weights: list[float], rng: Random) -> int:
    """A position among the weights. Python promises the same sequence for ``random()`` alone."""
    *bounds, total = accumulate(weights)
    return bisect(bounds, rng.random() * total)


def deals(view: View, seat: int, rng: Random) -> Iterator[list[Hand]]:
    """Hands by seat, without end. A seat gets a card as often as the network believes it has it."""
    own, secrets = hand_in(view, seat, mask_of(view.hand)), secret_stickers(view)
    unseen, stickers = cards_in(unseen_cards(view)), view.stickers
    values = [card_face(card, stickers=stickers).value for card in unseen]
    beliefs = [
        [each.holds[value - 1] for value in values] for each in seat_values(position_of(view))
    ]
    while True:
        taken, hands = list[int](), []
        for other, size in enumerate(view.hand_sizes):
            drawn = []
            for _ in range(size if other != seat else 0):
                weights = [0 if i in taken else weight for i, weight in enumerate(beliefs[other])]
                taken.append(weighted_choice(weights, rng))
                drawn.append(unseen[taken[-1]])
            placed = Placement(drawn[0], sticker) if (sticker := secrets[other]) else None
            hands.append(own if other == seat else hand_in(view, other, mask_of(drawn), placed))
        yield hands
