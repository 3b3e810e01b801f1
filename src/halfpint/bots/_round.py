"""The public side of one round, changed in place so that rollouts are fast.

The rules are the library's own functions; this only keeps the books between them.
"""

from __future__ import annotations

from halfpint import VISIBLE_CARDS, View, sticker_points
from halfpint._kernel import ends_in_brawl, next_leader, next_with_cards, plays_in, winning_position
from halfpint.bots._hands import Option, Table


class Round:
    __slots__ = (
        *("best", "brawler", "extra", "holder", "leader", "rules", "seat"),
        *("sizes", "streak", "trick", "winners", "won"),
    )

    def __init__(self, table: Table, dealer: int) -> None:
        """A round before its first play."""
        self.rules = table.rules
        self.sizes = [VISIBLE_CARDS - table.cards.bit_count()] * table.players
        self.won = [0] * table.players
        #: Sticker points by seat.
        self.extra = [0] * table.players
        self.winners: tuple[int, ...] = ()
        #: The tricks in a row of the latest winner.
        self.streak = 0
        self.brawler: int | None = None
        self.trick: tuple[Option, ...] = ()
        #: The play that holds the trick so far, and its seat.
        self.best: Option | None = None
        self.holder = dealer
        #: Who is to play, beginning left of the dealer; ``None`` once the round is over.
        self.seat = next_with_cards(self.sizes, dealer, dealer)
        self.leader = dealer

    def copy(self) -> Round:
        other = object.__new__(Round)
        for name in Round.__slots__:
            setattr(other, name, getattr(self, name))
        other.sizes, other.won, other.extra = self.sizes[:], self.won[:], self.extra[:]
        return other

    def takes_over(self, option: Option) -> bool:
        """Whether a play would hold the trick for now."""
        best = self.best
        if best is None or option.strength != best.strength:
            return best is None or option.strength > best.strength
        return winning_position([best.combination(), option.combination()], self.rules) == 1

    def yet_to_play(self, seat: int) -> list[int]:
        """The seats that follow the one to play in this trick."""
        stop = self.leader if self.trick else seat
        seats = []
        following = next_with_cards(self.sizes, seat, stop)
        while following is not None:
            seats.append(following)
            following = next_with_cards(self.sizes, following, stop)
        return seats

    def to_brawl(self, seat: int) -> int:
        """The tricks in a row that a seat still needs for a brawl."""
        on_a_run = self.streak and self.winners[-1] == seat
        return self.rules.brawl_tricks - (self.streak if on_a_run else 0)

    def play(self, seat: int, option: Option) -> None:
        if not self.trick:
            self.leader = seat
        if self.takes_over(option):
            self.best, self.holder = option, seat
        self.trick += (option,)
        self.sizes[seat] -= option.size
        self.seat = next_with_cards(self.sizes, seat, self.leader)
        if self.seat is None:
            self._finish_trick(self.holder)

    def _finish_trick(self, winner: int) -> None:
        self.streak = self.streak + 1 if self.winners[-1:] == (winner,) else 1
        self.winners += (winner,)
        self.won[winner] += 1
        self.extra[winner] += points_in(self.trick) if self.rules.stickers else 0
        self.trick, self.best = (), None
        if ends_in_brawl(self.winners, self.rules.brawl_tricks):
            self.brawler = winner
        else:
            self.seat = next_leader(self.sizes, winner)


def points_in(plays: tuple[Option, ...]) -> int:
    """What the stickers in these plays give to the winner of their trick."""
    stickered = [option.combination() for option in plays if option.stickers]
    return sticker_points(stickered) if stickered else 0


def round_of(view: View, table: Table) -> Round:
    round = Round(table, view.dealer)
    for play in plays_in(view.tricks, view.trick):
        round.play(play.seat, table.option(play))
    return round
