"""Number Labyrinth: the game, its storage and its chat platforms."""
