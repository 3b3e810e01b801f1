"""T3 and T4: the plays that a hand can make with the table, and why a move is none of them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter

from attrs import field, frozen

from halfpint._core.basics.actions import Play, move_of
from halfpint._core.basics.cards import (
    Card,
    CardsLike,
    Mask,
    cards_in,
    cards_repr,
    check_disjoint,
    in_index_order,
    indices_in,
    mask_of,
)
from halfpint._core.basics.rules import Rules
from halfpint._core.basics.stickers import Placement, stickers_on
from halfpint._core.checks import check_type
from halfpint._core.combinations.classifying import Combination, combination_of
from halfpint._core.combinations.faces import index_deck
from halfpint._core.combinations.ranking import (
    combinations_among,
    combinations_of_several_values,
    group_by_value,
)
from halfpint._core.errors import (
    CardNotHeldError,
    HalfPintError,
    InvalidArgumentError,
    NoCombinationError,
    TableCardsError,
)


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
    _hand_mask: Mask = field(init=False, eq=False)
    _table_mask: Mask = field(init=False, eq=False)
    #: Plays are listed by strength, then hand cards, then table cards (C3).
    _order: tuple[int, tuple[int, ...], tuple[int, ...]] = field(init=False, eq=False)

    def __init__(self, cards: CardsLike, table_cards: CardsLike, combination: Combination) -> None:
        hand, table = map(mask_of, check_play(cards, table_cards, combination))
        self._fill(hand, table, combination)

    def _fill(self, hand: Mask, table: Mask, combination: Combination) -> None:
        self.__attrs_init__(cards_in(hand), cards_in(table), combination)
        order = combination.strength, indices_in(hand), indices_in(table)
        object.__setattr__(self, "_hand_mask", hand)
        object.__setattr__(self, "_table_mask", table)
        object.__setattr__(self, "_order", order)

    def __repr__(self) -> str:
        cards = f"{cards_repr(self.cards)}, {cards_repr(self.table_cards)}"
        return f"LegalPlay({cards}, {self.combination!r})"


def check_play(
    cards: CardsLike, table_cards: CardsLike, combination: Combination
) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """Check that a combination consists of these hand and table cards."""
    parts = in_index_order(cards), in_index_order(table_cards)
    together = cards_in(check_disjoint(map(mask_of, parts)))
    if not parts[0] or check_type(combination, Combination, "combination").cards != together:
        raise InvalidArgumentError("play", name="combination")
    return parts


def plays_of(
    hand: Mask, table: Mask, stickers: tuple[Placement, ...], rules: Rules
) -> list[LegalPlay]:
    """The plays of a hand, in their order."""
    stickers, declare = stickers_on(hand | table, stickers), rules.declare_table_cards
    deck = index_deck(stickers)
    by_value = group_by_value(hand | table, deck)
    plays: list[LegalPlay] = []
    for group in by_value.values():
        if own := group & hand:
            plays += _plays_of_one_value(
                own, group, stickers and stickers_on(group, stickers), declare
            )
    if others := combinations_of_several_values(by_value, deck):
        plays = _allowed(plays + _plays_among(others, hand, stickers), declare)
    plays.sort(key=attrgetter("_order"))
    return plays


@lru_cache(4096)
def _plays_of_one_value(
    hand: Mask, group: Mask, stickers: tuple[Placement, ...], declare: bool
) -> tuple[LegalPlay, ...]:
    """Most plays are among cards of one value, and the same few come up again and again."""
    found = combinations_among(group, index_deck(stickers))
    return tuple(_allowed(_plays_among(found, hand, stickers), declare))


def _plays_among(
    strengths: dict[Mask, int], hand: Mask, stickers: tuple[Placement, ...]
) -> list[LegalPlay]:
    """T3: a play is one or more hand cards that form a combination with any table cards."""
    plays = []
    for cards, strength in strengths.items():
        if own := cards & hand:
            play = object.__new__(LegalPlay)
            play._fill(own, cards - own, combination_of(cards, strength, stickers))
            plays.append(play)
    return plays


def _allowed(plays: list[LegalPlay], declare: bool) -> list[LegalPlay]:
    """T4: unless table cards are declared, hand cards count as their best combination."""
    if declare:
        return plays
    best: dict[Mask, LegalPlay] = {}
    for play in plays:
        rival = best.setdefault(play._hand_mask, play)
        if rival is not play and _is_better(play, rival):
            best[play._hand_mask] = play
    return list(best.values())


def _is_better(play: LegalPlay, rival: LegalPlay) -> bool:
    """The stronger; then one that wins ties (H8); then the first table cards in index order."""
    ours, theirs = play.combination, rival.combination
    if ours.strength != theirs.strength:
        return ours.strength > theirs.strength
    if ours.wins_ties != theirs.wins_ties:
        return ours.wins_ties
    return play._order < rival._order


def move_for(seat: int, hand: Mask, table: Mask, rules: Rules) -> Play:
    """T4: the move that plays these cards. It names those of the table only if the rules ask."""
    return move_of(seat, hand, table if rules.declare_table_cards else 0)


def refusal(
    move: Play, hand: Mask, table: Mask, legal: Iterable[Play], rules: Rules
) -> HalfPintError:
    """Why a move is none of a hand's legal ones."""
    own, declared = move._hand_mask, move._table_mask
    if not own:
        return NoCombinationError("empty", cards=())
    if missing := own & ~hand:
        return CardNotHeldError("hand", seat=move.seat, card=cards_in(missing)[0])
    if declared and not rules.declare_table_cards:
        return TableCardsError("not_declared")
    if missing := declared & ~table:
        return TableCardsError("not_on_table", card=cards_in(missing)[0], table=cards_in(table))
    named, playable = own | declared, [each._hand_mask | each._table_mask for each in legal]
    if additions := [play - named for play in playable if play & named == named]:
        fewest = min(additions, key=int.bit_count)
        return NoCombinationError("incomplete", cards=cards_in(named), missing=cards_in(fewest))
    reason = "cards" if rules.declare_table_cards else "with_table"
    return NoCombinationError(reason, cards=cards_in(named))
