"""What there is before anyone plays: cards, stickers, options, deals and moves."""
