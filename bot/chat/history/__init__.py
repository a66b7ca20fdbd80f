"""/history: past games, races and dailies."""
