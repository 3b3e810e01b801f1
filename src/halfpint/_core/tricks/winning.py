"""T5, T6 and H10: who wins a trick, and what its stickers give them."""

from __future__ import annotations

from collections.abc import Iterable

from attrs import field, frozen

from halfpint._core.basics.actions import Play
from halfpint._core.basics.cards import Card, CardsLike, Mask, cards_repr, mask_of
from halfpint._core.basics.rules import DEFAULT_RULES, Rules
from halfpint._core.checks import MAX_COUNT, check_list, check_number, check_type
from halfpint._core.combinations.classifying import Combination
from halfpint._core.combinations.faces import Face, stickered_faces
from halfpint._core.errors import InvalidArgumentError
from halfpint._core.fields import set_field
from halfpint._core.seats import MAX_PLAYERS, check_seat
from halfpint._core.tricks.plays import LegalPlay, check_play, move_for


def beats(later: Combination, best: Combination, rules: Rules) -> bool:
    """Whether a combination takes the trick from the best one played before it."""
    if later.strength != best.strength:
        return later.strength > best.strength  # T5
    if later.wins_ties != best.wins_ties:
        return later.wins_ties  # H8
    return rules.last_wins_ties  # T6


def points_in(plays: tuple[TrickPlay, ...]) -> int:
    for play in plays:
        if play.combination.stickers:
            return _points_of(play.combination for play in plays)
    return 0


def _points_of(combinations: Iterable[Combination]) -> int:
    """H10: every card of every combination counts, and a table card counts once."""
    faces: dict[Mask, Face] = {}
    for combination in combinations:
        faces |= stickered_faces(combination.stickers)
    return sum(face.points for face in faces.values())


@frozen(init=False)
class TrickPlay:
    """A play that lies in a trick.

    :raises InvalidSeatError: The seat is not 0 to 6.
    :raises InvalidArgumentError: There is no hand card, or the combination is of other cards.
    :raises NotationError, InvalidCardError, DuplicateCardError: The cards cannot be read.
    """

    #: Who made it.
    seat: int
    #: The cards from the hand, in index order.
    cards: tuple[Card, ...] = field(repr=cards_repr)
    #: The table cards that it uses, in index order.
    table_cards: tuple[Card, ...] = field(repr=cards_repr)
    #: What these count as together.
    combination: Combination
    _hand_mask: Mask = field(init=False, eq=False, repr=False)

    def __init__(
        self, seat: int, cards: CardsLike, table_cards: CardsLike, combination: Combination
    ) -> None:
        self.__attrs_init__(
            check_seat(seat), *check_play(cards, table_cards, combination), combination
        )
        set_field(self, "_hand_mask", mask_of(self.cards))


def trick_play(seat: int, play: LegalPlay) -> TrickPlay:
    laid = object.__new__(TrickPlay)
    laid.__attrs_init__(seat, play.cards, play.table_cards, play.combination)
    set_field(laid, "_hand_mask", play._hand_mask)
    return laid


def move_that_made(play: TrickPlay, rules: Rules) -> Play:
    return move_for(play.seat, play._hand_mask, mask_of(play.table_cards), rules)


def as_move(entry: Play | TrickPlay | CardsLike, seat: int, rules: Rules) -> Play:
    """Bare cards are played by ``seat``."""
    if isinstance(entry, TrickPlay):
        return move_that_made(entry, rules)
    return entry if isinstance(entry, Play) else Play(seat, entry)


@frozen(init=False)
class Trick:
    """A finished trick.

    :raises InvalidArgumentError: A field is of the wrong type, or the winner made no play.
    """

    #: The plays, in playing order.
    plays: tuple[TrickPlay, ...]
    #: The seat that won it.
    winner: int

    def __init__(self, plays: Iterable[TrickPlay], winner: int) -> None:
        laid = check_list(plays, "plays", MAX_PLAYERS)
        winner = check_number(winner, "winner", -MAX_COUNT, MAX_COUNT)
        if winner not in [check_type(play, TrickPlay, "plays").seat for play in laid]:
            raise InvalidArgumentError("winner", name="winner")
        self.__attrs_init__(laid, winner)

    @property
    def combination(self) -> Combination:
        """The combination that won it."""
        return next(play.combination for play in self.plays if play.seat == self.winner)

    @property
    def sticker_points(self) -> int:
        """What its stickers give the winner, unless the round ends in a brawl (H10)."""
        return points_in(self.plays)


def unchecked_trick(plays: tuple[TrickPlay, ...], winner: int) -> Trick:
    trick = object.__new__(Trick)
    trick.__attrs_init__(plays, winner)
    return trick


def trick_winner(combinations: Iterable[Combination], *, rules: Rules = DEFAULT_RULES) -> int:
    """Which combination wins a trick (T5, T6, H8). To start from cards, use :func:`settle_trick`.

    :param combinations: 1 to 7 of them, in playing order.
    :param rules: The options, of which only ``last_wins_ties`` matters.
    :returns: The winner's position among them, from 0. It is not a seat.
    :raises InvalidArgumentError: They are too few or too many, or of the wrong type.

    >>> trick = [hp.Combination(cards) for cards in ("13K", "4R 4G", "4B 4K")]
    >>> hp.trick_winner(trick), hp.trick_winner(trick, rules=hp.Rules(last_wins_ties=True))
    (1, 2)
    """
    played, winner = _check_trick(combinations), 0
    check_type(rules, Rules, "rules")
    for position, combination in enumerate(played):
        if beats(combination, played[winner], rules):
            winner = position
    return winner


def sticker_points(combinations: Iterable[Combination]) -> int:
    """What the stickers in a trick give its winner (H10).

    :param combinations: The 1 to 7 combinations of the trick, each with its stickers.
    :returns: The points, which may be negative. A table card counts once.
    :raises InvalidArgumentError: They are too few or too many, or of the wrong type.

    >>> tip = [hp.Placement("9G", hp.Sticker("tip", 0, hp.TrickPoints(20)))]
    >>> hp.sticker_points(hp.Combination(cards, stickers=tip) for cards in ("9R 9G", "9B 9G"))
    20
    """
    return _points_of(_check_trick(combinations))


def _check_trick(combinations: Iterable[Combination]) -> list[Combination]:
    played = check_list(combinations, "combinations", MAX_PLAYERS)
    check_number(len(played), "len(combinations)", 1, MAX_PLAYERS)
    for number, entry in enumerate(played, 1):
        if entry is None:  # What classify and best_combination give for an illegal play.
            raise InvalidArgumentError("no_combination", name="combinations", play=number)
    return [check_type(entry, Combination, "combinations") for entry in played]
