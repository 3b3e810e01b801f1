"""Judging a position, for the bots and the analysis: a learned network, and searches around it."""
