"""Pictures of cards, combinations, views and score pads, as SVG text."""

from halfpint.svg._cards import card, combination
from halfpint.svg._pad import pad
from halfpint.svg._view import view

__all__ = ["card", "combination", "pad", "view"]
