"""Section V: what a seat knows, and what follows from that alone."""
