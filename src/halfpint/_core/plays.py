"""T3 and T4: the plays that a hand can make with the table, and why a move is none of them."""

from __future__ import annotations

from operator import attrgetter
from typing import Any

from attrs import define, field

from halfpint._core.actions import Play
from halfpint._core.cards import Mask, cards_in, indices_in
from halfpint._core.errors import (
    CardNotHeldError,
    HalfPintError,
    NoCombinationError,
    TableCardsError,
)
from halfpint._core.faces import AS_PRINTED, Raisers, index_deck
from halfpint._core.ranking import Group, find_across_values, find_combinations, group_of
from halfpint._core.rules import Rules
from halfpint._core.stickers import Placement, stickers_on
from halfpint._core.tuning import memo_by_seat, remembered


@define(eq=False)
class Option:
    """One way to play, as the library keeps it."""

    strength: int
    #: The cards from the hand.
    own: Mask
    #: The cards from the table.
    used: Mask
    #: The table cards that its move names.
    declared: Mask
    #: Plays are listed by strength, then hand cards, then table cards.
    order: tuple[int, tuple[int, ...], tuple[int, ...]]
    #: Common options are shared between rounds, and keep what they became in each seat's hand.
    moves: list[Any] = field(factory=memo_by_seat)
    plays: list[Any] = field(factory=memo_by_seat)


_ORDER = attrgetter("order")


def _option(own: Mask, used: Mask, strength: int, declare: bool) -> Option:
    order = strength, indices_in(own), indices_in(used)
    return Option(strength, own, used, used if declare else 0, order)


def options_of(
    hand: Mask, table: Mask, stickers: tuple[Placement, ...], rules: Rules
) -> list[Option]:
    """The plays of a hand, in their order."""
    cards = hand | table
    deck = index_deck(stickers_on(cards, stickers)) if stickers else AS_PRINTED
    if rules.declare_table_cards:
        return sorted(_plays_among(find_combinations(cards, deck), hand, declare=True), key=_ORDER)
    groups: list[Group] = []
    options: list[Option] = []
    for value, showing in deck.by_value:
        if found := cards & showing:
            group, best = _of_one_value(value, found, found & hand, deck.raisers, deck.tie_winners)
            groups.append(group)
            options += best
    if others := find_across_values(cards, groups, deck):
        options = _best_of(options + _plays_among(others, hand), deck.tie_winners)
    options.sort(key=_ORDER)
    return options


def _plays_among(strengths: dict[Mask, int], hand: Mask, declare: bool = False) -> list[Option]:
    """T3: a play is one or more hand cards that form a combination with any table cards."""
    return [
        _option(own, cards - own, strength, declare)
        for cards, strength in strengths.items()
        if (own := cards & hand)
    ]


@remembered(4096)
def _of_one_value(
    value: int, cards: Mask, hand: Mask, raisers: Raisers, tie_winners: Mask
) -> tuple[Group, list[Option]]:
    """Most plays are of one value, and the same few come up again and again."""
    group = group_of(value, cards, raisers)
    return group, _best_of(_plays_among(group.strengths, hand), tie_winners)


def _best_of(options: list[Option], tie_winners: Mask) -> list[Option]:
    """T4: hand cards count as the best combination that contains them all."""
    best: dict[Mask, Option] = {}
    for option in options:
        rival = best.setdefault(option.own, option)
        if rival is not option and _is_better(option, rival, tie_winners):
            best[option.own] = option
    return list(best.values())


def _is_better(option: Option, rival: Option, tie_winners: Mask) -> bool:
    """The stronger; then one that wins ties (H8); then the first table cards in index order."""
    if option.strength != rival.strength:
        return option.strength > rival.strength
    wins_ties = bool((option.own | option.used) & tie_winners)
    if wins_ties != bool((rival.own | rival.used) & tie_winners):
        return wins_ties
    return option.order < rival.order


def refusal(
    move: Play, hand: Mask, table: Mask, options: list[Option], rules: Rules
) -> HalfPintError:
    """Why a move is none of a hand's options."""
    own, declared = move._own, move._declared
    if not own:
        return NoCombinationError("empty", cards=())
    if missing := own & ~hand:
        return CardNotHeldError("hand", seat=move.seat, card=cards_in(missing)[0])
    if declared and not rules.declare_table_cards:
        return TableCardsError("not_declared")
    if missing := declared & ~table:
        return TableCardsError("not_on_table", card=cards_in(missing)[0], table=cards_in(table))
    named, playable = own | declared, [option.own | option.declared for option in options]
    if additions := [play - named for play in playable if play & named == named]:
        fewest = min(additions, key=int.bit_count)
        return NoCombinationError("incomplete", cards=cards_in(named), missing=cards_in(fewest))
    reason = "cards" if rules.declare_table_cards else "with_table"
    return NoCombinationError(reason, cards=cards_in(named))
