"""Who held and played which cards in a round, as far as its notes tell."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import halfpint as hp
from halfpint._checks import quoted, read_cards
from halfpint.records._notes.errors import InvalidNotesError
from halfpint.records._notes.lines import Line
from halfpint.records._notes.parsing import Cards, Round


class Trace:
    """Follows the round as a spectator, since only the rules know whose turn it is.

    ``game`` waits for this round's deal.
    """

    def __init__(self, game: hp.Game, round: Round, labels: Sequence[str]) -> None:
        self._round, self._labels = round, labels
        #: By seat: the cards that it is known to have been dealt.
        self.hands = [set(hand or ()) for hand in round.hands]
        self.plays: list[hp.TrickPlay] = []
        watch = partial(hp.view_from_table, game, None, table=round.table, hand=())
        with round.line("table").blamed():
            self.hand_size = watch().hand_sizes[0]
        with round.line("hands").blamed():
            read_cards([card for cards in (round.table, *round.hands) for card in cards or ()])
        for seat, placed in enumerate(round.stickers):
            if isinstance(placed, hp.Placement) and not self._may_hold(seat, placed.card):
                with round.line("stickers").blamed():
                    raise hp.CardNotHeldError("hand", seat=seat, card=placed.card)
        if round.tricks:
            self._watch = partial(
                watch, predictions=round.predictions, placements=round.stickers, bets=round.bets
            )
            self._follow_tricks()
        for seat, cards in enumerate(self.hands):
            if round.hands[seat] is not None and len(cards) != self.hand_size:
                facts = {"player": labels[seat], "count": self.hand_size, "actual": len(cards)}
                raise round.line("hands").error("hand_size", **facts)

    def _may_hold(self, seat: int, card: hp.Card) -> bool:
        """Adds the card to the seat's hand, if it is nowhere else and there is room."""
        is_free = all(card not in cards for cards in (self._round.table, *self.hands))
        if is_free and len(self.hands[seat]) < self.hand_size:
            self.hands[seat].add(card)
        return card in self.hands[seat]

    def _follow_tricks(self) -> None:
        with self._round.line("stickers").blamed():
            view = self._watch()
        told: list[Cards] = []
        for number, (line, entries) in enumerate(self._round.tricks):
            if view.phase is not hp.Phase.PLAYING:
                raise line.error("long_trick", text=quoted(line.whole()))
            leader, before = view.to_act[0], len(told)
            told += filter(None, entries)
            try:
                view = self._watch(plays=told)
            except hp.InvalidTableError as error:
                raise self._explained(error, line, leader, told) from None
            tricks = (view if view.phase is hp.Phase.PLAYING else view.history[-1]).tricks
            plays = tricks[number].plays if number < len(tricks) else view.trick
            if before + len(plays) < len(told):
                spare = told[before + len(plays)]
                raise line.error("extra_play", cards=spare, leader=self._labels[leader])
            self._take(line, entries, leader, plays)
            if len(tricks) == number and number + 1 < len(self._round.tricks):
                raise self._error(line, "short_trick", view.to_act[0], leader)

    def _take(
        self, line: Line, entries: list[Cards], leader: int, plays: Sequence[hp.TrickPlay]
    ) -> None:
        # A skipped seat may be left out, but a dash must stand for one.
        dashes = [(leader + at) % len(self.hands) for at, cards in enumerate(entries) if not cards]
        for play in plays:
            if play.seat in dashes:
                raise self._error(line, "not_skipped", play.seat, leader)
            for card in play.cards:
                if not self._may_hold(play.seat, card):
                    raise self._error(line, "not_held", play.seat, leader, card=card)
        self.plays += plays

    def _explained(
        self, error: hp.InvalidTableError, line: Line, leader: int, told: list[Cards]
    ) -> InvalidNotesError:
        """The rules count the plays through the round, and notes go by lines."""
        if error.reason == "sticker_card":
            return self._round.lacks_entry("stickers", error.seat, self._labels[error.seat])
        if error.reason == "over":
            return line.error("extra_play", cards=told[error.play - 1], leader=self._labels[leader])
        if error.reason == "taken":
            return line.error("taken", card=error.card)
        return self._error(line, "no_play", error.seat, leader, cards=told[error.play - 1])

    def _error(
        self, line: Line, reason: str, seat: int, leader: int, **facts: object
    ) -> InvalidNotesError:
        return line.error(reason, player=self._labels[seat], leader=self._labels[leader], **facts)
