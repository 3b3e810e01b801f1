"""How a game goes forward. Begin with ``applying``."""
