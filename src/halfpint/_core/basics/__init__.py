"""What there is before anyone plays: cards, seats, stickers, options, deals and moves."""
