"""T3 and T4: the plays that a hand can make with the table, and why a move is none of them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter
from typing import TypeAlias

from attrs import field, frozen

from halfpint._core.basics.actions import Play, unchecked_move
from halfpint._core.basics.cards import (
    Card,
    CardsLike,
    Mask,
    cards_in,
    cards_repr,
    check_disjoint,
    in_index_order,
    mask_of,
)
from halfpint._core.basics.rules import Rules
from halfpint._core.basics.stickers import Placement, stickers_on
from halfpint._core.checks import check_type
from halfpint._core.combinations.classifying import Combination, unchecked_combination
from halfpint._core.combinations.faces import AS_PRINTED, index_deck
from halfpint._core.combinations.ranking import (
    Group,
    combinations_of_one_value,
    combinations_of_several_values,
)
from halfpint._core.errors import (
    CardNotHeldError,
    HalfPintError,
    InvalidArgumentError,
    NoCombinationError,
    TableCardsError,
)
from halfpint._core.fields import set_field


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

    def __init__(self, cards: CardsLike, table_cards: CardsLike, combination: Combination) -> None:
        own, used = map(mask_of, check_play(cards, table_cards, combination))
        self._fill(own, used, combination)

    def _fill(self, hand: Mask, table: Mask, combination: Combination) -> None:
        set_field(self, "cards", cards_in(hand))
        set_field(self, "table_cards", cards_in(table))
        set_field(self, "combination", combination)
        set_field(self, "_hand_mask", hand)
        set_field(self, "_table_mask", table)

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


#: Plays, by the cards that a player names: those from the hand, and any declared table cards.
_Plays: TypeAlias = dict[Mask, LegalPlay]
#: Plays are listed by strength, then hand cards, then table cards (C3).
_ORDER = attrgetter("combination.strength", "cards", "table_cards")
_STRENGTH = attrgetter("combination.strength")


def plays_of(
    hand: Mask, table: Mask, stickers: tuple[Placement, ...], rules: Rules
) -> list[LegalPlay]:
    """The plays of a hand, in their order: those among cards of one value, and the others."""
    cards, declare, deck = hand | table, rules.declare_table_cards, AS_PRINTED
    if stickers:
        stickers = stickers_on(cards, stickers)
        deck = index_deck(stickers)
    groups: list[Group] = []
    plays: _Plays = {}
    for value, cards_of_value in deck.by_value:
        if same := cards & cards_of_value:
            on_these = stickers_on(same, stickers) if stickers else ()
            group, its_plays = _plays_of_one_value(value, same, same & hand, on_these, declare)
            groups.append(group)
            plays |= its_plays
    if mixed := combinations_of_several_values(cards, groups, deck):
        _add_plays(plays, mixed, hand, stickers, declare)
    # Comparing cards is slow, so sort by strength alone if equally strong plays are in order.
    # Those of one value are. Others can tie only among the mixed ones, or by a raised kind.
    return sorted(plays.values(), key=_ORDER if len(mixed) > 1 or deck.raisers else _STRENGTH)


def _add_plays(
    plays: _Plays,
    strengths: dict[Mask, int],
    hand: Mask,
    stickers: tuple[Placement, ...],
    declare: bool,
) -> None:
    for cards, strength in strengths.items():
        # T3: a play is one or more hand cards that form a combination with any table cards.
        own = cards & hand
        if not own:
            continue
        # T4: a move counts as the best combination that has the cards which it names.
        named = cards if declare else own
        rival = plays.get(named)
        if rival is None or strength >= rival.combination.strength:
            play = object.__new__(LegalPlay)
            play._fill(own, cards - own, unchecked_combination(cards, strength, stickers))
            if rival is None or _is_better(play, rival):
                plays[named] = play


def _is_better(play: LegalPlay, rival: LegalPlay) -> bool:
    """The stronger; then one that wins ties (H8); then the first table cards in index order."""
    ours, theirs = play.combination, rival.combination
    if ours.strength != theirs.strength:
        return ours.strength > theirs.strength
    if ours.wins_ties != theirs.wins_ties:
        return ours.wins_ties
    return play.table_cards < rival.table_cards  # Using none comes before all others.


@lru_cache(4096)
def _plays_of_one_value(
    value: int, cards: Mask, hand: Mask, stickers: tuple[Placement, ...], declare: bool
) -> tuple[Group, _Plays]:
    """Most plays are among cards of one value, and the same few come up again and again."""
    group = Group(value, cards)
    plays: _Plays = {}
    strengths = combinations_of_one_value(group, index_deck(stickers))
    _add_plays(plays, strengths, hand, stickers, declare)
    return group, dict(sorted(plays.items(), key=lambda item: _ORDER(item[1])))


def move_for(seat: int, hand: Mask, table: Mask, rules: Rules) -> Play:
    """T4: the move that plays these cards. It names those of the table only if the rules ask."""
    return unchecked_move(seat, hand, table if rules.declare_table_cards else 0)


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
