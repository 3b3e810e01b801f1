"""The moves that a seat can make.

Constructors refuse what is malformed; whether a move is legal is for ``apply`` to say.
"""

from __future__ import annotations

from typing import TypeAlias

from attrs import field, frozen

from halfpint._core.cards import (
    Card,
    CardsLike,
    Mask,
    cards_in,
    cards_repr,
    check_disjoint,
    mask_of,
    read_card,
)
from halfpint._core.checks import check_type
from halfpint._core.predicting import check_prediction
from halfpint._core.seats import check_seat
from halfpint._core.stickers import sticker_id_as_stored
from halfpint._core.tuning import remembered, trusted


def _seat(seat: int) -> int:
    return check_seat(seat)


def _against(seat: int) -> int:
    return check_seat(seat, name="against")


def _tricks(tricks: int) -> int:
    return check_prediction(tricks)


def _sticker_id(sticker: str) -> str:
    return sticker_id_as_stored(check_type(sticker, str, "sticker"))


@frozen
class Predict:
    """Predict a number of tricks (P1).

    :raises InvalidSeatError: The seat is not 0 to 6.
    :raises InvalidPredictionError: The tricks are not 0 to 6.
    """

    #: Who moves.
    seat: int = field(converter=_seat)
    #: 0 to 6.
    tricks: int = field(converter=_tricks)


@frozen
class PlaceSticker:
    """Put a sticker on a hand card (H2).

    :raises InvalidSeatError: The seat is not 0 to 6.
    :raises InvalidArgumentError: The id is not text.
    :raises NotationError, InvalidCardError: The card cannot be read.
    """

    #: Who moves.
    seat: int = field(converter=_seat)
    #: The sticker's id.
    sticker: str = field(converter=_sticker_id)
    #: The printed card.
    card: Card = field(converter=read_card, repr=cards_repr)


@frozen
class SkipSticker:
    """Place no sticker this round (H2).

    :raises InvalidSeatError: The seat is not 0 to 6.
    """

    #: Who moves.
    seat: int = field(converter=_seat)


@frozen
class Bet:
    """Bet against an opponent's prediction (P2).

    :raises InvalidSeatError: One of the seats is not 0 to 6.
    """

    #: Who moves.
    seat: int = field(converter=_seat)
    #: The opponent's seat.
    against: int = field(converter=_against)


@frozen(init=False, repr=False)
class Play:
    """Play hand cards to the trick (T3).

    :raises InvalidSeatError: The seat is not 0 to 6.
    :raises NotationError, InvalidCardError, DuplicateCardError: The cards cannot be read.

    >>> hp.Play(0, "7g, 7r")
    Play(seat=0, cards='7R 7G')
    """

    #: Who moves.
    seat: int
    #: The cards from the hand, in index order.
    cards: tuple[Card, ...]
    #: The table cards to use, in index order: only with :attr:`Rules.declare_table_cards`.
    table_cards: tuple[Card, ...]
    _own: Mask = field(init=False, eq=False)
    _declared: Mask = field(init=False, eq=False)

    def __init__(self, seat: int, cards: CardsLike, table_cards: CardsLike = ()) -> None:
        seat = check_seat(seat)
        own, declared = mask_of(cards), mask_of(table_cards)
        check_disjoint((own, declared))
        self.__attrs_init__(seat, cards_in(own), cards_in(declared))
        object.__setattr__(self, "_own", own)
        object.__setattr__(self, "_declared", declared)

    def __repr__(self) -> str:
        declared = f", table_cards={cards_repr(self.table_cards)}" if self.table_cards else ""
        return f"Play(seat={self.seat}, cards={cards_repr(self.cards)}{declared})"


_play = trusted(Play)


@remembered(4096)
def play_of(seat: int, own: Mask, declared: Mask) -> Play:
    return _play(seat, cards_in(own), cards_in(declared), own, declared)


Action: TypeAlias = Predict | PlaceSticker | SkipSticker | Bet | Play
