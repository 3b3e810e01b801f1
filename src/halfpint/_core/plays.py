"""T3 and T4: the plays that a hand can make with the table."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias

from attrs import field, frozen

from halfpint._core.cards import (
    CARDS_IN,
    Card,
    CardsLike,
    Mask,
    cards_repr,
    check_disjoint,
    in_index_order,
    mask_of,
)
from halfpint._core.checks import check_type
from halfpint._core.combinations import NO_STICKERS, Combination, combination_of
from halfpint._core.errors import InvalidArgumentError
from halfpint._core.ranking import find_combinations
from halfpint._core.rules import DEFAULT_RULES, Rules
from halfpint._core.sharing import Memo, trusted
from halfpint._core.stickers import Faces, Placement, check_placements, faces_under

# Stickers can give any number of cards one face, and then every subset is a combination.
MAX_STICKERED_SEARCH = 20

#: A play, in sorting order: strength, hand cards, table cards, then those two as masks.
Found: TypeAlias = tuple[int, tuple[Card, ...], tuple[Card, ...], Mask, Mask]


@frozen(init=False)
class LegalPlay:
    """One way to play from a hand, as listed by :func:`legal_plays`."""

    #: The cards from the hand, in index order.
    cards: tuple[Card, ...] = field(repr=cards_repr)
    #: The table cards that it uses, in index order.
    table_cards: tuple[Card, ...] = field(repr=cards_repr)
    #: What these count as together.
    combination: Combination

    def __init__(self, cards: CardsLike, table_cards: CardsLike, combination: Combination) -> None:
        self.__attrs_init__(*check_play(cards, table_cards, combination), combination)


def check_play(
    cards: CardsLike, table_cards: CardsLike, combination: Combination
) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """Check that a combination consists of these hand and table cards."""
    parts = in_index_order(cards), in_index_order(table_cards)
    together = CARDS_IN[check_disjoint(map(mask_of, parts))]
    if not parts[0] or check_type(combination, Combination, "combination").cards != together:
        raise InvalidArgumentError("play", name="combination")
    return parts


def find_plays(hand: Mask, table: Mask, faces: Faces, rules: Rules) -> list[Found]:
    """The plays of a hand, in the order of :func:`legal_plays`."""
    strengths = find_combinations(hand | table, faces)
    declared = rules.declare_table_cards
    plays: dict[Mask, Found] = {}
    for cards, strength in strengths.items():
        own = cards & hand
        if own:
            play = (strength, CARDS_IN[own], CARDS_IN[cards ^ own], own, cards ^ own)
            key = cards if declared else own
            if key not in plays or _is_better(play, plays[key], faces):
                plays[key] = play
    return sorted(plays.values())


def _is_better(play: Found, rival: Found, faces: Faces) -> bool:
    """T4 and H8: of two uses of the same hand cards, the stronger; then one that wins ties."""
    strength, _, table_cards, own, used = play
    rival_strength, _, rival_table_cards, _, rival_used = rival
    if strength != rival_strength:
        return strength > rival_strength
    wins_ties = bool((own | used) & faces.tie_winners)
    if wins_ties != bool((own | rival_used) & faces.tie_winners):
        return wins_ties
    return table_cards < rival_table_cards


def legal_plays(
    hand: CardsLike,
    table: CardsLike,
    *,
    rules: Rules = DEFAULT_RULES,
    stickers: Iterable[Placement] = (),
) -> tuple[LegalPlay, ...]:
    """Every play of a hand, ordered by strength, then hand cards, then table cards (T3, T4).

    Hand and table may be of any size, or up to 20 cards together when there are stickers.

    >>> for play in hp.legal_plays("2R 9G", "9B"):
    ...     print(hp.format_cards(play.cards), play.combination.kind.name)
    2R SINGLE
    9G PAIR
    """
    own, shared, placements = _check_cards(hand, table, stickers)
    found = find_plays(own, shared, faces_under(placements), check_type(rules, Rules, "rules"))
    if placements:
        return tuple([_legal_play(play[0], play[3], play[4], placements) for play in found])
    return tuple([_PLAIN_PLAY[strength, cards, used] for strength, _, _, cards, used in found])


def best_combination(
    played: CardsLike, table: CardsLike, *, stickers: Iterable[Placement] = ()
) -> Combination | None:
    """The strongest combination of all the played cards and any table cards, or ``None`` (T4).

    >>> hp.best_combination("9R", "9G 9B 4K")
    Combination('9R 9G 9B')
    >>> hp.best_combination("2R", "9G 9B 4K")
    Combination('2R')
    """
    own, shared, placements = _check_cards(played, table, stickers)
    for strength, _, _, cards, used in find_plays(
        own, shared, faces_under(placements), DEFAULT_RULES
    ):
        if cards == own:
            return combination_of(cards | used, strength, placements)
    return None


def _check_cards(
    hand: CardsLike, table: CardsLike, stickers: Iterable[Placement]
) -> tuple[Mask, Mask, tuple[Placement, ...]]:
    own, shared = mask_of(hand), mask_of(table)
    together = check_disjoint((own, shared))
    placements = NO_STICKERS if stickers is NO_STICKERS else check_placements(stickers)
    if placements and together.bit_count() > MAX_STICKERED_SEARCH:
        raise InvalidArgumentError("too_many", name="hand + table", limit=MAX_STICKERED_SEARCH)
    return own, shared, placements


def _legal_play(
    strength: int, own: Mask, used: Mask, stickers: tuple[Placement, ...] = NO_STICKERS
) -> LegalPlay:
    combination = combination_of(own | used, strength, stickers)
    return trusted(LegalPlay, CARDS_IN[own], CARDS_IN[used], combination)


_PLAIN_PLAY: Memo[tuple[int, Mask, Mask], LegalPlay] = Memo(lambda key: _legal_play(*key))
