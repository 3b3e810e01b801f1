"""Many games between bots: tournaments and studies of the rules."""

from halfpint.simulation._batches import simulate
from halfpint.simulation._playing import BotError, play_game
from halfpint.simulation._statistics import Measurement
from halfpint.simulation._summary import Summary

__all__ = ["BotError", "Measurement", "Summary", "play_game", "simulate"]
