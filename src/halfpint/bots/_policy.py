"""Rating each legal move in points, without search. The lists follow the legal actions."""

from __future__ import annotations

from collections.abc import Sequence

from halfpint import Placement, Rules, TrickPoints
from halfpint._core.cards import Mask
from halfpint.bots._fitted import KEENNESS
from halfpint.bots._hands import Hand, Option, Table
from halfpint.bots._outlook import appetite, rival_hits, worth
from halfpint.bots._round import Round, points_in
from halfpint.bots._stakes import Stakes

#: The chance that a seat that needs one more trick for a brawl gets it.
_BRAWL_FOLLOWS = 0.3
#: What the opponents' hits cost in a round, as a share of the stakes, before they predict.
_RIVALS_HIT = 1.0
#: What a sticker is worth unused, as a share of a trick.
_KEEPING_A_STICKER = 0.1


def best_of(ratings: Sequence[float]) -> int:
    return ratings.index(max(ratings))


def _rate_hand(
    hand: Hand, table: Table, seat: int, stakes: Stakes, tricks: int, for_hit: float
) -> float:
    rules, cards = table.rules, hand.cards.bit_count()
    for_brawl = stakes.brawls[seat] + _RIVALS_HIT * rules.prediction_points[0]
    prizes = for_hit, for_brawl, rules.trick_points
    return worth(hand.profile(hand.cards), cards, (cards, 1), tricks, rules.brawl_tricks, prizes)


def rate_predictions(hand: Hand, table: Table, seat: int, stakes: Stakes) -> list[float]:
    """``stakes`` are those before any prediction."""
    # A hit also defeats the bets against it.
    besides = stakes.hits[seat] + table.rules.bet_points / (table.players - 1)
    return [
        _rate_hand(hand, table, seat, stakes, tricks, points + besides)
        for tricks, points in enumerate(table.rules.prediction_points)
    ]


def rate_bets(predictions: Sequence[int], seat: int, cards: int, rules: Rules) -> list[float]:
    return [
        rules.bet_points * (1 - rival_hits(tricks, cards))
        for other, tricks in enumerate(predictions)
        if other != seat
    ]


def rate_sticker(
    hand: Hand, placed: Placement | None, table: Table, seat: int, stakes: Stakes, tricks: int
) -> float:
    """``hand`` already carries the sticker."""
    rating = _rate_hand(hand, table, seat, stakes, tricks, stakes.hits[seat])
    if placed is None:
        return rating + _KEEPING_A_STICKER * table.rules.trick_points
    if isinstance(placed.sticker.effect, TrickPoints):
        chance = max(option.chance for option in hand.options if option.own & placed.card._bit)
        rating += placed.sticker.effect.points * (chance - (1 - chance) / (table.players - 1))
    return rating


def rate_plays(
    options: list[Option],
    hand: Hand,
    held: Mask,
    round: Round,
    seat: int,
    stakes: Stakes,
    predictions: Sequence[int],
) -> list[float]:
    """Weigh who may take this trick against what each outcome leaves to play for."""
    rules, sizes, won = round.rules, round.sizes, round.won
    rivalry, hits, brawls = stakes
    for_trick = rules.trick_points
    later = round.yet_to_play(seat)

    # ``standing`` is what the round is worth so far; a brawl voids it.
    standing = for_trick * won[seat] + 0.3 * rules.bet_points
    longest = live = 0
    if_taken_by: dict[int, tuple[float, float]] = {}
    for other, cards in enumerate(sizes):
        if other == seat:
            continue
        if other in later:
            cards -= 1
        if cards:
            live += 1
            if cards > longest:
                longest = cards
        need = predictions[other] - won[other]
        without = rival_hits(need, cards)
        standing -= hits[other] * without + rivalry[other] * for_trick * won[other]
        if other in later or (other == round.holder and round.trick):
            cost = hits[other] * (rival_hits(need - 1, cards) - without)
            cost += rivalry[other] * for_trick
            further = round.to_brawl(other) - 1
            risk = 1 if not further else _BRAWL_FOLLOWS if further == 1 and cards else 0
            brawl = brawls[other] + rivalry[other] * for_trick * (won[other] + 1 + further)
            # The outcome as a line: a factor on the seat's own prospects, and a constant.
            if_taken_by[other] = 1 - risk, -(1 - risk) * cost - risk * brawl
    rivals = longest, live / (len(sizes) - 1)
    followers = [
        (
            KEENNESS[appetite(predictions[other] - won[other], sizes[other])][sizes[other]],
            *if_taken_by[other],
        )
        for other in reversed(later)
    ]
    own_brawl = brawls[seat] + for_trick * won[seat]
    prizes = hits[seat], own_brawl - standing, for_trick
    need, to_brawl = predictions[seat] - won[seat], round.to_brawl(seat)

    ratings = []
    for option in options:
        profile, cards = hand.profile(held ^ option.own), sizes[seat] - option.size
        takes_over = round.takes_over(option)
        power = option.power if takes_over or round.best is None else round.best.power
        holds, factor, rating = 1.0, 0.0, 0.0
        for keenness, its_factor, its_constant in followers:
            beats = holds - holds * power / (power + (1 - power) * keenness)
            holds -= beats
            factor += beats * its_factor
            rating += beats * its_constant
        if not takes_over:
            its_factor, its_constant = if_taken_by[round.holder]
            factor += holds * its_factor
            rating += holds * its_constant
        elif to_brawl == 1:
            rating += holds * (own_brawl + for_trick)
        else:
            ahead = worth(profile, cards, rivals, need - 1, to_brawl - 1, prizes)
            rating += holds * (standing + for_trick + ahead)
        if factor:
            ahead = worth(profile, cards, rivals, need, rules.brawl_tricks, prizes)
            rating += factor * (standing + ahead)
        if rules.stickers:
            taken = holds * takes_over
            rating += points_in((*round.trick, option)) * (taken - (1 - taken) / (len(sizes) - 1))
        ratings.append(rating)
    return ratings
