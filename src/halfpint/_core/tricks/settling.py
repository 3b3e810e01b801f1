"""One trick by itself, for settling a question at a real table."""

from __future__ import annotations

from collections.abc import Iterable

from halfpint._core.basics.cards import CardsLike, check_disjoint, mask_of
from halfpint._core.basics.rules import DEFAULT_RULES, MAX_TABLE, Rules
from halfpint._core.basics.stickers import Placement, check_placements
from halfpint._core.checks import check_list, check_number, check_type
from halfpint._core.combinations.ranking import MAX_COMBINATION
from halfpint._core.errors import NoCombinationError
from halfpint._core.seats import MAX_PLAYERS
from halfpint._core.tricks.plays import move_for
from halfpint._core.tricks.setup import RoundSetup
from halfpint._core.tricks.winning import Trick, trick_winner


def settle_trick(
    plays: Iterable[CardsLike],
    table: CardsLike = (),
    *,
    rules: Rules = DEFAULT_RULES,
    stickers: Iterable[Placement] = (),
) -> Trick:
    """What each play of a trick counts as, and which wins (T4 to T6).

    :param plays: The cards of 1 to 7 plays, in playing order. They may include table cards, which
        count as declared if the rules ask for that, and otherwise join by themselves.
    :param table: Up to 5 table cards.
    :param rules: The options.
    :param stickers: The placements in force, oldest first.
    :returns: The trick, in which the first play is that of seat 0, and so on.
    :raises NoCombinationError: The cards of a play are no combination, or none is from a hand.
    :raises NotationError, InvalidCardError, DuplicateCardError: The cards cannot be read.
    :raises InvalidArgumentError: There are too few or too many of something, or a wrong type.

    >>> trick = hp.settle_trick(["13K", "4R", "9B"], "4G 9Y 2K")
    >>> trick.winner, trick.combination
    (2, Combination('9Y 9B'))
    """
    named = list(map(mask_of, check_list(plays, "plays", MAX_PLAYERS)))
    check_number(len(named), "len(plays)", 1, MAX_PLAYERS)
    shared, placements = mask_of(table), check_placements(stickers)
    check_number(shared.bit_count(), "len(table)", 0, MAX_TABLE)
    check_type(rules, Rules, "rules")
    moves = [move_for(seat, own & ~shared, own & shared, rules) for seat, own in enumerate(named)]
    check_disjoint([shared, *(move._hand_mask for move in moves)])
    for move in moves:
        if len(move.cards) > MAX_COMBINATION:
            raise NoCombinationError("cards", cards=move.cards)
    nothing = (None,) * len(moves)
    hands = tuple(move._hand_mask for move in moves)
    setup = RoundSetup(shared, hands, nothing, nothing, rules, placements)
    laid = tuple(setup.resolve(move, spent=0) for move in moves)
    return Trick(laid, trick_winner([play.combination for play in laid], rules=rules))
