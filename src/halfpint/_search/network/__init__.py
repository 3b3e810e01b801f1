"""The learned network: which move to make, and how the round and the game are likely to end."""

from halfpint._search.features.inputs import Position
from halfpint._search.network.outputs import MoveValue, SeatValue, move_values, policy, seat_values
from halfpint._search.network.pads import win_chances
from halfpint._search.network.positions import position_in, position_of

__all__ = [
    "MoveValue",
    "Position",
    "SeatValue",
    "move_values",
    "policy",
    "position_in",
    "position_of",
    "seat_values",
    "win_chances",
]
