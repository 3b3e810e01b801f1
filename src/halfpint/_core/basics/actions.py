"""The moves that a seat can make.

Constructors refuse what is malformed; whether a move is legal is for ``apply`` to say.
"""

from __future__ import annotations

from functools import lru_cache
from typing import TypeAlias

from attrs import Attribute, field, frozen

from halfpint._core.basics.cards import (
    Card,
    CardsLike,
    Mask,
    cards_in,
    cards_repr,
    check_disjoint,
    mask_of,
    read_card,
)
from halfpint._core.basics.predicting import check_prediction
from halfpint._core.basics.stickers import sticker_id_as_stored
from halfpint._core.checks import check_type
from halfpint._core.errors import InvalidSeatError
from halfpint._core.fields import between, set_field, to_int
from halfpint._core.seats import MAX_PLAYERS, check_seat

_SEAT = between(0, MAX_PLAYERS - 1, InvalidSeatError)


def _prediction(_: object, __: Attribute[int], tricks: int) -> None:
    check_prediction(tricks)


@frozen
class Predict:
    """Predict a number of tricks (P1).

    :raises InvalidSeatError: The seat is not 0 to 6.
    :raises InvalidPredictionError: The tricks are not 0 to 6.
    """

    #: Who moves.
    seat: int = field(converter=to_int, validator=_SEAT)
    #: 0 to 6.
    tricks: int = field(converter=to_int, validator=_prediction)


@frozen(init=False)
class PlaceSticker:
    """Put a sticker on a hand card (H2).

    :raises InvalidSeatError: The seat is not 0 to 6.
    :raises InvalidArgumentError: The id is not text.
    :raises NotationError, InvalidCardError: The card cannot be read.
    """

    #: Who moves.
    seat: int
    #: The sticker's id.
    sticker: str
    #: The printed card.
    card: Card = field(repr=cards_repr)

    def __init__(self, seat: int, sticker: str, card: Card | str) -> None:
        seat, sticker = check_seat(seat), sticker_id_as_stored(check_type(sticker, str, "sticker"))
        self.__attrs_init__(seat, sticker, read_card(card))


@frozen
class SkipSticker:
    """Place no sticker this round (H2).

    :raises InvalidSeatError: The seat is not 0 to 6.
    """

    #: Who moves.
    seat: int = field(converter=to_int, validator=_SEAT)


@frozen
class Bet:
    """Bet against an opponent's prediction (P2).

    :raises InvalidSeatError: One of the seats is not 0 to 6.
    """

    #: Who moves.
    seat: int = field(converter=to_int, validator=_SEAT)
    #: The opponent's seat.
    against: int = field(converter=to_int, validator=_SEAT)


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
    _hand_mask: Mask = field(init=False, eq=False)
    _table_mask: Mask = field(init=False, eq=False)

    def __init__(self, seat: int, cards: CardsLike, table_cards: CardsLike = ()) -> None:
        seat = check_seat(seat)
        hand, table = mask_of(cards), mask_of(table_cards)
        check_disjoint((hand, table))
        self._fill(seat, hand, table)

    def _fill(self, seat: int, hand: Mask, table: Mask) -> None:
        self.__attrs_init__(seat, cards_in(hand), cards_in(table))
        set_field(self, "_hand_mask", hand)
        set_field(self, "_table_mask", table)

    def __repr__(self) -> str:
        declared = f", table_cards={cards_repr(self.table_cards)}" if self.table_cards else ""
        return f"Play(seat={self.seat}, cards={cards_repr(self.cards)}{declared})"


@lru_cache(4096)
def unchecked_move(seat: int, hand: Mask, table: Mask) -> Play:
    move = object.__new__(Play)
    move._fill(seat, hand, table)
    return move


Action: TypeAlias = Predict | PlaceSticker | SkipSticker | Bet | Play
