"""What is likely to become of a hand: the fitted models, and the cases that need none."""

from __future__ import annotations

from typing import TypeAlias

from halfpint import MAX_TRICKS
from halfpint.bots._fitted import BRAWLS, HITS, RIVAL_HITS, TRICKS, Weights

#: A hand as the fitted models see it; see ``Hand.profile``.
Profile: TypeAlias = tuple[float, ...]
#: The chance of a hit, the chance of a brawl and the tricks to come; or what each is worth.
Outlook: TypeAlias = tuple[float, float, float]

#: The models tell apart holding from 2 cards fewer to 3 more than the longest other hand,
SURPLUSES = range(-2, 4)
#: needing up to 3 tricks for a hit, and up to 3 for a brawl.
MOST_NEEDED = 3

#: How much less likely each trick needed beyond that makes a brawl, and a hit.
_FURTHER_BRAWL = [0.5**tricks for tricks in range(MAX_TRICKS)]
_FURTHER_HIT = [0.4**tricks for tricks in range(MAX_TRICKS)]
_SURPLUS_CLASS = {
    surplus: SURPLUSES.index(min(max(surplus, SURPLUSES[0]), SURPLUSES[-1]))
    for surplus in range(-MAX_TRICKS, MAX_TRICKS + 1)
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


def outlook(
    profile: Profile, cards: int, longest: int, crowd: float, need: int, to_brawl: int
) -> Outlook:
    """What to expect from some cards, between two tricks.

    ``longest`` is the size of the longest other hand, and ``crowd`` the share of the opponents
    that hold cards.
    """
    if not cards:
        return float(need == 0), 0.0, 0.0
    surplus, distance, needed = model_keys(cards, longest, need, to_brawl)
    hit = brawl = 0.0
    if 0 <= need <= cards:
        hit = _FURTHER_HIT[need - needed] * _estimate(
            HITS[surplus][distance][needed], profile, crowd
        )
    if to_brawl <= cards:
        brawl = _FURTHER_BRAWL[to_brawl - 1 - distance] * _estimate(
            BRAWLS[surplus][distance], profile, crowd
        )
    return hit, brawl, _estimate(TRICKS[surplus], profile, crowd)


def worth_alone(profile: Profile, cards: int, need: int, to_brawl: int, prizes: Outlook) -> float:
    """Left alone, every play takes a trick, and the seat chooses how many plays to make."""
    for_hit, for_brawl, for_trick = prizes
    fewest_plays = profile[0]
    most = for_trick * to_brawl + for_brawl if to_brawl <= cards else for_trick * cards
    if fewest_plays <= need <= cards and need < to_brawl:
        return max(most, for_hit + for_trick * need)
    return most


def rival_hits(need: int, cards: int) -> float:
    """The chance that an opponent hits, from what everyone can see."""
    return RIVAL_HITS[need][cards] if 0 <= need <= cards else 0.0


def appetite(need: int, cards: int) -> int:
    """0 to 2 for the tricks that a seat still wants, and 3 once it cannot hit."""
    if 0 <= need <= cards:
        return need if need < 2 else 2
    return 3
