"""Searches over bit masks of cells, for the solver and the duel bot."""
