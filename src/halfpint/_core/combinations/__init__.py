"""Section K: which cards form a combination, and how strong it is."""
