"""Hints, chances, the review of a game, and the solving of open hands.

All but :func:`solve` go by views alone. They read their estimates from the network that the bots
play by, and work out what is sure near the end of a round.
"""

from halfpint.analysis._chances import hit_chances, trick_chances
from halfpint.analysis._hints import Hint, hints
from halfpint.analysis._review import Choice, Review, review
from halfpint.analysis._solving import OutOfBudgetError, Solution, solve

__all__ = [
    "Choice",
    "Hint",
    "OutOfBudgetError",
    "Review",
    "Solution",
    "hints",
    "hit_chances",
    "review",
    "solve",
    "trick_chances",
]
