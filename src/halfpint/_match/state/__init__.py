"""What a game and a view consist of. Nothing here makes a move."""
