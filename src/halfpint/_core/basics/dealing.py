"""Section D: dealing from a seed, and deals that the caller supplies."""

from __future__ import annotations

import os
from collections.abc import Iterable
from hashlib import sha512

from attrs import frozen

from halfpint._core.basics.cards import (
    DECK,
    WHOLE_DECK,
    Card,
    CardsLike,
    Mask,
    bits_in,
    cards_in,
    cards_repr,
    check_disjoint,
    in_index_order,
    mask_of,
    read_card,
    read_cards,
)
from halfpint._core.basics.rules import DEFAULT_RULES, MAX_ROUNDS, MAX_TABLE, VISIBLE_CARDS, Rules
from halfpint._core.checks import as_int, check_number, check_type, take
from halfpint._core.errors import HalfPintError, InvalidDealError, InvalidSeedError
from halfpint._core.seats import MAX_PLAYERS, MIN_PLAYERS, check_players, check_seat

SEED_LIMIT = 2**256
_FRESH_DECK = bits_in(WHOLE_DECK)


def hand_size(table_size: int) -> int:
    """How many cards each seat is dealt: table and hand are 8 cards together (D3).

    :param table_size: The number of table cards, 1 to 5.
    :returns: 3 to 7.
    :raises InvalidArgumentError: No table has that size.

    >>> hp.hand_size(3)
    5
    """
    return VISIBLE_CARDS - check_number(table_size, "table_size", 1, MAX_TABLE)


def checked_hand_size(table_size: int, error: type[HalfPintError]) -> int:
    """The size of a hand, for a table that the caller has laid out."""
    if not 1 <= table_size <= MAX_TABLE:
        raise error("table", count=table_size)
    return hand_size(table_size)


@frozen(init=False, repr=False)
class Deal:
    """The cards of one round, in any shape that D3 allows (D7).

    The turned-up card is the first table card given, unless ``turned_up`` names another.

    :raises InvalidDealError: The shape breaks D3, or the turned-up card is not on the table.
    :raises NotationError, InvalidCardError, DuplicateCardError: The cards cannot be read.

    >>> deal = hp.Deal("9G 2R 9B 4K 5K", ["1R 1G 7B", "13K 12K 3Y"])
    >>> str(deal.turned_up), hp.format_cards(deal.table)
    ('9G', '2R 4K 5K 9G 9B')
    """

    #: The table cards, in index order.
    table: tuple[Card, ...]
    #: The hands by seat, each in index order.
    hands: tuple[tuple[Card, ...], ...]
    #: The card that set the size of the table.
    turned_up: Card

    def __init__(
        self, table: CardsLike, hands: Iterable[CardsLike], *, turned_up: Card | str | None = None
    ) -> None:
        laid = read_cards(table)
        given = take(hands, MAX_PLAYERS)
        if given is None or not MIN_PLAYERS <= len(given) <= MAX_PLAYERS:
            raise InvalidDealError("hands")
        held = tuple(map(in_index_order, given))
        check_disjoint(map(mask_of, (laid, *held)))
        size = checked_hand_size(len(laid), InvalidDealError)
        for seat, hand in enumerate(held):
            if len(hand) != size:
                raise InvalidDealError("hand", seat=seat, expected=size, count=len(hand))
        first = laid[0] if turned_up is None else read_card(turned_up)
        if first not in laid:
            raise InvalidDealError("turned_up", card=first)
        self.__attrs_init__(in_index_order(laid), held, first)

    def __repr__(self) -> str:
        table = table_as_laid(self.table, self.turned_up)
        return f"Deal({cards_repr(table)}, [{', '.join(map(cards_repr, self.hands))}])"


def table_as_laid(table: Iterable[Card], turned_up: Card | None) -> list[Card]:
    """The turned-up card first, as a :class:`Deal` takes them."""
    return sorted(table, key=lambda card: card != turned_up)


def unchecked_deal(turned_up: Card, table: Mask, hands: Iterable[Mask]) -> Deal:
    deal = object.__new__(Deal)
    deal.__attrs_init__(cards_in(table), tuple(map(cards_in, hands)), turned_up)
    return deal


def random_seed() -> int:
    """Take 128 bits from the operating system, as the seed of a real game.

    A small seed can be guessed from one's own cards. Nothing else in ``halfpint`` itself is impure.

    :returns: A whole number of up to 128 bits.

    >>> game = hp.new_game(4, seed=hp.random_seed())
    """
    return int.from_bytes(os.urandom(16))


def check_seed(seed: object) -> int:
    number = as_int(seed)
    if number is None or not 0 <= number < SEED_LIMIT:
        raise InvalidSeedError("range")
    return number


def deal_round(
    players: int,
    *,
    seed: int,
    round: int = 1,
    first_dealer: int = 0,
    rules: Rules = DEFAULT_RULES,
) -> Deal:
    """The deal that :func:`new_game` with the same arguments gets in that round (D6).

    :param players: 2 to 7.
    :param seed: A whole number of up to 256 bits, not negative.
    :param round: Counted from 1, up to 1,000.
    :param first_dealer: The seat that deals round 1.
    :param rules: The options, of which only the table sizes matter.
    :returns: The table and the hands.
    :raises InvalidPlayersError, InvalidSeedError, InvalidSeatError: That argument is out of range.
    :raises InvalidArgumentError: The round is out of range, or the rules are no :class:`Rules`.

    >>> deal = hp.deal_round(4, seed=7)
    >>> hp.format_cards(deal.table), hp.format_cards(deal.hands[0])
    ('3G', '2K 4B 4K 5R 5Y 8B 11G')
    """
    players = check_players(players)
    seed = check_seed(seed)
    round = check_number(round, "round", 1, MAX_ROUNDS)
    dealer = dealer_of(round, check_seat(first_dealer, players, "first_dealer"), players)
    return unchecked_deal(
        *deal_masks(players, seed, round, dealer, check_type(rules, Rules, "rules"))
    )


def dealer_of(round: int, first_dealer: int, players: int) -> int:
    """D5: the deal passes to the left."""
    return (first_dealer + round - 1) % players


def deal_masks(
    players: int, seed: int, round: int, dealer: int, rules: Rules
) -> tuple[Card, Mask, tuple[Mask, ...]]:
    """D6: the turned-up card, the table, and the hands by seat."""
    left = _FRESH_DECK.copy()
    number, first = draw(digest(f"halfpint:{seed}:{round}"), left, 1)
    turned_up = DECK[first.bit_length() - 1]
    table_size = rules.table_sizes[turned_up.index]
    number, rest = draw(number, left, table_size - 1)
    hands, size = [0] * players, hand_size(table_size)
    for seat in range(dealer + 1, dealer + 1 + players):
        number, hands[seat % players] = draw(number, left, size)
    return turned_up, first | rest, tuple(hands)


def digest(text: str) -> int:
    return int.from_bytes(sha512(text.encode()).digest())


def draw(number: int, left: list[Mask], count: int) -> tuple[int, Mask]:
    """Take cards out of ``left``, with ``number`` as the randomness. Give its unused part too."""
    drawn = 0
    for _ in range(count):
        number, position = divmod(number, len(left))
        drawn |= left.pop(position)
    return number, drawn
