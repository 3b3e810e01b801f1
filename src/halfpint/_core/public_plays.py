"""The public side of ``plays``: its options spelled out as values, for callers without a game."""

from __future__ import annotations

from collections.abc import Iterable

from attrs import frozen

from halfpint._core.cards import (
    Card,
    CardsLike,
    Mask,
    cards_in,
    cards_repr,
    check_disjoint,
    in_index_order,
    mask_of,
)
from halfpint._core.checks import check_type
from halfpint._core.combinations import NO_STICKERS, Combination, combination_of
from halfpint._core.errors import InvalidArgumentError
from halfpint._core.plays import Option, options_of
from halfpint._core.rules import DEFAULT_RULES, Rules
from halfpint._core.stickers import Placement, check_placements, stickers_on
from halfpint._core.tuning import remembered, trusted

# Stickers can give any number of cards one face, and then every subset is a combination.
MAX_STICKERED_SEARCH = 20


@frozen(init=False, repr=False)
class LegalPlay:
    """One way to play from a hand, as listed by :func:`legal_plays`.

    :raises InvalidArgumentError: There is no hand card, or the combination is of other cards.
    :raises NotationError, InvalidCardError, DuplicateCardError: The cards cannot be read.
    """

    #: The cards from the hand, in index order.
    cards: tuple[Card, ...]
    #: The table cards that it uses, in index order.
    table_cards: tuple[Card, ...]
    #: What these count as together.
    combination: Combination

    def __init__(self, cards: CardsLike, table_cards: CardsLike, combination: Combination) -> None:
        self.__attrs_init__(*check_parts(cards, table_cards, combination), combination)

    def __repr__(self) -> str:
        cards = f"{cards_repr(self.cards)}, {cards_repr(self.table_cards)}"
        return f"LegalPlay({cards}, {self.combination!r})"


def check_parts(
    cards: CardsLike, table_cards: CardsLike, combination: Combination
) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """Check that a combination consists of these hand and table cards."""
    parts = in_index_order(cards), in_index_order(table_cards)
    together = cards_in(check_disjoint(map(mask_of, parts)))
    if not parts[0] or check_type(combination, Combination, "combination").cards != together:
        raise InvalidArgumentError("play", name="combination")
    return parts


_trusted_legal_play = trusted(LegalPlay)


def spell_out(option: Option, stickers: tuple[Placement, ...]) -> LegalPlay:
    own_stickers = stickers and stickers_on(option.own | option.used, stickers)
    return _legal_play(option.own, option.used, option.strength, own_stickers)


@remembered(4096)
def _legal_play(own: Mask, used: Mask, strength: int, stickers: tuple[Placement, ...]) -> LegalPlay:
    combination = combination_of(own | used, strength, stickers)
    return _trusted_legal_play(cards_in(own), cards_in(used), combination)


def legal_plays(
    hand: CardsLike,
    table: CardsLike,
    *,
    rules: Rules = DEFAULT_RULES,
    stickers: Iterable[Placement] = (),
) -> tuple[LegalPlay, ...]:
    """Every play of a hand (T3, T4).

    :param hand: Any number of cards; with stickers, hand and table may be 20 together.
    :param table: The table cards, which may be none.
    :param rules: The options, of which only ``declare_table_cards`` matters.
    :param stickers: The placements in force, oldest first.
    :returns: The plays, ordered by strength, then hand cards, then table cards.
    :raises NotationError, InvalidCardError, DuplicateCardError: The cards cannot be read.
    :raises InvalidArgumentError: The rules or stickers are of the wrong type, or too many cards.

    >>> for play in hp.legal_plays("2R 9G", "9B"):
    ...     print(hp.format_cards(play.cards), play.combination.kind.name)
    ...
    2R SINGLE
    9G PAIR
    """
    options, placements = _check_and_find(hand, table, stickers, rules)
    return tuple([spell_out(option, placements) for option in options])


def best_combination(
    played: CardsLike, table: CardsLike, *, stickers: Iterable[Placement] = ()
) -> Combination | None:
    """What hand cards count as when they are played to a table (T4).

    :param played: The hand cards, all of which must be used.
    :param table: The table cards, any of which may be used.
    :param stickers: The placements in force, oldest first.
    :returns: The strongest such combination, or ``None`` if there is none.
    :raises NotationError, InvalidCardError, DuplicateCardError: The cards cannot be read.
    :raises InvalidArgumentError: The stickers are no placements, or come with over 20 cards.

    >>> hp.best_combination("9R", "9G 9B 4K")
    Combination('9R 9G 9B')
    >>> hp.best_combination("2R", "9G 9B 4K")
    Combination('2R')
    """
    cards = in_index_order(played)
    options, placements = _check_and_find(cards, table, stickers, DEFAULT_RULES)
    for option in options:
        if option.own.bit_count() == len(cards):
            return spell_out(option, placements).combination
    return None


def _check_and_find(
    hand: CardsLike, table: CardsLike, stickers: Iterable[Placement], rules: Rules
) -> tuple[list[Option], tuple[Placement, ...]]:
    own, shared = mask_of(hand), mask_of(table)
    cards = check_disjoint((own, shared))
    placements = NO_STICKERS if stickers is NO_STICKERS else check_placements(stickers)
    if placements and cards.bit_count() > MAX_STICKERED_SEARCH:
        raise InvalidArgumentError("too_many", name="hand + table", limit=MAX_STICKERED_SEARCH)
    check_type(rules, Rules, "rules")
    return options_of(own, shared, placements, rules), placements
