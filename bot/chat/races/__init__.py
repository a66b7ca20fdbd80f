"""Races in words: their commands, the scoreboard and the result."""
