"""Section T: who plays next, who wins a trick, and when winning is a brawl."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from attrs import field, frozen

from halfpint._core.cards import Card, CardsLike, Mask, cards_repr
from halfpint._core.checks import as_tuple, check_list, check_number, check_type
from halfpint._core.combinations import Combination
from halfpint._core.plays import check_play
from halfpint._core.rules import DEFAULT_RULES, Rules
from halfpint._core.seats import MAX_PLAYERS, check_seat
from halfpint._core.stickers import Face, stickered_faces


@frozen(init=False)
class TrickPlay:
    """A play that lies in a trick."""

    #: Who made it.
    seat: int
    #: The cards from the hand, in index order.
    cards: tuple[Card, ...] = field(repr=cards_repr)
    #: The table cards that it uses, in index order.
    table_cards: tuple[Card, ...] = field(repr=cards_repr)
    #: What these count as together.
    combination: Combination

    def __init__(
        self, seat: int, cards: CardsLike, table_cards: CardsLike, combination: Combination
    ) -> None:
        self.__attrs_init__(
            check_seat(seat), *check_play(cards, table_cards, combination), combination
        )


@frozen
class Trick:
    """A finished trick."""

    #: The plays, in playing order.
    plays: tuple[TrickPlay, ...] = field(converter=as_tuple)
    #: The seat that won it.
    winner: int

    @property
    def combination(self) -> Combination:
        """The combination that won it."""
        return next(play.combination for play in self.plays if play.seat == self.winner)

    @property
    def sticker_points(self) -> int:
        """What its stickers give the winner, unless the round ends in a brawl (H10)."""
        return _sticker_points([play.combination for play in self.plays])


def trick_winner(combinations: Iterable[Combination], *, rules: Rules = DEFAULT_RULES) -> int:
    """The position of the winner among 1 to 7 combinations in playing order (T5, T6, H8).

    >>> trick = [hp.Combination(cards) for cards in ("13K", "4R 4G", "4B 4K")]
    >>> hp.trick_winner(trick), hp.trick_winner(trick, rules=hp.Rules(last_wins_ties=True))
    (1, 2)
    """
    return winning_position(_check_trick(combinations), check_type(rules, Rules, "rules"))


def winning_position(combinations: Iterable[Combination], rules: Rules) -> int:
    winner = best = 0
    for position, combination in enumerate(combinations):
        # A sticker that wins ties is worth half a step of strength.
        rank = 2 * combination.strength + combination.wins_ties
        if rank > best or (rank == best and rules.last_wins_ties):
            winner, best = position, rank
    return winner


def sticker_points(combinations: Iterable[Combination]) -> int:
    """What the stickers in a trick give its winner. A table card counts once (H10).

    >>> tip = [hp.Placement("9G", hp.Sticker("tip", 0, hp.TrickPoints(20)))]
    >>> hp.sticker_points(hp.Combination(cards, stickers=tip) for cards in ("9R 9G", "9B 9G"))
    20
    """
    return _sticker_points(_check_trick(combinations))


def _sticker_points(combinations: list[Combination]) -> int:
    faces: dict[Mask, Face] = {}
    for combination in combinations:
        faces |= stickered_faces(combination.stickers)
    return sum(face.points for face in faces.values())


def _check_trick(combinations: Iterable[Combination]) -> list[Combination]:
    played = check_list(combinations, "combinations", MAX_PLAYERS)
    check_number(len(played), "len(combinations)", 1, MAX_PLAYERS)
    return [check_type(each, Combination, "combinations") for each in played]


class Streak(NamedTuple):
    """T9: who won the latest trick of a round, and how many in a row."""

    seat: int | None = None
    tricks: int = 0

    def after(self, winner: int) -> Streak:
        return Streak(winner, self.tricks + 1 if winner == self.seat else 1)

    def is_brawl(self, rules: Rules) -> bool:
        return self.tricks == rules.brawl_tricks


def ends_in_brawl(winners: Sequence[int], brawl_tricks: int) -> bool:
    """T9: whether one seat won the last ``brawl_tricks`` of a round's tricks so far."""
    return winners[-brawl_tricks:].count(winners[-1]) == brawl_tricks


def next_with_cards(hands: Sequence[Mask], seat: int, stop: int) -> int | None:
    """T2: the next seat to the left that holds cards, unless ``stop`` comes first."""
    while (seat := (seat + 1) % len(hands)) != stop:
        if hands[seat]:
            return seat
    return None


def next_leader(hands: Sequence[Mask], winner: int) -> int | None:
    """T7 and T8: who leads after a trick, or ``None`` if nobody holds cards."""
    return winner if hands[winner] else next_with_cards(hands, winner, winner)
