"""The play of one round as a value of its own, for puzzles and searches."""
