"""T3 and T4: the plays that a hand can make with the table."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter

from attrs import field, frozen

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
from halfpint._core.ranking import Group, find_across_values, find_combinations, group_by_value
from halfpint._core.rules import DEFAULT_RULES, Rules
from halfpint._core.stickers import PRINTED, Faces, Placement, check_placements, faces_under
from halfpint._core.tuning import trusted

# Stickers can give any number of cards one face, and then every subset is a combination.
MAX_STICKERED_SEARCH = 20


@frozen(init=False, repr=False, match_args=False)
class LegalPlay:
    """One way to play from a hand, as listed by :func:`legal_plays`."""

    # Most listed plays are never looked at, so their cards are spelled out on demand.
    _own: Mask
    _used: Mask
    _strength: int = field(eq=False)
    _order: tuple[int, str] = field(eq=False)
    _stickers: tuple[Placement, ...] = field(eq=False)

    def __init__(self, cards: CardsLike, table_cards: CardsLike, combination: Combination) -> None:
        own, used = map(mask_of, check_play(cards, table_cards, combination))
        order = combination.strength, _in_order(own)
        self.__attrs_init__(own, used, combination.strength, order, combination.stickers)

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards from the hand, in index order."""
        return cards_in(self._own)

    @property
    def table_cards(self) -> tuple[Card, ...]:
        """The table cards that it uses, in index order."""
        return cards_in(self._used)

    @property
    def combination(self) -> Combination:
        """What these count as together."""
        return combination_of(self._own | self._used, self._strength, self._stickers)

    def __repr__(self) -> str:
        cards = f"{cards_repr(self.cards)}, {cards_repr(self.table_cards)}"
        return f"LegalPlay({cards}, {self.combination!r})"


_legal_play = trusted(LegalPlay)
_ORDER = attrgetter("_order")


def check_play(
    cards: CardsLike, table_cards: CardsLike, combination: Combination
) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """Check that a combination consists of these hand and table cards."""
    parts = in_index_order(cards), in_index_order(table_cards)
    together = cards_in(check_disjoint(map(mask_of, parts)))
    if not parts[0] or check_type(combination, Combination, "combination").cards != together:
        raise InvalidArgumentError("play", name="combination")
    return parts


def find_plays(hand: Mask, table: Mask, faces: Faces, rules: Rules) -> list[LegalPlay]:
    """The plays of a hand, in order. They have their strengths, but carry no stickers yet."""
    cards = hand | table
    if rules.declare_table_cards:
        strengths = find_combinations(cards, faces).items()
        plays = [_play(each, strength, hand) for each, strength in strengths if each & hand]
        return sorted(plays, key=lambda play: (play._order, _in_order(play._used)))
    best: dict[Mask, LegalPlay] = {}
    if faces.raisers or faces.tie_winners:
        _keep_best(best, find_combinations(cards, faces), hand, faces)
        return sorted(best.values(), key=_ORDER)
    # The same, but most plays are of one value, and those come ready-made.
    groups = group_by_value(cards, faces)
    for group in groups:
        if own := hand & group.cards:
            best |= _cached_best_in_group(group, own)
    if others := find_across_values(cards, groups, faces):
        _keep_best(best, others, hand, faces)
    return sorted(best.values(), key=_ORDER)


def _play(cards: Mask, strength: int, hand: Mask) -> LegalPlay:
    own = cards & hand
    return _legal_play(own, cards ^ own, strength, (strength, _in_order(own)), NO_STICKERS)


def _in_order(cards: Mask) -> str:
    """C3: lists of cards compare as these strings do: "1" for a card and "2" for a gap."""
    return bin(2 * cards + 1)[:1:-1].replace("0", "2")


def _keep_best(
    best: dict[Mask, LegalPlay], strengths: dict[Mask, int], hand: Mask, faces: Faces
) -> None:
    """T4: keep the best use of each set of hand cards."""
    for cards, strength in strengths.items():
        own = cards & hand
        if own and (own not in best or _beats(cards, strength, best[own], faces)):
            best[own] = _play(cards, strength, hand)


def _beats(cards: Mask, strength: int, rival: LegalPlay, faces: Faces) -> bool:
    """The stronger; then one that wins ties (H8); then the first table cards in index order."""
    if strength != rival._strength:
        return strength > rival._strength
    wins_ties = bool(cards & faces.tie_winners)
    if wins_ties != bool((rival._own | rival._used) & faces.tie_winners):
        return wins_ties
    return _in_order(cards ^ rival._own) < _in_order(rival._used)


def _best_in_group(group: Group, own: Mask) -> dict[Mask, LegalPlay]:
    best: dict[Mask, LegalPlay] = {}
    _keep_best(best, group.strengths, own, PRINTED)
    return best


_cached_best_in_group = lru_cache(4096)(_best_in_group)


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
    if rules is not DEFAULT_RULES:
        check_type(rules, Rules, "rules")
    if not placements:
        return tuple(find_plays(own, shared, PRINTED, rules))
    return tuple(
        _legal_play(play._own, play._used, play._strength, play._order, placements)
        for play in find_plays(own, shared, faces_under(placements), rules)
    )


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
    for play in find_plays(own, shared, faces_under(placements), DEFAULT_RULES):
        if play._own == own:
            return combination_of(own | play._used, play._strength, placements)
    return None


def _check_cards(
    hand: CardsLike, table: CardsLike, stickers: Iterable[Placement]
) -> tuple[Mask, Mask, tuple[Placement, ...]]:
    own, shared = mask_of(hand), mask_of(table)
    if own & shared:
        check_disjoint((own, shared))
    placements = NO_STICKERS if stickers is NO_STICKERS else check_placements(stickers)
    if placements and (own | shared).bit_count() > MAX_STICKERED_SEARCH:
        raise InvalidArgumentError("too_many", name="hand + table", limit=MAX_STICKERED_SEARCH)
    return own, shared, placements
