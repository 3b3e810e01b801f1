"""Section T: what may be played, who wins a trick, and who plays next."""
