"""Races: the lobby, the clock, each racer's copy of the board, and the result."""
