"""Contests, their entrants, the entrants' games, and the ratings that races give."""
