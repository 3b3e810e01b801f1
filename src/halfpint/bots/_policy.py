"""Rating each legal move in points, without search. The lists follow the legal actions."""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum
from typing import TypeAlias

from halfpint import Placement, Rules, TrickPoints
from halfpint._kernel import Mask
from halfpint.bots._fitted import KEENNESS
from halfpint.bots._hands import Hand, Option, Table
from halfpint.bots._outlook import appetite, rival_hits
from halfpint.bots._round import Round, points_in
from halfpint.bots._stakes import Stakes

#: The chance that a seat that needs one more trick for a brawl gets it.
_BRAWL_FOLLOWS = 0.3
#: An opponent's chance of a hit, before anything is known.
_RIVAL_HITS = 0.6
#: What a round's bets bring, net of the opponents' and of the seat's own hit, as a share of one.
_BETS_BRING = 0.3
#: What a sticker is worth unused, as a share of a trick.
_KEEPING_A_STICKER = 0.1


def best_of(ratings: Sequence[float]) -> int:
    return ratings.index(max(ratings))


def _rate_hand(
    hand: Hand, rules: Rules, seat: int, stakes: Stakes, tricks: int, for_hit: float
) -> float:
    """The worth of a hand before the first trick."""
    # A brawl also voids the opponents' hits.
    for_brawl = stakes.brawls[seat] + _RIVAL_HITS * (fsum(stakes.hits) - stakes.hits[seat])
    prizes = for_hit, for_brawl, rules.trick_points
    return hand.worth(hand.cards, hand.cards.bit_count(), 1, tricks, rules.brawl_tricks, prizes)


def rate_predictions(hand: Hand, table: Table, seat: int, stakes: Stakes) -> list[float]:
    """``stakes`` are those before any prediction."""
    # A hit also defeats the bets against it.
    besides = stakes.hits[seat] + table.rules.bet_points / (table.players - 1)
    return [
        _rate_hand(hand, table.rules, seat, stakes, tricks, points + besides)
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
    rating = _rate_hand(hand, table.rules, seat, stakes, tricks, stakes.hits[seat])
    if placed is None:
        return rating + _KEEPING_A_STICKER * table.rules.trick_points
    if isinstance(placed.sticker.effect, TrickPoints):
        chance = max(option.chance for option in hand.options if option.own & placed.card._bit)
        rating += _sticker_gain(placed.sticker.effect.points, chance, table.players)
    return rating


#: What it means to lose the trick to a rival: the chance that no brawl follows, which scales the
#: seat's own prospects, and the points that it brings besides.
_Loss: TypeAlias = tuple[float, float]


def _loss_to(other: int, cards: int, need: int, round: Round, stakes: Stakes) -> _Loss:
    """``cards`` are those that the rival has left after this trick."""
    for_trick = stakes.rivalry[other] * round.rules.trick_points
    cost = for_trick + stakes.hits[other] * (rival_hits(need - 1, cards) - rival_hits(need, cards))
    further = round.to_brawl(other) - 1
    if further > min(cards, 1):
        return 1.0, -cost
    risk = _BRAWL_FOLLOWS if further else 1.0
    brawl = stakes.brawls[other] + for_trick * (round.won[other] + 1 + further)
    return 1 - risk, -(1 - risk) * cost - risk * brawl


def _contest(power: float, followers: list[tuple[float, _Loss]]) -> tuple[float, float, float]:
    """The chance that a play holds to the end of the trick, and the expected loss otherwise."""
    holds, goes_on, points = 1.0, 0.0, 0.0
    for keenness, loss in followers:
        beats = holds - holds * power / (power + (1 - power) * keenness)
        holds -= beats
        goes_on += beats * loss[0]
        points += beats * loss[1]
    return holds, goes_on, points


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
    rules, won, best = round.rules, round.won, round.best
    rivalry, hits, brawls = stakes
    for_trick, later = rules.trick_points, round.yet_to_play(seat)

    # What the round is worth so far; a brawl voids it.
    so_far = for_trick * won[seat] + _BETS_BRING * rules.bet_points
    sizes = [cards - (other in later) for other, cards in enumerate(round.sizes)]
    sizes[seat] = 0
    for other, cards in enumerate(sizes):
        if other != seat:
            so_far -= hits[other] * rival_hits(predictions[other] - won[other], cards)
            so_far -= rivalry[other] * for_trick * won[other]
    longest, crowd = max(sizes), (len(sizes) - sizes.count(0)) / (len(sizes) - 1)

    followers = []
    for other in reversed(later):
        need, cards = predictions[other] - won[other], sizes[other]
        keenness = KEENNESS[appetite(need, cards + 1)][cards + 1]
        followers.append((keenness, _loss_to(other, cards, need, round, stakes)))
    ducking = 0.0, 0.0, 0.0
    if best:
        other = round.holder
        loss = _loss_to(other, sizes[other], predictions[other] - won[other], round, stakes)
        holds, goes_on, points = _contest(best.power, followers)
        ducking = 0.0, goes_on + holds * loss[0], points + holds * loss[1]

    own_brawl = brawls[seat] + for_trick * won[seat]
    prizes = hits[seat], own_brawl - so_far, for_trick
    need, to_brawl = predictions[seat] - won[seat], round.to_brawl(seat)
    ratings = []
    for option in options:
        rest = held ^ option.own
        wins, goes_on, rating = (
            _contest(option.power, followers) if round.takes_over(option) else ducking
        )
        if wins and to_brawl == 1:
            rating += wins * (own_brawl + for_trick)
        elif wins:
            ahead = hand.worth(rest, longest, crowd, need - 1, to_brawl - 1, prizes)
            rating += wins * (so_far + for_trick + ahead)
        if goes_on:
            ahead = hand.worth(rest, longest, crowd, need, rules.brawl_tricks, prizes)
            rating += goes_on * (so_far + ahead)
        if rules.stickers:
            rating += _sticker_gain(points_in((*round.trick, option)), wins, len(sizes))
        ratings.append(rating)
    return ratings


def _sticker_gain(points: int, wins: float, players: int) -> float:
    """A trick's sticker points go to the seat if it wins, and else to one of its opponents."""
    return points * (wins - (1 - wins) / (players - 1))
