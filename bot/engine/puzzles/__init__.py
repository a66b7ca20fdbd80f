"""Puzzles: use a board's last cells in the fewest moves."""
