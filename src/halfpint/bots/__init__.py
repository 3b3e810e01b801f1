"""Opponents. A bot gets a view and a random generator, so it cannot see what its seat may not."""

from halfpint._search.checks import NoLegalActionError
from halfpint.bots._base import Bot, RandomBot
from halfpint.bots._heuristic import HeuristicBot
from halfpint.bots._search import SearchBot

__all__ = ["Bot", "HeuristicBot", "NoLegalActionError", "RandomBot", "SearchBot"]
