"""Seasons in words: /season, the champions, and what a group is told of them."""
