"""Many games between bots: tournaments and studies of the rules."""

from halfpint._bot_moves import BotError
from halfpint.simulation._batches import simulate
from halfpint.simulation._playing import play_game
from halfpint.simulation._statistics import Measurement
from halfpint.simulation._summary import GameResult, Summary

__all__ = ["BotError", "GameResult", "Measurement", "Summary", "play_game", "simulate"]
