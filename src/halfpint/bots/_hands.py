"""How good a play is on a given table, and what a hand is made of."""

from __future__ import annotations

from typing import NamedTuple

from halfpint import MAX_VALUE, Combination, Kind, Placement, Rules, TrickPlay, card_face
from halfpint._kernel import (
    KIND_STEP,
    Mask,
    cards_in,
    combination_of,
    faces_under,
    find_plays,
    mask_of,
    stickers_on,
)
from halfpint.bots._fitted import WEAKER
from halfpint.bots._outlook import Outlook, Profile, outlook, worth_alone

_VALUE_STEP = KIND_STEP // (MAX_VALUE + 1)
_PAIR = int(Kind.PAIR)
#: The share of the opponents that contest an average trick.
_CONTESTING = 0.75


class Option(NamedTuple):
    """A play, as cheap as rollouts need it."""

    own: Mask
    used: Mask
    size: int
    strength: int
    #: The share of all plays on such a table that it beats.
    power: float
    #: Its chance of taking an average trick.
    chance: float
    stickers: tuple[Placement, ...]

    def combination(self) -> Combination:
        return combination_of(self.own | self.used, self.strength, self.stickers)


class Table(dict[int, tuple[float, float]]):
    """A round's table cards; maps a strength to its power and chance, on first use."""

    def __init__(self, cards: Mask, players: int, rules: Rules, stickers: tuple[Placement, ...]):
        self.cards, self.players, self.rules = cards, players, rules
        own = stickers_on(cards, stickers)
        self._values = [
            card_face(card, stickers=own).value if own else card.value for card in cards_in(cards)
        ]
        self.type = 2 * (len(self._values) - 1) + (len(set(self._values)) < len(self._values))

    def __missing__(self, strength: int) -> tuple[float, float]:
        kind, value = divmod(strength // _VALUE_STEP, MAX_VALUE + 1)
        within = (value - 0.5) / MAX_VALUE
        if kind >= _PAIR:
            # Most sets are built on a table card, the more so the larger the table.
            lower = len([other for other in self._values if other < value])
            lower_on_table = lower + self._values.count(value) / 2
            within = (lower_on_table + 2 * within) / (len(self._values) + 2)
        low, high = WEAKER[self.type][kind : kind + 2]
        power = low + (high - low) * within
        odds = self[strength] = power, power ** max(1, _CONTESTING * (self.players - 1))
        return odds

    def option(self, play: TrickPlay) -> Option:
        strength, stickers = play.combination.strength, play.combination.stickers
        own, used = mask_of(play.cards), mask_of(play.table_cards)
        return Option(own, used, len(play.cards), strength, *self[strength], stickers)


class Hand:
    """One seat's plays in a round. They are found once; callers say which cards are still held."""

    __slots__ = ("_outlooks", "_profiles", "cards", "options")

    def __init__(self, cards: Mask, table: Table, stickers: tuple[Placement, ...]) -> None:
        stickers = stickers_on(cards | table.cards, stickers)
        found = find_plays(cards, table.cards, faces_under(stickers), table.rules)
        self.cards = cards
        #: In the order of the legal actions: weakest first.
        self.options = [
            Option(p._own, p._used, p._own.bit_count(), p._strength, *table[p._strength], stickers)
            for p in found
        ]
        self._profiles: dict[Mask, Profile] = {}
        self._outlooks: dict[tuple[Mask, int, float, int, int], Outlook] = {}

    def playable(self, held: Mask) -> list[Option]:
        return [option for option in self.options if option[0] & held == option[0]]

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
        for own, _, size, _, _, win, _ in reversed(self.options):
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
