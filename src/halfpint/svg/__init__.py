"""Pictures of cards, combinations, views, games, score pads and the reference card, as SVG text."""

from halfpint.svg._cards import card, combination
from halfpint.svg._pad import pad
from halfpint.svg._reference import reference_card
from halfpint.svg._view import game, view

__all__ = ["card", "combination", "game", "pad", "reference_card", "view"]
