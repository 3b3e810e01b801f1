"""A hand's plays for callers without a game, whose arguments need checking."""

from __future__ import annotations

from collections.abc import Iterable

from halfpint._core.basics.cards import CardsLike, check_disjoint, in_index_order, mask_of
from halfpint._core.basics.rules import DEFAULT_RULES, Rules
from halfpint._core.basics.stickers import Placement, check_placements
from halfpint._core.checks import check_type
from halfpint._core.combinations.classifying import NO_STICKERS, Combination
from halfpint._core.errors import InvalidArgumentError
from halfpint._core.tricks.plays import LegalPlay, plays_of

# Stickers can give any number of cards one face, and then every subset is a combination.
MAX_STICKERED_SEARCH = 20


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
    own, shared = mask_of(hand), mask_of(table)
    if own & shared:
        check_disjoint((own, shared))
    placements = NO_STICKERS if stickers is NO_STICKERS else check_placements(stickers)
    if placements and (own | shared).bit_count() > MAX_STICKERED_SEARCH:
        raise InvalidArgumentError("too_many", name="hand + table", limit=MAX_STICKERED_SEARCH)
    return tuple(plays_of(own, shared, placements, check_type(rules, Rules, "rules")))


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
    for play in legal_plays(cards, table, stickers=stickers):
        if play.cards == cards:
            return play.combination
    return None
