"""Sections S and G: the points of a round, the totals, and the end of the game."""
