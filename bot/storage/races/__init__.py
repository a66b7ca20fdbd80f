"""Races, their racers and the ratings that they give."""
