"""Swiss tournaments: contests whose rounds are duels."""
