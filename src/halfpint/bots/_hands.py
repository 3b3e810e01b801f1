"""How good a play is on a given table, and what a hand is made of."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from halfpint import MAX_VALUE, Combination, Kind, Placement, Rules, TrickPlay, View, card_face
from halfpint._kernel import (
    Mask,
    Option,
    cards_in,
    mask_of,
    options_of,
    stickers_on,
    trick_play,
)
from halfpint.bots._fitted import WEAKER
from halfpint.bots._outlook import Outlook, Profile, outlook, worth_alone

#: The share of the opponents that contest an average trick.
_CONTESTING = 0.75


class Candidate(NamedTuple):
    """A play that a hand can make, and how good it is on its table."""

    own: Mask
    size: int
    #: The share of all plays on such a table that it beats.
    power: float
    #: Its chance of taking an average trick.
    chance: float
    play: TrickPlay


class Table:
    """A round's table cards, and the plays that have been weighed on them so far."""

    def __init__(self, cards: Mask, players: int, rules: Rules, stickers: tuple[Placement, ...]):
        self.cards, self.players, self.rules = cards, players, rules
        self._values = [card_face(card, stickers=stickers).value for card in cards_in(cards)]
        self.type = 2 * (len(self._values) - 1) + (len(set(self._values)) < len(self._values))
        self._powers: dict[tuple[int, bool], float] = {}
        self._candidates: dict[object, Candidate] = {}

    def power(self, combination: Combination) -> float:
        """The share of all plays on such a table that this one beats."""
        key = combination.strength, combination.wins_ties
        if key not in self._powers:
            kind, value = combination.kind, combination.values[0]
            ties_won = 1 if combination.wins_ties else 0.5
            within = (value - 1 + ties_won) / MAX_VALUE
            if kind >= Kind.PAIR:
                # Most sets are built on a table card, the more so the larger the table.
                lower = len([other for other in self._values if other < value])
                lower_on_table = lower + ties_won * self._values.count(value)
                within = (lower_on_table + 2 * within) / (len(self._values) + 2)
            low, high = WEAKER[self.type][kind : kind + 2]
            self._powers[key] = low + (high - low) * within
        return self._powers[key]

    def candidate(self, seat: int, option: Option, stickers: tuple[Placement, ...]) -> Candidate:
        stickers = stickers and stickers_on(option.own | option.used, stickers)
        key = seat, option.own, option.used, stickers
        candidate = self._candidates.get(key)
        if candidate is None:
            play = trick_play(seat, option, stickers)
            power = self.power(play.combination)
            chance = power ** max(1, _CONTESTING * (self.players - 1))
            candidate = Candidate(option.own, len(play.cards), power, chance, play)
            self._candidates[key] = candidate
        return candidate


class Hand:
    """One seat's plays in a round. They are found once; callers say which cards are still held."""

    def __init__(self, seat: int, cards: Mask, table: Table, stickers: tuple[Placement, ...]):
        self.cards = cards
        stickers = self.stickers = stickers_on(cards | table.cards, stickers)
        options = options_of(cards, table.cards, stickers, table.rules)
        #: In the order of the legal actions: weakest first.
        self.candidates = [table.candidate(seat, option, stickers) for option in options]
        #: What the network for plays makes of the cards held, by them and the tricks needed.
        self.sensed: dict[tuple[Mask, int], int] = {}
        #: The ratings of its plays in the positions that rollouts have come to.
        self.rated: dict[object, list[float]] = {}
        self._playable = {cards: self.candidates}
        self._profiles: dict[Mask, Profile] = {}
        self._outlooks: dict[tuple[Mask, int, float, int, int], Outlook] = {}

    def playable(self, held: Mask) -> list[Candidate]:
        found = self._playable.get(held)
        if found is None:
            found = self._playable[held] = [
                each for each in self.candidates if not each.own & ~held
            ]
        return found

    def worth(
        self, held: Mask, longest: int, crowd: float, need: int, to_brawl: int, prizes: Outlook
    ) -> float:
        """The points to expect between two tricks. The arguments are those of ``outlook``."""
        if not longest:
            return worth_alone(self.profile(held), held.bit_count(), need, to_brawl, prizes)
        key = held, longest, crowd, need, to_brawl
        expected = self._outlooks.get(key)
        if expected is None:
            expected = self._outlooks[key] = outlook(
                self.profile(held), held.bit_count(), longest, crowd, need, to_brawl
            )
        return expected[0] * prizes[0] + expected[1] * prizes[1] + expected[2] * prizes[2]

    def profile(self, held: Mask) -> Profile:
        """Two extreme ways to play the cards: always the strongest play, or one at a time.

        For each, the number of plays, the tricks to expect, and the chances of 0, 1 and 2 tricks.
        Then the chances of the strongest play and of the weakest card.
        """
        if held in self._profiles:
            return self._profiles[held]
        fast = slow = held
        plays = 0
        fast_0 = slow_0 = 1.0
        fast_1 = fast_2 = fast_mean = slow_1 = slow_2 = slow_mean = best = worst = 0.0
        for own, size, _, win, _ in reversed(self.candidates):
            if own & fast == own:
                fast ^= own
                plays += 1
                best = best or win
                fast_mean += win
                fast_2 += (fast_1 - fast_2) * win
                fast_1 += (fast_0 - fast_1) * win
                fast_0 -= fast_0 * win
            if size == 1 and own & slow:
                slow ^= own
                worst = win
                slow_mean += win
                slow_2 += (slow_1 - slow_2) * win
                slow_1 += (slow_0 - slow_1) * win
                slow_0 -= slow_0 * win
        profile = self._profiles[held] = (
            *(plays, fast_mean, fast_0, fast_1, fast_2),
            *(held.bit_count(), slow_mean, slow_0, slow_1, slow_2),
            *(best, worst),
        )
        return profile


# A bot keeps nothing between its moves, but most of what it works out holds for the whole round.
_remembered_table, _remembered_hand = lru_cache(8)(Table), lru_cache(8)(Hand)


def table_of(view: View) -> Table:
    cards = mask_of(view.table)
    return _remembered_table(cards, view.players, view.rules, stickers_on(cards, view.stickers))


def hand_of(view: View, table: Table) -> Hand:
    """The viewer's hand as it was dealt; a spectator's is empty."""
    cards = mask_of(view.dealt_hand)
    stickers = stickers_on(cards | table.cards, view.stickers)
    return _remembered_hand(view.seat or 0, cards, table, stickers)
