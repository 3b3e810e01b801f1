"""The rules of the game, each usable without a match. Private: import from ``halfpint``."""
