"""Number Labyrinth: the game, its storage and its chat platforms."""

__version__ = "0.3.0"
