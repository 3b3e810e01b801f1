"""T3 and T4: the plays that a hand can make with the table, and whether a move is one of them."""

from __future__ import annotations

from typing import NamedTuple

from halfpint._core.actions import Play
from halfpint._core.cards import (
    Mask,
    cards_in,
    indices_in,
)
from halfpint._core.errors import (
    CardNotHeldError,
    HalfPintError,
    NoCombinationError,
    TableCardsError,
)
from halfpint._core.faces import index_deck
from halfpint._core.ranking import Group, find_across_values, find_combinations, group_by_value
from halfpint._core.rules import Rules
from halfpint._core.stickers import Placement, stickers_on
from halfpint._core.tuning import remembered, trusted


class Option(NamedTuple):
    """One way to play, as the library keeps it. Options sort in the order of the legal plays."""

    strength: int
    own_indices: tuple[int, ...]
    used_indices: tuple[int, ...]
    #: The cards from the hand.
    own: Mask
    #: The cards from the table.
    used: Mask


_trusted_option = trusted(Option)


def _option(cards: Mask, strength: int, hand: Mask) -> Option:
    own, used = cards & hand, cards & ~hand
    return _trusted_option(strength, indices_in(own), indices_in(used), own, used)


def options_of(
    hand: Mask, table: Mask, stickers: tuple[Placement, ...], rules: Rules
) -> list[Option]:
    """T3: a play is one or more hand cards that form a combination with any table cards."""
    cards = hand | table
    deck = index_deck(stickers_on(cards, stickers))
    if rules.declare_table_cards:
        found = find_combinations(cards, deck).items()
        return sorted([_option(each, strength, hand) for each, strength in found if each & hand])
    groups = group_by_value(cards, deck)
    best: dict[Mask, Option] = {}
    for group in groups:
        if own := hand & group.cards:
            best |= _best_of_one_value(group, own, deck.tie_winners)
    _keep_best(best, find_across_values(cards, groups, deck), hand, deck.tie_winners)
    return sorted(best.values())


@remembered(4096)
def _best_of_one_value(group: Group, hand: Mask, tie_winners: Mask) -> dict[Mask, Option]:
    best: dict[Mask, Option] = {}
    _keep_best(best, group.strengths, hand, tie_winners)
    return best


def _keep_best(
    best: dict[Mask, Option], strengths: dict[Mask, int], hand: Mask, tie_winners: Mask
) -> None:
    """T4: hand cards count as the best combination that contains them all."""
    for cards, strength in strengths.items():
        if own := cards & hand:
            option = _option(cards, strength, hand)
            if own not in best or _is_better(option, best[own], tie_winners):
                best[own] = option


def _is_better(option: Option, rival: Option, tie_winners: Mask) -> bool:
    """The stronger; then one that wins ties (H8); then the first table cards in index order."""
    if option.strength != rival.strength:
        return option.strength > rival.strength
    wins_ties = bool((option.own | option.used) & tie_winners)
    if wins_ties != bool((rival.own | rival.used) & tie_winners):
        return wins_ties
    return option.used_indices < rival.used_indices


def declarable(table: Mask, rules: Rules) -> Mask:
    """T4: the table cards that a move names if it uses them."""
    return table if rules.declare_table_cards else 0


def check_play(move: Play, hand: Mask, table: Mask, options: list[Option], rules: Rules) -> Option:
    """Which of the ``options`` a move is. They may include plays of cards that are spent."""
    own, declared, nameable = move._own, move._declared, declarable(table, rules)
    if not own:
        raise NoCombinationError("empty", cards=())
    if missing := own & ~hand:
        raise CardNotHeldError("hand", seat=move.seat, card=cards_in(missing)[0])
    if missing := declared & ~nameable:
        if not rules.declare_table_cards:
            raise TableCardsError("not_declared")
        raise TableCardsError("not_on_table", card=cards_in(missing)[0], table=cards_in(table))
    for option in options:
        if option.own == own and option.used & nameable == declared:
            return option
    playable = [each.own | each.used & nameable for each in options if not each.own & ~hand]
    raise _no_combination(own | declared, playable, rules)


def _no_combination(named: Mask, playable: list[Mask], rules: Rules) -> HalfPintError:
    """Advise adding cards where that would make a play, and else leaving some out."""
    cards = cards_in(named)
    if additions := [play & ~named for play in playable if play & named == named]:
        missing = cards_in(min(additions, key=int.bit_count))
        return NoCombinationError("incomplete", cards=cards, missing=missing)
    return NoCombinationError("cards" if rules.declare_table_cards else "with_table", cards=cards)
