"""Puzzle levels and rushes. They are the player's own, and the same in every chat."""
