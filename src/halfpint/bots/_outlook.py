"""What is likely to become of a hand: the fitted models, and the cases that need none."""

from __future__ import annotations

from halfpint.bots._fitted import BRAWLS, HITS, RIVAL_HITS, TRICKS, Weights
from halfpint.bots._hands import Profile

#: The models tell apart holding from 2 cards fewer to 3 more than the longest other hand,
SURPLUSES = range(-2, 4)
#: needing up to 3 tricks for a hit, and up to 3 for a brawl.
MOST_NEEDED = 3

_SURPLUS_CLASS = {
    surplus: SURPLUSES.index(min(max(surplus, SURPLUSES[0]), SURPLUSES[-1]))
    for surplus in range(-7, 8)
}


def model_keys(cards: int, longest: int, need: int, to_brawl: int) -> tuple[int, int, int]:
    """Which models apply: the classes of surplus, distance from a brawl, and tricks needed."""
    return (
        _SURPLUS_CLASS[cards - longest],
        (to_brawl if to_brawl < MOST_NEEDED else MOST_NEEDED) - 1,
        need if need < MOST_NEEDED else MOST_NEEDED,
    )


def _estimate(weights: Weights, profile: Profile, crowd: float) -> float:
    # Spelled out for speed, and because sum() rounds differently since Python 3.12.
    a, b, c, d, e, f, g, h, i, j, k, m, per_crowd, constant = weights
    n, o, p, q, r, s, t, u, v, w, x, y = profile
    fast = a * n + b * o + c * p + d * q + e * r
    slow = f * s + g * t + h * u + i * v + j * w
    estimate = fast + slow + k * x + m * y + per_crowd * crowd + constant
    return estimate if estimate > 0 else 0.0


def worth(
    profile: Profile,
    cards: int,
    rivals: tuple[int, float],
    need: int,
    to_brawl: int,
    prizes: tuple[float, float, float],
) -> float:
    """The points to expect from a hand, between two tricks.

    ``rivals`` are the size of the longest other hand and the share of opponents that hold cards.
    ``prizes`` are the worth of a hit, of a brawl and of a trick.
    """
    for_hit, for_brawl, for_trick = prizes
    longest, crowd = rivals
    if not cards:
        return 0.0 if need else for_hit
    if not longest:
        # Every play takes a trick, and the seat chooses how many plays to make.
        can_hit = profile[0] <= need <= cards and need < to_brawl
        most = for_trick * to_brawl + for_brawl if to_brawl <= cards else for_trick * cards
        return max(most, for_hit + for_trick * need) if can_hit else most
    surplus, distance, needed = model_keys(cards, longest, need, to_brawl)
    value = for_trick * _estimate(TRICKS[surplus], profile, crowd)
    if to_brawl <= cards:
        # The models know runs of up to three; each further trick is about an even chance.
        further = 0.5 ** (to_brawl - 1 - distance)
        value += for_brawl * further * _estimate(BRAWLS[surplus][distance], profile, crowd)
    if 0 <= need <= cards:
        further = 0.4 ** (need - needed)
        value += for_hit * further * _estimate(HITS[surplus][distance][needed], profile, crowd)
    return value


def rival_hits(need: int, cards: int) -> float:
    """The chance that an opponent hits, from what everyone can see."""
    return RIVAL_HITS[need][cards] if 0 <= need <= cards else 0.0


def appetite(need: int, cards: int) -> int:
    """0 to 2 for the tricks that a seat still wants, and 3 once it cannot hit."""
    if 0 <= need <= cards:
        return need if need < 2 else 2
    return 3
