"""How each kind of game is begun, and its own commands and jobs. `rules` has how it is played."""
