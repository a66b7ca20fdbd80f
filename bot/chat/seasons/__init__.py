"""Seasons in words: /season, the champions, and the club race with its schedule."""
