"""Whether play could have led to a position that a caller describes."""

from collections.abc import Iterable

from halfpint._core.basics.actions import Play
from halfpint._core.basics.cards import CardsLike, Mask, check_disjoint, mask_of
from halfpint._core.basics.dealing import checked_hand_size
from halfpint._core.basics.rules import MAX_TRICKS, Rules
from halfpint._core.checks import check_length, check_list, check_number
from halfpint._core.errors import InvalidStateError
from halfpint._core.scoring.entries import (
    check_sticker_points,
    check_tricks_won,
    points_without_a_trick,
)
from halfpint._core.seats import check_players, check_seat
from halfpint._core.tricks.progress import Progress, Streak, leader_after, possible_streaks
from halfpint._core.tricks.winning import TrickPlay, as_move

#: Up to so many hands are counted, so that the error can say how many there are.
_MAX_COUNTED = 10_000


def check_cards(
    table: CardsLike,
    hands: Iterable[CardsLike],
    leader: int | None,
    trick: Iterable[Play | TrickPlay | CardsLike],
    rules: Rules,
) -> tuple[Mask, tuple[Mask, ...], int | None, list[Play]]:
    """The table, the hands as they were before the open trick, its leader, and its moves."""
    shared = mask_of(table)
    held = [mask_of(hand) for hand in check_list(hands, "hands", _MAX_COUNTED)]
    players = check_players(len(held))
    leader = None if leader is None else check_seat(leader, players, "leader")
    moves = []
    for position, entry in enumerate(check_list(trick, "trick", players)):
        if leader is None:
            raise InvalidStateError("trick")
        move = as_move(entry, (leader + position) % players, rules)
        check_seat(move.seat, players)
        moves += [move] if move.cards or move.table_cards else []
    check_disjoint([shared, *held, *(move._hand_mask for move in moves)])
    for move in moves:
        held[move.seat] |= move._hand_mask
    return shared, tuple(held), leader, moves


def check_earlier_tricks(
    table: Mask,
    hands: tuple[Mask, ...],
    leader: int | None,
    tricks_won: Iterable[int] | None,
    streak: tuple[int, int] | None,
    sticker_points: Iterable[int] | None,
    rules: Rules,
) -> Progress:
    """The progress between two tricks."""
    dealt = checked_hand_size(table.bit_count(), InvalidStateError)
    sizes = tuple(hand.bit_count() for hand in hands)
    won = check_tricks_won((0,) * len(hands) if tricks_won is None else tricks_won, len(hands))
    points = check_sticker_points(sticker_points, len(hands))
    if sum(won) > dealt:
        raise InvalidStateError("tricks", count=sum(won), limit=dealt)
    for seat, size in enumerate(sizes):
        # T2: whoever still holds cards has played to every trick.
        if size + sum(won) > dealt:
            raise InvalidStateError("hand", seat=seat, count=size + sum(won), limit=dealt)
    if (idle := points_without_a_trick(points, won)) is not None:
        raise InvalidStateError("sticker_points", seat=idle)
    if leader is not None and not sizes[leader]:
        raise InvalidStateError("leader", seat=leader)
    last = _check_streak(streak, won, sizes, leader, rules)
    return Progress(sizes, won, points, to_play=leader, streak=last, brawler=last.brawler(rules))


def _check_streak(
    streak: tuple[int, int] | None,
    won: tuple[int, ...],
    sizes: tuple[int, ...],
    leader: int | None,
    rules: Rules,
) -> Streak:
    """The streak that was named or, failing that, the one that leaves the leader the least."""
    fitting = [
        each
        for each in possible_streaks(won, rules)
        if (leader_after(each, sizes, rules) == leader if any(won) else leader is not None)
    ]
    if streak is not None:
        seat, tricks = check_length(streak, "streak", 2)
        named = check_seat(seat, len(won), "streak"), check_number(tricks, "streak", 1, MAX_TRICKS)
        fitting = [each for each in fitting if each == Streak(*named)]
    if not fitting:
        raise InvalidStateError("past", tricks=won, run=rules.brawl_tricks)
    if len(fitting) > 1 and all(each.brawler(rules) is not None for each in fitting):
        raise InvalidStateError("brawler")
    return min(fitting, key=lambda each: (each.seat == leader, each.tricks, each.seat))
