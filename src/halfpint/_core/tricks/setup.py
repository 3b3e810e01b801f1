"""What is fixed once a round's play begins. With a :class:`Progress`, it is the whole round."""

from typing import Any

from attrs import define, field

from halfpint._core.basics.actions import Play
from halfpint._core.basics.cards import Mask
from halfpint._core.basics.rules import Rules
from halfpint._core.basics.stickers import Placement
from halfpint._core.tricks.plays import LegalPlay, move_for, plays_of, refusal
from halfpint._core.tricks.winning import TrickPlay, trick_play


@define(eq=False)
class RoundSetup:
    """The cards, the stakes and the rules of a round, and the plays that follow from them."""

    table: Mask
    #: By seat, before any card is spent.
    hands: tuple[Mask, ...]
    predictions: tuple[int | None, ...]
    bets: tuple[int | None, ...]
    rules: Rules
    stickers: tuple[Placement, ...]
    #: By seat: the plays of its whole hand. Table cards are never used up (T3), so spending hand
    #: cards only takes some of these away.
    _plays: list[list[LegalPlay]] = field(init=False)
    #: The move for each of them.
    _moves: list[list[Play]] = field(init=False)

    @_plays.default
    def _find_plays(self) -> list[list[LegalPlay]]:
        table, stickers, rules = self.table, self.stickers, self.rules
        return [plays_of(hand, table, stickers, rules) if hand else [] for hand in self.hands]

    @_moves.default
    def _name_moves(self) -> list[list[Play]]:
        return [
            [move_for(seat, play._hand_mask, play._table_mask, self.rules) for play in plays]
            for seat, plays in enumerate(self._plays)
        ]

    def legal_actions(self, seat: int, spent: Mask) -> tuple[Play, ...]:
        if not self.hands[seat] & spent:
            return tuple(self._moves[seat])
        return tuple([move for move in self._moves[seat] if not move._hand_mask & spent])

    def legal_plays(self, seat: int, spent: Mask) -> tuple[LegalPlay, ...]:
        return tuple([play for play in self._plays[seat] if not play._hand_mask & spent])

    def resolve(self, move: Play, spent: Mask) -> TrickPlay:
        """What a move counts as, if it is among its seat's legal actions (T3, T4)."""
        seat, hand, table = move.seat, move._hand_mask, move._table_mask
        for position, legal in enumerate(self._moves[seat]):
            if legal._hand_mask == hand and legal._table_mask == table and not hand & spent:
                return trick_play(seat, self._plays[seat][position])
        held = self.hands[seat] & ~spent
        raise refusal(move, held, self.table, self.legal_actions(seat, spent), self.rules)

    def __reduce__(self) -> tuple[Any, ...]:
        fixed = self.table, self.hands, self.predictions, self.bets, self.rules, self.stickers
        return RoundSetup, fixed
