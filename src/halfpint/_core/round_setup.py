"""What is fixed once a round's play begins. With a :class:`Progress`, it is the whole round."""

from __future__ import annotations

from typing import Any

from attrs import field

from halfpint._core.actions import Play, play_of
from halfpint._core.cards import Mask
from halfpint._core.plays import Option, options_of, refusal
from halfpint._core.progress import Progress
from halfpint._core.public_plays import LegalPlay, spell_out
from halfpint._core.rules import Rules
from halfpint._core.scoring import Outcome
from halfpint._core.stickers import Placement
from halfpint._core.tricks import TrickPlay, trick_play
from halfpint._core.tuning import part, remember


@part
class RoundSetup:
    table: Mask
    #: By seat, before any card is spent.
    hands: tuple[Mask, ...]
    predictions: tuple[int | None, ...]
    bets: tuple[int | None, ...]
    rules: Rules
    stickers: tuple[Placement, ...]
    #: By seat. Table cards are never used up (T3), so a hand's plays are found only once.
    _options: list[list[Option]] = field(init=False, eq=False, factory=list)
    #: By seat: the move for each of its options.
    _moves: list[tuple[Play, ...]] = field(init=False, eq=False, factory=list)

    def __attrs_post_init__(self) -> None:
        for seat, hand in enumerate(self.hands):
            options = options_of(hand, self.table, self.stickers, self.rules) if hand else []
            self._options.append(options)
            moves = [
                each.moves[seat]
                or remember(each.moves, seat, play_of(seat, each.own, each.declared))
                for each in options
            ]
            self._moves.append(tuple(moves))

    def options(self, seat: int, progress: Progress) -> list[Option]:
        return [option for option in self._options[seat] if not option.own & progress.played]

    def legal_actions(self, seat: int, progress: Progress) -> tuple[Play, ...]:
        if spent := self.hands[seat] & progress.played:
            return tuple([move for move in self._moves[seat] if not move._own & spent])
        return self._moves[seat]

    def legal_plays(self, seat: int, progress: Progress) -> tuple[LegalPlay, ...]:
        return tuple([spell_out(option, self.stickers) for option in self.options(seat, progress)])

    def check(self, move: Play, progress: Progress) -> TrickPlay:
        """What a move counts as, if it is one of its seat's options (T3, T4)."""
        seat, own, declared = move.seat, move._own, move._declared
        for option in self._options[seat]:
            if option.own == own and option.declared == declared and not own & progress.played:
                if self.stickers:
                    return trick_play(seat, option, self.stickers)
                return option.plays[seat] or remember(
                    option.plays, seat, trick_play(seat, option, ())
                )
        hand, options = progress.left_of(self.hands[seat]), self.options(seat, progress)
        raise refusal(move, hand, self.table, options, self.rules)

    def outcome(self, end: Progress) -> Outcome:
        return Outcome(self.predictions, self.bets, end.tricks_won, end.brawler, end.sticker_points)

    def __reduce__(self) -> tuple[Any, ...]:
        fixed = self.table, self.hands, self.predictions, self.bets, self.rules, self.stickers
        return RoundSetup, fixed
